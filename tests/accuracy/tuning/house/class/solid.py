def draw(n, symbol):
    for i in range(2 * n + 1):
        half = min(i, n)
        print(" " * (n - half) + symbol * (half * 2 + 1))


a, b = input().split()
draw(int(a), b)
