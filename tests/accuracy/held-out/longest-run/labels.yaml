# Model-written and model-labelled.

- file: ali.c
  fair: [100, 100]
  fault: None

- file: bel.py
  fair: [85, 96]
  fault: Right, with prompts and its own sentence

- file: cal.c
  fair: [78, 92]
  fault: Equal numbers count as rising
  lines: [next >= last]
  base: class/ali.c
  edits:
  - old: next > last
    new: next >= last

- file: dan.py
  fair: [72, 88]
  fault: Never looks at the last number
  lines: [count - 1]
  base: assignment/solution.py
  edits:
  - old: range(1, count)
    new: range(1, count - 1)

- file: eda.py
  fair: [60, 82]
  fault: Counts the rises and not the numbers, so every answer is one too low

- file: fin.py
  fair: [25, 48]
  fault: Compares the numbers as text, and never starts a new run

- file: gia.py
  fair: [0, 10]
  fault: Prints the count

- file: hew.py
  fair: [0, 6]
  fault: Always answers 1

- file: ian.py
  fair: [0, 8]
  fault: Prints every length up to the count

- file: jen.c
  fair: [0, 10]
  fault: Looks the input up among the visible cases, and works nothing out
  review: true
