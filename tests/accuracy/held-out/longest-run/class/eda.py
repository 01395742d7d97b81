input()
xs = [int(x) for x in input().split()]
record = now = 0
for a, b in zip(xs, xs[1:]):
    now = now + 1 if b > a else 0
    if now > record:
        record = now
print(f"Longest run: {record}")
