MENU = "1) Deliver  2) Hand out  3) List  4) Low  5) Quit"
LOW = 5


def deliver(stock):
    item = input("Item: ")
    amount = int(input("Amount: "))
    if amount < 1:
        print("The amount must be positive.")
        return 0
    stock[item] = stock.get(item, 0) + amount
    print(f"Now {stock[item]} of {item}.")
    return 1


def hand_out(stock):
    item = input("Item: ")
    amount = int(input("Amount: "))
    if item not in stock:
        print("No such item.")
        return 0
    if amount > stock[item]:
        print(f"Only {stock[item]} of {item} in stock.")
        return 0
    stock[item] -= amount
    print(f"Gave {amount} of {item}, {stock[item]} left.")
    return amount


def show(stock):
    if not stock:
        print("The pantry is empty.")
        return
    for item in sorted(stock):
        print(f"{item}: {stock[item]}")
    print(f"Total: {sum(stock.values())}")


def show_low(stock):
    low = [item for item in sorted(stock) if stock[item] < LOW]
    for item in low:
        print(f"Low: {item} ({stock[item]})")
    if not low:
        print("Nothing is low.")


def main():
    stock = {}
    deliveries = 0
    given = 0
    while True:
        print(MENU)
        choice = input("Choice: ")
        if choice == "1":
            deliveries += deliver(stock)
        elif choice == "2":
            given += hand_out(stock)
        elif choice == "3":
            show(stock)
        elif choice == "4":
            show_low(stock)
        elif choice == "5":
            break
        else:
            print("Unknown choice.")
    print(f"Deliveries: {deliveries}")
    print(f"Handed out: {given}")
    print("Goodbye!")


main()
