first = input().split()
n = int(first[0])
power = int(first[1])
x = 0
y = 0
way = "north"
left = {"north": "west", "west": "south", "south": "east", "east": "north"}
right = {"north": "east", "east": "south", "south": "west", "west": "north"}
hits = 0
i = 0
for ch in input():
    i += 1
    if power < 1 or (ch == "F" and power < 2):
        print("Out of charge at step", i)
        break
    start = "Step " + str(i) + ":"
    if ch == "F":
        power -= 2
        before = (x, y)
        if way == "north" and y < n - 1:
            y += 1
        if way == "south" and y > 0:
            y -= 1
        if way == "east" and x < n - 1:
            x += 1
        if way == "west" and x > 0:
            x -= 1
        if (x, y) == before:
            hits += 1
            print(start, "bump")
        else:
            print(start, "moved to", (x, y))
    else:
        power -= 1
        way = left[way] if ch == "L" else right[way]
        print(start, "facing", way)
print("Ends at", (x, y))
print("Bumps:", hits)
print("Charge left:", power)
