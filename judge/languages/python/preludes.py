"""Runs a prelude as `sitecustomize`, the module that Python imports as it starts."""

import os
import shutil
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from judge.checks.play.preludes import Preludes
from judge.model import Program
from judge.programs.builder import Builder


class PythonPreludes(Preludes):
    def start_under(
        self, builder: Builder, program: Program, prelude: Path, stand_ins: Mapping[str, str]
    ) -> Program:
        folder = builder.tools.sandbox.new_folder()
        shutil.copyfile(prelude, folder / "sitecustomize.py")
        folders = filter(None, [str(folder), program.environment.get("PYTHONPATH")])
        return replace(
            program,
            environment={**program.environment, "PYTHONPATH": os.pathsep.join(folders)},
            readable=(*program.readable, folder),
        )
