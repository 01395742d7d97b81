stock = {}

def menu():
    print("1) Deliver  2) Hand out  3) List  4) Low  5) Quit")
    return input("Choice: ")

x = menu()
while x != "5":
    if x == "1":
        item = input("Item: ")
        amount = int(input("Amount: "))
        stock[item] = stock.get(item, 0) + amount
        print("Now %d of %s." % (stock[item], item))
    elif x == "2":
        item = input("Item: ")
        amount = input("Amount: ")
        # ran out of time
    elif x == "3":
        for item in sorted(stock):
            print("%s: %d" % (item, stock[item]))
    x = menu()
print("Goodbye!")
