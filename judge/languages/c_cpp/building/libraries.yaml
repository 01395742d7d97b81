# What is known about headers and libraries. lacking.py describes the keys.

c_headers: >-
  assert.h complex.h ctype.h errno.h fenv.h float.h inttypes.h iso646.h limits.h locale.h math.h
  setjmp.h signal.h stdalign.h stdarg.h stdatomic.h stdbool.h stddef.h stdint.h stdio.h stdlib.h
  stdnoreturn.h string.h tgmath.h time.h uchar.h wchar.h wctype.h
  dirent.h fcntl.h malloc.h memory.h pthread.h strings.h termios.h unistd.h

cpp_headers: >-
  algorithm any array atomic bitset cassert cctype cerrno cfloat charconv chrono cinttypes climits
  clocale cmath codecvt complex condition_variable csignal cstdarg cstddef cstdint cstdio cstdlib
  cstring ctime cwchar cwctype deque exception filesystem forward_list fstream functional future
  initializer_list iomanip ios iosfwd iostream istream iterator limits list locale map memory mutex
  new numeric optional ostream queue random ratio regex set shared_mutex sstream stack stdexcept
  streambuf string string_view system_error thread tuple type_traits typeinfo unordered_map
  unordered_set utility valarray variant vector

newer_headers: >-
  barrier bit compare concepts coroutine expected flat_map flat_set format generator inplace_vector
  latch mdspan numbers print ranges semaphore source_location span spanstream stacktrace stdfloat
  stop_token syncstream version stdbit.h stdckdint.h stdcountof.h threads.h

library_headers: >-
  (?xi) ^(allegro\w*|boost|catch2?|cs50|curl|doctest|eigen3?|fmt|gl|glad|glfw|glm|gmock|gtest|nlohmann
  |opencv2?|openssl|raylib|sdl\w*|sfml|sqlite3|wx|acutest|cxxtest|ncurses|curses|gmpx?x?|mpi|omp
  |graphics|json|simpio|std_lib_facilities|stb_\w+|testlib|unity|atcoder|bits|sys)([./]|$)
  | ^(iostream|fstream|iomanip|alloc)\.h$

link_flags:
  curses.h: [-lncurses]
  ncurses.h: [-lncurses]
  gmp.h: [-lgmp]
  gmpxx.h: [-lgmpxx, -lgmp]
  omp.h: [-fopenmp]
  cs50.h: [-lcs50]
  fmt/core.h: [-lfmt]
  fmt/format.h: [-lfmt]
  readline/readline.h: [-lreadline]
  sqlite3.h: [-lsqlite3]
  zlib.h: [-lz]

newer_errors: >-
  (?x) unrecognized\ command.line\ option\ '-std | invalid\ value\ '.*'\ in\ '-std
  | '(format(_to|ter)?|vformat|print(ln)?|expected|generator|flat_(map|set)|mdspan|to_underlying
  |unreachable|byteswap|zoned_time|current_zone|move_only_function)'\ is\ not\ a\ member\ of\ 'std(::chrono)?'
  | '(to|zip\w*|enumerate|chunk\w*|slide|stride|adjacent\w*|pairwise|cartesian_product|join_with|repeat
  |concat|as_const|fold_\w+|contains\w*|iota|find_last\w*|starts_with|ends_with)'
  \ is\ not\ a\ member\ of\ 'std::(ranges|views)
  | has\ no\ member\ named\ '((append|insert|assign|prepend|push)_range|and_then|or_else)'
  | \|\s*import\ +std\b | \(\s*this\ +(auto|const|[A-Z]) | \|\s*\#\s*embed\b

newer_c_errors: >-
  (?x) \|.*\b(constexpr|nullptr_t|typeof_unqual|_BitInt)\b | \|\s*auto\ +\w+\ *=
  | \|.*\benum\b[\w\ ]*:\ *\w | variable-sized\ object.*\n.*=\ *\{\ *\}
