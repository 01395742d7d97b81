totals = {}
with open("sales.txt") as sales:
    for line in sales:
        if line.strip():
            name, count, price = line.split(",")
            totals[name] = totals.get(name, 0) + int(count) * float(price)

with open("report.txt", "w") as report:
    for name in sorted(totals):
        report.write(f"{name}: {totals[name]:.2f}\n")
    report.write(f"Total: {sum(totals.values()):.2f}\n")
    report.write(f"Best seller: {max(totals, key=totals.get)}\n")
print(f"Wrote {len(totals)} products to report.txt")
