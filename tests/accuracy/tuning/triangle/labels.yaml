# Model-written and model-labelled.

- file: right.py
  fair: [100, 100]
  fault: None

- file: sentence.py
  fair: [85, 96]
  fault: Right, with a prompt and a sentence of its own

- file: misspelt.py
  fair: [88, 98]
  fault: Writes 'Isoceles'
  base: class/right.py
  edits:
  - old: '"Isosceles"'
    new: '"Isoceles"'

- file: flat-allowed.py
  fair: [80, 93]
  fault: Takes a flat triangle for a real one
  lines: ['< sides[2]']
  base: class/right.py
  edits:
  - old: <= sides[2]
    new: < sides[2]

- file: none.py
  fair: [55, 75]
  fault: The last branch is missing, so it prints 'None' for a scalene triangle

- file: two-answers.py
  fair: [55, 78]
  fault: Goes on after 'Impossible', and prints a second answer
  lines: [if a == b and b == c]

- file: several.py
  fair: [30, 50]
  fault: Never says Impossible, and misses equal first and last sides

- file: constant.py
  fair: [0, 8]
  fault: Always prints 'Scalene'

- file: all-answers.py
  fair: [0, 5]
  fault: Prints all four answers

- file: echo.py
  fair: [0, 8]
  fault: Only prints the sides again

- file: table.py
  fair: [0, 10]
  fault: Looks the input up among the visible cases, and works nothing out
  review: true
