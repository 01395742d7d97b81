print("Let's play!")
number = int(input("Player 1, choose a number: "))
left = 5
won = False
while left > 0 and not won:
    g = int(input("Player 2, your guess? "))
    if g not in range(1, 101):
        print("That is out of range.")
    else:
        left -= 1
        if g == number:
            won = True
        elif g > number:
            print("That's too high!")
        else:
            print("That's too low!")
if won:
    print(f"Correct! You needed {5 - left} tries.")
else:
    print(f"You lose. The number was {number}.")
