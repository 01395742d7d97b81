count = int(input())
numbers = [int(word) for word in input().split()]
best = 1
length = 1
for i in range(1, count):
    if numbers[i] > numbers[i - 1]:
        length += 1
    else:
        length = 1
    best = max(best, length)
print("Longest run:", best)
