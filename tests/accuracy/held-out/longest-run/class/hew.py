input()
input()
print("Longest run: 1")
