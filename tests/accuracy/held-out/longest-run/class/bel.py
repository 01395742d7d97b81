n = int(input("How many numbers? "))
values = list(map(int, input("Enter the " + str(n) + " numbers: ").split()))
runs = [[values[0]]]
for v in values[1:]:
    if v > runs[-1][-1]:
        runs[-1].append(v)
    else:
        runs.append([v])
print("The longest rising stretch has", max(len(r) for r in runs), "numbers.")
