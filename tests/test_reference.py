import subprocess
from collections import Counter
from itertools import combinations
from random import Random

import pytest

import part_a
import part_b
from cards import Card, Deck, Hand
from hands import DECK, hand_of
from helpers import ANSWER_A, ANSWER_B, ROOT, SAMPLE_A, SAMPLE_B, cli, judge, refusal

CPP = ROOT / "reference" / "ccc" / "cpp"


def cpp_answer(tmp_path, part, given):
    program = tmp_path / part
    flags = ["-O1", "-Wall", "-Wextra", "-Werror"]
    subprocess.run(
        ["g++", *flags, CPP / f"{part}.cpp", CPP / "cards.cpp", "-o", program], check=True
    )
    return subprocess.run([program], input=given, capture_output=True, text=True, check=True).stdout


@pytest.mark.slow
def test_both_solutions_agree_on_every_hand_and_give_the_known_counts(tmp_path):
    # From a shuffled deck, so that the cards of a hand come in no helpful order.
    cards = [Card(*code) for code in Random(1).sample(DECK, len(DECK))]
    ranks, hand = [], Hand()
    for five in combinations(cards, 5):
        hand.discard()
        for card in five:
            hand.take(card)
        ranks.append(hand.get_rank_name())
    assert Counter(ranks) == {
        "Straight Flush": 35,
        "Five Of A Kind": 10,
        "Four Of A Kind": 2_250,
        "Rainbow": 99_540,
        "Flush": 1_225,
        "Straight": 21_000,
        "Three Of A Kind": 90_900,
        "Two Pair": 169_200,
        "One Pair": 999_600,
        "High Card": 735_000,
    }
    lines = map(" ".join, combinations(map(str, cards), 5))
    answers = cpp_answer(tmp_path, "part_a", "\n".join([str(len(ranks)), *lines])).splitlines()
    assert sum(ours != theirs for ours, theirs in zip(ranks, answers, strict=True)) == 0


def test_both_solutions_agree_on_random_games(tmp_path):
    rng = Random(2)
    games = [[(rng.randint(-2, 51), rng.randint(-2, 51)) for _ in range(90)] for _ in range(2000)]
    given = "2000\n" + "".join("90\n" + "".join(f"{s} {e}\n" for s, e in game) for game in games)
    assert cpp_answer(tmp_path, "part_b", given).splitlines() == part_b.solve(given).splitlines()


def test_the_cpp_reference_gets_full_marks():
    report = judge(CPP)
    assert (report["status"], report["score"], report["max_score"]) == ("passed", 100, 100)


@pytest.mark.parametrize(
    ("part", "given", "answer"), [("A", SAMPLE_A, ANSWER_A), ("b", SAMPLE_B, ANSWER_B)]
)
@pytest.mark.parametrize(
    "save",
    [str.encode, lambda text: (text + "\n").replace("\n", "\r\n").encode("utf-16")],
    ids=["clean", "windows"],
)
def test_solve_gives_the_samples_byte_for_byte(part, given, answer, save):
    done = cli("solve", part, stdin=save(given))
    assert (done.returncode, done.stdout) == (0, answer)


@pytest.mark.parametrize(
    ("part", "given", "complaint"),
    [
        ("A", "", "line 1: expected the number of hands"),
        ("A", "2\nR1 R2 R3 R4 R5\nR1 R2 R3 R4\n", "line 3: expected 5 cards, found 4"),
        ("A", "1\nR1 R2 R3 R4 R5 R6\n", "line 2: expected 5 cards, found 6"),
        ("A", "1\nR1 R2 R3 R4 r5\n", "line 2: 'r5' is not a card"),
        ("A", "1\nR1 R2 R3 R4 R 5\n", "line 2: 'R' is not a card"),
        ("A", "1\nR1 R2 R3 R4 R1\n", "line 2: R1 is in the hand twice"),
        ("A", "2\nR1 R2 R3 R4 R5\n", "line 3: the count on line 1 is 2"),
        ("A", "1\nR1 R2 R3 R4 R5\nR1 R2 R3 R4 R5\n", "line 3: the count on line 1 is 1"),
        ("B", "0\n", "line 1: the number of games must be at least 1"),
        ("B", "1\n-1\n", "line 2: the number of swaps must be at least 0"),
        ("B", "1\n1\n4 x\n", "line 3: expected a swap's index, found 'x'"),
        ("B", "1\n2\n4 5\n", "line 3: the input ends before"),
        ("B", "1\n0\n7\n", "line 3: found '7' after the last game"),
    ],
)
def test_solve_refuses_invalid_input_by_line(part, given, complaint):
    assert complaint in refusal("solve", part, stdin=given)


def test_spacing_and_order_never_change_a_rank():
    rng = Random(3)
    for _ in range(500):
        cards = rng.sample(DECK, 5)
        spaced = "".join(" " * rng.randint(0, 3) + card for card in [*rng.sample(cards, 5), ""])
        assert part_a.solve(f"1\n{spaced}\n") == part_a.solve(f"1\n{' '.join(cards)}\n")


def test_exactly_one_of_two_hands_is_greater():
    rng = Random(4)
    for _ in range(2000):
        cards = rng.sample(DECK, 10)
        a, b = hand_of(cards[:5]), hand_of(cards[5:])
        assert a.greater(b) != b.greater(a)


def test_short_and_full_hands_keep_the_handouts_contracts():
    short, full = hand_of(["R9", "Y9", "B9", "G9"]), hand_of(["R0", "Y1", "B3", "G5", "G7"])
    assert short.get_rank_name() is None
    assert not short.greater(full) and not full.greater(short)
    assert not full.take(Card("P", "9"))
    assert str(full.get_high_card()) == "G7"


def test_swap_is_bounded_by_the_cards_that_are_left():
    deck = Deck()
    assert str(deck.deal()) == "P9"
    deck.swap(48, 49)
    assert str(deck.deal()) == "P8"
