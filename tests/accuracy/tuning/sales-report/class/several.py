infile = open("sales.txt", "r")
outfile = open("report.txt", "w")
total = 0
n = 0
for line in infile:
    bits = line.split(",")
    value = int(bits[1]) * float(bits[2])
    outfile.write(bits[0] + ": " + str(round(value, 2)) + "\n")
    total = total + value
    n = n + 1
outfile.write("Total: " + str(round(total, 2)) + "\n")
outfile.close()
print("Wrote", n, "products to report.txt")
