"""The bundled cases cover what docs/ccc.md says, and hold only input that is fair."""

import re
from itertools import combinations_with_replacement, permutations

import part_a
import part_b
from cards import COLORS, DIGITS, RANKS, RUNS
from hands import high_card
from judge.assignment.load import load_assignment

A, B = (part.spec for part in load_assignment("ccc").parts[:2])
TURN = re.compile(r"PlayerA: \[(.*)\] is (.*)\nPlayerB: \[(.*)\] is (.*)\n")


def small(part):
    return [case for case in part.cases if case.group != "large"]


def hands_of_a(cases):
    return [re.findall(r"\w\d", line) for case in cases for line in case.input.splitlines()[1:]]


def turns_of_b():
    return [turn for case in small(B) for turn in TURN.findall(case.expected)]


def digits(cards):
    return "".join(sorted(card[1] for card in cards))


def test_only_cases_named_for_their_size_are_large():
    for case in A.cases:
        count = len(part_a.read_hands(case.input))
        assert count == 1000 if case.name.startswith("1000-hands") else count <= 50
    for case in B.cases:
        games = part_b.read_games(case.input)
        assert len(games) == 200 if case.name.startswith("200-games") else len(games) <= 50
        most = max(map(len, games))
        assert most == 1000 if case.name == "1000-swaps" else most <= 50


def test_inputs_have_no_tabs_or_empty_lines():
    for case in A.cases + B.cases:
        assert re.fullmatch(r"([RYBGP0-9 -]+\n)+", case.input), case.name


def test_part_a_has_every_pattern_of_digits_and_of_colors():
    hands = hands_of_a(A.cases)
    assert set(map(digits, hands)) == set(map("".join, combinations_with_replacement(DIGITS, 5)))
    palettes = {tuple(sorted((card[0] for card in hand), key=COLORS.index)) for hand in hands}
    assert palettes == set(combinations_with_replacement(COLORS, 5))


def test_both_parts_have_every_run_in_one_color_and_in_several():
    dealt = [cards.split() for turn in turns_of_b() for cards in turn[::2]]
    for hands in (hands_of_a(small(A)), dealt):
        seen = {(digits(hand), len({card[0] for card in hand}) == 1) for hand in hands}
        assert seen >= {(run, flush) for run in RUNS for flush in (True, False)}


def test_part_b_has_every_pairing_of_ranks_both_ways_round():
    assert {turn[1::2] for turn in turns_of_b()} == {(a, b) for a in RANKS for b in RANKS}


def test_part_b_breaks_ties_by_each_pair_of_colors_and_each_step_of_digits():
    ties = [
        (high_card(a.split()), high_card(b.split()))
        for a, rank_a, b, rank_b in turns_of_b()
        if rank_a == rank_b
    ]
    assert {(a[0], b[0]) for a, b in ties if a[1] == b[1]} == set(permutations(COLORS, 2))
    steps = {min(a[1], b[1]) for a, b in ties if abs(int(a[1]) - int(b[1])) == 1}
    assert steps == set("012345678")


def test_part_b_has_every_final_score():
    endings = re.findall(
        r"A:(\d) PlayerB:(\d)\)\n\nPlayer. is", "".join(c.expected for c in small(B))
    )
    assert set(map("".join, endings)) == {"30", "31", "32", "03", "13", "23"}
