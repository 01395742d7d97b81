for word in input().split():
    print(word.ljust(8) + "|# 1")
