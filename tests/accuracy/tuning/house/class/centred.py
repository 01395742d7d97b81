n, c = input("Size and character: ").split()
w = int(n) * 2 + 1
print()
for k in range(1, w + 1, 2):
    print((c * k).center(w))
for k in range(int(n) - 1):
    print(c + c.rjust(w - 1))
print(c * w)
