"""Playing against poker programs, and filling in the rubric."""

import shlex
from collections import Counter
from itertools import combinations

import pytest

from helpers import (
    ROOT,
    SUBMISSIONS,
    build_binary,
    cli,
    edited,
    failures,
    judge,
    listed,
    needs_java,
    verdicts,
    write,
)
from poker_rules import DECK, rank_of
from questions import Aim, Kind, fitting_answers, read_question
from reading import hands_in, winner_named

MODEL = ROOT / "reference" / "poker" / "cpp"
STYLES = SUBMISSIONS / "poker"
PLAYERS_TURN = ["prompts", "invalid-input", "player-exchange"]
RARE_HANDS = ["computer-exchange", "winner"]
PLAYED = ["runtime", "random-deal", *PLAYERS_TURN, *RARE_HANDS]
MISTAKES = listed("poker_mistakes.yaml")
VARIANTS = listed("poker_variants.yaml")
# These run by default, on just the parts that they fail. With -m slow, all run on every part.
SAMPLE_OF_MISTAKES = {
    "never-seeded",
    "python-constant-seed",
    "never-asks",
    "word-repeats-the-last-choice",
    "only-last-pick",
    "ace-high-straight-missed",
    "low-full-house-missed",
}


def poker(path, *parts, options=()):
    """The report on these parts, or on all."""
    options = list(options)
    for part in parts:
        options += ["--part", part]
    return judge(path, "--assignment", "poker", *options)


def model_with(tmp_path, old, new):
    return edited(MODEL, tmp_path / "s", ("main.cpp", old, new))


def program_for(entry, tmp_path):
    """A folder with the program that an entry of MISTAKES or VARIANTS describes."""
    base = MODEL if entry["base"] == "model" else STYLES / entry["base"]
    return edited(base, tmp_path / "s", *entry["edits"])


def named(name, tmp_path):
    [entry] = [entry for entry in MISTAKES + VARIANTS if entry["name"] == name]
    return program_for(entry, tmp_path)


def parameter(value, name):
    return pytest.param(value, id=name, marks=needs_java if "java" in name else ())


def parameters(entries):
    return [parameter(entry, entry["name"]) for entry in entries]


def messages(report):
    return {result["part"]: result["message"] for result in report["results"]}


def parts_with_faults(report):
    """For each part that did not pass, whether it "fails" or gets a "review"."""
    assert report["status"] != "not_graded", messages(report)
    found = {}
    for result in failures(report):
        found[result["part"]] = "review" if result["verdict"] == "review" else "fails"
    return found


def test_the_model_gets_full_marks_on_every_rank_and_pairing():
    report = poker("--reference")
    assert (report["status"], report["score"], report["max_score"]) == ("passed", 100, 100)
    assert [(mark["level"], mark["score"]) for mark in report["rubric"]] == [
        (1, 5),
        (1, 10),
        (2, 5),
        (2, 15),
        (2, 20),
        (4, 45),
    ]
    said = messages(report)
    assert "8 of 8 ranks" in said["computer-exchange"] and "14 of 14 pairings" in said["winner"]
    assert "for a person" in said["essay"]


@pytest.mark.slow
def test_another_game_of_cards_is_not_blamed_for_what_the_judge_misreads(tmp_path):
    source = """\
import random
deck = [value + suit for value in "23456789JQKA" for suit in "CDHS"]
for _ in range(3):
    print("Board:", *random.sample(deck, 5))
    input("Your bet: ")
    while not input("Round over\\n'y' for yes, 'n' for no\\n").strip():
        pass
    input()
"""
    report = poker(write(tmp_path, {"main.py": source}), "prompts", "computer-exchange")
    assert parts_with_faults(report) == {"prompts": "review", "computer-exchange": "review"}


def test_a_word_inside_another_asks_for_nothing():
    assert not read_question("1. Play against the computer  2. Quit").offers_another_game
    question = read_question("Do you understand? Exchange a card? (y/n)")
    assert fitting_answers(question, Aim.EXCHANGE)[0] == "y"


@pytest.mark.parametrize("name", ["forever-table", "sorted-short"])
def test_looping_and_sorting_are_no_fault(name):
    assert poker(STYLES / name, *PLAYERS_TURN)["status"] == "passed"


@pytest.mark.parametrize("name", ["menu-question-and-stake", "pauses-only-in-some-games"])
def test_each_prompt_gets_what_it_asks_for(name, tmp_path):
    assert poker(named(name, tmp_path), "runtime", "prompts")["status"] == "passed"


@pytest.mark.slow
@pytest.mark.parametrize("path", [parameter(path, path.name) for path in sorted(STYLES.iterdir())])
def test_correct_game_play_loses_no_mark(path):
    assert verdicts(poker(path, *PLAYED)) == {part: {"pass"} for part in PLAYED}


