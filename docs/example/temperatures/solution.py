from decimal import ROUND_HALF_UP, Decimal

count = int(input())
readings = [int(word) for word in input().split()]
mean = Decimal(sum(readings)) / count
print(f"Lowest: {min(readings)}")
print(f"Highest: {max(readings)}")
print(f"Mean: {mean.quantize(Decimal('0.1'), ROUND_HALF_UP)}")
