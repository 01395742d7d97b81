"""Plays against one program. It is called as: interactor.py INPUT ANSWER FEEDBACK_FOLDER

What it prints, the program reads. What the program prints, it reads.
"""

import sys
from pathlib import Path

ACCEPTED = 42  # any exit status but these two means that the interactor itself has failed
REJECTED = 43
MOST_GUESSES = 7


def reject(reason):
    Path(sys.argv[3], "teammessage.txt").write_text(reason)  # the student is shown this
    sys.exit(REJECTED)


secret = int(Path(sys.argv[1]).read_text())
for _ in range(MOST_GUESSES):
    try:
        guess = int(input())
    except (EOFError, ValueError):
        reject("A whole number was expected, on a line of its own.")
    if guess == secret:
        print("correct", flush=True)
        sys.exit(ACCEPTED)
    print("higher" if guess < secret else "lower", flush=True)
reject(f"The number was not found in {MOST_GUESSES} guesses.")
