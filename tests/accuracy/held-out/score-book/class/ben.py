book = {}
while True:
    print("a - add a score")
    print("s - show a pupil")
    print("d - delete a pupil")
    print("r - ranking")
    print("q - quit")
    c = input("Your choice: ")
    if c == "q":
        print("Bye! The book has", len(book), "pupils.")
        break
    elif c == "a":
        who = input("Pupil name: ")
        mark = int(input("Their score: "))
        if 0 <= mark <= 100:
            book[who] = book.get(who, []) + [mark]
            print("Score number", len(book[who]), "saved for", who)
        else:
            print("Error: scores must be from 0 to 100")
    elif c == "s" or c == "d":
        who = input("Pupil name: ")
        if who not in book:
            print("Sorry,", who, "is not in this class")
        elif c == "d":
            book.pop(who)
            print(who, "was removed")
        else:
            avg = sum(book[who]) / len(book[who])
            print("Scores are", book[who])
            print("Average is", round(avg, 1))
            print("Grade is", "A" if avg >= 80 else "B" if avg >= 65 else "C" if avg >= 50 else "F")
    elif c == "r":
        rows = [(sum(v) / len(v), k) for k, v in book.items()]
        rows.sort(reverse=True)
        if rows == []:
            print("There are no scores yet")
        for i in range(len(rows)):
            print("#" + str(i + 1), rows[i][1], "-", round(rows[i][0], 1))
    else:
        print("Please try again")
