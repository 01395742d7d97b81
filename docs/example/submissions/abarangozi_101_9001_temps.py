count = int(input())
readings = [int(word) for word in input().split()]

print("Lowest:", min(readings))
print("Highest:", max(readings))
print(f"Mean: {sum(readings) / count:.1f}")
