name: longest-run
reference: solution.py
parts:
- name: main
  points: 100
  cases:
  - name: sample
    input: |
      6
      5 1 4 9 2 6
  - name: rising
    input: |
      5
      10 20 30 40 50
  - name: falling
    input: |
      4
      9 7 4 1
  - name: at-the-end
    input: |
      6
      8 3 2 5 11 14
  - name: repeats
    input: |
      7
      1 2 2 3 3 7 1
  - name: negative
    input: |
      7
      -9 -4 -1 0 3 8 -2
  - name: one
    input: |
      1
      42
  - name: zigzag
    input: |
      7
      3 8 2 9 1 7 0
  - name: at-the-start
    hidden: true
    input: |
      7
      2 13 15 21 6 10 4
  - name: long
    hidden: true
    input: |
      11
      7 1 2 3 5 8 13 21 4 6 9
  - name: level
    hidden: true
    input: |
      3
      6 6 6
  - name: two-runs
    hidden: true
    input: |
      9
      4 5 6 0 12 25 31 44 17
