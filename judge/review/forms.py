"""Carries out what a form asks. Each form is sent to the address of the page that it is on.

Beside each field `NAME`, a form has `seen.NAME`: the value that the page showed. Only the fields
that differ are saved, and only if nobody else has changed them meanwhile.
"""

import secrets
from collections.abc import Callable
from functools import partial
from pathlib import Path

from flask import abort, request

from judge.classroom.open_class import OpenClass
from judge.classroom.results import mark_class
from judge.errors import Refusal
from judge.reports.class_results import ClassResults, Row
from judge.review.addresses import address, this_address
from judge.review.edits import Change, Edit, apply_all, edits_between, mark_entries
from judge.review.processes import in_new_process
from judge.review.state import Review
from judge.storage.files import temporary_folder
from judge.text import plural

PART_FIELD = "part."  # before the name of a part or a criterion


def carry_out(review: Review) -> str:
    """Do what the request's form asks, and return the address to go to. May raise Refusal."""
    action = _ACTIONS.get(request.form.get("do", ""))
    if action is None:
        abort(400)
    before = review.opened.rows()
    said, student = action(review)
    ticket = secrets.token_hex(4)
    review.messages[ticket] = f"{said} {_what_moved(before, review.opened.rows())}".strip()
    if student:
        return this_address("pages.student", code=student, said=ticket)
    if request.form.get("then") == "queue":
        return address("pages.queue", said=ticket)
    return this_address(said=ticket, _anchor=request.form.get("form"))


def typed_fields(*names: str) -> tuple[dict[str, str], dict[str, str]]:
    """Return those of the fields that the person has changed, and what the page showed in them."""
    fields, seen = {}, {}
    for name in names:
        typed, shown = _field(name), _field(f"seen.{name}")
        if name in request.form and typed != shown:
            fields[name], seen[name] = typed, shown
    return fields, seen


def _field(name: str) -> str:
    return request.form.get(name, "").replace("\r\n", "\n").strip()


def _what_moved(before: list[Row], after: list[Row]) -> str:
    old = {(row.name, row.id): row.score for row in before}
    count = sum(row.score != old.get((row.name, row.id)) for row in after)
    if not count:
        return ""
    return f"{plural(count, 'mark')} changed."


# An action returns a sentence on what it did, and the code of a student to show next, if any.
Outcome = tuple[str, str]


def _save(review: Review, what: str, edits: list[Edit], student: str = "") -> str:
    edits = [edit for edit in edits if edit.fields]
    if not edits:
        return "Nothing was changed."
    apply_all(review.opened, edits)
    review.history.add(Change(what, edits, student))
    return "Saved."


def _decide_mistake(review: Review) -> Outcome:
    fields, seen = typed_fields("cost", "comment")
    if "forgive" in request.form and _field("seen.cost") != "0":
        fields["cost"], seen["cost"] = "0", _field("seen.cost")
    edit = Edit("mistake", fields, seen, request.form["name"])
    return _save(review, "the decision on a mistake", [edit]), ""


def _drop_case(review: Review) -> Outcome:
    name = request.form["name"]
    reasons = review.opened.decisions.drop
    fields = {"dropped": _field("dropped"), "comment": _field("comment")}
    seen = {"dropped": "yes" if name in reasons else "", "comment": reasons.get(name, "")}
    edits = []
    if fields["dropped"] != seen["dropped"]:
        edits.append(Edit("case", fields, seen, name))
    return _save(review, f"the decision on {name}", edits), ""


def _set_late_policy(review: Review) -> Outcome:
    edit = Edit("late", *typed_fields("cost", "per", "comment"))
    return _save(review, "the late policy", [edit]), ""


def _mark_student(review: Review) -> Outcome:
    code = request.form["student"]
    edits = [
        Edit("mark", *typed_fields("score", "adjust", "comment"), student=code),
        Edit("extension", *typed_fields("extension"), student=code),
    ]
    fields, seen = typed_fields(*(name for name in request.form if name.startswith(PART_FIELD)))
    for name, score in fields.items():
        part = name.removeprefix(PART_FIELD)
        edits.append(Edit("mark", {"score": score}, {"score": seen[name]}, part, code))
    return _save(review, "a student's mark", edits, code), _field("next")


def _undo(review: Review) -> Outcome:
    change = review.history.take(request.form.get("change", 0, type=int))
    apply_all(review.opened, [edit.reversed() for edit in reversed(change.edits)])
    return f"Undid {change.what}.", change.student


def _merge(review: Review) -> Outcome:
    upload = request.files.get("marks")
    if not upload:
        raise Refusal("Choose the other assistant's marks.csv first.")
    before = mark_entries(review.opened)
    with temporary_folder() as folder:
        copy = folder / "marks.csv"
        upload.save(copy)
        try:
            merged = review.opened.merge_marks(copy)
        except Refusal as error:
            raise Refusal(str(error).replace(str(copy), f"Their {upload.filename}")) from None
    edits = edits_between(before, mark_entries(review.opened))
    if edits:
        review.history.add(Change("the merge", edits))
    review.merge_conflicts = merged.conflicts
    return (
        f"Took in {merged.taken} of theirs, with {plural(len(merged.conflicts), 'conflict')}.",
        "",
    )


def _write_results(review: Review) -> Outcome:
    out, assignment_name = review.opened.out, review.assignment_name
    results = in_new_process(partial(_written, out, assignment_name, review.jobs))
    review.notes_of_writing = results.notes
    if [row.score for row in results.rows] != [row.score for row in review.opened.rows()]:
        review.opened = OpenClass(out, assignment_name)  # the assignment's points were edited
    return "The files are written.", ""


def _written(out: Path, assignment_name: str | None, jobs: int) -> ClassResults:
    return mark_class(out, assignment_name, jobs)


_ACTIONS: dict[str, Callable[[Review], Outcome]] = {
    "mistake": _decide_mistake,
    "case": _drop_case,
    "late": _set_late_policy,
    "mark": _mark_student,
    "undo": _undo,
    "merge": _merge,
    "write": _write_results,
}
