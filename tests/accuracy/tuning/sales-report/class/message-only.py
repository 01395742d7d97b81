print("Wrote 2 products to report.txt")
