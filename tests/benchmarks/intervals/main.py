spans = sorted(tuple(map(int, input().split())) for _ in range(int(input())))
start, end = spans[0]
for first, last in spans:
    if first > end:
        print("From", start, "to", end)
        start = first
    end = max(end, last)
print("From", start, "to", end)
