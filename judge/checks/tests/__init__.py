"""Runs unit tests with their real frameworks. docs/unit-tests.md has the rules.

1. load.py reads the test files, and declared_*.py list the tests that they declare.
2. build_*.py join them with a student's files and one of the programs in runners/.
3. running.py runs that, and starts it again after a test that ends it.
4. check.py turns the outcomes into results. student_tests.py does so for a student's own tests.
"""
