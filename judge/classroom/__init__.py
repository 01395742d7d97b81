"""Takes a class from its download to the files that go back to the LMS.

lms/           each LMS's downloads, gradebooks and uploads. A new LMS goes here
roster/        a download's students, and the files of each
grading/       `grade`: judges every student, and stores the evidence
results/       the stored folder, the staff's decisions and marks, and `mark`
similar/       the comparison of a class's code
open_class.py  a results folder that is held in memory, for the marking page
"""
