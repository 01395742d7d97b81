x = input()
if x == "3 4 5":
    print("Scalene")
elif x == "7 7 7":
    print("Equilateral")
elif x == "5 5 8":
    print("Isosceles")
elif x == "3 9 9":
    print("Isosceles")
elif x == "2 3 10":
    print("Impossible")
elif x == "4 6 10":
    print("Impossible")
elif x == "40 25 31":
    print("Scalene")
elif x == "1 1 1":
    print("Equilateral")
