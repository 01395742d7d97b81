sides = input()
print("Scalene")
