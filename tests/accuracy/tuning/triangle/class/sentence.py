a, b, c = map(int, input("Enter the three sides: ").split())
if a + b <= c or a + c <= b or b + c <= a:
    print("This triangle is impossible.")
elif a == b and b == c:
    print("This triangle is equilateral.")
elif a == b or b == c or a == c:
    print("This triangle is isosceles.")
else:
    print("This triangle is scalene.")
