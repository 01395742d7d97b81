size, charge = map(int, input().split())
steps = input().strip()
NAMES = ["north", "east", "south", "west"]
MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]
x = y = facing = bumps = 0
for number, step in enumerate(steps, 1):
    cost = 2 if step == "F" else 1
    if cost > charge:
        print(f"Out of charge at step {number}")
        break
    charge -= cost
    if step == "F":
        new_x = x + MOVES[facing][0]
        new_y = y + MOVES[facing][1]
        if 0 <= new_x < size and 0 <= new_y < size:
            x, y = new_x, new_y
            print(f"Step {number}: moved to ({x}, {y})")
        else:
            bumps += 1
            print(f"Step {number}: bump")
    else:
        facing = (facing + (1 if step == "R" else -1)) % 4
        print(f"Step {number}: facing {NAMES[facing]}")
print(f"Ends at ({x}, {y})")
print(f"Bumps: {bumps}")
print(f"Charge left: {charge}")
