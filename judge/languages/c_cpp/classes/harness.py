"""Makes a program of a driver's contracts, and runs each contract in a process of its own.

The submission's code runs in that process too, and may print anything. So the harness wraps its
messages in a secret, which is new in each build and is taken out of all that is reported.
"""

import re
import secrets
from dataclasses import dataclass, replace
from pathlib import Path

from judge.checks.classes.contracts import Contract
from judge.checks.endings import judge_ending
from judge.checks.session import Session
from judge.model import Judgement, Limits, Program, Run, Verdict
from judge.sandbox.command import command_for
from judge.text import printable

BEFORE_CONTRACTS = Path(__file__).with_name("harness.h")
AFTER_CONTRACTS = Path(__file__).with_name("harness_main.h")
QUICK_TRIAL_SECONDS = 0.1  # of CPU time, for each trial of `works`
PATIENT_TRIAL_SECONDS = 1
MOST_PATIENT_TRIALS = 8  # for which a run gets more time
UNCLEAR: Judgement = Verdict.REVIEW, ""  # the contract needs some member that is missing
MOOT: Judgement = Verdict.SKIPPED, ""  # another member's fault leaves nothing to see


@dataclass(frozen=True)
class _Outcome:
    judgement: Judgement
    slow_trials: int  # that were stopped by their timer


class Harness:
    """The code around a driver's contracts, and the way to run what is built from it."""

    def __init__(self, session: Session, helpers: str, sample_input: str) -> None:
        self._session = session
        self._helpers = helpers
        self._sample_input = sample_input
        self._secret = f"judged_{secrets.token_hex(16)}"

    def code(self, contracts: list[Contract], macros: dict[str, str], has_main: bool) -> str:
        """Write a program that runs any one of the contracts, given its number."""
        names = [f"contract_{number}" for number in range(len(contracts))]
        lines = [
            f"#define JUDGED_SECRET {self._secret}",
            f"#define JUDGED_CONTRACTS {', '.join(names)}",
            BEFORE_CONTRACTS.read_text(),
        ]
        if has_main:
            lines.append("#define JUDGED_HAS_MAIN")
        lines += [f"#define {key} {spelling}" for key, spelling in macros.items()]
        lines += ["namespace judged {", self._helpers]
        for number, contract in enumerate(contracts):
            lines += [f'#line 1 "contract-{number}"', f"void {names[number]}() {contract.body}"]
        lines += ['#line 1 "main"', "}", AFTER_CONTRACTS.read_text()]
        return "\n".join(lines)

    def without_secret(self, text: str) -> str:
        """Take the secret out of a compiler's message."""
        return text.replace(f"{self._secret}::", "").replace(self._secret, "")

    def run_contract(self, program: Program, number: int) -> Judgement:
        """Run a contract. If it fails, try it after the program's main, which may fill tables."""
        first = self._run_patiently(program, number, after_main=False)
        if first[0] not in (Verdict.WRONG_ANSWER, Verdict.CRASH):
            return first
        second = self._run_patiently(program, number, after_main=True)
        if second[0] in (Verdict.PASS, Verdict.REVIEW) and second != UNCLEAR:
            return second
        return first

    def _run_patiently(self, program: Program, number: int, after_main: bool) -> Judgement:
        """Run with a short timer for trials, but never let that timer cost the contract."""
        limits = self._session.assignment.limits
        outcome = self._run(program, number, after_main, QUICK_TRIAL_SECONDS, limits)
        if outcome.slow_trials and outcome.judgement[0] is not Verdict.PASS:
            extra = PATIENT_TRIAL_SECONDS * min(outcome.slow_trials + 1, MOST_PATIENT_TRIALS)
            wider = replace(
                limits,
                cpu_seconds=limits.cpu_seconds + extra,
                wall_seconds=limits.wall_seconds + 4 * extra,
            )
            outcome = self._run(program, number, after_main, PATIENT_TRIAL_SECONDS, wider)
        return outcome.judgement

    def _run(
        self, program: Program, number: int, after_main: bool, trial_seconds: float, limits: Limits
    ) -> _Outcome:
        arguments = [str(number), str(round(1000 * trial_seconds))]
        given = ""
        if after_main:
            arguments.append("after-main")
            given = self._sample_input
        command = command_for(program, limits, tuple(arguments))
        run = self._session.sandbox.run(command, given.encode(errors="surrogateescape"))
        # The report names the assignment's limit, however much was added for trials.
        return self._read_outcome(replace(run, limits=self._session.assignment.limits))

    def _read_outcome(self, run: Run) -> _Outcome:
        message = re.compile(rf"(?s){self._secret} (\w+) (.*?){self._secret}".encode())
        said = {}
        slow_trials = 0
        for word, sentence in message.findall(run.stderr):
            said[word.decode()] = printable(sentence.decode(errors="replace"))
            slow_trials += word == b"slow"
        if run.succeeded:
            return _Outcome(_conclusion(said), slow_trials)
        own_output = message.sub(b"", run.stderr).replace(self._secret.encode(), b"")
        return _Outcome(judge_ending(replace(run, stderr=own_output)), slow_trials)


def _conclusion(said: dict[str, str]) -> Judgement:
    """Take the worst conclusion, as a program that forks may reach more than one."""
    if "fail" in said:
        return Verdict.WRONG_ANSWER, said["fail"]
    if "unclear" in said:
        return UNCLEAR
    if "moot" in said:
        return Verdict.SKIPPED, said["moot"]
    if "pass" in said:
        return Verdict.PASS, said["pass"]
    return Verdict.CRASH, "The program exited in the middle of it."
