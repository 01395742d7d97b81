"""Tries whether this machine can read a RAR. Some programs that claim to do so can't."""

from pathlib import Path

from judge.errors import Refusal
from judge.submission import other_archives
from judge.submission.formats import RAR
from judge.submission.quota import Quota

# It holds one short file of text, which is compressed, so that it takes a program to read it.
SAMPLE_RAR = bytes.fromhex(
    "526172211a070100c51a33320301000092f645b21202026c0428a48302f81a5e2c800301026f6bcdff6800100000"
    "00100000000000ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff00000000000000"
    "000000000000000000000000000001bdadbdadbdadbdadbdadbdadbdadbdadbdadbdadbdadbdadbdadbdadbdadbd"
    "adbdadbdadbdadbdac19b23a3503050000"
)


def fault_in_reading_rar(folder: Path, contained: bool) -> str | None:
    """Unpack a small RAR in this folder. Return what to do about it if that fails."""
    sample = folder / "sample.rar"
    sample.write_bytes(SAMPLE_RAR)
    try:
        other_archives.extract(sample, RAR, folder / "unpacked", Quota(), "The sample", contained)
    except Refusal as error:
        return str(error)
    return None
