a, b, c = map(int, input().split())
if a + b <= c or a + c <= b or b + c <= a:
    print("Impossible")
if a == b and b == c:
    print("Equilateral")
elif a == b or b == c or a == c:
    print("Isosceles")
else:
    print("Scalene")
