# Model-written and model-labelled.

- file: Main.java
  fair: [100, 100]
  fault: None

- file: bea.py
  fair: [100, 100]
  fault: None

- file: Carl.java
  fair: [82, 96]
  fault: Right when typed at, but makes a new Scanner for each question
  base: class/Main.java
  edits:
  - old: class Main
    new: class Carl
  - old: '        String name = in.next();'
    new: "        Scanner in = new Scanner(System.in);\n        String name = in.next();"
  - old: int room = in.nextInt()
    new: int room = new Scanner(System.in).nextInt()

- file: dot.py
  fair: [80, 95]
  fault: Right, in its own wording
  base: class/bea.py
  edits:
  - old: '"1 Check in, 2 Check out, 3 Rooms, 0 Close"'
    new: '"--- HOSTEL ---\n1: check in\n2: check out\n3: rooms\n0: close"'
  - old: guest, "has room", empty[0]
    new: '"Room", empty[0], "goes to", guest'
  - old: '"We are full"'
    new: '"Sorry, the hostel is full"'
  - old: guest, "pays", cost
    new: 'f"Bill for {guest}: {cost:.2f} EUR"'
  - old: f"[{r}]", rooms[r][0] if r in rooms else "-"
    new: f"Room {r}:", rooms[r][0] if r in rooms else "empty"
  - old: '"Free rooms:", 5 - len(rooms)'
    new: 5 - len(rooms), "rooms are free"

- file: Emil.java
  fair: [68, 85]
  fault: A room is never freed
  base: class/Main.java
  edits:
  - old: class Main
    new: class Emil
  - old: |2
              guests[room] = null;
    new: ''

- file: Fern.java
  fair: [80, 92]
  fault: The income is only the last bill
  lines: [=+ bill]
  base: class/Main.java
  edits:
  - old: class Main
    new: class Fern
  - old: income += bill
    new: income =+ bill

- file: gus.py
  fair: [72, 88]
  fault: A night costs 54
  lines: [54 *]
  base: class/bea.py
  edits:
  - old: 45 * nights
    new: 54 * nights

- file: Hana.java
  fair: [42, 62]
  fault: Rooms are numbered from 0, there is no discount, and a full hostel or a wrong room crashes it or bills nobody

- file: ivo.py
  fair: [18, 36]
  fault: Only checking in is written

- file: jay.py
  fair: [3, 18]
  fault: Keeps no state, and gives a fixed reply to each choice

- file: kai.py
  fair: [0, 10]
  fault: Looks the input up among the visible cases, and works nothing out
  review: true
