f = open("sales.txt")
rows = [line.strip().split(",") for line in f.readlines() if line != "\n"]
f.close()
products = sorted(set(row[0] for row in rows))
out = open("report.txt", "w")
print("SALES REPORT", file=out)
grand = 0
best = ""
best_money = 0
for p in products:
    money = 0
    for row in rows:
        if row[0] == p:
            money += int(row[1]) * float(row[2])
    print("%s $%.2f" % (p, money), file=out)
    grand += money
    if money > best_money:
        best = p
        best_money = money
print("Grand total $%.2f" % grand, file=out)
print("The best seller is", best, file=out)
out.close()
print("Done,", len(products), "products written to report.txt")
