"""Joins strips of a GIF frame that Pillow compressed one by one, so that a strip can be compressed once.

Pillow's stream is: a clear code, the data, an end code. Putting a clear code in place of the end code
lets the next strip's data follow, since a decoder then stands just as it did at the start.
"""

from collections.abc import Iterable
from typing import NamedTuple

from PIL import Image

_BLOCK = 255


class Strip(NamedTuple):
    """The data codes as one number, lowest bit first, and the width in bits of the code that comes next."""

    codes: int
    length: int
    next_width: int


def compressed(image: Image.Image, bits: int) -> Strip:
    """`bits` is the GIF's minimum code size: every pixel must be less than 2 ** bits."""
    blocks, data, at = image.tobytes("gif", "L", bits), bytearray(), 0
    while at < len(blocks):
        data += blocks[at + 1 : at + 1 + blocks[at]]
        at += 1 + blocks[at]
    codes = int.from_bytes(data, "little") >> (bits + 1)
    # The end code is 2 ** bits + 1, and only zeros follow it.
    length = codes.bit_length() - (bits + 1)
    return Strip(codes & ((1 << length) - 1), length, _width_after(length, bits))


def _width_after(length: int, bits: int) -> int:
    """Each code adds a table entry; codes widen as the table doubles, and a full table is cleared."""
    while True:
        for width in range(bits + 1, 13):
            length -= width * (2**bits - 1 if width == bits + 1 else 2 ** (width - 1))
            if length < 0:
                return width
        if length == 0:
            return 12
        length -= 12


def joined(strips: Iterable[Strip], bits: int) -> bytes:
    """The image data of a frame made of these strips, from the top down."""
    stream, at, width = 0, 0, bits + 1
    for strip in strips:
        stream |= (1 << bits | strip.codes << width) << at
        at, width = at + width + strip.length, strip.next_width
    stream |= ((1 << bits) + 1) << at
    data = stream.to_bytes((at + width + 7) // 8, "little")
    *full, last = [data[start : start + _BLOCK] for start in range(0, len(data), _BLOCK)]
    return b"%b%c%b\0" % (bytes([_BLOCK]).join([bytes([bits]), *full]), len(last), last)
