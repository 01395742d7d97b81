"""Makes compiled Java call the assignment's classes in place of some of the library's.

A class file names everything that it uses in a table at its start, the constant pool. Only that
table is changed, so this works alike on every version of Java.
"""

import re
import struct
from collections.abc import Mapping

_POOL_START = 10  # after the magic number, the version and the number of constants
_TEXT, _LONG, _DOUBLE, _CLASS, _METHOD = 1, 5, 6, 7, 10
# The size in bytes of each other kind of constant, with its tag.
_SIZES = {3: 5, 4: 5, 5: 9, 6: 9, 7: 3, 8: 3, 9: 5, 10: 5, 11: 5, 12: 5}
_SIZES |= {15: 4, 16: 3, 17: 5, 18: 5, 19: 3, 20: 3}


def use_stand_ins(class_file: bytes, stand_ins: Mapping[str, str]) -> bytes:
    """Return the class file with its references changed.

    A key of `stand_ins` is the full name of a class, or of a static method. Its value is the
    class that takes its place, or that has a method of the same name and types.
    """
    replacements = {_internal(old): _internal(new) for old, new in stand_ins.items()}
    pool, rest = _split(class_file)
    for index, constant in enumerate(list(pool)):
        if not constant:
            continue
        if constant[0] == _TEXT:
            pool[index] = _text_constant(_rename_classes(constant[3:], replacements))
        elif constant[0] == _METHOD:
            new_owner = replacements.get(_method_name(pool, constant))
            if new_owner:
                owner_index = _add_class(pool, new_owner)
                pool[index] = struct.pack(">BH", _METHOD, owner_index) + constant[3:]
    return class_file[: _POOL_START - 2] + struct.pack(">H", len(pool)) + b"".join(pool) + rest


def _internal(name: str) -> bytes:
    return name.replace(".", "/").encode()


def _split(class_file: bytes) -> tuple[list[bytes], bytes]:
    """Return the constants by their index, and all that follows them. Unused indexes are empty."""
    count = _number_at(class_file, _POOL_START - 2)
    pool = [b""]
    position = _POOL_START
    while len(pool) < count:
        tag = class_file[position]
        size = 3 + _number_at(class_file, position + 1) if tag == _TEXT else _SIZES[tag]
        pool.append(class_file[position : position + size])
        position += size
        if tag in (_LONG, _DOUBLE):
            pool.append(b"")  # these take two indexes
    return pool, class_file[position:]


def _number_at(data: bytes, position: int) -> int:
    return int.from_bytes(data[position : position + 2], "big")


def _text_constant(text: bytes) -> bytes:
    return struct.pack(">BH", _TEXT, len(text)) + text


def _rename_classes(text: bytes, replacements: Mapping[bytes, bytes]) -> bytes:
    """Replace a class's name, where it stands alone or as `Lname;` in the types of a member."""
    if text in replacements:
        return replacements[text]
    return re.sub(rb"(?<=L)[\w/$]+(?=;)", lambda name: replacements.get(name[0], name[0]), text)


def _method_name(pool: list[bytes], method: bytes) -> bytes:
    """Return the full name of a method constant, such as java/lang/Math/random."""
    owner = pool[_number_at(method, 1)]
    name_and_types = pool[_number_at(method, 3)]
    return pool[_number_at(owner, 1)][3:] + b"/" + pool[_number_at(name_and_types, 1)][3:]


def _add_class(pool: list[bytes], name: bytes) -> int:
    pool.append(_text_constant(name))
    pool.append(struct.pack(">BH", _CLASS, len(pool) - 1))
    return len(pool) - 1
