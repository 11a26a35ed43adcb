"""Converts the MRC Psycholinguistic Database from its fixed-width dictionary to CSV."""

import csv
import io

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


def to_csv(dictionary: bytes) -> bytes:
    writer = csv.writer(table := io.StringIO(), lineterminator="\n")
    writer.writerow(["word", *FIELDS])
    for line in dictionary.decode("latin-1").split("\n"):
        if len(line) >= WORD_STARTS and any(values := [int(line[a - 1 : b]) for a, b in FIELDS.values()]):
            writer.writerow([line[WORD_STARTS - 1 :].partition("|")[0], *values])
    return table.getvalue().encode()
