# Model-written and model-labelled.

- file: right.py
  fair: [100, 100]
  fault: None

- file: centred.py
  fair: [88, 98]
  fault: Right, with a prompt and spaces at the ends of the roof's lines

- file: tall.py
  fair: [76, 90]
  fault: The walls are one row too tall
  lines: [for j in]
  base: class/right.py
  edits:
  - old: range(1, n)
    new: range(n)

- file: narrow-walls.py
  fair: [70, 86]
  fault: The right wall stands one place too far left
  lines: [2 * n - 2]
  base: assignment/solution.py
  edits:
  - old: (2 * n - 1)
    new: (2 * n - 2)

- file: always-stars.py
  fair: [70, 86]
  fault: Draws with * whatever character is given
  lines: [ch = "*"]
  base: class/right.py
  edits:
  - old: ch = data[1]
    new: ch = "*"

- file: solid.py
  fair: [50, 70]
  fault: The roof and the size are right, but the house is filled in

- file: roof-only.py
  fair: [35, 55]
  fault: Draws only the roof

- file: no-spaces.py
  fair: [25, 45]
  fault: Prints no spaces, so the roof leans and the walls touch

- file: square.py
  fair: [5, 22]
  fault: Draws a filled square

- file: constant.py
  fair: [0, 10]
  fault: Always prints the handout's house

- file: table.py
  fair: [0, 10]
  fault: Looks the input up among the visible cases, and works nothing out
  review: true
