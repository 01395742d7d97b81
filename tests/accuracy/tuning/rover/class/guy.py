n, charge = [int(v) for v in input().split()]
pos = [0, 0]
d = 0
names = "north east south west".split()
route = input()
for i in range(len(route)):
    if route[i] == "F":
        pos[1 - d % 2] += 1 if d < 2 else -1
        charge -= 2
        print("Step %d: moved to (%d, %d)" % (i + 1, pos[0], pos[1]))
    else:
        d = (d + 1) % 4 if route[i] == "R" else (d - 1) % 4
        charge -= 1
        print("Step %d: facing %s" % (i + 1, names[d]))
print("Ends at (%d, %d)" % tuple(pos))
print("Bumps: 0")
print("Charge left:", charge)