@pytest.mark.slow
@pytest.mark.parametrize("variant", parameters(VARIANTS))
def test_other_shuffles_and_dialogues_lose_no_mark(variant, tmp_path):
    report = poker(program_for(variant, tmp_path), *PLAYED)
    assert verdicts(report) == {part: {"pass"} for part in PLAYED}
    games = int(messages(report)["winner"].split()[-2].replace(",", ""))
    assert (games > 1000) == variant.get("climbs", False)


@pytest.mark.parametrize(
    "mistake", parameters(entry for entry in MISTAKES if entry["name"] in SAMPLE_OF_MISTAKES)
)
def test_a_fault_is_found(mistake, tmp_path):
    report = poker(program_for(mistake, tmp_path), *mistake["fails"])
    assert parts_with_faults(report) == dict.fromkeys(mistake["fails"], "fails")


@pytest.mark.slow
@pytest.mark.parametrize("mistake", parameters(MISTAKES))
def test_a_fault_shows_under_just_its_components(mistake, tmp_path):
    report = poker(program_for(mistake, tmp_path), *PLAYED)
    expected = dict.fromkeys(mistake["fails"], "fails")
    expected |= dict.fromkeys(mistake.get("review", []), "review")
    assert parts_with_faults(report) == expected


def test_a_crash_after_the_game_costs_only_runtime(tmp_path):
    report = poker(named("crashes-on-leaving", tmp_path), *PLAYED)
    assert parts_with_faults(report) == {"runtime": "fails"}
    assert [mark["score"] for mark in report["rubric"]] == [0, 45]


def test_a_rank_that_was_not_reached_is_named_for_a_person(tmp_path):
    report = poker(named("fixed-deck", tmp_path), *RARE_HANDS)
    assert parts_with_faults(report) == dict.fromkeys(RARE_HANDS, "review")
    assert "four of a kind" in messages(report)["computer-exchange"]
    assert "a full house against four of a kind" in messages(report)["winner"]


@pytest.mark.slow
def test_a_rare_fault_in_python_replays_and_the_report_never_varies(tmp_path):
    folder = named("python-misses-four-of-a-kind", tmp_path)
    report = poker(folder, "computer-exchange")
    [finding] = report["findings"]
    assert finding["message"] == "The computer held four of a kind and drew 1 card, not 0"
    assert "The computer exchanges 1 of its cards" in finding["actual"]
    [again] = judge(*shlex.split(finding["replay"])[2:], "--part", "computer-exchange")["findings"]
    assert (again["message"], again["actual"]) == (finding["message"], finding["actual"])
    assert poker(folder, "computer-exchange", options=["--jobs", 1]) == report


@needs_java
def test_java_is_dealt_the_same_cards_again_and_never_sleeps(tmp_path):
    folder = named("java-every-generator", tmp_path)
    report = poker(folder, "runtime", options=["--replay", "0.1+0.1+0.2+1.1+1.1"])
    hands = [shown.cards for shown in hands_in(report["findings"][0]["actual"])[::4]]
    assert [hands.index(hand) for hand in hands] == [0, 0, 2, 3, 3]


@pytest.mark.parametrize(("last", "verdict"), [(4, "pass"), (3, "wrong_answer")])
def test_a_rank_test_may_rely_on_a_sorted_hand(tmp_path, last, verdict):
    same = "getCard({}).getValue() == getCard({}).getValue()".format
    edit = "poker.h", "countGroupsOf(4) == 1", f"{same(0, 3)} || {same(1, last)}"
    results = poker(edited(MODEL, tmp_path / "s", edit), "classes")["results"]
    assert [r["verdict"] for r in results if "tells four" in r["name"]] == [verdict]


def test_audit_plants_faults():
    done = cli("audit", "--assignment", "poker", "--part", "prompts")
    assert (done.returncode, "1 known mistake" in done.stdout) == (0, True)


@pytest.mark.slow
def test_poker_passes_its_audit():
    assert cli("audit", "--assignment", "poker").returncode == 0


def test_a_dialogue_that_cannot_be_read_goes_to_a_person(tmp_path):
    folder = model_with(tmp_path, "hand.getCard(i).getName()", '"#" << hand.getCard(i).getValue()')
    report = poker(folder, *PLAYED[1:])
    assert set().union(*verdicts(report).values()) == {"review"}
    assert "you are dealt" in report["findings"][0]["actual"]


@pytest.mark.slow
def test_what_the_machine_lacks_goes_to_a_person(tmp_path):
    old = "        self.fill(cpu, range(5)"
    new = f'        __import__("locale").setlocale(0, "xx_XX.UTF-8")\n{old}'
    folder = edited(STYLES / "py-poker", tmp_path / "s", ("poker.py", old, new))
    report = poker(folder, "runtime", "invalid-input", "winner")
    assert set(parts_with_faults(report).values()) == {"review"}
    assert all("locale" in message for message in messages(report).values())


def test_a_program_is_not_blamed_for_a_line_that_it_did_not_ask_for(tmp_path):
    write(tmp_path, {"poker.py": 'print({"K7": "Welcome"}[input("Table code: ")])\n'})
    report = poker(tmp_path, *PLAYED)
    assert parts_with_faults(report) == dict.fromkeys(PLAYED, "review")


