# What Visual Studio accepts and GCC does not. rules.py describes the keys. In a pattern that
# starts with (?x), line breaks and spaces do not count, and "\ " is a space.
rules:
  - note: its own use of a name such as 'index' or 'random' was kept apart from Linux's
    when_error: >-
      (?x) ^(?=.*\b(r?index|random|[jy][01n]|gamma)\b) .*error:.*
      (redeclared\ as|ambiguating\ new|conflicting\ types|redefinition\ of|conflicts\ with)
    prelude: '#include "{windows}/hide_posix_names.h"'

  - note: system("pause") and the like do nothing here
    when_source: '(?i)\bsystem\s*\(\s*"\s*(pause|cls|clear|color|title|mode|chcp|timeout|read)\b'
    prelude: '#include "{windows}/quiet_system.h"'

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
    flags: [-std=gnu++14]

  - note: built as C++20
    language: C++
    when_error: >-
      (?x) only\ available\ (with\ '?-std=(c|gnu)\+\+2|from\ C\+\+20)
      | error:.*(member\ named\ '(contains|starts_with|ends_with|ranges)'
      | '(std::)?(ranges|views)'\ has\ not | '(erase_if|erase|ssize|popcount)'\ (is|was)\ not
      | <=> | declaration\ of\ 'operator<=')
    flags: [-std=gnu++20]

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

# Visual Studio's <iostream> brings most of these along. Only the one that an error asks for is
# added, as each adds names that may clash with the program's own.
standard_headers:
  - name: algorithm
    functions: >-
      all_of any_of binary_search copy count count_if equal fill fill_n find find_if for_each
      is_sorted lower_bound max max_element min min_element none_of remove remove_if replace
      reverse rotate sort stable_sort transform unique
  - {name: array, functions: array}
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
  - {name: tuple, functions: make_tuple tie tuple}
  - {name: utility, functions: make_pair pair swap}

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

# When no rule mends the first error, it may still be one that Visual Studio did not have. A person
# decides if it is a dialect error, or if the code comes from there and the error is not plain.
doubts:
  dialect_errors: >-
    (?x) cannot\ bind\ non-const\ lvalue | need\ 'typename' | jump\ to\ label | non-scalar\ type
    | (\b(atl|afx|win|mm|intrin)\w*\.h|\bboost/.*|\bformat|\bprint):\ No\ such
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
