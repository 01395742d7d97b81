"""Makes compiled Java call the assignment's classes in place of some of the library's.

A class file names everything that it uses in a table at its start, the constant pool. Only that
table is changed, so this works alike on every version of Java.
"""

import re
import struct
from collections.abc import Mapping

from judge.languages.java.building.class_file import (
    CLASS,
    METHOD,
    POOL_START,
    TEXT,
    member_of,
    split,
)


def use_stand_ins(class_file: bytes, stand_ins: Mapping[str, str]) -> bytes:
    """Return the class file with its references changed.

    A key of `stand_ins` is the full name of a class, or of a static method. Its value is the
    class that takes its place, or that has a method of the same name and types.
    """
    replacements = {_internal(old): _internal(new) for old, new in stand_ins.items()}
    pool, rest = split(class_file)
    for index, constant in enumerate(list(pool)):
        if not constant:
            continue
        if constant[0] == TEXT:
            pool[index] = _text_constant(_rename_classes(constant[3:], replacements))
        elif constant[0] == METHOD:
            new_owner = replacements.get(_method_name(pool, constant))
            if new_owner:
                owner_index = _add_class(pool, new_owner)
                pool[index] = struct.pack(">BH", METHOD, owner_index) + constant[3:]
    return class_file[: POOL_START - 2] + struct.pack(">H", len(pool)) + b"".join(pool) + rest


def _internal(name: str) -> bytes:
    return name.replace(".", "/").encode()


def _text_constant(text: bytes) -> bytes:
    return struct.pack(">BH", TEXT, len(text)) + text


def _rename_classes(text: bytes, replacements: Mapping[bytes, bytes]) -> bytes:
    """Replace a class's name, where it stands alone or as `Lname;` in the types of a member."""
    if text in replacements:
        return replacements[text]
    return re.sub(rb"(?<=L)[\w/$]+(?=;)", lambda name: replacements.get(name[0], name[0]), text)


def _method_name(pool: list[bytes], reference: bytes) -> bytes:
    """Return the full name of a method constant, such as java/lang/Math/random."""
    owner, name, _ = member_of(pool, reference)
    return owner + b"/" + name


def _add_class(pool: list[bytes], name: bytes) -> int:
    pool.append(_text_constant(name))
    pool.append(struct.pack(">BH", CLASS, len(pool) - 1))
    return len(pool) - 1
