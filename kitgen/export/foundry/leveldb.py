"""A compendium pack, which is a LevelDB database.

The bindings for Python have no wheels for Windows or Apple Silicon. None is needed for a new database: it is a
manifest and one write-ahead log, which LevelDB turns into tables when it first opens them.
"""

import struct
from collections.abc import Iterator, Mapping

import google_crc32c

BLOCK = 32768
HEADER = 7
"""A fragment's checksum, length and kind."""
FRAGMENT_KINDS = {(True, True): 1, (True, False): 2, (False, False): 3, (False, True): 4}
"""By whether it is its record's first, and whether it is its last."""
CHECKSUM_MASK = 0xA282EAD8
WORD = 0xFFFFFFFF

COMPARATOR_TAG = b"\x01"
LOG_NUMBER_TAG = b"\x02"
NEXT_FILE_TAG = b"\x03"
LAST_SEQUENCE_TAG = b"\x04"
PUT_TAG = b"\x01"
MANIFEST = "MANIFEST-000002"
LOG_NUMBER = 3


def database(entries: Mapping[str, bytes]) -> dict[str, bytes]:
    """Returns the files of a database that holds these keys and values, by name."""
    settings = [
        COMPARATOR_TAG + _counted(b"leveldb.BytewiseComparator"),
        LOG_NUMBER_TAG + _varint(LOG_NUMBER),
        NEXT_FILE_TAG + _varint(LOG_NUMBER + 1),
        LAST_SEQUENCE_TAG + _varint(0),
    ]
    first_sequence_and_count = struct.pack("<QI", 1, len(entries))
    puts = [PUT_TAG + _counted(key.encode()) + _counted(value) for key, value in entries.items()]
    return {
        "CURRENT": f"{MANIFEST}\n".encode(),
        MANIFEST: b"".join(_fragments(b"".join(settings))),
        f"{LOG_NUMBER:06}.log": b"".join(_fragments(first_sequence_and_count + b"".join(puts))),
    }


def _fragments(record: bytes) -> Iterator[bytes]:
    """A log of one record, cut so that each fragment but the last fills a block."""
    room = BLOCK - HEADER
    for start in range(0, len(record), room):
        kind = bytes([FRAGMENT_KINDS[start == 0, start + room >= len(record)]])
        data = record[start : start + room]
        yield struct.pack("<IH", _checksum(kind + data), len(data)) + kind + data


def _varint(number: int) -> bytes:
    """Seven bits a byte, lowest first."""
    if number < 0x80:
        return bytes([number])
    return bytes([number & 0x7F | 0x80]) + _varint(number >> 7)


def _counted(data: bytes) -> bytes:
    return _varint(len(data)) + data


def _checksum(data: bytes) -> int:
    """CRC-32C, rotated and offset as LevelDB stores it."""
    crc: int = google_crc32c.value(data)
    return ((crc >> 15 | crc << 17) + CHECKSUM_MASK) & WORD