@pytest.mark.parametrize(
    "output",
    [
        r"\377\0\033[ 1 of \342\231\240 error while loading shared libraries\n",
        r"2H 2H 2H 2H 2H\nMy: 2H 2H 2H 2H 2H 3H 3H 3H 3H 3H You win and lose. Bet 99999999999:",
        r"Computer is dealt AS KS QS JS TS\nthe winner is",
    ],
)
def test_odd_output_is_still_graded(tmp_path, output):
    script = f"#!/bin/sh\nprintf '{output}'\nprintf '{output}' >&2\nread line\nexit 3\n"
    write(tmp_path, {"poker.sh": script})
    assert poker(tmp_path, *PLAYED, "interface")["status"] in ("failed", "review")


def test_a_bare_executable_is_played_but_luck_decides_nothing(tmp_path):
    source = (MODEL / "main.cpp").read_text().replace('"poker.h"', f'"{MODEL}/poker.h"')
    report = poker(build_binary(source, tmp_path / "game"), *PLAYED)
    assert parts_with_faults(report) == dict.fromkeys(RARE_HANDS, "review")
    assert "The deal can't be set" in messages(report)["winner"]


def test_the_python_game_follows_its_seed():
    games = [
        cli("solve", "--assignment", "poker", "--seed", seed, stdin="6\n2\n-1\n").stdout
        for seed in (1, 1, 2)
    ]
    assert games[0] == games[1] != games[2]
    first, second, *computer = hands_in(games[0])
    assert [a == b for a, b in zip(first.cards, second.cards, strict=True)] == [1, 0, 1, 1, 1]
    assert len(computer) == 2 and "Invalid selection." in games[0]


def test_code_that_does_not_build_still_has_its_style_and_files_checked(tmp_path):
    report = poker(model_with(tmp_path, "int main() {", "int main() { oops"))
    assert [mark["score"] for mark in report["rubric"]] == [0, 0, 5, 0, 10, 0]
    assert verdicts(report)["essay"] == {"pass"}


@pytest.mark.parametrize(
    ("prompt", "aim", "answer"),
    [
        ("1. Rules\n2. Play poker\n3. Quit\nChoice:", Aim.PLAY, "2"),
        ("1 - Start\n2 - Change name\n0 - Exit\n>", Aim.LEAVE, "0"),
        ("Type 'deal' to begin:", Aim.PLAY, "deal"),
        ("Enter P to play or Q to quit:", Aim.PLAY, "P"),
        ("Press Enter to deal or q to quit", Aim.PLAY, ""),
        ("(S)tand or (D)raw?", Aim.EXCHANGE, "D"),
        ("1. You get five cards\n2. You may swap some\nPress any key...", Aim.PLAY, ""),
        ("Do you want to see the rules? (yes/no)", Aim.PLAY, "no"),
        ("Keep all your cards? [y/n]", Aim.STAND, "y"),
        ("Quit now? (Y or N)", Aim.LEAVE, "Y"),
        ("Play again? (1 = yes, 0 = no)", Aim.LEAVE, "0"),
        ("You have $500. Wager (minimum $20):", Aim.PLAY, "20"),
        ("Enter your name:", Aim.PLAY, "Player"),
    ],
)
def test_a_prompt_is_answered_in_kind(prompt, aim, answer):
    assert fitting_answers(read_question(prompt), aim)[0] == answer


@pytest.mark.parametrize(
    ("prompt", "end"),
    [
        ("Cards to exchange (-1 to end):", "-1"),
        ("Enter 1-5 to swap a card, 0 to finish:", "0"),
        ("Which card goes? Type 'done' when finished:", "done"),
        ("Card to discard (press Enter to stop):", ""),
    ],
)
def test_a_prompt_for_cards_is_no_menu_or_pause(prompt, end):
    question = read_question(prompt)
    assert (question.kind, question.end_word) == (Kind.CARD, end)


@pytest.mark.parametrize(
    ("text", "winner"),
    [
        ("You have a full house. You win!", "player"),
        ("The computer draws 3 cards.\nYou lose.", "computer"),
        ("Wins: 3\nAnd the winner is...\nthe CPU!", "computer"),
        ("Your flush beats the dealer's straight", "player"),
        ("Let's see who wins. It's a draw.", "tie"),
        ("Sorry, you didn't win", "computer"),
        ("The computer has a full house.", None),
    ],
)
def test_the_winner_is_read_from_any_wording(text, winner):
    assert winner_named(text, 0)[0] == winner


def test_ranks_have_their_known_counts_in_a_short_deck():
    # With the seven highest values: 3 runs, and 7 x 6 ways to pick a four or a full house.
    counts = Counter(map(str, map(rank_of, combinations([c for c in DECK if c.value > 7], 5))))
    assert (counts["four of a kind"], counts["a full house"]) == (42 * 4, 42 * 24)
    assert (counts["a flush"], counts["a straight"]) == (4 * 21, 3 * (4**5 - 4))
