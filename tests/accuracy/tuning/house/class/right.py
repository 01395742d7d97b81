data = input().split()
n = int(data[0])
ch = data[1]
width = 2 * n + 1
stars = 1
while stars <= width:
    line = ""
    for i in range((width - stars) // 2):
        line += " "
    for i in range(stars):
        line += ch
    print(line)
    stars += 2
for j in range(1, n):
    print(ch + " " * (width - 2) + ch)
print(ch * width)
