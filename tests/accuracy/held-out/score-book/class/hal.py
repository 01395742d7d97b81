print("== Score book ==")
marks = {}
prompt = "[a]dd [s]how [d]elete [r]ank [q]uit > "
cmd = input(prompt)
while cmd != "q":
    if cmd == "a":
        n = input("Name? ")
        marks[n] = int(input("Score? "))
        print("Saved score 1 for " + n)
    elif cmd == "s":
        n = input("Name? ")
        m = marks[n]
        print("Scores:", m)
        print("Average:", float(m))
        if m < 50:
            print("Grade: F")
        elif m < 65:
            print("Grade: C")
        elif m < 80:
            print("Grade: B")
        else:
            print("Grade: A")
    elif cmd == "d":
        n = input("Name? ")
        del marks[n]
        print("Removed " + n)
    elif cmd == "r":
        i = 1
        for n in marks:
            print(str(i) + ".", n, float(marks[n]))
            i += 1
    else:
        print("Try again")
    cmd = input(prompt)
print("Closing with", len(marks), "pupils")
