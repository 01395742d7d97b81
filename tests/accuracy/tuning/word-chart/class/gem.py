ws = input().lower().split(" ")
for w in ws:
    k = 0
    for other in ws:
        if other == w:
            k += 1
    print("{:8}|{} {}".format(w, "#" * k, k))
print(len(ws), "words,", len(ws), "different")
