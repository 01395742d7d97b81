"""Runs unit tests with their real frameworks. docs/unit-tests.md has the rules.

1. load.py reads the test files, and declared_*.py list the tests that they declare.
2. copies.py chooses among the student's files that could be what the tests ask for.
3. build_*.py join the tests with those files and one of the programs in runners/.
4. running.py runs that, and starts it again after a test that ends it.
5. check.py turns the outcomes into results. student_tests.py does so for a student's own tests.
"""
