"""Misreadings of what makes a run."""

from functools import partial
from itertools import pairwise

from cards import RUNS
from ranking import among, in_order, is_run, most_equal, without
from topic import NAMING, Topic

PLAIN_RUNS = RUNS[:-1]
WRAPS = ("01789", "01289", "01239")


def span(digits: str, zero: int = 0) -> int:
    values = [int(digit) or zero for digit in digits]
    return max(values) - min(values)


def rises_by_one(digits: str) -> bool:
    return all(int(b) - int(a) == 1 for a, b in pairwise(digits))


ten = Topic(
    "1.3: 0 may count as 10, so 6 7 8 9 0 is a run, as is 0 1 2 3 4.",
    also_fails=("Hand::isStraight tells", *NAMING),
)
ten.add("zero-is-never-ten", "0 is never counted as 10", run=among(*PLAIN_RUNS))
ten.add(
    "zero-is-always-ten", "0 is always counted as 10, so 0 1 2 3 4 is no run", run=among(*RUNS[1:])
)
ten.add("zero-is-in-no-run", "A hand with a 0 is never a run", run=among(*RUNS[1:-1]))
ten.add(
    "zero-is-not-ten-in-a-flush",
    "0 is not counted as 10 in a Straight Flush",
    flush_run=among(*PLAIN_RUNS),
)
ten.add(
    "zero-is-ten-only-in-a-flush",
    "0 is counted as 10 only in a Straight Flush",
    run=among(*PLAIN_RUNS),
    flush_run=is_run,
)
for _digits in ("09", "06", "069", "089", "0789", "0678", "0679", "0689", "6789"):
    for _distinct in (True, False):
        ten.add(
            "ten-run-is-loosely-tested",
            f"Any hand{' of different digits' * _distinct} with {' '.join(_digits)} is a run",
            run=partial(
                lambda wanted, distinct, d: (
                    is_run(d) or (set(wanted) <= set(d) and (most_equal(d) == 1 or not distinct))
                ),
                _digits,
                _distinct,
            ),
        )
ten.add(
    "ten-run-is-loosely-tested",
    "A 0 beside any four digits in a row is taken for a run",
    run=lambda d: is_run(d) or ("0" in d and rises_by_one(in_order(d)[1:])),
)
ten.add(
    "ten-run-is-loosely-tested",
    "Any hand that starts 0, 6 when sorted is taken for 6 7 8 9 0",
    run=lambda d: is_run(d) or in_order(d)[:2] == "06",
)
ten.add(
    "ten-run-is-loosely-tested",
    "Any hand that starts 0, 6 and ends in 9 when sorted is taken for 6 7 8 9 0",
    run=lambda d: is_run(d) or in_order(d)[:2] + max(d) == "069",
)

runs = Topic(
    "1.3: a run is five digits in a row, in any order. 1 is never 11.",
    also_fails=("Hand::isStraight tells", *NAMING),
)
runs.add("one-is-eleven", "1 is counted as 11, so 7 8 9 0 1 is a run", run=among(*RUNS, WRAPS[0]))
runs.add("runs-wrap-around", "Runs wrap around from 9 to 0 and on", run=among(*RUNS, *WRAPS))
for _run in RUNS[1:-1]:
    runs.add(
        "one-run-is-missed",
        f"{' '.join(_run)} is not seen as a run",
        run=among(*set(RUNS) - {_run}),
    )
runs.add("top-runs-are-missed", "No run that holds a 9 is seen", run=among(*RUNS[:-2]))
runs.add(
    "run-may-hold-a-pair",
    "Any hand whose highest and lowest digits are 4 apart is a run, even with a pair",
    run=lambda d: span(d) == 4 or is_run(d),
)
runs.add(
    "run-may-hold-a-pair",
    "Any hand whose highest and lowest digits are 4 apart (0 may be 10) is a run, even with a pair",
    run=lambda d: 4 in (span(d), span(d, 10)),
)
runs.add(
    "run-may-hold-a-pair",
    "Only the two ends of a run are tested, or its start if that is 0, 6, so it may hold a pair",
    run=lambda d: span(d) == 4 or in_order(d)[:2] == "06",
)
runs.add(
    "run-may-hold-a-pair",
    "Equal digits count as a step of a run",
    run=lambda d: is_run(d) or all(int(b) - int(a) <= 1 for a, b in pairwise(in_order(d))),
)
runs.add(
    "run-must-be-in-order",
    "A run is seen only when its cards come in ascending order",
    run=lambda d: rises_by_one(d) or d == "67890",
)
runs.add(
    "run-must-be-in-order",
    "A run is seen only when its cards come in ascending order",
    run=lambda d: rises_by_one(d) or d == "06789",
)
runs.add(
    "run-must-be-in-order",
    "A run is seen only when its cards come in ascending order",
    run=lambda d: rises_by_one(d) or in_order(d) == "06789",
)
for _place, _end in ((0, "lowest"), (4, "highest")):
    runs.add(
        "run-ignores-a-card",
        f"The test for a run leaves out the {_end} card",
        run=partial(lambda p, d: is_run(d) or rises_by_one(without(p, in_order(d))), _place),
    )
runs.add(
    "four-in-a-row-is-a-run",
    "Four digits in a row are taken for a run",
    run=lambda d: (
        is_run(d) or any(set(run[:4]) <= set(d) or set(run[1:]) <= set(d) for run in PLAIN_RUNS)
    ),
)


def _bubbled(digits: str, passes: int) -> str:
    row = list(digits)
    for place in [*range(4)] * passes:
        row[place : place + 2] = sorted(row[place : place + 2])
    return "".join(row)


for _sort in (
    *(partial(_bubbled, passes=passes) for passes in (1, 2, 3)),
    lambda d: in_order(d[:4]) + d[4],
    lambda d: d[0] + in_order(d[1:]),
):
    for _sure in ((), RUNS[-1:]):  # 6 7 8 9 0 may have a test of its own
        runs.add(
            "run-is-not-fully-sorted",
            "A run is missed in some orders of its cards, as when a sort stops early",
            run=partial(lambda sort, sure, d: sort(d) in RUNS or in_order(d) in sure, _sort, _sure),
        )

TOPICS = (ten, runs)
