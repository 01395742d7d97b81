count = int(input())
readings = [int(word) for word in input().split()]
print(f"Lowest: {min(readings)}")
print(f"Highest: {max(0, *readings)}")
print(f"Mean: {sum(readings) / count:.1f}")
