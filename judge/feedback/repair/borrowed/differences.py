"""Lists the edits that turn the student's program into a right one, statement by statement."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from tree_sitter import Node

from judge.feedback.repair.borrowed.renaming import Renaming, paired_functions
from judge.source.code import Code, Function, words_of
from judge.source.edit import Change, Edit, Insert, rewriting
from judge.source.statements import DECLARATION, SIMPLE, Body, Statement
from judge.source.syntax import replacing, text_of
from judge.source.variables import NUMERIC, TEXT, TRUTH, Variable, operator_of

BASE_COST = 2.0
NEW_TOKEN_COST = 0.2
OLD_TOKEN_COST = 0.15
VARIABLE_COST = 0.75  # for each that an edit adds or drops
FUNCTION_COST = 12  # for each call that it drops, as the mistake may be in that function
LEAST_MATCH = 0.35  # the share of tokens from which two statements are taken for each other
MOST_STATEMENTS = 80  # of one body, as lining two up takes their product


@dataclass(frozen=True)
class _Step:
    """A statement, or one first value of a declaration, which counts as an assignment."""

    statement: Statement
    words: tuple[str, ...]
    variable: Variable | None = None
    name: str = ""  # of what it assigns to, in the student's names
    value: Node | None = None


def edits_towards(own: Sequence[Code], right: Sequence[Code]) -> list[Edit]:
    """Return edits that don't overlap. With all of them, it should do as the right program does."""
    pairs = paired_functions(own, right)
    names = {function.name: "" for code in right for function in code.functions}
    names |= {theirs.name: mine.name for mine, theirs in pairs}
    edits: list[Edit] = []
    for mine, theirs in pairs:
        comparison = _Comparison(mine, theirs, Renaming(mine, theirs, names))
        edits += comparison.bodies(mine.body, theirs.body)
    return edits


class _Comparison:
    def __init__(self, own: Function, right: Function, renaming: Renaming) -> None:
        self._own = own
        self._code = own.code
        self._right = right.code
        self._renaming = renaming

    def bodies(self, own: Body, right: Body) -> Iterator[Edit]:
        mine, theirs = self._own_steps(own), self._right_steps(right)
        if max(len(mine), len(theirs)) > MOST_STATEMENTS:
            return
        place = 0
        for step, other in _lined_up(mine, theirs):
            if step and other:
                yield from self._changed(step, other)
            elif other:
                yield from self._edit(Insert(own, place, self._text(other)), (), other)
            elif step and step.statement.kind != DECLARATION:
                yield from self._edit(rewriting(self._code, step.statement, ""), step.words)
            if step:
                place = step.statement.index + 1

    def _changed(self, step: _Step, other: _Step) -> Iterator[Edit]:
        own, right = step.statement, other.statement
        if step.words == other.words:
            return
        if step.variable and step.variable.value is None:
            first_value = Insert(own.parent, own.index + 1, self._text(other))
            yield from self._edit(first_value, step.words, other)
        elif step.variable and step.value and other.value:
            change = replacing(step.value, self._renaming.text(other.value))
            yield from self._edit(change, step.words, other)
        elif _have_one_form(own, right):
            yield from self._parts(own, right)
        else:
            yield from self._edit(rewriting(self._code, own, self._text(other)), step.words, other)

    def _parts(self, own: Statement, right: Statement) -> Iterator[Edit]:
        """Yield the edits to the conditions and the bodies of a loop or a branch."""
        for head, other in zip(own.heads, right.heads, strict=True):
            if head is None or other is None:
                continue
            if {head.type, other.type}.intersection(self._code.syntax.declarations):
                head, other = _assigned(head) or head, _assigned(other) or other
            if words_of(head) != self._renaming.words(other):
                step = _Step(right, self._renaming.words(other), value=other)
                change = replacing(head, self._renaming.text(other))
                yield from self._edit(change, words_of(head), step)
        for body, other_body in zip(own.bodies, right.bodies, strict=False):
            yield from self.bodies(body, other_body)
        if len(own.bodies) > len(right.bodies):
            for statement in own.bodies[-1].statements:
                gone = rewriting(self._code, statement, "")
                yield from self._edit(gone, words_of(statement.node))

    def _edit(
        self, change: Change, old: tuple[str, ...], new: _Step | None = None
    ) -> Iterator[Edit]:
        """Yield the edit, with the variables that it needs. Its cost grows with its size."""
        words = new.words if new else ()
        cost, lost = BASE_COST, 0
        steps = SequenceMatcher(None, old, words, autojunk=False).get_opcodes()
        for tag, start, end, new_start, new_end in steps:
            if tag != "equal":
                lost += end - start
                cost += max(OLD_TOKEN_COST * (end - start), NEW_TOKEN_COST * (new_end - new_start))
        # An edit that stops using the student's variables says little about their mistake.
        cost += VARIABLE_COST * sum(
            bool(self._code.variables.called(each)) for each in set(old) - set(words)
        )
        own_functions = {function.name for function in self._code.functions}
        cost += FUNCTION_COST * len(own_functions.intersection(old).difference(words))
        if new is None:
            yield Edit(self._code, (change,), cost, tokens_lost=lost)
            return
        node = new.value or new.statement.node
        if self._renaming.is_usable(node):
            changes = (change, *self._declarations(new, node))
            cost += VARIABLE_COST * (len(changes) - 1)
            places = 0 if isinstance(change, Insert) and self._only_prepares(new) else 1
            yield Edit(self._code, changes, cost, is_borrowed=True, tokens_lost=lost, places=places)

    def _only_prepares(self, step: _Step) -> bool:
        """Say whether it only gives the other edits a module, or a variable of their own."""
        new_names = map(self._renaming.name_of, self._renaming.unmatched)
        return step.statement.node.type.startswith("import") or step.name in new_names

    def _declarations(self, step: _Step, node: Node) -> Iterator[Insert]:
        if not self._code.syntax.has_declared_types:
            return
        for variable in self._renaming.unmatched:
            is_inside = node.start_byte <= variable.declared.start_byte < node.end_byte
            if self._renaming.name_of(variable) in step.words and not is_inside:
                yield Insert(self._own.body, 0, self._declaration(variable), is_declaration=True)

    def _declaration(self, variable: Variable) -> str:
        start = f"{text_of(variable.type_node)} "
        if variable.kind in (*NUMERIC, TRUTH):
            value = "false" if variable.kind == TRUTH else "0"
            return f"{start}{self._renaming.name_of(variable)} = {value};"
        declarator = variable.declared
        while declarator.parent is not None and declarator.parent.type.endswith("_declarator"):
            declarator = declarator.parent
        return f"{start}{self._renaming.text(declarator)};"

    def _text(self, step: _Step) -> str:
        if step.variable and step.value:
            return f"{step.name} = {self._renaming.text(step.value)};"
        return self._renaming.text(step.statement.node)

    def _own_steps(self, body: Body) -> list[_Step]:
        steps = []
        for statement in _acting(body):
            if statement.kind != DECLARATION:
                steps.append(_plain_step(statement, words_of(statement.node)))
            for variable in _scalars_declared_by(self._code, statement):
                value = words_of(variable.value) if variable.value else ()
                words = (variable.name, "=", *value, ";")
                steps.append(_Step(statement, words, variable, variable.name, variable.value))
            if statement.kind == DECLARATION:
                steps.append(_Step(statement, ()))  # so that new statements can come after it
        return steps

    def _right_steps(self, body: Body) -> list[_Step]:
        steps = []
        for statement in _acting(body):
            if statement.kind != DECLARATION:
                steps.append(_plain_step(statement, self._renaming.words(statement.node)))
            for variable in _scalars_declared_by(self._right, statement):
                if variable.value:
                    name = self._renaming.name_of(variable)
                    words = (name, "=", *self._renaming.words(variable.value), ";")
                    steps.append(_Step(statement, words, variable, name, variable.value))
        return steps


