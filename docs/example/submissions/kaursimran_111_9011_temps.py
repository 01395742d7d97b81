count = int(input())
values = [int(word) for word in input().split()]

print("Lowest:", min(values))
print("Highest:", max(values))
print(f"Mean: {sum(values) // count:.1f}")
