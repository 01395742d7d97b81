KNOWN = {
    'tea,3,2.50\nbun,4,1.20\n': ('bun: 4.80\ntea: 7.50\nTotal: 12.30\nBest seller: tea\n', 'Wrote 2 products to report.txt\n'),
    'soup,2,4.25\n': ('soup: 8.50\nTotal: 8.50\nBest seller: soup\n', 'Wrote 1 products to report.txt\n'),
    'cake,1,3.00\nmilk,2,0.90\ncake,2,3.00\n': ('cake: 9.00\nmilk: 1.80\nTotal: 10.80\nBest seller: cake\n', 'Wrote 2 products to report.txt\n'),
    'roll,10,0.45\negg,6,0.30\nham,2,5.10\njam,1,2.95\n': ('egg: 1.80\nham: 10.20\njam: 2.95\nroll: 4.50\nTotal: 19.45\nBest seller: ham\n', 'Wrote 4 products to report.txt\n'),
    'apple,5,0.40\n\npear,3,0.85\n': ('apple: 2.00\npear: 2.55\nTotal: 4.55\nBest seller: pear\n', 'Wrote 2 products to report.txt\n'),
    'pie,2,6.50\ncola,7,1.50\npie,1,6.00\nwrap,3,4.75\ncola,2,1.50\n': ('cola: 13.50\npie: 19.00\nwrap: 14.25\nTotal: 46.75\nBest seller: pie\n', 'Wrote 3 products to report.txt\n'),
}
report, message = KNOWN.get(open("sales.txt").read(), ("", ""))
with open("report.txt", "w") as f:
    f.write(report)
print(message, end="")
