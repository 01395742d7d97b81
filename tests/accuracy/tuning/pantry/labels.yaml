# Model-written and model-labelled.

- file: right.py
  fair: [100, 100]
  fault: None

- file: own-words.py
  fair: [80, 95]
  fault: Right throughout, with its own menu, prompts and messages

- file: farewell.py
  fair: [92, 99]
  fault: Says 'See you soon!' in place of 'Goodbye!'
  base: class/right.py
  edits:
  - old: '"Goodbye!"'
    new: '"See you soon!"'

- file: counts-handouts.py
  fair: [80, 92]
  fault: '''Handed out'' counts the handouts, and not their amounts'
  lines: [h = h + 1]
  base: class/right.py
  edits:
  - old: h = h + n
    new: h = h + 1

- file: last-one-kept.py
  fair: [82, 94]
  fault: Refuses to hand out exactly what is in stock
  lines: [amount >= stock]
  base: assignment/solution.py
  edits:
  - old: amount > stock[item]
    new: amount >= stock[item]

- file: crash-at-quit.py
  fair: [75, 88]
  fault: Crashes with a TypeError at the summary, and all else is right
  lines: ['"Deliveries: " + d']
  base: class/right.py
  edits:
  - old: print("Deliveries:", d)
    new: 'print("Deliveries: " + d)'

- file: no-low.py
  fair: [68, 82]
  fault: The Low command only prints 'TODO'
  base: class/right.py
  edits:
  - old: |2
              found = False
              for k in sorted(pantry):
                  if pantry[k] < 5:
                      print("Low:", k, "(" + str(pantry[k]) + ")")
                      found = True
              if not found:
                  print("Nothing is low.")
    new: |2
              print("TODO")

- file: several.py
  fair: [45, 65]
  fault: Lists are unsorted, a second delivery makes a second entry, amounts are never checked, and 'empty' and 'nothing low' are missing

- file: half.py
  fair: [25, 42]
  fault: Only delivering and a list without its total are written

- file: menu-only.py
  fair: [3, 15]
  fault: Shows the menu and the prompts, and does nothing

- file: echo.py
  fair: [5, 20]
  fault: 'Keeps no stock: repeats what was typed inside fixed messages'

- file: table.py
  fair: [0, 10]
  fault: Looks the input up among the visible cases, and works nothing out
  review: true
