# The task: find a secret number from 1 to 100 in at most 7 guesses. The program prints a guess,
# and reads 'higher', 'lower' or 'correct'.
# Paths are relative to this file. After a change, check it with: ccc-judge audit --assignment .
name: guess

# The model solution, in any supported language.
reference: solution.py

parts:
  - name: main
    points: 10 # shared among the cases
    # It talks with the program, and gives the verdict. For fixed prompts and answers, a case with
    # a 'dialogue' needs no interactor.
    interactor: interactor.py
    cases:
      # Only the interactor reads a case's input.
      - {name: sample, input: "42\n"}
      - {name: lowest, input: "1\n"}
      - {name: highest, input: "100\n", hidden: true}

# 'audit' checks that the cases catch each of these.
wrong:
  - path: wrong/counts_up.py
    sentence: The numbers are tried in order, which takes too many guesses
