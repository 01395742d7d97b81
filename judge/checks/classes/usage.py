"""Whether a program really uses a class: the linker keeps only the code that main can reach."""

import re

from judge.checks.classes.locate import Copy, Found


def used_classes(copy: Copy) -> set[str] | None:
    """Their required names. None if this machine's tools can't tell."""
    symbols = copy.rebuilder.reachable_symbols()
    if symbols is None:
        return None
    used = {name for name, found in copy.classes.items() if _does_work(found, symbols)}
    # What a class is made of is used along with it, even if it has no code of its own to run.
    held = {
        t.removesuffix("[]") for n in used for m in copy.classes[n].required.members for t in m.type
    }
    return used | (held & copy.classes.keys())


def _does_work(found: Found, symbols: str) -> bool:
    """Making an object is no use of it, and nor is what its constructor may call to fill it."""
    methods = [m for m in found.required.members if not m.type and m.name != found.required.name]
    setup = [m for m in methods if not m.takes and m.returns == ("void",)]
    idle = {name for m in setup for name in (m.name, *m.also_named)} if setup != methods else set()
    reached = set(
        re.findall(
            rf"(?m)^\w* [TtWw] (?:[\w:]+::|\(anonymous namespace\)::|\S+ )?{found.name}::(\w+)",
            symbols,
        )
    )
    return bool(reached - idle - {found.name, "operator"}) if methods else bool(reached)
