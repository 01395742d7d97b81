"""Builds a program once, so that any of its edits can be switched on for a run.

variants.py   what a trial is, and the program that runs one
build.py      makes that program for each language
switches.py   writes every edit into a C, C++ or Java source, behind a switch
switch.h, Switch.java, run_trials.py   the side of it that runs with the program
"""
