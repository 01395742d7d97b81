# Model-written and model-labelled.

- file: abe.py
  fair: [100, 100]
  fault: None

- file: bri.py
  fair: [80, 94]
  fault: Right, with a prompt, stars and its own layout

- file: col.py
  fair: [74, 88]
  fault: Letter case is not ignored
  lines: [words = line]
  base: class/abe.py
  edits:
  - old: line.lower()
    new: line

- file: dov.py
  fair: [72, 88]
  fault: The rarest word comes first
  lines: [unique.sort]
  base: class/abe.py
  edits:
  - old: ', reverse=True'
    new: ''

- file: ema.py
  fair: [76, 90]
  fault: Each bar is one too short
  lines: [(n - 1)]
  base: class/abe.py
  edits:
  - old: '"#" * n,'
    new: '"#" * (n - 1),'

- file: fox.py
  fair: [72, 88]
  fault: The chart is right, and then it crashes at the last line
  lines: [unique.length]
  base: class/abe.py
  edits:
  - old: len(unique)
    new: unique.length

- file: gem.py
  fair: [35, 56]
  fault: Prints a row for every word, repeats too, unsorted, and gives the same number for both totals

- file: hux.py
  fair: [15, 32]
  fault: Prints only the last line

- file: ina.py
  fair: [3, 20]
  fault: Repeats each word with a bar of one, and counts nothing

- file: jud.py
  fair: [0, 6]
  fault: Always prints the handout's chart
