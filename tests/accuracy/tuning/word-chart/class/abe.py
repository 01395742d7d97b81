line = input()
words = line.lower().split()
unique = sorted(set(words))
unique.sort(key=words.count, reverse=True)
for w in unique:
    n = words.count(w)
    print(w.ljust(8) + "|" + "#" * n, n)
print(len(words), "words,", len(unique), "different")
