"""The English Lexicon Project's variables, under TAALES's names."""

import math
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean

import pandas as pd

# For each of TAALES's names, its column in the ELP's export of items.
COLUMNS = {
    **{name: name for name in ("OLD", "OLDF", "PLD", "PLDF", "BG_Mean")},
    "LD_Mean_RT": "I_Mean_RT",
    "LD_Mean_RT_Zscore": "I_Zscore",
    "LD_Mean_RT_SD": "I_SD",
    "LD_Mean_Accuracy": "I_Mean_Accuracy",
    "WN_Mean_RT": "I_NMG_Mean_RT",
    "WN_Zscore": "I_NMG_Zscore",
    "WN_SD": "I_NMG_SD",
    "WN_Mean_Accuracy": "I_NMG_Mean_Accuracy",
}
# The export has these too, but counts only among its own 40,481 words.
NEIGHBOURS = ["Ortho_N", "Phono_N", "Phono_N_H", "OG_N", "OG_N_H", "Freq_N_OG", "Freq_N_OGH"]
# Syllable breaks and stress marks are no phonemes.
PHONEME = re.compile(r'aI|aU|OI|tS|dZ|[3@]`|[lmn]=|[^."%]')


def read_export(path: Path) -> pd.DataFrame:
    """By lower-case word. "#" is the ELP's mark for no value, and "null" and "NA" are words."""
    table = pd.read_csv(path, thousands=",", na_values=["#"], keep_default_na=False, low_memory=False)
    table = table.set_index(table["Word"].str.lower().rename(None)).drop(columns="Word")
    return table[~table.index.duplicated(keep="last")]


def neighbourhoods(lexicon: pd.DataFrame) -> pd.DataFrame:
    """From each word's `Pron` and `Freq_HAL`. A neighbour is one letter's or one phoneme's substitution away."""
    sounds = {str(word): tuple(PHONEME.findall(written)) for word, written in lexicon["Pron"].dropna().items()}
    log_frequency = {word: math.log(max(count, 1)) for word, count in lexicon["Freq_HAL"].fillna(0).items()}
    spelt_alike, sound_alike = _within_one({word: word for word in lexicon.index}), _within_one(sounds)

    def mean_frequency(words: Sequence[str]) -> float:
        return fmean(log_frequency[word] for word in words) if words else math.nan

    rows: list[list[float]] = []
    for word in lexicon.index:
        by_letter = spelt_alike[word]
        if not (own := sounds.get(word)):
            rows.append([len(by_letter), 0, 0, 0, 0, math.nan, math.nan])
            continue
        # A homophone is listed once for each of its phonemes, and the ELP counts it so.
        by_sound_or_same = sound_alike[word]
        by_sound = [other for other in by_sound_or_same if sounds[other] != own]
        both, both_or_same = ([other for other in each if other in by_letter] for each in (by_sound, by_sound_or_same))
        counts = map(len, (by_letter, by_sound, by_sound_or_same, both, both_or_same))
        rows.append([*counts, mean_frequency(both), mean_frequency(list(dict.fromkeys(both_or_same)))])
    return pd.DataFrame(rows, lexicon.index, NEIGHBOURS, dtype=float)


def _within_one(units: Mapping[str, Sequence[str]]) -> dict[str, list[str]]:
    """For each word, the others that equal it but for one place, once for each such place."""
    sharing = defaultdict(list)
    for word, own in units.items():
        for place in range(len(own)):
            sharing[own[:place], own[place + 1 :]].append(word)
    found: dict[str, list[str]] = defaultdict(list)
    for words in sharing.values():
        for word in words if len(words) > 1 else ():
            found[word] += [other for other in words if other != word]
    return found
