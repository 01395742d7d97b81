name: triangle
parts:
- name: main
  points: 100
  cases:
  - name: sample
    input: |
      3 4 5
    expected: |
      Scalene
  - name: all-equal
    input: |
      7 7 7
    expected: |
      Equilateral
  - name: first-two
    input: |
      5 5 8
    expected: |
      Isosceles
  - name: last-two
    input: |
      3 9 9
    expected: |
      Isosceles
  - name: too-long
    input: |
      2 3 10
    expected: |
      Impossible
  - name: flat
    input: |
      4 6 10
    expected: |
      Impossible
  - name: large
    input: |
      40 25 31
    expected: |
      Scalene
  - name: ones
    input: |
      1 1 1
    expected: |
      Equilateral
  - name: outer-two
    hidden: true
    input: |
      6 4 6
    expected: |
      Isosceles
  - name: long-first
    hidden: true
    input: |
      20 4 4
    expected: |
      Impossible
  - name: uneven
    hidden: true
    input: |
      8 13 6
    expected: |
      Scalene
  - name: twelves
    hidden: true
    input: |
      12 12 12
    expected: |
      Equilateral
