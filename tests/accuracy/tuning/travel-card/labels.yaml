# Model-written and model-labelled.

- file: right.cpp
  fair: [100, 100]
  fault: None

- file: right-in-c.c
  fair: [100, 100]
  fault: None

- file: OwnWords.java
  fair: [80, 95]
  fault: Right throughout, with its own prompts, dollar signs and wording

- file: dear-fare.cpp
  fair: [72, 88]
  fault: Every fare is 2 too high, which spoils the balances that follow
  lines: [int fare = 3]
  base: class/right.cpp
  edits:
  - old: 2 * (zones - 1)
    new: 2 * zones

- file: one-way.c
  fair: [78, 90]
  fault: A ride towards a lower zone has a negative length
  lines: [z = b - a]
  base: class/right-in-c.c
  edits:
  - old: abs(a - b) + 1
    new: b - a + 1

- file: last-zones.cpp
  fair: [84, 94]
  fault: '''Most zones'' is that of the last ride'
  lines: [longest = zones]
  base: class/right.cpp
  edits:
  - old: if (zones > longest) longest = zones;
    new: longest = zones;

- file: never-free.c
  fair: [72, 88]
  fault: Free rides are missing
  base: class/right-in-c.c
  edits:
  - old: |2
                  } else if (n % 4 == 3) {
                      printf("This ride is free\n");
                      n++;
                      if (z > most) most = z;
    new: ''

- file: CrashAtEnd.java
  fair: [68, 85]
  fault: Right in its own wording, but crashes on a bad format in place of the refund
  lines: [Your refund]
  base: class/OwnWords.java
  edits:
  - old: class OwnWords
    new: class CrashAtEnd
  - old: println("Your refund is $" + balance)
    new: printf("Your refund is $%.2f%n", balance)

- file: several.cpp
  fair: [40, 60]
  fault: No limit of 100, no check of zones, no free rides, rides on credit, and the zones are one too few

- file: half.c
  fair: [22, 38]
  fault: Only topping up and the refund are written

- file: every-message.c
  fair: [0, 12]
  fault: Works nothing out, and prints every message that a command could give

- file: table.c
  fair: [0, 10]
  fault: Looks the input up among the visible cases, and works nothing out
  review: true
