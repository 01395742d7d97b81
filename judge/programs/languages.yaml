# A language is an entry here. languages.py describes the keys.

- name: C++
  suffixes: [.cpp, .cc, .cxx, .c++]
  suffixes_if: {.c: '#\s*include\s*<(iostream|string|vector|cstdio|bits/)\b[^.]|using namespace'}
  style: native
  entry: &main '\b(main|_tmain|wmain)\s*\([^;{}]{0,200}\)[^;{}]{0,200}\{'
  # -O0, because students test debug builds, and optimising turns their small slips into crashes.
  # At -O0, GCC 15 would check indexes that older versions do not.
  compile: [g++, -std=gnu++17, -O0, -D_GLIBCXX_NO_ASSERTIONS, -fsigned-char, -ffunction-sections,
            "{flags}", -x, c++, -c, "{source}", -o, "{output}"]
  # Without the last two, newer compilers make a missing 'return' crash even at -O0.
  flags_if_accepted: [-fmax-errors=5, -fno-unreachable-traps, -fno-strict-return]
  link: [g++, "{objects}", -pthread, -o, "{output}"]
  precompiled: [bits/stdc++.h, iostream, string]
  run: ["{output}"]
  environment: {LC_ALL: C}
  opens_files: &c_opens '\b(w?[io]?fstream|_?w?f?(re)?open(_s)?|filebuf|filesystem|opendir)\b(?!>)'
  replaces_input: &c_replaces '\bfreopen(_s)?\s*\([^;]*\bstdin\b|\bcin\s*\.\s*rdbuf\s*\(\s*\w'
  probe_file: probe.cpp
  probe: "#include <iostream>\nint main() { std::cout << \"ok\"; }\n"

- name: C
  suffixes: [.c]
  style: native
  entry: *main
  compile: [gcc, -std=gnu17, -O0, -fsigned-char, -fcommon, -Wreturn-type,
            -Wmain, -Werror=main, "{flags}", -x, c, -c, "{source}", -o, "{output}"]
  flags_if_accepted: [-fmax-errors=5, -Werror=main-return-type]
  link: [gcc, "{objects}", -pthread, -lm, -o, "{output}"]
  run: ["{output}"]
  environment: {LC_ALL: C}
  opens_files: *c_opens
  replaces_input: *c_replaces
  probe_file: probe.c
  probe: "#include <stdio.h>\nint main(void) { printf(\"ok\"); return 0; }\n"

- name: Java
  suffixes: [.java]
  style: java
  entry: '\bvoid\s+main\s*\('
  # To start sooner, javac's JVM compiles less, and maps its archive of classes where that was made
  # to lie. An older JVM ignores those options. A program's JVM gets none of them.
  compile: [javac, -J-XX:+UseSerialGC, -J-XX:TieredStopAtLevel=1, -J-XX:-UsePerfData,
            -J-XX:+IgnoreUnrecognizedVMOptions, -J-XX:CompileThresholdScaling=10,
            -J-XX:+UnlockDiagnosticVMOptions, -J-XX:ArchiveRelocationMode=0,
            -J-Xmx1g, -encoding, UTF-8, -proc:none, -Xmaxerrs, "5", -cp, "{class_path}",
            -d, "{output}", "{flags}", "{sources}"]
  run: [java, -XX:+UseSerialGC, -XX:-UsePerfData, "-Xss{twice_stack_mb}m", "-Xmx{memory_mb}m",
        -Djava.io.tmpdir=., -cp, "{class_path}", "{main_class}"]
  runtime: {time_factor: 3, extra_memory_mb: 128, brief_seconds: 0.5, needs_terminal: false}
  opens_files: '\b(File\w*|Paths?|RandomAccessFile|PrintWriter)\b'
  replaces_input: '\bSystem\s*\.\s*setIn\b'
  probe_file: Probe.java
  probe: 'class Probe { public static void main(String[] a) { System.out.print("ok"); } }'

- name: Python
  suffixes: [.py]
  style: python
  interpreter: 'python[0-9.]*'
  entry: '__name__\s*=='
  imports: '(?m)^[ \t]*(?:from|import)\s.*'
  compile: ["{python}", -IB, "{script}", "{source}", "{output}", "{paths}"]
  run: ["{python}", -B, -s, "{source}"]
  # Numerical packages would start a thread for each of the machine's cores.
  environment: {PYTHONHASHSEED: "0", PYTHONUTF8: "1", OMP_NUM_THREADS: "1"}
  opens_files: '(?i)open|path|file|load|read_|listdir|scandir|glob|connect|\.read\([^)]|fromtxt'
  replaces_input: '(?m)^[^#\n]*\bstdin\s*=\s*open\s*\(\s*[^\s0]'
  runtime: {time_factor: 2, brief_seconds: 0.1, needs_terminal: false}
  probe_file: probe.py
  probe: 'print("ok", end="")'
