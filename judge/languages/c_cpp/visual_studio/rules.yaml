# What Visual Studio or another compiler accepts, and this machine's may not. rules.py describes the
# keys. In a pattern that starts with (?x), line breaks and spaces do not count, and "\ " is a space.
rules:
  - note: a name such as 'index' or 'random' clashes with one of Linux's, which was hidden
    when_error: >-
      (?x) ^(?=.*\b(r?index|random|[jy][01n]|gamma)\b) .*error:.*
      (redeclared\ as|ambiguating\ new|conflicting\ types|redefinition\ of|conflicts\ with)
    prelude: '#include "{windows}/hide_posix_names.h"'

  - note: system("pause") and the like do nothing here
    when_source: '(?i)\bsystem\s*\(\s*"\s*(pause|cls|clear|color|title|mode|chcp|timeout|read)\b'
    prelude: '#include "{windows}/quiet_system.h"'

  # A program that measures or reopens its input treats it as a file, and means what it says.
  - note: rewind(stdin) and the like, which clear the keyboard on Windows, do nothing here
    when_source: '\b(rewind|fseek)\s*\(\s*stdin\b|\bcin\s*\.\s*seekg\b'
    unless_source: >-
      (?x) ^(?:(?!//).)* \b((ftello?|fgetpos|freopen(_s)?)\s*\([^;]*\bstdin|cin\s*\.\s*tellg)\b
    rewrites:
      - {find: '\brewind(?=\s*\(\s*stdin\b)', put: clearerr}
      - {find: '\b(fseek[ \t]*\([ \t]*stdin)\b[^()\n]*\)', put: '\1, 0, SEEK_CUR)'}
      - {find: '\b(cin[ \t]*\.[ \t]*)seekg[ \t]*\([^()\n]*\)', put: '\1ignore(0)'}

  - note: a comment in Big5, GBK or Shift JIS ends in a byte that would hide the next line
    when_source: '//.*[^\x00-\x7f]\\$'
    rewrites:
      - {find: '(//.*[^\x00-\x7f])\\$', put: '\1'}

  - note: a Ctrl-Z was taken as the end of the file
    when_source: '\x1a'
    rewrites:
      - {find: '(?s)\x1a.*', put: ''}

  - note: "'void main' was accepted"
    when_error: "error: .*(main' must return 'int'|return type of 'main' is not 'int')"
    rewrites:
      - find: '\bvoid[ \t]+(?:_t)?main[ \t]*\([ \t]*(?:void)?[ \t]*\)(?!\s*;)'
        put: 'void void_main(void); int main(void) { void_main(); return 0; } void void_main(void)'
      - find: '\bvoid[ \t]+(?:_t)?main[ \t]*\(([^)\n]+)\)(?!\s*;)'
        put: 'void void_main(\1); int main(int n, char **v) { void_main(n, v); return 0; } void void_main(\1)'

  - note: its Windows entry point was taken as 'main'
    when_error: "undefined reference to `main'|error: '_TCHAR'"
    rewrites:
      - {find: '\b(_t|w)main[ \t]*\([^)\n]*\)', put: 'main(int argc, char **argv)'}

  - note: strcpy_s and its family were supplied
    when_error: >-
      (?x) (error:|undefined\ reference).*[`']
      ((?!_)\w*(str|printf|scanf|gets|mem|fopen|time)\w*_s|errno_t|rsize_t|_TRUNCATE)'
    prelude: '#include "{windows}/secure_functions.h"'

  - note: Microsoft's own names, such as _strdup and __int64, were supplied
    when_error: >-
      (?x) (error:|undefined\ reference).*[`'](_?(itoa(_s)?|strupr|strlwr|strrev|strn?icmp|strcmpi)
      |_?getch|_strdup|_snprintf|_countof|_?_int(8|16|32|64)|__(min|max|cdecl|stdcall|forceinline))'
      | error:.*\n.*\b__(int\d+|cdecl|stdcall|forceinline|declspec)\b
    prelude: '#include "{windows}/microsoft_names.h"'

  - note: gets, which newer standards have dropped, was supplied
    language: C++
    when_error: "error: .*'gets'"
    prelude: '#include "{windows}/gets.h"'

  - note: no-break and full-width spaces were read as spaces
    when_error: 'error: (extended character [\xa0\u3000]|stray ''\\(302|343)''|.*\\U0000(00a0|3000))'
    rewrites:
      - {find: '[\xa0\u3000](?=[^"\n]*(?:"[^"\n]*"[^"\n]*)*$)', put: ' '}

  - note: "'for each' was read as a range-based 'for'"
    when_error: "error: expected '\\(' (before 'each'|after 'for')"
    rewrites:
      - {find: '\bfor[ \t]+each[ \t]*\((.+?)[ \t]+in[ \t]+', put: 'for (\1 : '}

  - note: std::exception with a message was read as std::runtime_error
    when_error: "error: no matching .*(exception::exception\\(const char|'(std::)?exception')"
    prelude: "#include <stdexcept>"
    rewrites:
      - {find: '\b(?:std::)?exception[ \t]*\((?=[ \t]*")', put: 'std::runtime_error('}

  - note: Microsoft's spellings, such as 'sealed', 0i64 and tr1, were read as the standard ones
    language: C++
    when_error: 'error: .*\n.*(\bsealed\b|\di64\b|\btr1::|\bunsigned \w+\(|std::[a-z]+f\()'
    rewrites:
      - {find: '(\b(?:class|struct)[ \t]+\w+[ \t]+)sealed\b', put: '\1final'}
      - {find: '\b(\d+[uU]?)i64\b', put: '\1LL'}
      - {find: '\btr1::', put: ''}
      - {find: '\b(unsigned (?:int|char|short|long))\(', put: '(\1)('}
      - {find: '\bstd::(fabs|sqrt|pow|floor|ceil|fmod|log|exp|sin|cos)f\(', put: 'std::\1('}

  - note: "'false' was read as a null pointer"
    when_error: "error: cannot convert 'bool' to '[^']*\\*'"
    only_at_errors: true
    rewrites:
      - {find: '\bfalse\b', put: '0'}

  - note: a missing 'typename' was added
    when_error: "error: need 'typename' before"
    only_at_errors: true
    rewrites:
      - {find: '(?<!typename )(?<![\w:])[\w:]+<[^;()]*>::\w+(?=[ \t]+\w)', put: 'typename \g<0>'}

  - note: the min and max of windows.h were supplied
    language: C++
    when_source: '/windows\.h"'
    when_error: "error: ('(min|max)' was not declared|no matching function for call to '(min|max)\\()"
    prelude: '#include "{windows}/min_max.h"'

  - note: a static constant that is never defined outside its class was accepted
    language: C++
    when_error: "undefined reference to `\\w+(::\\w+)+'"
    rewrites:
      - find: '\b(?:static[ \t]+const|const[ \t]+static)(?=([ \t]+(unsigned|int|char|short|long|bool|size_t))+[ \t]+\w+[ \t]*=[ \t]*(-?\d+|''.''|true|false)[ \t]*;)'
        put: static constexpr

  - note: built as C++14, which is Visual Studio's default
    language: C++
    when_error: >-
      (?x) error:\ (ISO\ C\+\+17\ does\ not\ allow | reference\ to\ '
      (s?size|data|empty|byte|apply|invoke|sample|clamp|gcd|lcm|any|optional|variant)'\ is\ ambig)
    standard: gnu++14

  - note: built as C++20
    language: C++
    when_error: >-
      (?x) only\ available\ (with\ '?-std=(c|gnu)\+\+2|from\ C\+\+20)
      | error:.*(member\ named\ '(contains|starts_with|ends_with|ranges)'
      | '(std::)?(ranges|views)'\ has\ not | '(erase_if|erase|ssize|popcount)'\ (is|was)\ not
      | <=> | declaration\ of\ 'operator<=')
    standard: gnu++20

  - note: built as C++20
    language: C++
    when_error: 'error: '
    when_source: >-
      (?x) \#\s*include\s*<(bit|compare|concepts|coroutine|format|numbers|ranges|source_location|span)>
      | \bstd::(format|ranges|views|span|numbers|jthread)\b | \bformat\s*\(\s*"[^"\n]*\{
      | \bconcept\s+\w+\s*= | \b(consteval|constinit|co_await|co_yield|using\s+enum)\s+\w
    standard: gnu++20

  - note: built as C++23
    language: C++
    when_error: 'error: '
    when_source: >-
      (?x) \#\s*include\s*<(expected|flat_map|flat_set|generator|mdspan|print|stacktrace)>
      | \bstd::(print|println|expected|to_underlying)\b | (?<![.\w])print(ln)?\s*\(\s*"[^"\n]*\{
      | \branges::(to|fold_\w+|contains)\b | \bviews::(zip|enumerate|chunk|slide|stride|repeat)
    standard: gnu++2b

  - note: "#include <format> was added"
    language: C++
    when_error: 'error: ''format'' (is not a member of ''std''|was not declared.*\n.*"[^"]*\{)'
    unless_source: '<format>'
    prelude: "#include <format>"

  - note: "#include <print> was added"
    language: C++
    when_error: 'error: ''print(ln)?'' (is not a member of ''std''|was not declared.*\n.*"[^"]*\{)'
    unless_source: '<print>'
    prelude: "#include <print>"

  - note: bool, true and false, which C23 has built in, were supplied
    language: C
    when_error: "error: .*'(bool|true|false)'"
    unless_source: '<stdbool\.h>|\btypedef\b[^;]*\bbool\s*;|#\s*define\s+bool\b'
    prelude: "#include <stdbool.h>"

  - note: nullptr and static_assert, which C23 has built in, were supplied
    language: C
    when_error: "error: .*\\n.*\\b(nullptr|static_assert)\\b"
    prelude: "#include <assert.h>\n#define nullptr ((void *)0)"

  - note: "{1} was declared before the prototype that names it"
    language: C
    when_error: "warning: '((?:struct|union) \\w+)' declared inside parameter list"
    for_each_error: true
    prelude: "{1};"

  - note: "'static' or 'const' before a type that declares no variable was ignored"
    language: C++
    when_error: "error: (a storage class|'const') can only be specified for objects"
    only_at_errors: true
    rewrites:
      - {find: '\b(static|const|extern)[ \t]+(?=(struct|class|union|enum)\b)', put: ''}

  - note: an array of variable length was cleared with memset
    language: C++
    when_error: 'error: variable-sized object may not be initialized'
    only_at_errors: true
    rewrites:
      - find: '(\w+)((?:\[[^]]+\])+) *=? *\{+ *(?:0|false)? *\}+ *;'
        put: '\1\2; __builtin_memset(\1, 0, sizeof \1);'

  - note: built with -fms-extensions, for code that is not standard
    only_clang: true
    when_error: 'error: extra qualification on member'
    flags: [-fms-extensions]

  - note: "built with -Wno-error={1}, for code that is not standard"
    only_clang: true
    when_error: 'error: .*\[-W(?!error|main|c\+\+11-narrowing)([\w+-]+)\]$'
    for_each_error: true
    flags: ["-Wno-error={1}"]

  - note: GCC's bits/stdc++.h was read as the usual standard headers
    when_error: 'fatal error: bits/stdc\+\+\.h'
    rewrites:
      - {find: '<bits/stdc\+\+\.h>', put: '<iostream>  // was bits/stdc++.h'}

  - note: the usual standard headers were added
    when_source: '// was bits/stdc\+\+\.h'
    prelude: "#include <algorithm>\n#include <array>\n#include <bitset>\n#include <cassert>\n\
      #include <chrono>\n#include <climits>\n#include <cmath>\n#include <cstring>\n\
      #include <deque>\n#include <fstream>\n#include <functional>\n#include <iomanip>\n\
      #include <list>\n#include <map>\n#include <numeric>\n#include <queue>\n#include <random>\n\
      #include <set>\n#include <sstream>\n#include <stack>\n#include <unordered_map>\n\
      #include <unordered_set>\n#include <vector>"

  - note: built with -fpermissive, for code that is not standard
    when_error: >-
      (?x) error:.*\[-(fpermissive|Wimplicit-[a-z-]+|Wint-conversion|Wincompatible-pointer-types
      |Wreturn-mismatch|Wchanges-meaning|Wtemplate-body)\]$
    flags: [-fpermissive]

  - note: a narrowing conversion inside braces was accepted
    when_error: 'error: .*\[-W(c\+\+11-)?narrowing\]$'
    flags: [-Wno-narrowing]

  - note: the standard C headers were added
    language: C
    when_error: "error: (unknown type name|.* undeclared)"
    prelude: "#include <limits.h>\n#include <stddef.h>\n#include <stdlib.h>"

# Where no rule helps, these are tried. One is kept only if the source then compiles. No standard
# helps with a missing semicolon or file, so those errors are spared the time.
last_resorts:
  - note: built as C++23
    language: C++
    when_error: &not_trivial '^.*:\d+: error: (?!expected (''.'' or )?'';''|stray |missing term|#error)'
    standard: gnu++2b
  - note: built as C23
    language: C
    when_error: *not_trivial
    standard: gnu2x

# Visual Studio's <iostream> brings most of these along. Only the one that an error asks for is
# added, as each adds names that may clash with the program's own.
standard_headers:
  - name: algorithm
    functions: >-
      all_of any_of binary_search copy count count_if equal fill fill_n find find_if for_each
      is_sorted lower_bound max max_element min min_element none_of remove remove_if replace
      reverse rotate sort stable_sort transform unique upper_bound clamp copy_if minmax
      minmax_element next_permutation nth_element partial_sort prev_permutation shuffle
  - {name: array, functions: array, others: 'array(?=<.*incomplete)'}
  - {name: cassert, functions: assert}
  - {name: cctype, functions: isalnum isalpha isdigit islower isspace isupper tolower toupper}
  - {name: cfloat, others: DBL_EPSILON DBL_MAX DBL_MIN FLT_EPSILON FLT_MAX FLT_MIN}
  - {name: climits, others: CHAR_BIT CHAR_MAX INT_MAX INT_MIN LLONG_MAX LONG_MAX LONG_MIN UINT_MAX}
  - {name: cmath, functions: ceil cos exp fabs floor fmod log log10 log2 pow round sin sqrt}
  - {name: cstdint, others: 'u?int(8|16|32|64)_t'}
  - {name: cstdio, functions: fgets getchar printf putchar puts scanf snprintf sprintf sscanf}
  - {name: cstdlib, functions: abs atoi exit free malloc qsort rand srand system}
  - name: cstring
    functions: >-
      memcmp memcpy memmove memset strcat strchr strcmp strcpy strdup strlen strncat strncmp
      strncpy strstr strtok
  - {name: ctime, functions: clock time}
  - {name: functional, functions: function}
  - {name: iterator, functions: back_inserter istream_iterator ostream_iterator}
  - {name: limits, functions: numeric_limits}
  - {name: memory, functions: make_shared make_unique shared_ptr unique_ptr}
  - {name: numeric, functions: accumulate iota}
  - {name: sstream, others: '[io]?stringstream'}
  - {name: stdexcept, others: invalid_argument logic_error out_of_range runtime_error}
  - {name: string, functions: getline stoi to_string, others: "string(?=' (does not|in namespace|was not|is not|has not))"}
  - {name: tuple, functions: make_tuple tie tuple, others: 'tuple(?=<.*incomplete)'}
  - {name: utility, functions: exchange make_pair pair swap}
  - {name: vector, functions: vector, others: 'vector(?=<.*incomplete)'}

# Headers that exist only on Windows, or that students leave out, and the file in windows/ for each.
stand_ins:
  conio.h: conio.h
  crtdbg.h: crtdbg.h
  windows.h: windows.h
  synchapi.h: windows.h
  corecrt.h: basics.h
  direct.h: basics.h
  dos.h: basics.h
  framework.h: basics.h
  io.h: basics.h
  pch.h: basics.h
  process.h: basics.h
  sdkddkver.h: basics.h
  stdafx.h: basics.h
  targetver.h: basics.h
  tchar.h: basics.h
  vld.h: basics.h
  xstring: basics.h
  xutility: basics.h

# Clang's errors, and what GCC says for each. The last two are the linkers of LLVM and of macOS.
clang_wording:
  - find: "error: use of undeclared identifier 'std'(?=.*\\n.*?std::(\\w+))"
    put: "error: '\\1' is not a member of 'std'"
  - find: "error: use of undeclared identifier ('\\w+')"
    put: "error: \\1 was not declared in this scope, so is undeclared"
  - find: "error: no (?:member|type|template) named ('\\w+') in namespace ('.*?')"
    put: "error: \\1 is not a member of \\2"
  - find: "error: no member named ('\\w+') in ('.*?')"
    put: "error: \\2 has no member named \\1"
  - find: "error: (unknown type name|no template named) ('\\w+')"
    put: "error: \\1 \\2: \\2 does not name a type"
  - find: "error: implicit instantiation of undefined template ('.*')"
    put: "error: \\1 has incomplete type"
  - find: "error: (?:cannot initialize .* of type|.* assigning to) ('[^']*\\*') (?:with|from) .*'bool'"
    put: "error: cannot convert 'bool' to \\1"
  - {find: "error: missing 'typename' prior to", put: "error: need 'typename' before"}
  - {find: "'std::exception'$", put: "'exception'"}
  - {find: "is a (private|protected) member", put: "is \\1"}
  - {find: "error: '(.*)' file not found.*", put: "error: \\1: No such file or directory"}
  - find: "warning: declaration of ('.*') will not be visible"
    put: "warning: \\1 declared inside parameter list"
  - {find: "undefined symbol: (.*)", put: "undefined reference to `\\1'"}
  - {find: '^ +"_?(.*)", referenced from:', put: "undefined reference to `\\1'"}

# When no rule helps with the first error, it may still be one that Visual Studio did not have. A person
# decides if it is a dialect error, or if the code comes from there and the error is not plain.
doubts:
  dialect_errors: >-
    (?x) cannot\ bind\ non-const\ lvalue | need\ 'typename' | jump\ to\ label | non-scalar\ type
    | has\ no\ member\ named\ '_[A-Z_]\w*' | '_\w+'\ is\ not\ a\ member\ of\ 'std
    | '(\w+_s|_\w+)'\ (was\ not\ declared|does\ not\ name) | cannot\ convert\ 'std::basic_[io]stream
    | ordered\ comparison\ of\ pointer | reference\ to\ '\w+'\ is\ ambiguous
    | '\w+\ (time|clock|link|signal|remove)'\ redeclared
    | In\ member\ function\ .*<\w+>::.*\n.*was\ not\ declared
  signs_in_source: '/windows/\w+\.h"|\bvoid_main\b|\b\w+_s\(|\b__int64\b|#pragma (warning|comment)'
  plain_errors: >-
    (?x) expected\ '[;,)}\]]' | expected\ (initializer|declaration) | stray\ ' | missing\ terminating
    | '[a-z]\w*'\ (was\ not\ declared|undeclared) | has\ no\ member\ named | is\ (private|protected)
    | undefined\ reference | multiple\ definition | ld\ returned | No\ such\ file | is\ not\ text
    | conflicting\ declaration | redeclaration | redefinition | Permission\ denied
  # Clang rejects much that GCC lets pass, so with Clang only these and the plain errors are sure.
  plain_clang_errors: >-
    (?x) error:\ (expected|extraneous\ closing|unterminated|unexpected\ character|character\ <U
    |too\ (few|many)\ arguments|function\ definition\ is\ not\ allowed|invalid\ preprocessing
    |invalid\ operands|expression\ is\ not\ assignable|called\ object\ type|member\ reference
    |'(break|continue|case)'\ statement|duplicate\ case|out-of-line\ definition|invalid\ suffix)
    | was\ not\ declared | does\ not\ name\ a\ type | is\ not\ a\ member\ of
    | \[-Werror | \|\s*\#\s*error | duplicate\ symbol
