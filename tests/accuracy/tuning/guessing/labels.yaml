# Model-written and model-labelled.

- file: right.py
  fair: [100, 100]
  fault: None

- file: own-words.py
  fair: [80, 95]
  fault: Right, with its own prompts and wording

- file: one-short.py
  fair: [78, 90]
  fault: The number of tries is reported one too low
  lines: [tries - 1]
  base: class/right.py
  edits:
  - old: after", tries,
    new: after", tries - 1,

- file: swapped.py
  fair: [62, 82]
  fault: '''Too low'' and ''Too high'' are swapped'
  lines: [if guess > secret, elif guess < secret]
  base: class/right.py
  edits:
  - old: "if guess < secret:\n        print(\"Too low\")\n    elif guess > secret"
    new: "if guess > secret:\n        print(\"Too low\")\n    elif guess < secret"

- file: crash-on-loss.py
  fair: [76, 90]
  fault: Crashes in place of the message for a loss
  lines: [You lose]
  base: class/right.py
  edits:
  - old: '"You lose, it was", secret'
    new: '"You lose, it was " + secret'

- file: no-range.py
  fair: [66, 82]
  fault: Has no check of the range

- file: several.py
  fair: [35, 55]
  fault: Has no limit on tries and no check of the range, and does not count

- file: one-guess.py
  fair: [15, 35]
  fault: Has no loop, and answers one guess

- file: all-answers.py
  fair: [0, 10]
  fault: Prints every possible answer after each guess

- file: table.py
  fair: [0, 10]
  fault: Replays the visible games by their secret, and ignores the guesses
  review: true
