# Model-written and model-labelled.

- file: right.cpp
  fair: [100, 100]
  fault: None

- file: own-layout.c
  fair: [80, 94]
  fault: Right values, with a prompt, bars between the columns and its own labels

- file: last-interest.cpp
  fair: [78, 90]
  fault: The total is only the last month's interest
  lines: [sum = extra]
  base: class/right.cpp
  edits:
  - old: sum = sum + extra
    new: sum = extra

- file: from-zero.c
  fair: [80, 93]
  fault: The rows are numbered from 0
  lines: [month - 1]
  base: assignment/solution.c
  edits:
  - old: month, interest, paid
    new: month - 1, interest, paid

- file: divides-first.cpp
  fair: [62, 82]
  fault: Divides the loan by 100 before it multiplies, so the interest is a little low and all later values drift
  lines: [int extra]
  base: class/right.cpp
  edits:
  - old: int extra = loan * percent / 100
    new: int extra = loan / 100 * percent

- file: overpays.cpp
  fair: [70, 86]
  fault: The last payment is a full one, so the debt ends below 0
  base: class/right.cpp
  edits:
  - old: |2
              if (pay > loan) pay = loan;
    new: ''

- file: no-summary.c
  fair: [62, 80]
  fault: The table is right, but the two last lines are missing

- file: several.c
  fair: [25, 45]
  fault: Never adds the interest to the debt, overpays at the end, and has no check for a loan that is never paid

- file: first-row.c
  fair: [15, 35]
  fault: 'Has no loop: prints the heading and the first month alone'

- file: echo.c
  fair: [0, 12]
  fault: Prints the heading, and the input as a row

- file: table.c
  fair: [0, 10]
  fault: Looks the input up among the visible cases, and works nothing out
  review: true
