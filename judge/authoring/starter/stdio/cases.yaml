# yaml-language-server: $schema=cases.schema.json
part: main
group: edges
cases:
  - name: one-number
    input: |
      1
      7
  - name: all-negative
    points: 2 # twice the usual share
    input: |
      3
      -5 -2 -8
  - name: largest-comes-last
    hidden: true # reports show neither its input nor its output
    input: |
      4
      1 2 3 1000000
