"""How far a list of graded submissions is from its labels."""

from bisect import bisect_left, bisect_right
from collections import Counter
from itertools import permutations
from statistics import correlation, fmean

OVERPAID_BY = 15


def marked(graded):
    """All but the work that rightly waits for a person, as its mark will be theirs."""
    return [work for work in graded if review_outcome(work) != "right"]


def distance(mark, label):
    low, high = label.fair
    return max(low - mark, mark - high, 0)


def mean_distance(graded):
    distances = [distance(work.mark, work.label) for work in marked(graded)]
    return fmean(distances) if distances else None


def flat_distance(graded):
    """The mean distance of the best whole mark that could be given to everyone."""
    labels = [work.label for work in marked(graded)]
    if not labels:
        return None
    return min(fmean(distance(mark, label) for label in labels) for mark in range(101))


def pair_outcomes(graded):
    """Count the pairs of one task whose ranges have no mark in common."""
    outcomes = Counter()
    for worse, better in permutations(marked(graded), 2):
        if worse.task == better.task and worse.label.fair[1] < better.label.fair[0]:
            if worse.mark == better.mark:
                outcomes["tied"] += 1
            else:
                outcomes["right" if worse.mark < better.mark else "wrong"] += 1
    return outcomes


def overpaid(graded):
    return [work for work in marked(graded) if work.mark > work.label.fair[1] + OVERPAID_BY]


def review_outcome(work):
    if work.status == "review":
        return "right" if work.label.review else "needless"
    return "missed" if work.label.review else None


def line_outcome(work):
    if not work.faulty_lines:
        return None
    if not work.shown_lines:
        return "missing"
    return "true" if work.shown_lines & work.faulty_lines else "wrong"


def rank_correlation(graded):
    """Spearman's, between the marks and the middles of the ranges."""
    marks = [work.mark for work in marked(graded)]
    middles = [fmean(work.label.fair) for work in marked(graded)]
    if len(set(marks)) < 2 or len(set(middles)) < 2:
        return None
    return correlation(ranks(marks), ranks(middles))


def ranks(values):
    """Equal values share the mean of their places."""
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]
