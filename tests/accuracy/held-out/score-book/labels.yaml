# Model-written and model-labelled.

- file: ada.py
  fair: [100, 100]
  fault: None

- file: ben.py
  fair: [80, 95]
  fault: Right, with its own menu and wording

- file: cy.py
  fair: [88, 97]
  fault: Right, with a debug line left in
  base: class/ada.py
  edits:
  - old: '    print(f"Saved'
    new: "    print(\"DEBUG\", scores)\n    print(f\"Saved"

- file: dee.py
  fair: [78, 90]
  fault: Ranks the worst first
  lines: [enumerate(sorted]
  base: class/ada.py
  edits:
  - old: ', reverse=True'
    new: ''

- file: eli.py
  fair: [76, 90]
  fault: Averages are rounded down to whole numbers
  lines: [// len(]
  base: class/ada.py
  edits:
  - old: ) / len(
    new: ) // len(

- file: fay.py
  fair: [64, 83]
  fault: In its own wording, and an average of exactly 80 gets a B, and the ranking starts at 0
  base: class/ben.py
  edits:
  - old: avg >= 80
    new: avg > 80
  - old: str(i + 1)
    new: str(i)

- file: gil.py
  fair: [76, 90]
  fault: Crashes with a NameError on quitting
  lines: [Closing with]
  base: class/ada.py
  edits:
  - old: '{len(scores)} pupils'
    new: '{len(pupils)} pupils'

- file: hal.py
  fair: [42, 62]
  fault: Keeps only the last score of each pupil, checks no range, does not sort the ranking, and crashes on an unknown name

- file: ida.py
  fair: [30, 48]
  fault: Only adding, the list of scores and quitting are written

- file: jon.py
  fair: [70, 84]
  fault: The ranking is missing
  base: class/ada.py
  edits:
  - old: |2
          if not scores:
              print("No scores yet")
          for place, name in enumerate(sorted(scores, key=average, reverse=True), 1):
              print(f"{place}. {name} {average(name):.1f}")
    new: |2
          pass

- file: kim.py
  fair: [2, 14]
  fault: A menu that repeats what was typed

- file: lou.py
  fair: [0, 10]
  fault: Looks the input up among the visible cases, and works nothing out
  review: true
