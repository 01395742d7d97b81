name: house
reference: solution.py
parts:
- name: main
  points: 100
  cases:
  - name: sample
    input: |
      3 *
  - name: smallest
    input: |
      2 #
  - name: four
    input: |
      4 *
  - name: letter
    input: |
      5 o
  - name: six
    input: |
      6 +
  - name: largest
    input: |
      9 @
