# The task: copy the file that the first argument names to the second, with its lines numbered.
# Paths are relative to this file. After a change, check it with: ccc-judge audit --assignment .
name: number-lines

# The model solution, in any supported language.
reference: solution.py

# Each of these lies beside the program when it is built and run: data, headers, libraries.
provide: [poem.txt]

parts:
  - name: main
    points: 10 # shared among the cases
    cases:
      - name: sample
        arguments: [in.txt, out.txt]
        files: {in.txt: "one\ntwo\n"} # in the working folder before the run
        expected_files: {out.txt: "1 one\n2 two\n"} # and after it
        expected: "" # on standard output
      - name: provided-file
        arguments: [poem.txt, out.txt]
        expected_files:
          out.txt: |
            1 Rain on the roof,
            2 tea in the pot.
        expected: ""
      - name: replaces-an-old-file
        hidden: true # reports show neither its files nor its output
        arguments: [in.txt, out.txt]
        files: {in.txt: "new\n", out.txt: "old\n"}
        expected_files: {out.txt: "1 new\n"}
        expected: ""
      - name: no-arguments
        matches: '(?is).*usage.*' # a regular expression, in place of 'expected'
        exit_status: 1

# 'audit' checks that the cases catch each of these.
wrong:
  - path: wrong/appends.py
    sentence: The output file is added to, where it should be replaced
