n = input()
numbers = input()
print("Longest run:", n)
