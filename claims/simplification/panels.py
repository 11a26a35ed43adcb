"""How Section 5 speaks of groups of panels, whether printed or recomputed.

A group is as high as its largest |r|, which is how the paper itself speaks of them.
"""

import re

from .paper import measure_of


def height(panels):
    return max(size for panel in panels for size in panel.sizes)


def heights(panels, mode=None):
    """By target."""
    own = [panel for panel in panels if mode in (None, panel.mode)]
    return {panel.target: height(each for each in own if each.target == panel.target) for panel in own}


def delta_wins(panels):
    """For every target and rank, whether the value is larger on delta than on simp."""
    sizes = {(panel.target, panel.mode): panel.sizes for panel in panels}
    pairs = (zip(sizes[target, "delta"], sizes[target, "simp"], strict=False) for target in heights(panels))
    return [delta > simp for ranks in pairs for delta, simp in ranks]


def listing(pattern, panels):
    return [panel.name for panel in panels if any(re.search(pattern, measure_of(name)) for name in panel.cells)]
