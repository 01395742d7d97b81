"""Adds findings to what a kind of check has judged. This is the way into the folder."""

from judge.checks.cases.kind import JudgedPart
from judge.checks.kind import Checked
from judge.checks.session import Session
from judge.errors import describe_fault
from judge.feedback.warnings.luck import notes_on_luck


def add_findings(checked: Checked, session: Session) -> None:
    for judged in checked.details:
        if isinstance(judged, JudgedPart):
            notes = notes_on_luck(session, judged.part, judged.runs)
            checked.notes += [note for note in notes if note not in checked.notes]
            if any(run.result.is_failure for run in judged.runs):
                _explain_cases(checked, session, judged)


def _explain_cases(checked: Checked, session: Session, judged: JudgedPart) -> None:
    """Explain a part's failures. The imports are here, as a program that passes needs none."""
    part, runs, marker = judged.part, judged.runs, judged.marker
    if part.spec.memory:
        from judge.feedback.explain.memory import explain_memory

        checked.findings += explain_memory(session, runs)
    if part.spec.validator:
        from judge.feedback.explain.validated import explain_validated

        checked.findings += explain_validated(part, [run for run in runs if not run.memory_fault])
    if marker is None:
        return
    from judge.feedback.explain.findings import explain, explain_form, note_on_right_features

    try:
        checked.findings += explain_form(session, part, runs, marker)
        mistakes = explain(session, part, runs, marker)
        searched = {finding.key for finding in checked.findings}  # in an earlier part
        checked.findings += mistakes
        if any(each.shares for each in mistakes):
            checked.notes += note_on_right_features(part, runs, marker)
        if session.options.find_lines and any(each.key not in searched for each in mistakes):
            from judge.feedback.repair.lines import LineSearch

            checked.findings = LineSearch(session, part, runs, marker).with_hints(checked.findings)
    except Exception as error:  # a finding never changes a verdict, not even by failing
        checked.notes.append(f"Part {part.name} could not be explained. {describe_fault(error)}")
