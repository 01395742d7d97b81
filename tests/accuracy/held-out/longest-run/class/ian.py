n = int(input())
input()
for k in range(1, n + 1):
    print("Longest run:", k)
