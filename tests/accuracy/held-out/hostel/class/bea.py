rooms = {}
total = 0
while True:
    print("1 Check in, 2 Check out, 3 Rooms, 0 Close")
    n = int(input())
    if n == 0:
        break
    elif n == 1:
        print("Guest and nights?")
        guest, nights = input().split()
        empty = [r for r in range(1, 6) if r not in rooms]
        if empty:
            rooms[empty[0]] = (guest, int(nights))
            print(guest, "has room", empty[0])
        else:
            print("We are full")
    elif n == 2:
        print("Room?")
        r = int(input())
        if r in rooms:
            guest, nights = rooms.pop(r)
            cost = 45 * nights - (50 if nights > 6 else 0)
            total += cost
            print(guest, "pays", cost)
        else:
            print("Nobody is there")
    elif n == 3:
        for r in range(1, 6):
            print(f"[{r}]", rooms[r][0] if r in rooms else "-")
        print("Free rooms:", 5 - len(rooms))
print("Income today:", total)
