"""The marking page. It shows an opened class, and hands each edit to `judge.classroom`.

It does no arithmetic on marks, and writes no file itself.
"""
