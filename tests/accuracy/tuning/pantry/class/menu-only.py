while True:
    print("1) Deliver  2) Hand out  3) List  4) Low  5) Quit")
    choice = input("Choice: ")
    if choice == "1" or choice == "2":
        item = input("Item: ")
        amount = input("Amount: ")
    if choice == "5":
        print("Goodbye!")
        break
