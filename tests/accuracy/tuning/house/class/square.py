n, c = input().split()
n = int(n)
for i in range(2 * n + 1):
    print(c * (2 * n + 1))
