"""Runs inside Pyodide, and writes its wasm with zeros for the tables of the East Asian codecs.

Those tables are 300 kB of the download, and nothing can use them: their modules under
`encodings` do not ship. Zeros compress to nothing, and leave every address as it was.
"""

import ctypes
from collections.abc import Iterator
from importlib import import_module
from io import SEEK_CUR, BytesIO
from pathlib import Path

CODECS = ("_codecs_cn", "_codecs_hk", "_codecs_jp", "_codecs_kr", "_codecs_tw")
CAPSULE_NAME = b"multibytecodec.map"
SHAPED_OTHERWISE = "__map_jisx0213_pair"
BYTES_A_CHARACTER = 2

WASM_HEADER = b"\0asm\1\0\0\0"
DATA_SECTION = 11
ADDRESS_START, ADDRESS_END = b"\x00\x41", b"\x0b"  # of a segment with a fixed address


# These two are `dbcs_index` and `dbcs_map` in CPython's Modules/cjkcodecs/cjkcodecs.h.
class Row(ctypes.Structure):
    _fields_ = (("address", ctypes.c_void_p), ("first", ctypes.c_ubyte), ("last", ctypes.c_ubyte))


class Charset(ctypes.Structure):
    _fields_ = (
        ("name", ctypes.c_char_p),
        ("encoding", ctypes.POINTER(Row * 256)),
        ("decoding", ctypes.POINTER(Row * 256)),
    )


def _charsets() -> Iterator[Charset]:
    pointer_in = ctypes.pythonapi.PyCapsule_GetPointer
    pointer_in.argtypes, pointer_in.restype = (ctypes.py_object, ctypes.c_char_p), ctypes.c_void_p
    for codec in CODECS:
        for name, capsule in vars(import_module(codec)).items():
            if name.startswith("__map_") and name != SHAPED_OTHERWISE:
                yield Charset.from_address(pointer_in(capsule, CAPSULE_NAME))


def _table_addresses() -> set[int]:
    """Of every byte of every table, in memory."""
    tables = [table for each in _charsets() for table in (each.encoding, each.decoding) if table]
    rows = [row for table in tables for row in table.contents if row.address]
    return {
        row.address + offset
        for row in rows
        for offset in range((row.last - row.first + 1) * BYTES_A_CHARACTER)
    }


def _number(wasm: BytesIO) -> int:
    """The next number, which is in LEB128."""
    [byte] = wasm.read(1)
    return byte if byte < 0x80 else byte - 0x80 + (_number(wasm) << 7)


def _expect(wasm: BytesIO, wanted: bytes) -> None:
    if wasm.read(len(wanted)) != wanted:
        raise ValueError("This Pyodide lays its data out differently: revisit this script.")


def _segments(wasm: BytesIO) -> Iterator[tuple[int, int, int]]:
    """Each piece of data: its address in memory, its place in the file, and its length."""
    _expect(wasm, WASM_HEADER)
    while _number(wasm) != DATA_SECTION:
        wasm.seek(_number(wasm), SEEK_CUR)
    _number(wasm)  # the section's length
    for _ in range(_number(wasm)):
        _expect(wasm, ADDRESS_START)
        address = _number(wasm)
        _expect(wasm, ADDRESS_END)
        length = _number(wasm)
        yield address, wasm.tell(), length
        wasm.seek(length, SEEK_CUR)


def blank_tables(source: str, target: str) -> None:
    wasm, unused = bytearray(Path(source).read_bytes()), _table_addresses()
    for address, place, length in _segments(BytesIO(wasm)):
        for each in unused.intersection(range(address, address + length)):
            wasm[place + each - address] = 0
    Path(target).write_bytes(wasm)


if __name__ == "__main__":
    blank_tables(*globals()["ARGUMENTS"])
