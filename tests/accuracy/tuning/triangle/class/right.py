sides = sorted(int(x) for x in input().split())
different = len(set(sides))
if sides[0] + sides[1] <= sides[2]:
    kind = "Impossible"
elif different == 1:
    kind = "Equilateral"
elif different == 2:
    kind = "Isosceles"
else:
    kind = "Scalene"
print(kind)
