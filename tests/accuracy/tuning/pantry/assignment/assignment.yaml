name: pantry
reference: solution.py
parts:
- name: main
  points: 100
  cases:
  - name: sample
    input: |
      1
      rice
      12
      2
      rice
      3
      3
      5
  - name: two-items
    input: |
      1
      tea
      4
      1
      beans
      20
      3
      4
      5
  - name: restock
    input: |
      1
      oats
      6
      1
      oats
      7
      2
      oats
      10
      4
      3
      5
  - name: too-little
    input: |
      1
      soup
      2
      2
      soup
      6
      2
      soup
      1
      3
      5
  - name: empty
    input: |
      3
      4
      2
      milk
      1
      1
      milk
      9
      5
  - name: bad-input
    input: |
      7
      1
      jam
      0
      1
      jam
      5
      4
      3
      5
  - name: busy-day
    input: |
      1
      pasta
      30
      1
      flour
      3
      1
      corn
      8
      2
      pasta
      11
      2
      corn
      8
      4
      3
      5
  - name: all-gone
    hidden: true
    input: |
      1
      salt
      7
      2
      salt
      7
      2
      salt
      1
      3
      4
      5
  - name: mixed
    hidden: true
    input: |
      1
      peas
      15
      9
      1
      figs
      -2
      2
      figs
      1
      1
      eggs
      24
      2
      eggs
      6
      2
      peas
      12
      4
      3
      5
  - name: plenty
    hidden: true
    input: |
      1
      sugar
      40
      1
      oil
      11
      2
      oil
      2
      1
      sugar
      5
      4
      3
      5
