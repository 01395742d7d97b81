size, mark = input().split()
n = int(size)
for row in range(n + 1):
    print(" " * (n - row) + mark * (2 * row + 1))
for row in range(n - 1):
    print(mark + " " * (2 * n - 1) + mark)
print(mark * (2 * n + 1))
