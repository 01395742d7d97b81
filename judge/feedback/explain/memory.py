"""Gives each kind of memory error in a part a finding, with the student's lines."""

from dataclasses import replace

from judge.checks.cases.inputs.trials import size
from judge.checks.cases.spec import CaseRun
from judge.checks.session import Session
from judge.feedback.explain.examples import example_finding
from judge.feedback.explain.keys import for_this_code_alone
from judge.languages.c_cpp.memory.report import LEAK, MemoryFault
from judge.model import Finding

LEAK_ADVICE = "Free what this line allocates, on every path, before the last pointer to it is lost."


def explain_memory(session: Session, runs: list[CaseRun]) -> list[Finding]:
    """Return the findings. A fault that only hidden cases show has none."""
    by_key: dict[str, list[tuple[CaseRun, MemoryFault]]] = {}
    for run in runs:
        if run.memory_fault:
            by_key.setdefault(run.memory_fault.key, []).append((run, run.memory_fault))
    findings = []
    for alike in by_key.values():
        visible = [(run, fault) for run, fault in alike if not run.case.hidden]
        if visible:
            checks = tuple(run.result.check for run, _ in alike)
            finding = replace(_finding(visible), checks=checks)
            # A stub may have the same error. Only right answers show that there is work behind it.
            if sum(not _is_right(run) for run, _ in alike) > sum(map(_is_right, runs)):
                finding = for_this_code_alone(finding, session)
            findings.append(finding)
    return findings


def _is_right(run: CaseRun) -> bool:
    if run.memory_fault:
        return run.memory_fault.is_only_fault
    return run.is_right


def _finding(visible: list[tuple[CaseRun, MemoryFault]]) -> Finding:
    visible = sorted(visible, key=lambda pair: (pair[1].location is None, size(pair[0])))
    example, fault = visible[0]
    finding = example_finding(example, [run for run, _ in visible])
    rows = [*finding.context, ("error", fault.error)]
    if fault.location:
        rows += [("at", str(fault.location)), ("", fault.code)]
    locations = dict.fromkeys(each.location for _, each in visible if each.location)
    message = "The program has a memory error"
    advice = ""
    if fault.key == LEAK:
        message = "The program leaks memory"
        advice = LEAK_ADVICE if fault.location else ""
    if not fault.location:
        message += f": {fault.error}"
        rows.pop()
    return replace(
        finding,
        message=message,
        cause=fault.key,
        key=fault.key,
        context=tuple(rows),
        advice=advice,
        locations=tuple(locations),
    )
