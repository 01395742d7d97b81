"""Reads a labelled task, and grades its class with the command that is being measured."""

import json
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import click
import msgspec

Mark = Annotated[float, msgspec.Meta(ge=0, le=100)]


class Edit(msgspec.Struct, forbid_unknown_fields=True):
    old: str
    new: str


class Label(msgspec.Struct, forbid_unknown_fields=True):
    file: str
    fair: tuple[Mark, Mark]
    fault: str
    review: bool = False
    lines: list[str] = []
    base: str | None = None
    edits: list[Edit] = []

    def __post_init__(self):
        if self.fair[0] > self.fair[1]:
            raise ValueError(f"The range of {self.file} must start with its lower end")


@dataclass
class Graded:
    task: str
    label: Label
    mark: float
    status: str
    headline: str
    faulty_lines: set[int]
    shown_lines: set[int]
    mistakes: int  # findings that are not about form

    @property
    def name(self):
        return f"{self.task}/{self.label.file}"


def find_tasks(folder):
    return sorted(path.parent for path in folder.rglob("labels.yaml"))


def read_labels(task):
    path = task / "labels.yaml"
    try:
        labels = msgspec.yaml.decode(path.read_bytes(), type=list[Label])
    except msgspec.DecodeError as error:
        raise click.ClickException(f"{path}: {error}") from error
    if len({Path(label.file).stem for label in labels}) != len(labels):
        raise click.ClickException(f"{path}: Two submissions have the same name")
    handed_in = {file.name for file in task.glob("class/*") if file.is_file()}
    if odd := handed_in ^ {label.file for label in labels if not label.base}:
        raise click.ClickException(f"{path}: No label, or no file, for {', '.join(sorted(odd))}")
    return labels


def source_of(task, label):
    source = (task / (label.base or f"class/{label.file}")).read_bytes()
    for edit in label.edits:
        if source.count(edit.old.encode()) != 1:
            raise click.ClickException(f"{task.name}/{label.file}: {edit.old!r} must occur once")
        source = source.replace(edit.old.encode(), edit.new.encode())
    return source


def faulty_lines(task, label):
    lines = source_of(task, label).splitlines()
    numbers = set()
    for text in label.lines:
        found = {number for number, line in enumerate(lines, 1) if text.encode() in line}
        if not found:
            raise click.ClickException(f"{task.name}/{label.file}: No line has {text!r}")
        numbers |= found
    return numbers


def grade(task, folder, command, options):
    """Grade the task's class in an empty folder, and pair each report with its label."""
    labels = read_labels(task)
    faulty = {label.file: faulty_lines(task, label) for label in labels}
    (folder / "class").mkdir(parents=True)
    for label in labels:
        (folder / "class" / label.file).write_bytes(source_of(task, label))
    reports = run_grade(task, folder, command, options)
    graded = []
    for label in labels:
        report = reports[Path(label.file).stem]
        findings = report["findings"]
        graded.append(
            Graded(
                task=task.name,
                label=label,
                mark=100 * report["score"] / report["max_score"],
                status=report["status"],
                headline=findings[0]["message"] if findings else "",
                faulty_lines=faulty[label.file],
                shown_lines={place["line"] for found in findings for place in found["locations"]},
                mistakes=sum(found["kind"] == "substance" for found in findings),
            )
        )
    return graded


def run_grade(task, folder, command, options):
    if not shutil.which(command):
        raise click.ClickException(f"There is no command {command}")
    results = folder / "results"
    arguments = [folder / "class", "--assignment", task / "assignment", "--out", results]
    done = subprocess.run([command, "grade", *arguments, *options], capture_output=True, text=True)
    # Status 2 also means that someone has no score, and figures without them would mislead.
    if done.returncode not in (0, 1) or not (results / "results.json").exists():
        raise click.ClickException(f"{task.name} was not graded:\n{done.stdout}{done.stderr}")
    reports = json.loads((results / "results.json").read_bytes())
    return {report["submission"]: report for report in reports}
