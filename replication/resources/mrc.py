"""Converts the MRC Psycholinguistic Database from its fixed-width dictionary to CSV."""

import csv
import hashlib
import io
from pathlib import Path

# First and last character of each field, from 1, as MRC's manual counts them.
FIELDS = {
    "KFFRQ": (6, 10),
    "KFCAT": (11, 12),
    "KFSMP": (13, 15),
    "T-LFRQ": (16, 21),
    "BFRQ": (22, 25),
    "FAM": (26, 28),
    "CNC": (29, 31),
    "IMG": (32, 34),
    "CMEAN": (35, 37),
}
WORD_STARTS = 52
DICTIONARY = "mrc2.dct"


def install(dictionary: Path, blob: str, table: Path) -> None:
    """Keeps the dictionary beside the table, as what the table is verified against."""
    content = dictionary.read_bytes()
    if _blob_id(content) != blob:
        raise ValueError(f"{DICTIONARY} is not the pinned blob")
    table.write_bytes(_to_csv(content))
    dictionary.replace(table.with_name(DICTIONARY))


def is_converted(table: Path, blob: str) -> bool:
    if not (dictionary := table.with_name(DICTIONARY)).is_file():
        return False
    content = dictionary.read_bytes()
    return _blob_id(content) == blob and _to_csv(content) == table.read_bytes()


def _blob_id(content: bytes) -> str:
    return hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest()


def _to_csv(dictionary: bytes) -> bytes:
    writer = csv.writer(table := io.StringIO(), lineterminator="\n")
    writer.writerow(["word", *FIELDS])
    for line in dictionary.decode("latin-1").split("\n"):
        if len(line) >= WORD_STARTS and any(values := [int(line[a - 1 : b]) for a, b in FIELDS.values()]):
            writer.writerow([line[WORD_STARTS - 1 :].partition("|")[0], *values])
    return table.getvalue().encode()
