name: rover
reference: solution.py
parts:
- name: main
  points: 100
  cases:
  - name: sample
    input: |
      2 20
      FFRFL
  - name: straight
    input: |
      6 15
      FFFF
  - name: square
    input: |
      4 30
      FRFRFRFR
  - name: west-wall
    input: |
      3 12
      LFRFF
  - name: runs-out
    input: |
      5 7
      FRFFFL
  - name: exact
    input: |
      4 8
      RFFLF
  - name: tour
    input: |
      3 40
      FFFRFFFRFLLF
  - name: spin
    hidden: true
    input: |
      7 9
      RRRRLF
  - name: south
    hidden: true
    input: |
      5 11
      RRFLFFLFF
  - name: zigzag
    hidden: true
    input: |
      8 50
      FRFLFRFLFFRF
