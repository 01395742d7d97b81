pantry = {}
d = 0
h = 0
c = ""
while c != "5":
    print("1) Deliver  2) Hand out  3) List  4) Low  5) Quit")
    c = input("Choice: ")
    if c == "1":
        name = input("Item: ")
        n = int(input("Amount: "))
        if n <= 0:
            print("The amount must be positive.")
        else:
            if name in pantry:
                pantry[name] = pantry[name] + n
            else:
                pantry[name] = n
            d = d + 1
            print("Now", pantry[name], "of", name + ".")
    elif c == "2":
        name = input("Item: ")
        n = int(input("Amount: "))
        if name not in pantry:
            print("No such item.")
        elif pantry[name] < n:
            print("Only", pantry[name], "of", name, "in stock.")
        else:
            pantry[name] = pantry[name] - n
            h = h + n
            print("Gave", n, "of", name + ",", pantry[name], "left.")
    elif c == "3":
        if len(pantry) == 0:
            print("The pantry is empty.")
        else:
            total = 0
            for k in sorted(pantry):
                print(k + ":", pantry[k])
                total = total + pantry[k]
            print("Total:", total)
    elif c == "4":
        found = False
        for k in sorted(pantry):
            if pantry[k] < 5:
                print("Low:", k, "(" + str(pantry[k]) + ")")
                found = True
        if not found:
            print("Nothing is low.")
    elif c != "5":
        print("Unknown choice.")
print("Deliveries:", d)
print("Handed out:", h)
print("Goodbye!")
