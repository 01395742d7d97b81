# The task: read a count and that many whole temperatures, and print the lowest, the highest and
# the mean, to one decimal.
name: temperatures
reference: solution.py

parts:
  - name: main
    points: 20
    cases:
      - name: sample
        input: "3\n12 18 15\n"
        expected: "Lowest: 12\nHighest: 18\nMean: 15.0\n"
      - {name: one-reading, input: "1\n7\n"}
      - {name: warm-week, input: "7\n21 24 19 22 25 23 20\n"}
      - {name: around-zero, input: "4\n-3 5 0 6\n"}
      - {name: all-below-zero, input: "3\n-8 -2 -5\n"}
      - {name: half-degree, input: "2\n10 13\n"}
      - {name: long-decimal, input: "3\n4 9 7\n"}
      - {name: deep-winter, input: "4\n-21 -17 -30 -12\n"}
      - {name: highest-comes-last, input: "5\n3 1 4 2 30\n", hidden: true}
      # This case is unfair on purpose: the task never says which way to round 12.25.
      - {name: halfway-mean, input: "8\n11 12 13 13 10 12 14 13\n"}

wrong:
  - path: wrong/highest_starts_at_zero.py
    sentence: The highest starts from 0, so it is wrong when every reading is below zero
  - path: wrong/whole_mean.py
    sentence: The mean is worked out in whole numbers, so its decimal is lost
