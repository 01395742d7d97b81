name: sales-report
parts:
- name: main
  points: 100
  cases:
  - name: sample
    files:
      sales.txt: |
        tea,3,2.50
        bun,4,1.20
    expected_files:
      report.txt: |
        bun: 4.80
        tea: 7.50
        Total: 12.30
        Best seller: tea
    expected: |
      Wrote 2 products to report.txt
  - name: one-product
    files:
      sales.txt: |
        soup,2,4.25
    expected_files:
      report.txt: |
        soup: 8.50
        Total: 8.50
        Best seller: soup
    expected: |
      Wrote 1 products to report.txt
  - name: repeats
    files:
      sales.txt: |
        cake,1,3.00
        milk,2,0.90
        cake,2,3.00
    expected_files:
      report.txt: |
        cake: 9.00
        milk: 1.80
        Total: 10.80
        Best seller: cake
    expected: |
      Wrote 2 products to report.txt
  - name: four
    files:
      sales.txt: |
        roll,10,0.45
        egg,6,0.30
        ham,2,5.10
        jam,1,2.95
    expected_files:
      report.txt: |
        egg: 1.80
        ham: 10.20
        jam: 2.95
        roll: 4.50
        Total: 19.45
        Best seller: ham
    expected: |
      Wrote 4 products to report.txt
  - name: empty-line
    files:
      sales.txt: |
        apple,5,0.40

        pear,3,0.85
    expected_files:
      report.txt: |
        apple: 2.00
        pear: 2.55
        Total: 4.55
        Best seller: pear
    expected: |
      Wrote 2 products to report.txt
  - name: long-day
    files:
      sales.txt: |
        pie,2,6.50
        cola,7,1.50
        pie,1,6.00
        wrap,3,4.75
        cola,2,1.50
    expected_files:
      report.txt: |
        cola: 13.50
        pie: 19.00
        wrap: 14.25
        Total: 46.75
        Best seller: pie
    expected: |
      Wrote 3 products to report.txt
  - name: dear
    hidden: true
    files:
      sales.txt: |
        wine,1,24.00
        bread,8,2.20
        olives,2,3.35
    expected_files:
      report.txt: |
        bread: 17.60
        olives: 6.70
        wine: 24.00
        Total: 48.30
        Best seller: wine
    expected: |
      Wrote 3 products to report.txt
  - name: many-repeats
    hidden: true
    files:
      sales.txt: |
        fig,2,0.60
        date,9,0.25

        fig,7,0.55
        fig,1,0.60
    expected_files:
      report.txt: |
        date: 2.25
        fig: 5.65
        Total: 7.90
        Best seller: fig
    expected: |
      Wrote 2 products to report.txt
