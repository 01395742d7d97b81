print("== Score book ==")
action = ""
while action != "q":
    action = input("[a]dd [s]how [d]elete [r]ank [q]uit > ")
    if action == "a":
        print("You entered", input("Name? "), input("Score? "))
    elif action in ("s", "d"):
        print("You entered", input("Name? "))
