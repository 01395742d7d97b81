s = input()
n = int(s[0])
for i in range(n + 1):
    print(" " * (n - i), end="")
    print(s[2] * (i + i + 1))
# walls??
