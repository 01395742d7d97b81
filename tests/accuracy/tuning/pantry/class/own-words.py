class Pantry:
    def __init__(self):
        self.items = {}
        self.deliveries = 0
        self.out = 0

    def deliver(self, item, amount):
        if amount < 1:
            print("Amount must be positive!")
            return
        self.items.setdefault(item, 0)
        self.items[item] += amount
        self.deliveries += 1
        print("There is now {} of {}".format(self.items[item], item))

    def give(self, item, amount):
        if item not in self.items:
            print("No such item in the pantry")
        elif amount > self.items[item]:
            print("Sorry, only {} of {} in stock".format(self.items[item], item))
        else:
            self.items[item] -= amount
            self.out += amount
            print("Gave out {} {} ({} left)".format(amount, item, self.items[item]))

    def show(self):
        if self.items == {}:
            print("Pantry is empty")
            return
        for item, amount in sorted(self.items.items()):
            print(item, "-", amount)
        print("Total items =", sum(self.items.values()))

    def low(self):
        count = 0
        for item, amount in sorted(self.items.items()):
            if amount < 5:
                print("Running low:", item, amount)
                count += 1
        if count == 0:
            print("Nothing is running low")


p = Pantry()
print("Welcome to the food bank!")
while True:
    print()
    print("1. Deliver\n2. Hand out\n3. List\n4. Low stock\n5. Quit")
    option = input("Pick an option (1-5): ")
    if option == "1":
        p.deliver(input("Which item? "), int(input("How many? ")))
    elif option == "2":
        p.give(input("Which item? "), int(input("How many? ")))
    elif option == "3":
        p.show()
    elif option == "4":
        p.low()
    elif option == "5":
        print("Number of deliveries:", p.deliveries)
        print("Total handed out:", p.out)
        print("Bye")
        break
    else:
        print("Unknown option")
