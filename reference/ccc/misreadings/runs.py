"""Misreadings of what makes a run."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

from cards import HAND_SIZE, RUNS
from judge.model import Misreading
from ranking import Test, in_order, is_run, most_equal, without
from topic import NAMING_CHECKS, Topic

CHECKS = ("Hand::isStraight tells", *NAMING_CHECKS)
TEN = Topic("1.3: 0 may count as 10, so 6 7 8 9 0 is a run, as is 0 1 2 3 4.", also_fails=CHECKS)
RUN = Topic("1.3: a run is five digits in a row, in any order. 1 is never 11.", also_fails=CHECKS)

# Digits are sorted here, as they are in RUNS.
TEN_RUN = "06789"
PLAIN_RUNS = RUNS[:-1]  # all but the one in which 0 is 10
RUNS_WITHOUT_ZERO = RUNS[1:-1]
RUNS_WITHOUT_NINE = RUNS[:-2]


def _one_of(*runs: str) -> Test:
    """Make a test that accepts just these runs, in any order of their cards."""
    return lambda digits: in_order(digits) in runs


def _span(digits: str, value_of_zero: int = 0) -> int:
    values = [int(digit) or value_of_zero for digit in digits]
    return max(values) - min(values)


def _rises_by_one(digits: str) -> bool:
    return all(int(after) - int(before) == 1 for before, after in pairwise(digits))


def _value_of_zero() -> Iterator[Misreading]:
    yield TEN.misreading("zero-is-never-ten", "0 is never counted as 10", run=_one_of(*PLAIN_RUNS))
    yield TEN.misreading(
        "zero-is-always-ten",
        "0 is always counted as 10, so 0 1 2 3 4 is no run",
        run=_one_of(*RUNS_WITHOUT_ZERO, TEN_RUN),
    )
    yield TEN.misreading(
        "zero-is-in-no-run", "A hand with a 0 is never a run", run=_one_of(*RUNS_WITHOUT_ZERO)
    )
    yield TEN.misreading(
        "zero-is-not-ten-in-a-flush",
        "0 is not counted as 10 in a Straight Flush",
        flush_run=_one_of(*PLAIN_RUNS),
    )
    yield TEN.misreading(
        "zero-is-ten-only-in-a-flush",
        "0 is counted as 10 only in a Straight Flush",
        run=_one_of(*PLAIN_RUNS),
        flush_run=is_run,
    )


def _ten_run_loosely_tested() -> Iterator[Misreading]:
    def holds(wanted: str, digits: str) -> bool:
        return is_run(digits) or set(wanted) <= set(digits)

    def holds_without_a_pair(wanted: str, digits: str) -> bool:
        return holds(wanted, digits) and most_equal(digits) == 1

    cause = "ten-run-is-loosely-tested"
    for wanted in ("09", "06", "069", "089", "0789", "0678", "0679", "0689", "6789"):
        listed = " ".join(wanted)
        yield TEN.misreading(
            cause,
            f"Any hand of different digits with {listed} is a run",
            run=partial(holds_without_a_pair, wanted),
        )
        yield TEN.misreading(cause, f"Any hand with {listed} is a run", run=partial(holds, wanted))
    yield TEN.misreading(
        cause,
        "A 0 beside any four digits in a row is taken for a run",
        run=lambda digits: (
            is_run(digits) or ("0" in digits and _rises_by_one(in_order(digits)[1:]))
        ),
    )
    yield TEN.misreading(
        cause,
        "Any hand that starts 0, 6 when sorted is taken for 6 7 8 9 0",
        run=lambda digits: is_run(digits) or in_order(digits).startswith("06"),
    )
    yield TEN.misreading(
        cause,
        "Any hand that starts 0, 6 and ends in 9 when sorted is taken for 6 7 8 9 0",
        run=lambda digits: is_run(digits) or (in_order(digits).startswith("06") and "9" in digits),
    )


def _wrong_list_of_runs() -> Iterator[Misreading]:
    yield RUN.misreading(
        "one-is-eleven", "1 is counted as 11, so 7 8 9 0 1 is a run", run=_one_of(*RUNS, "01789")
    )
    yield RUN.misreading(
        "runs-wrap-around",
        "Runs wrap around from 9 to 0 and on",
        run=_one_of(*RUNS, "01789", "01289", "01239"),
    )
    for missed in RUNS_WITHOUT_ZERO:
        others = set(RUNS) - {missed}
        yield RUN.misreading(
            "one-run-is-missed", f"{' '.join(missed)} is not seen as a run", run=_one_of(*others)
        )
    yield RUN.misreading(
        "top-runs-are-missed", "No run that holds a 9 is seen", run=_one_of(*RUNS_WITHOUT_NINE)
    )


def _pair_allowed() -> Iterator[Misreading]:
    def has_no_gap(digits: str) -> bool:
        return all(int(after) - int(before) <= 1 for before, after in pairwise(in_order(digits)))

    cause = "run-may-hold-a-pair"
    yield RUN.misreading(
        cause,
        "Any hand whose highest and lowest digits are 4 apart is a run, even with a pair",
        run=lambda digits: _span(digits) == 4 or is_run(digits),
    )
    yield RUN.misreading(
        cause,
        "Any hand whose highest and lowest digits are 4 apart (0 may be 10) is a run, "
        "even with a pair",
        run=lambda digits: _span(digits) == 4 or _span(digits, value_of_zero=10) == 4,
    )
    yield RUN.misreading(
        cause,
        "Only the two ends of a run are tested, or its start if that is 0, 6, "
        "so it may hold a pair",
        run=lambda digits: _span(digits) == 4 or in_order(digits).startswith("06"),
    )
    yield RUN.misreading(
        cause,
        "Equal digits count as a step of a run",
        run=lambda digits: is_run(digits) or has_no_gap(digits),
    )


def _never_sorted() -> Iterator[Misreading]:
    """Yield one misreading for each way in which such a program may test for 6 7 8 9 0."""
    tests: list[Test] = [
        lambda digits: _rises_by_one(digits) or digits == "67890",
        lambda digits: _rises_by_one(digits) or digits == "06789",
        lambda digits: _rises_by_one(digits) or in_order(digits) == TEN_RUN,
    ]
    sentence = "A run is seen only when its cards come in ascending order"
    for test in tests:
        yield RUN.misreading("run-must-be-in-order", sentence, run=test)


def _four_cards_suffice() -> Iterator[Misreading]:
    def is_run_without(place: int, digits: str) -> bool:
        return is_run(digits) or _rises_by_one(without(place, in_order(digits)))

    def has_four_in_a_row(digits: str) -> bool:
        held = set(digits)
        return any(held.issuperset(run[:4]) or held.issuperset(run[1:]) for run in PLAIN_RUNS)

    for place, end in ((0, "lowest"), (4, "highest")):
        yield RUN.misreading(
            "run-ignores-a-card",
            f"The test for a run leaves out the {end} card",
            run=partial(is_run_without, place),
        )
    yield RUN.misreading(
        "four-in-a-row-is-a-run",
        "Four digits in a row are taken for a run",
        run=lambda digits: is_run(digits) or has_four_in_a_row(digits),
    )


def _bubble_sort(digits: str, passes: int) -> str:
    row = list(digits)
    for _ in range(passes):
        for place in range(HAND_SIZE - 1):
            if row[place] > row[place + 1]:
                row[place], row[place + 1] = row[place + 1], row[place]
    return "".join(row)


def _partly_sorted() -> Iterator[Misreading]:
    def is_run_after(sort: Callable[[str], str], digits: str) -> bool:
        return sort(digits) in RUNS

    def with_own_test_for_ten(sort: Callable[[str], str], digits: str) -> bool:
        return is_run_after(sort, digits) or in_order(digits) == TEN_RUN

    faulty_sorts: list[Callable[[str], str]] = [
        partial(_bubble_sort, passes=1),
        partial(_bubble_sort, passes=2),
        partial(_bubble_sort, passes=3),
        lambda digits: in_order(digits[:4]) + digits[4],
        lambda digits: digits[0] + in_order(digits[1:]),
    ]
    sentence = "A run is missed in some orders of its cards, as when a sort stops early"
    for sort in faulty_sorts:
        for test in (is_run_after, with_own_test_for_ten):
            yield RUN.misreading("run-is-not-fully-sorted", sentence, run=partial(test, sort))


MISREADINGS = (
    *_value_of_zero(),
    *_ten_run_loosely_tested(),
    *_wrong_list_of_runs(),
    *_pair_allowed(),
    *_never_sorted(),
    *_four_cards_suffice(),
    *_partly_sorted(),
)
