"""How soon the marking page answers in a large class."""

import json
import re
import shutil
import time

from helpers import COMMAND
from review_server import SAMPLE_CLASS, serving
from timing import seconds

STUDENTS = 2000


def large_class(folder):
    """The sample class, with its evidence copied until there are 2,000 students."""
    out = folder / "out"
    seconds(COMMAND, "grade", *SAMPLE_CLASS, "--out", out)
    _multiply(out / "evidence")
    start = time.perf_counter()
    with serving(out) as server:
        figures = [f"start {time.perf_counter() - start:.2f} s"]
        student = re.search(r"/students/(\w+)", server.ask("/students").text)
        price = {"do": "mistake", "name": _commonest_mistake(server), "cost": "1"}
        drop = {"do": "case", "name": "main/cases/halfway-mean", "dropped": "yes"}
        requests = {
            "mistakes": ("/", None),
            "cases": ("/cases", None),
            "queue": ("/queue", None),
            "students": ("/students", None),
            "one student": (student[0], None),
            "finish": ("/finish", None),
            "a price": ("/", price),
            "a drop": ("/cases", drop),
            "a mark": (student[0], {"do": "mark", "student": student[1], "score": "3"}),
        }
        for name, (path, form) in requests.items():
            start = time.perf_counter()
            answer = server.ask(path, form)
            if form:
                assert answer.status == 303, name
                answer = server.ask(answer.headers["Location"].partition("#")[0])
                assert "Saved." in answer.text
            assert answer.status == 200
            figures.append(f"{name} {time.perf_counter() - start:.2f} s")
    return ", ".join(figures)


def _commonest_mistake(server):
    return re.search(r'id="mistake-([^"]+)"', server.ask("/").text)[1]


def _multiply(evidence):
    stored = json.loads((evidence / "class.json").read_text())
    originals = list(zip(stored["students"], stored["folders"], strict=True))
    for number in range(len(originals), STUDENTS):
        student, folder = originals[number % len(originals)]
        stored["students"].append({**student, "id": str(10_000 + number)})
        stored["folders"].append(f"copy_{number}")
        shutil.copytree(evidence / folder, evidence / f"copy_{number}")
    (evidence / "class.json").write_text(json.dumps(stored))
