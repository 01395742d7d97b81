"""Inputs for programs that ask for commands, which are made and shrunk by whole commands."""

import re

import pytest
import yaml

from helpers import cli, judge, write, write_assignment

FERRY = """
decks = int(input("Decks: "))
aboard, fares = {}, 0
while True:
    print("1 Board, 2 Leave, 3 List, 0 Sail")
    choice = input("Choice: ")
    if choice == "0":
        break
    if choice == "1":
        name = input("Name: ")
        deck = int(input("Deck: "))
        while deck > decks:
            print("No such deck")
            deck = int(input("Deck: "))
        aboard[name] = deck
        fares += 12 if deck >= 3 else 7
    elif choice == "2":
        print("Farewell" if aboard.pop(input("Name: "), 0) else "Stowaway!")
    elif choice == "3":
        for name in aboard:
            print("Name:", name, "on deck", aboard[name])
print("Fares:", fares)
"""
TRIPS = [
    "5 1 Ann 2 1 Bob 5 3 2 Ann 3 1 Cy 1 3 0",
    "4 1 Bob 6 4 3 1 Di 1 1 Ann 2 2 Bob 3 0",
    "2 1 Cy 1 1 Ann 2 3 2 Ann 2 Cy 1 Bob 2 0",
    "6 1 Di 4 3 1 Cy 6 2 Di 1 Bob 1 3 3 0",
]


def ferry(folder):
    cases = [
        {"name": f"trip{number}", "input": trip.replace(" ", "\n") + "\n"}
        for number, trip in enumerate(TRIPS)
    ]
    write(folder, {"model.py": FERRY})
    write_assignment(folder, *cases, reference="model.py")
    return "--assignment", folder


def commands_in(given):
    """Read an input as the handout would have it, and fail on anything that no trip shows."""
    lines = iter(given.splitlines())
    decks, aboard, commands = int(next(lines)), set(), []
    while (choice := next(lines)) != "0":
        commands.append(choice)
        if choice == "1":
            name = next(lines)
            assert name.isalpha() and name not in aboard
            aboard.add(name)
            while (deck := int(next(lines))) > decks:
                pass
            assert deck >= 1
        elif choice == "2":
            aboard.remove(next(lines))
        else:
            assert choice == "3" and aboard
    assert list(lines) == []
    return commands


def test_new_inputs_are_whole_commands_in_situations_that_the_cases_show(tmp_path):
    done = cli("generate", *ferry(tmp_path), "--count", "20")
    cases = yaml.safe_load(done.stdout)["cases"]
    made = [commands_in(case["input"]) for case in cases]
    assert len(made) == 20
    assert len(set(map(tuple, made))) >= 8
    assert {choice for commands in made for choice in commands} == {"1", "2", "3"}


def test_an_example_has_only_the_commands_that_show_the_mistake(tmp_path):
    refunds = FERRY.replace('== "2":\n', '== "2":\n        fares -= 1\n')
    write(tmp_path / "work", {"main.py": refunds})
    report = judge(tmp_path / "work", *ferry(tmp_path / "ferry"), "--no-lines")
    assert commands_in(report["findings"][0]["input"]) == ["1", "2"]


@pytest.mark.slow
def test_audit_finds_the_boundary_that_no_conversation_tries(tmp_path):
    printed = cli("audit", *ferry(tmp_path), "--runs", "600").stdout
    assert re.search(r"deck (> 3|>= 4)", printed), printed
