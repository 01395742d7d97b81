words = input().lower().split()
# TODO: the chart
print(len(words), "words,", len(set(words)), "different")
