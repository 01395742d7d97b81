"""Reads the table at the start of a class file, the constant pool, which names all that it uses."""

POOL_START = 10  # after the magic number, the version and the number of constants
TEXT, CLASS, FIELD, METHOD, INTERFACE_METHOD = 1, 7, 9, 10, 11
_LONG, _DOUBLE = 5, 6
# The size in bytes of each other kind of constant, with its tag.
_SIZES = {3: 5, 4: 5, 5: 9, 6: 9, 7: 3, 8: 3, 9: 5, 10: 5, 11: 5, 12: 5}
_SIZES |= {15: 4, 16: 3, 17: 5, 18: 5, 19: 3, 20: 3}


def split(class_file: bytes) -> tuple[list[bytes], bytes]:
    """Return the constants by their index, and all that follows them. Unused indexes are empty.

    Raises LookupError for a kind of constant that is newer than this code.
    """
    count = _number_at(class_file, POOL_START - 2)
    pool = [b""]
    position = POOL_START
    while len(pool) < count:
        tag = class_file[position]
        size = 3 + _number_at(class_file, position + 1) if tag == TEXT else _SIZES[tag]
        pool.append(class_file[position : position + size])
        position += size
        if tag in (_LONG, _DOUBLE):
            pool.append(b"")  # these take two indexes
    return pool, class_file[position:]


def member_of(pool: list[bytes], reference: bytes) -> tuple[bytes, bytes, bytes]:
    """Return the class, the name and the type of the field or method that a constant refers to."""
    owner = pool[_number_at(reference, 1)]
    name_and_type = pool[_number_at(reference, 3)]

    def text(holder: bytes, position: int) -> bytes:
        return pool[_number_at(holder, position)][3:]

    return text(owner, 1), text(name_and_type, 1), text(name_and_type, 3)


def _number_at(data: bytes, position: int) -> int:
    return int.from_bytes(data[position : position + 2], "big")
