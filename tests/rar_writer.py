"""Writes small archives in the RAR 5 format, as no free program does."""

import struct
import zlib

SIGNATURE = b"Rar!\x1a\x07\x01\x00"
MAIN, FILE, END = 1, 2, 5
HAS_DATA, HAS_CHECKSUM, UNIX, NORMAL_METHOD = 2, 4, 1, 3


def rar(files, compressed=True):
    blocks = [block(numbers(MAIN, 0, 0))]
    for name, text in files.items():
        content = text.encode()
        data = as_literals(content) if compressed else content
        header = numbers(FILE, HAS_DATA, len(data), HAS_CHECKSUM, len(content), 0o100644)
        header += struct.pack("<L", zlib.crc32(content))
        header += numbers(compressed * NORMAL_METHOD << 7, UNIX, len(name.encode())) + name.encode()
        blocks.append(block(header) + data)
    return SIGNATURE + b"".join(blocks) + block(numbers(END, 0, 0))


def block(header):
    sized = numbers(len(header)) + header
    return struct.pack("<L", zlib.crc32(sized)) + sized


def numbers(*values):
    """Seven bits to a byte, the lowest first."""
    data = bytearray()
    for value in values:
        while value > 127:
            data.append(value & 127 | 128)
            value >>= 7
        data.append(value)
    return bytes(data)


def as_literals(content):
    """One compressed block, in whose Huffman code each byte stands for itself."""
    bits = "".join("0001" if length in (0, 8) else "0000" for length in range(20))
    bits += "1" * 256 + "0" * 174  # literals have codes of 8 bits, and nothing else has one
    bits += "".join(f"{byte:08b}" for byte in content)
    size = (len(bits) + 7) // 8
    flags = 0xC8 | (len(bits) - 1) % 8  # the last block, with tables and a size of two bytes
    check = 0x5A ^ flags ^ size & 255 ^ size >> 8
    return struct.pack("<BBH", flags, check, size) + int(bits.ljust(8 * size, "0"), 2).to_bytes(
        size
    )
