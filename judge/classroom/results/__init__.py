"""A results folder: what `grade` stores there, and how `mark` turns that into marks and files.

stored.py    the evidence, and folder.py how files are replaced without losing any
staff/       decisions.yaml and marks.csv, which are the staff's own
marker.py    marks a student's evidence by those
writing.py   writes the feedback, the tables and the uploads, with the notes of notes.py
migrations/  what the folders of earlier releases need
"""
