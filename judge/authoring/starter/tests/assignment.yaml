# The task: write stats.py, with a function median(numbers), without the statistics module.
# Paths are relative to this file. After a change, check it with: ccc-judge audit --assignment .
name: median

# The model solution: a folder like any submission, as the tests import stats.py by its name.
reference: solution

parts:
  - name: unit
    points: 9 # shared among the tests
    # pytest or unittest, JUnit 4 or 5, GoogleTest, Catch2 or doctest. Each test is one result.
    tests: [test_stats.py]
  - name: rules
    points: 1
    forbid: {imports: [statistics]}

# 'audit' checks that the tests catch each of these.
wrong:
  - name: upper-middle
    sentence: With an even count, the upper of the two middle numbers is taken for their mean
    edits:
      - {file: stats.py, old: "(lower + upper) / 2", new: upper}
