"""Gives each kind of memory error in a part a finding, with the student's lines."""

from dataclasses import replace

from judge.checks.cases.inputs.trials import size
from judge.checks.cases.spec import LEAK, CaseRun, MemoryFault
from judge.checks.crashes import Trace
from judge.checks.session import Session
from judge.feedback.explain.examples import finding_for
from judge.feedback.explain.keys import for_this_code_alone
from judge.model import Finding

LEAK_ADVICE = "This line allocates the memory. Free it before the last pointer to it is lost."


def explain_memory(session: Session, runs: list[CaseRun]) -> list[Finding]:
    """Return the findings. A fault that only hidden cases show has none."""
    by_key: dict[str, list[tuple[CaseRun, MemoryFault]]] = {}
    for run in runs:
        if run.memory_fault:
            by_key.setdefault(run.memory_fault.key, []).append((run, run.memory_fault))
    findings = []
    for alike in by_key.values():
        if any(not run.case.hidden for run, _ in alike):
            finding = _finding(alike)
            # A stub may have the same error. Only right answers show that there is work behind it.
            if sum(not _is_right(run) for run, _ in alike) > sum(map(_is_right, runs)):
                finding = for_this_code_alone(finding, session)
            findings.append(finding)
    return findings


def _is_right(run: CaseRun) -> bool:
    if run.memory_fault:
        return run.memory_fault.is_only_fault
    return run.is_right


def _finding(alike: list[tuple[CaseRun, MemoryFault]]) -> Finding:
    visible = [(run, fault) for run, fault in alike if not run.case.hidden]
    visible.sort(key=lambda pair: (pair[1].location is None, size(pair[0])))
    example, fault = visible[0]
    message = "The program leaks memory" if fault.key == LEAK else "The program has a memory error"
    runs = [run for run, _ in alike]
    if fault.location is None:
        return finding_for(example, runs, f"{message}: {fault.error}", fault.key, fault.key)
    advice = LEAK_ADVICE if fault.key == LEAK else ""
    place = Trace(fault.location, fault.code, fault.error)
    finding = finding_for(example, runs, message, fault.key, fault.key, advice, [place])
    locations = dict.fromkeys(each.location for _, each in visible if each.location)
    return replace(finding, locations=tuple(locations))