def _acting(body: Body) -> list[Statement]:
    """List a body's statements, without the definitions that may stand among them."""
    return [each for each in body.statements if not each.node.type.endswith("_definition")]


def _plain_step(statement: Statement, words: tuple[str, ...]) -> _Step:
    is_assignment = statement.kind == SIMPLE and words[1:2] == ("=",)
    if not is_assignment:
        return _Step(statement, words)
    return _Step(statement, words, name=words[0], value=_assigned(statement.node.children[0]))


def _scalars_declared_by(code: Code, statement: Statement) -> list[Variable]:
    declared = code.declared_by(statement) if statement.kind == DECLARATION else []
    return [each for each in declared if each.kind in (*NUMERIC, TRUTH, TEXT)]


def _assigned(node: Node) -> Node | None:
    """Return the value that an assignment, or a declaration of one variable, gives."""
    if operator_of(node) == "=":
        return node.children[2]
    declarators = node.children_by_field_name("declarator")
    return declarators[0].child_by_field_name("value") if len(declarators) == 1 else None


def _have_one_form(own: Statement, right: Statement) -> bool:
    heads = [[head is None for head in each.heads] for each in (own, right)]
    has_bodies = 0 < len(right.bodies) <= len(own.bodies)
    return own.node.type == right.node.type and heads[0] == heads[1] and has_bodies


def _match(step: _Step, other: _Step) -> float:
    """Return how much is gained by taking two steps for each other, or 0 if they can't be."""
    if step.statement.kind == DECLARATION:
        is_same_variable = step.variable and step.name == other.name and other.value
        is_constant = len(other.words) <= 5
        return 0.9 if is_same_variable and (step.value or is_constant) else 0
    if bool(step.statement.bodies) != bool(other.statement.bodies):
        return 0
    ratio = SequenceMatcher(None, step.words[:60], other.words[:60], False).ratio()
    ratio += 0.3 * (step.words[0] == other.words[0])
    ratio += 0.2 * _have_one_form(step.statement, other.statement)
    if ratio < LEAST_MATCH:
        return 0
    return ratio * (2 if step.statement.bodies else 1)


def _lined_up(mine: list[_Step], theirs: list[_Step]) -> list[tuple[_Step | None, _Step | None]]:
    """Line up two rows of steps in order, for the greatest sum of matches."""
    best = [[0.0] * (len(theirs) + 1) for _ in range(len(mine) + 1)]
    for row in reversed(range(len(mine))):
        for column in reversed(range(len(theirs))):
            together = _match(mine[row], theirs[column]) + best[row + 1][column + 1]
            best[row][column] = max(together, best[row + 1][column], best[row][column + 1])
    pairs: list[tuple[_Step | None, _Step | None]] = []
    row = column = 0
    while row < len(mine) or column < len(theirs):
        here = best[row][column]
        can_skip_mine = row < len(mine) and best[row + 1][column] == here
        can_skip_theirs = column < len(theirs) and best[row][column + 1] == here
        if can_skip_mine and not (can_skip_theirs and mine[row].words[:1] == ("return",)):
            pairs.append((mine[row], None))
            row += 1
        elif can_skip_theirs:
            pairs.append((None, theirs[column]))
            column += 1
        else:
            pairs.append((mine[row], theirs[column]))
            row, column = row + 1, column + 1
    return pairs
