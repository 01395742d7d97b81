input()
for word in ["Equilateral", "Isosceles", "Scalene", "Impossible"]:
    print(word)
