"""Builds an assignment's driver against one copy of the classes, and runs its checks.

A driver is C++ with blocks of this form, each of which runs in a process of its own:

    CONTRACT(Stack_pop, "gives the newest item", Stack_push) {
        ...
    }

It names the member that it tests and any others that it needs. Each such name is a macro for the
program's own spelling, and is defined only if the member can be used.
"""

import re
from dataclasses import dataclass
from pathlib import Path

from judge.checks.classes.locate import Copy
from judge.checks.classes.shape import member_key
from judge.checks.endings import judge_ending
from judge.checks.session import Session
from judge.errors import AssignmentError
from judge.model import Part, Program, Verdict
from judge.sandbox.command import command_for
from judge.storage.yamlfile import read_text
from judge.text import suggestion

_BLOCK = re.compile(r'(?ms)^CONTRACT\((\w+),\s*"([^"]+)"([\w,\s]*)\)\s*(\{.*?^\})')
_CONCLUSION = re.compile(r"\n@@(pass|fail|unclear|moot) (.*)\n\Z")
_VERDICTS = {
    "pass": Verdict.PASS,
    "fail": Verdict.WRONG_ANSWER,
    "unclear": Verdict.REVIEW,  # it needs some member that is missing
    "moot": Verdict.SKIPPED,  # another member's fault leaves nothing to see
}
_MAIN = """
void (*const contracts[])() = {{{names}0}};
int chosen;
#ifndef BEFORE_EACH
#define BEFORE_EACH
#endif
void run_chosen() {{ BEFORE_EACH contracts[chosen](); conclude("pass", ""); }}
}}
int main(int count, char** words) {{
    for (char* at = words[1]; *at; at++) judged::chosen = 10 * judged::chosen + *at - '0';
    if (count > 2) {{ judged::c_at_exit(judged::run_chosen); {call} }}
    judged::run_chosen();
}}
"""


@dataclass(frozen=True)
class Contract:
    member: str
    sentence: str
    needs: tuple[str, ...]
    body: str


@dataclass(frozen=True)
class Driver:
    helpers: str = ""
    contracts: tuple[Contract, ...] = ()

    def code(self, copy: Copy, macros: dict[str, str], chosen: list[Contract]) -> str:
        lines = [f"#define {key} {name}" for key, name in macros.items()]
        lines += ["namespace judged {", self.helpers]
        for number, contract in enumerate(chosen):
            lines += [f'#line 1 "contract-{number}"', f"void contract_{number}() {contract.body}"]
        names = "".join(f"contract_{number}, " for number in range(len(chosen)))
        call = "judged::call_main(judged_main, words);" * (copy.host == copy.rebuilder.main)
        return "\n".join([*lines, '#line 1 "main"', _MAIN.format(names=names, call=call)])


def read_driver(part: Part) -> Driver:
    members = [member_key(each.name, member) for each in part.classes for member in each.members]
    text = "\n".join(_checked_text(file, members) for file in part.driver)
    contracts = (
        Contract(member, sentence, tuple(re.findall(r"\w+", needs)), body)
        for member, sentence, needs, body in _BLOCK.findall(text)
    )
    return Driver(_BLOCK.sub("", text), tuple(contracts))


def _checked_text(file: Path, members: list[str]) -> str:
    """Refuses a contract that would never run."""
    text = read_text(file)
    for start in re.finditer(r"(?m)^[ \t]*(CONTRACT\b|#\s*include)", text):
        place = f"{file}, line {text.count(chr(10), 0, start.start()) + 1}"
        if start[1] != "CONTRACT":
            raise AssignmentError(f"{place}: a driver can't include headers")
        if not (block := _BLOCK.match(text, start.start())):
            form = 'CONTRACT(Class_member, "sentence") { ... }'
            raise AssignmentError(f"{place}: write {form}, starting and ending at the left margin")
        for name in [block[1], *re.findall(r"\w+", block[3])]:
            if name not in members:
                raise AssignmentError(
                    f"{place}: no member is '{name}'. {suggestion(name, members)}"
                )
    return text


def run_contract(
    session: Session, driver: Program, number: int, sample: str
) -> tuple[Verdict, str]:
    """A failure gets a second try after the program's own main, which may fill tables first."""
    first = _run(session, driver, (str(number),), "")
    if first[0] in (Verdict.WRONG_ANSWER, Verdict.CRASH):
        second = _run(session, driver, (str(number), "after-main"), sample)
        return second if second[0] is Verdict.PASS else first
    return first


def _run(
    session: Session, driver: Program, words: tuple[str, ...], given: str
) -> tuple[Verdict, str]:
    run = session.sandbox.run(command_for(driver, session.assignment.limits, words), given.encode())
    if run.succeeded and (said := _CONCLUSION.search(run.stderr.decode(errors="replace"))):
        return _VERDICTS[said[1]], said[2]
    if run.succeeded:
        return Verdict.CRASH, "The program exited in the middle of it."
    return judge_ending(run)
