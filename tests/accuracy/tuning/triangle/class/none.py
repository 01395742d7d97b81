def classify(x, y, z):
    if max(x, y, z) * 2 >= x + y + z:
        return "Impossible"
    if x == y == z:
        return "Equilateral"
    if x == y or y == z or z == x:
        return "Isosceles"


parts = input().split()
print(classify(int(parts[0]), int(parts[1]), int(parts[2])))
