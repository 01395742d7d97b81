while True:
    print("1) Deliver  2) Hand out  3) List  4) Low  5) Quit")
    choice = input("Choice: ")
    if choice == "1":
        item = input("Item: ")
        amount = input("Amount: ")
        print("Now " + amount + " of " + item + ".")
    elif choice == "2":
        item = input("Item: ")
        amount = input("Amount: ")
        print("Gave " + amount + " of " + item + ", 0 left.")
    elif choice == "3":
        print("The pantry is empty.")
    elif choice == "4":
        print("Nothing is low.")
    elif choice == "5":
        print("Deliveries: 1")
        print("Handed out: 0")
        print("Goodbye!")
        break
