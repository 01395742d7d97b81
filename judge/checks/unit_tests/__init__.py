"""Runs unit tests with their real frameworks. docs/unit-tests.md has the rules.

1. load.py reads the test files, and asks their language (ability.py) which tests they declare.
2. The language's `Tester` finds the student's files that could be what the tests ask for, and
   versions.py chooses among them.
3. The `Tester` joins the tests with those files and a runner. pruning.py takes out the tests that
   do not compile.
4. running.py runs that program, and starts it again after a test that ends it.
5. check.py turns the outcomes into results. student_tests.py does so for a student's own tests.
"""
