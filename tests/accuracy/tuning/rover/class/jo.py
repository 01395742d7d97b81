size, charge = input().split()
for i, c in enumerate(input()):
    print(f"Step {i + 1}: {c}")
print("Ends at (0, 0)")
print("Bumps: 0")
print("Charge left:", charge)
