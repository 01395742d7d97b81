# A language is an entry here. languages.py describes the keys.

- name: C++
  suffixes: [.cpp, .cc, .cxx, .c++]
  suffixes_if: {.c: '#\s*include\s*<(iostream|string|vector|cstdio|bits/)\b[^.]|using namespace'}
  style: native
  entry: &main '\b(main|_tmain|wmain)\s*\([^;{}]{0,200}\)[^;{}]{0,200}\{'
  # -O0, because students test debug builds, and optimising turns their small slips into crashes.
  compile: [g++, -std=gnu++17, -O0, -fsigned-char, -ffunction-sections, -fmax-errors=5, "{flags}",
            -x, c++, -c, "{source}", -o, "{output}"]
  # Newer compilers make a missing 'return' crash even at -O0.
  flags_if_accepted: [-fno-unreachable-traps, -fno-strict-return]
  link: [g++, "{objects}", -pthread, -o, "{output}"]
  quick_links: [[-static, -fuse-ld=gold], [-static]]
  precompiled: [bits/stdc++.h, iostream, string]
  run: ["{output}"]
  environment: {LC_ALL: C}
  probe_file: probe.cpp
  probe: "#include <iostream>\nint main() { std::cout << \"ok\"; }\n"

- name: C
  suffixes: [.c]
  style: native
  entry: *main
  compile: [gcc, -std=gnu17, -O0, -fsigned-char, -fcommon, -fmax-errors=5, -Wreturn-type,
            -Wmain, -Werror=main, "{flags}", -x, c, -c, "{source}", -o, "{output}"]
  link: [gcc, "{objects}", -pthread, -lm, -o, "{output}"]
  run: ["{output}"]
  environment: {LC_ALL: C}
  probe_file: probe.c
  probe: "#include <stdio.h>\nint main(void) { printf(\"ok\"); }\n"

- name: Java
  suffixes: [.java]
  style: java
  entry: '\bvoid\s+main\s*\('
  compile: [javac, -J-XX:+UseSerialGC, -J-XX:TieredStopAtLevel=1, -J-XX:-UsePerfData,
            -J-Xmx1g, -encoding, UTF-8, -proc:none, -Xmaxerrs, "5", -cp, "{output}", -d, "{output}",
            "{flags}", "{sources}"]
  run: [java, -XX:+UseSerialGC, -XX:TieredStopAtLevel=1, -XX:-UsePerfData, -Xss16m,
        "-Xmx{memory_mb}m", -cp, "{output}", "{main_class}"]
  runtime: {time_factor: 3, extra_memory_mb: 128, brief_seconds: 0.5, needs_terminal: false}
  probe_file: Probe.java
  probe: 'class Probe { public static void main(String[] a) { System.out.print("ok"); } }'

- name: Python
  suffixes: [.py]
  interpreter: 'python[0-9.]*'
  entry: '__name__\s*=='
  imports: '(?m)^\s*(?:from|import)\s.*'
  compile:
    - "{python}"
    - -ISc
    - import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
    - "{source}"
  run: ["{python}", -B, -s, "{source}"]
  # A relative import needs a package around the file.
  run_if:
    '(?m)^\s*from\s+\.':
      - "{python}"
      - -Bsc
      - |
        import os, runpy, sys
        folder, file = os.path.split(sys.argv[1])
        package = sys.modules["submission"] = type(sys)("submission")
        package.__path__ = [folder]
        runpy.run_module("submission." + file.removesuffix(".py"), None, "__main__", True)
      - "{source}"
  environment: {PYTHONHASHSEED: "0", PYTHONUTF8: "1", PYTHONPATH: "{folders}"}
  runtime: {time_factor: 2, brief_seconds: 0.1, needs_terminal: false}
  probe_file: probe.py
  probe: 'print("ok", end="")'
