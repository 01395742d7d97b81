s = int(input("Secret: "))
g = int(input("Guess: "))
while g != s:
    if g > s:
        print("Too high")
    if g < s:
        print("Too low")
    g = int(input("Guess: "))
print("Correct")
