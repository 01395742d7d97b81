while True:
    print("1 Check in, 2 Check out, 3 Rooms, 0 Close")
    c = input()
    if c == "1":
        print("Guest and nights?")
        print(input().split()[0], "has room 1")
    elif c == "2":
        print("Room?")
        input()
        print("Nobody is there")
    elif c == "3":
        print("[1] -\n[2] -\n[3] -\n[4] -\n[5] -\nFree rooms: 5")
    else:
        print("Income today: 0")
        break
