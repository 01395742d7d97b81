input()
y = 0
step = 1
for letter in input():
    if letter == "F":
        y = y + 1
        print(f"Step {step}: moved to (0, {y})")
    step = step + 1
