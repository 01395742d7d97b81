"""Works out how much of a failing output is right. docs/marks.md has the rule.

marking.py    is the way in
tokens.py     cuts text into numbers, words and signs
lines.py      tells a line's words from its values, and cuts prompts off it
kinds.py      sorts the lines of all cases into kinds, and finds those that are only frame
answers.py    holds what a part's expected outputs say
wording.py    finds which kind of line a program means by each of its own
unlabelled.py finds its answers where the words don't tell
pairing.py    lines up two sequences
matching.py   finds the printed line for each line of an answer
echoes.py     recognises the input, where it is printed again
checking.py   holds one output to its facts
shares.py     weighs its faults
outputs.py    takes a case and a run as texts
large.py      compares an output that is too long for all that
marker.py     gives each run of a program its share
typed.py      runs a program as if a person typed at it
form.py       names the slip of an output whose facts are right
fitted.py     recognises work that has the visible answers written into it
"""
