a, b, c = input().split()
print("The sides are", a, b, c)
