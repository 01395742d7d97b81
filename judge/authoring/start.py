"""Starts a new assignment, from a small example or from a bundled one."""

import re
import shutil
from pathlib import Path

import msgspec

from judge.assignment.load import FILE_NAME, bundled, bundled_folder
from judge.assignment.schema import AssignmentFile, CaseFile
from judge.errors import Refusal
from judge.text import suggestion

STARTER = Path(__file__).with_name("starter")
SCHEMAS = {"assignment": AssignmentFile, "cases": CaseFile}
_CLUTTER = shutil.ignore_patterns("__pycache__")


def json_schema(name: str) -> bytes:
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return (
        msgspec.json.format(
            msgspec.json.encode(schema | _loosen(msgspec.json.schema(SCHEMAS[name])))
        )
        + b"\n"
    )


def start(folder: Path, source: str | None) -> None:
    if source is not None and source not in bundled():
        raise Refusal(f"No assignment '{source}' is bundled. {suggestion(source, bundled())}")
    if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
        raise Refusal(f"{folder} exists and is not an empty folder")
    shutil.copytree(
        bundled()[source].parent if source else STARTER,
        folder,
        ignore=_CLUTTER,
        dirs_exist_ok=True,
        copy_function=shutil.copyfile,
    )
    folder.chmod(0o755)
    if source:
        code = bundled_folder().parent / "reference" / source
        shutil.copytree(code, folder / "reference", ignore=_CLUTTER, copy_function=shutil.copyfile)
    file = folder / FILE_NAME
    text = re.sub(r"\.\./\.\./reference/\w+/", "reference/", file.read_text(encoding="utf-8"))
    file.write_text(
        f"# yaml-language-server: $schema=assignment.schema.json\n{text}", encoding="utf-8"
    )
    for name in SCHEMAS:
        (folder / f"{name}.schema.json").write_bytes(json_schema(name))


def _loosen(schema: dict[str, object]) -> dict[str, object]:
    """An editor reads 42 as a number, where the judge takes any value as the text that it is."""
    if schema.get("type") == "string":
        schema["type"] = ["string", "number", "boolean"]
    for value in schema.values():
        for inner in value if isinstance(value, list) else [value]:
            if isinstance(inner, dict):
                _loosen(inner)
    return schema
