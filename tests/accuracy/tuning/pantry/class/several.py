names = []
amounts = []
deliveries = 0
handed = 0
while True:
    print("1) Deliver  2) Hand out  3) List  4) Low  5) Quit")
    choice = int(input("Choice: "))
    if choice == 1:
        item = input("Item: ")
        amount = int(input("Amount: "))
        names.append(item)
        amounts.append(amount)
        deliveries += 1
        print(f"Now {amount} of {item}.")
    if choice == 2:
        item = input("Item: ")
        amount = int(input("Amount: "))
        if item in names:
            i = names.index(item)
            amounts[i] -= amount
            handed += amount
            print(f"Gave {amount} of {item}, {amounts[i]} left.")
        else:
            print("No such item.")
    if choice == 3:
        for i in range(len(names)):
            print(f"{names[i]}: {amounts[i]}")
        print(f"Total: {sum(amounts)}")
    if choice == 4:
        for i in range(len(names)):
            if amounts[i] < 5:
                print(f"Low: {names[i]} ({amounts[i]})")
    if choice == 5:
        print(f"Deliveries: {deliveries}")
        print(f"Handed out: {handed}")
        print("Goodbye!")
        break
    if choice > 5:
        print("Unknown choice.")
