def median(numbers):
    if not numbers:
        raise ValueError("an empty list has no median")
    ordered = sorted(numbers)
    lower = ordered[(len(ordered) - 1) // 2]
    upper = ordered[len(ordered) // 2]
    return (lower + upper) / 2
