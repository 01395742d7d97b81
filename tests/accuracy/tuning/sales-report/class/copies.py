text = open("sales.txt").read()
with open("report.txt", "w") as f:
    f.write(text)
print("Wrote", len(text.split()), "products to report.txt")
