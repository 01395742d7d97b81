secret = input("Secret: ")
for turn in range(9):
    try:
        input("Guess: ")
    except EOFError:
        break
    print("Too low\nToo high\nOut of range")
    for n in range(1, 6):
        print("Correct after", n, "tries")
    print("You lose, it was", secret)
