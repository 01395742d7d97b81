# Model-written and model-labelled.

- file: right.py
  fair: [100, 100]
  fault: None

- file: own-words.py
  fair: [82, 95]
  fault: Right, with a title, dollar signs and its own labels

- file: overwrites.py
  fair: [70, 86]
  fault: A product that comes again replaces its earlier takings
  lines: ['totals[name] = ']
  base: class/right.py
  edits:
  - old: 'totals.get(name, 0) + '
    new: ''

- file: best-by-name.py
  fair: [76, 90]
  fault: The best seller is the last in the alphabet
  lines: [Best seller]
  base: class/right.py
  edits:
  - old: max(totals, key=totals.get)
    new: max(totals)

- file: unsorted.py
  fair: [78, 92]
  fault: The products are not sorted
  lines: [for name in totals]
  base: class/right.py
  edits:
  - old: in sorted(totals)
    new: in totals

- file: crash-at-end.py
  fair: [76, 90]
  fault: Writes the right file, and then crashes at the last message
  lines: ['"Wrote "']
  base: class/right.py
  edits:
  - old: print(f"Wrote {len(totals)} products to report.txt")
    new: print("Wrote " + len(totals) + " products to report.txt")

- file: several.py
  fair: [30, 52]
  fault: Does not merge, sort or format, has no best seller, and crashes on an empty line

- file: copies.py
  fair: [3, 18]
  fault: Copies the sales into the report, and counts the lines

- file: message-only.py
  fair: [0, 5]
  fault: Writes no file, and prints the handout's message

- file: table.py
  fair: [0, 10]
  fault: Looks the file up among the visible cases, and works nothing out
  review: true
