import sys

if len(sys.argv) != 3:
    print("Usage: solution.py SOURCE TARGET")
    sys.exit(1)
with open(sys.argv[1]) as source, open(sys.argv[2], "w") as target:
    for number, line in enumerate(source, start=1):
        target.write(f"{number} {line}")
