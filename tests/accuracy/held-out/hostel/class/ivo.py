count = 0
choice = -1
while choice != 0:
    print("1 Check in, 2 Check out, 3 Rooms, 0 Close")
    choice = int(input())
    if choice == 1:
        print("Guest and nights?")
        name = input().split()[0]
        if count == 5:
            print("We are full")
        else:
            count += 1
            print(name + " has room " + str(count))
    if choice == 2:
        print("Room?")
        input()
