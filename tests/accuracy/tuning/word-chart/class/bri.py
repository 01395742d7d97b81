from collections import Counter

text = input("Type a sentence: ")
c = Counter(sorted(text.lower().split()))
print()
for word, times in c.most_common():
    print(word + ":\t" + "*" * times + " (" + str(times) + ")")
print("Words:", sum(c.values()))
print("Different:", len(c))
