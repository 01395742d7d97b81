n = int(input())
items = input().split()
run = 1
for i in range(n - 1):
    if items[i + 1] > items[i]:
        run += 1
print("Longest run:", run)
