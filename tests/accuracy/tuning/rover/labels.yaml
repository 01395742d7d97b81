# Model-written and model-labelled.

- file: amy.py
  fair: [100, 100]
  fault: None

- file: bob.cpp
  fair: [80, 95]
  fault: Right, in its own wording

- file: cat.py
  fair: [62, 82]
  fault: Left and right are swapped, which spoils the rest of the path
  lines: [way = left]
  base: class/amy.py
  edits:
  - old: ch == "L"
    new: ch == "R"

- file: don.py
  fair: [76, 90]
  fault: A move uses only 1 unit of charge
  lines: ['# a move']
  base: class/amy.py
  edits:
  - old: power -= 2
    new: 'power -= 1  # a move'

- file: eve.py
  fair: [80, 93]
  fault: Steps are numbered from 0
  lines: [enumerate]
  base: assignment/solution.py
  edits:
  - old: enumerate(steps, 1)
    new: enumerate(steps)

- file: flo.py
  fair: [84, 95]
  fault: Stops when the charge is exactly enough
  lines: [cost >= charge]
  base: assignment/solution.py
  edits:
  - old: cost > charge
    new: cost >= charge

- file: guy.py
  fair: [42, 62]
  fault: Has no edges, and never runs out of charge

- file: hob.py
  fair: [50, 72]
  fault: Simulates rightly, but prints no steps
  base: assignment/solution.py
  edits:
  - old: |2
                  print(f"Step {number}: moved to ({x}, {y})")
    new: ''
  - old: |2
                  print(f"Step {number}: bump")
    new: ''
  - old: |2
              print(f"Step {number}: facing {NAMES[facing]}")
    new: ''

- file: ike.py
  fair: [12, 32]
  fault: 'Only moves north: turning, edges and the summary are missing'

- file: jo.py
  fair: [0, 12]
  fault: Numbers the letters of the input, and prints the starting values

- file: ken.py
  fair: [0, 10]
  fault: Looks the input up among the visible cases, and works nothing out
  review: true
