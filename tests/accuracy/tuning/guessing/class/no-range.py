def play(secret):
    for attempt in range(1, 6):
        guess = int(input("Guess: "))
        if guess == secret:
            return "Correct after " + str(attempt) + " tries"
        print("Too low" if guess < secret else "Too high")
    return "You lose, it was " + str(secret)


print(play(int(input("Secret: "))))
