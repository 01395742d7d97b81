"""The frozen values that pass between the stages."""

from judge.model.assignment import (
    Assignment,
    Case,
    Comparison,
    Hook,
    Kind,
    Misreading,
    Options,
    Part,
    RequiredProgram,
    WrongSolution,
)
from judge.model.evidence import CaseRun, Difference, Finding, Result
from judge.model.marks import Mark, PartReport, Report
from judge.model.program import BuildRules, Program, Runtime, Submission
from judge.model.run import MB, Limit, Limits, Run
from judge.model.verdicts import Judgement, Status, Verdict

__all__ = [
    "MB",
    "Assignment",
    "BuildRules",
    "Case",
    "CaseRun",
    "Comparison",
    "Difference",
    "Finding",
    "Hook",
    "Judgement",
    "Kind",
    "Limit",
    "Limits",
    "Mark",
    "Misreading",
    "Options",
    "Part",
    "PartReport",
    "Program",
    "Report",
    "RequiredProgram",
    "Result",
    "Run",
    "Runtime",
    "Status",
    "Submission",
    "Verdict",
    "WrongSolution",
]
