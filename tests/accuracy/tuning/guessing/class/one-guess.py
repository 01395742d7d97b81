secret = int(input("Secret: "))
guess = int(input("Guess: "))
if guess == secret:
    print("Correct after 1 tries")
elif guess < secret:
    print("Too low")
else:
    print("Too high")
