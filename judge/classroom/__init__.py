"""Takes a class from the download to the gradebook.

grading.py judges each student and stores the evidence. results.py marks that evidence and writes
the files that staff take away, for `grade` and for `mark` alike.
"""
