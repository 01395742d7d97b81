n, c = input().split()
n = int(n)
for i in range(n + 1):
    print(c * (2 * i + 1))
for i in range(n - 1):
    print(c + c)
print(c * (2 * n + 1))
