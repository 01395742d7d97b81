"""Checks a program's output against cases.

A case goes through these files, in this order:

    reading/     reads it from YAML or from a folder
    kind.py      is called by the engine, for all the parts that have cases
    part.py      takes a part through its steps, with each program that may be meant for it
    running.py   runs the cases, each alone or several in one process (together.py)
    verdict.py   judges each run, by compare.py, patterns.py, dialogue.py and written.py
    validators/  does that instead, where the part has a checker or an interactor
    facts/       finds how much of a failing output is right
    memory.py    fails a run for a memory error

judge/feedback/ then says why the failing cases fail.
"""
