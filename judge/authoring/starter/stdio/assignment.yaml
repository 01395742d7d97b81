# The task: read a count and that many whole numbers, and print the largest.
# Paths are relative to this file. After a change, check it with: ccc-judge audit --assignment .
name: largest

# The model solution, in any supported language. It supplies each 'expected' that is left out.
reference: solution.py

# For each run. Python, Java and scripts get more time than this.
limits:
  cpu_seconds: 1
  memory_mb: 256

# compare: tokens       # the default, 'exact', counts every byte
# tolerance: 1e-6       # for numbers with decimals
# languages: [C++]      # by default all are accepted
# marking: {form: 10%, typo: 20%}  # what a stray prompt, or a missing ';', costs
# flags: {C++: [-Wall]}

parts:
  - name: main
    points: 10 # shared among the cases
    cases:
      # The first case is the sample, which tells the program from any others in a submission.
      - name: sample
        input: |
          3
          4 9 2
        expected: |
          9
      - cases.yaml
    # Programs that take a seed and print an input, for 'generate' and '--thorough'.
    generators: [random_numbers.py]

# 'audit' checks that the cases catch each of these. A submission that prints just what one of them
# does is told its sentence.
wrong:
  - path: wrong/starts_at_zero.py
    sentence: The search starts from 0, so it goes wrong when all the numbers are negative
