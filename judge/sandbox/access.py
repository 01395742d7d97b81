"""Which of the system's files a contained command may use."""

import os
from functools import cache
from pathlib import Path

from judge.sandbox.landlock import LIST, READ, WRITE, Rule

# Not whole prefixes: people work in /usr/src, and keep their data in ~/.local/share.
TOOL_FOLDERS = ("bin", "conf", "include", "lib", "lib64", "libexec", "*-linux-gnu")
SYSTEM_PREFIXES = ("/", "/usr", "/usr/local")
SYSTEM_FILES = (
    *("usr/share", "etc/ld.so.cache", "etc/mime.types"),
    # What interpreters read as they start. Node.js reads OpenSSL's settings.
    *("etc/java*", "etc/perl", "etc/php*", "etc/R", "etc/ssl/openssl.cnf", "etc/pki/tls/openssl.*"),
    "etc/crypto-policies",
)
# The bundled answers, wherever a copy of the judge is installed.
INSTALLED_DATA = "lib*/python3*/*-packages/ccc_judge_data"


def tool_rules(tool: str, private: tuple[Path, ...]) -> list[Rule]:
    """List the rules for the system's programs and libraries, and those installed with a tool.

    The `private` paths are left out, even where they lie among those.
    """
    prefixes = set(map(Path, SYSTEM_PREFIXES))
    folder = Path(os.path.realpath(tool)).parent
    if folder.name == "bin" and folder.parent != Path(os.path.expanduser("~")):
        prefixes.add(folder.parent)
    return [*_installed_rules(frozenset(prefixes), private), (Path(os.devnull), WRITE)]


@cache
def _installed_rules(prefixes: frozenset[Path], private: tuple[Path, ...]) -> list[Rule]:
    roots: list[Path] = []
    hidden = list(private)
    for pattern in SYSTEM_FILES:
        roots += Path("/").glob(pattern)
    for prefix in prefixes:
        hidden += prefix.glob(INSTALLED_DATA)
        for pattern in TOOL_FOLDERS:
            roots += prefix.glob(pattern)
    really_hidden = [Path(os.path.realpath(path)) for path in hidden]
    rules = []
    for root in set(map(Path.resolve, roots)):
        rules += _rules_without(root, really_hidden)
    return rules


def _rules_without(root: Path, hidden: list[Path]) -> list[Rule]:
    """Allow reading all beneath `root` but the hidden paths.

    Landlock only allows, so a folder with something to hide is allowed entry by entry.
    """
    inside = [path for path in hidden if str(path).startswith(f"{root}/")]
    if not inside:
        return [(root, READ)]
    rules = [(root, LIST)]  # Python lists a folder before it imports from it
    for entry in root.iterdir():
        if entry not in inside and not entry.is_symlink():
            rules += _rules_without(entry, inside)
    return rules
