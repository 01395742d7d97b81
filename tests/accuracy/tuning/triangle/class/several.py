line = input().split()
if line[0] == line[1] == line[2]:
    print("Equilateral")
elif line[0] == line[1] or line[1] == line[2]:
    print("Isosceles")
else:
    print("Scalene")
