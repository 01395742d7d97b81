def summarise(readings):
    """Return the lowest, the highest and the mean."""
    lowest = readings[0]
    highest = readings[0]
    for reading in readings:
        lowest = min(lowest, reading)
        highest = max(highest, reading)
    return lowest, highest, sum(readings) / len(readings)


input()
low, high, mean = summarise([int(word) for word in input().split()])
print(f"Lowest: {low}")
print(f"Highest: {high}")
print(f"Mean: {mean:.1f}")
