name: loan
reference: solution.c
parts:
- name: main
  points: 100
  cases:
  - name: sample
    input: |
      1000 2 300
  - name: no-interest
    input: |
      600 0 200
  - name: one-month
    input: |
      150 4 500
  - name: a-year
    input: |
      5000 3 520
  - name: high-rate
    input: |
      800 15 250
  - name: never
    input: |
      9000 5 400
  - name: only-interest
    hidden: true
    input: |
      2000 10 200
  - name: car
    hidden: true
    input: |
      12000 1 1750
  - name: small
    hidden: true
    input: |
      90 7 20
