secret = int(input("Secret: "))
tries = 0
while tries < 5:
    guess = int(input("Guess: "))
    if guess < 1 or guess > 100:
        print("Out of range")
        continue
    tries += 1
    if guess < secret:
        print("Too low")
    elif guess > secret:
        print("Too high")
    else:
        print("Correct after", tries, "tries")
        break
else:
    print("You lose, it was", secret)
