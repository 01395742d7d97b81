"""Evidence -> Report. All the arithmetic is here, and it reads no file and starts no program.

`mark.mark` gives the marks, and `student_view.student_view` takes out what is hidden.
"""
