"""Says how much of a program a repair changes. A large one points at nothing."""

from collections.abc import Sequence

from judge.source.edit import Edit, Insert, offset_of
from judge.source.statements import BRANCH, LOOP, Statement

MOST_PLACES = 3
MOST_COST = 17
MOST_LOST = 0.25  # of the student's tokens
# A repair that lies within one loop or branch may be larger, as only that statement is named.
MOST_COST_WITHIN = 34
MOST_LOST_WITHIN = 0.45
MOST_LINES_WITHIN = 25


def is_small(repair: Sequence[Edit]) -> bool:
    """Say whether each of its lines is worth pointing at."""
    has_few_places = sum(edit.places for edit in repair) <= MOST_PLACES
    return has_few_places and _is_within(repair, MOST_COST, MOST_LOST)


def statement_around(repair: Sequence[Edit]) -> Statement | None:
    """Return the innermost loop or branch that holds the whole repair, if both are small enough."""
    chains = [_statements_around(edit) for edit in repair if edit.places]
    if not chains or not _is_within(repair, MOST_COST_WITHIN, MOST_LOST_WITHIN):
        return None
    for statement in chains[0]:
        is_short = statement.node.end_point.row - statement.node.start_point.row < MOST_LINES_WITHIN
        if (
            statement.kind in (LOOP, BRANCH)
            and is_short
            and all(statement in each for each in chains)
        ):
            return statement
    return None


def _is_within(repair: Sequence[Edit], most_cost: float, most_lost: float) -> bool:
    tokens = sum(len(code.words) for code in {edit.code for edit in repair})
    lost = sum(edit.tokens_lost for edit in repair)
    return sum(edit.cost for edit in repair) <= most_cost and lost <= most_lost * tokens


def _statements_around(edit: Edit) -> list[Statement]:
    """List the statements that hold an edit, the innermost first."""
    change = edit.changes[0]
    if isinstance(change, Insert):
        statement = change.body.owner
    else:
        node = edit.code.root.descendant_for_byte_range(offset_of(change), change.end)
        statement = edit.code.statement_at(node)
    if statement is None:
        return []
    return [statement, *filter(None, (body.owner for body in statement.parent.enclosing()))]
