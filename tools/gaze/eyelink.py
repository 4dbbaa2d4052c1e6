"""EyeLink's ASC text."""

import math
import re
from array import array
from collections import defaultdict
from collections.abc import Iterable

from tools.gaze.recording import Recording, Trial, check_trial_count, tracked_points
from tools.tabular.decoding import DecodedText

Tracks = dict[str, "array[float]"]  # each eye's fixations, and the raw samples: x, y and a duration or time


def is_asc(text: DecodedText) -> bool:
    start = text.open().read(2 * 10**6)  # calibration comes first
    return re.search(r"^(?:START[ \t]+\d[\d.]*[ \t]+(?:LEFT|RIGHT)|EFIX[ \t]+[LR]\s)", start, re.M) is not None


def read_asc(lines: Iterable[str]) -> Recording:
    """A trial is the recordings that start under one TRIALID, or each recording where there are none."""
    trials: list[tuple[str, Tracks]] = []
    named, renamed = "", True
    screen: tuple[float, ...] = ()
    corner = [0.0, 0.0]

    def begin() -> None:
        trials.append((named or str(len(trials) + 1), defaultdict(lambda: array("d"))))
        check_trial_count(len(trials))

    for words in filter(None, (line.split(maxsplit=30) for line in lines)):
        if words[0] == "MSG" and "TRIALID" in words:
            named, renamed = " ".join(words[words.index("TRIALID") + 1 :]), True
        elif words[0] == "MSG" and words[-5:-4] in (["GAZE_COORDS"], ["DISPLAY_COORDS"]):
            left, top, right, bottom = edges = [_number(word) for word in words[-4:]]
            if all(abs(edge) < 1e5 for edge in edges):
                # It is the last pixel's index, though some programs write the size. Screens have even sizes.
                corner, screen = [left, top], tuple(size + size % 2 for size in (right - left, bottom - top))
        elif words[0] == "START" and (renamed or not named):
            begin()
            renamed = False
        elif words[0] == "EFIX" and len(words) >= 7:
            if not trials:
                begin()
            trials[-1][1][words[1]].extend(map(_number, (words[5], words[6], words[4])))
        elif words[0][0].isdigit() and len(words) >= 3 and trials:
            trials[-1][1]["samples"].extend(map(_number, (words[1], words[2], words[0])))
    return Recording("EyeLink", [_one_track(name, tracks, corner) for name, tracks in trials], screen or None)


def _one_track(name: str, tracks: Tracks, corner: list[float]) -> Trial:
    """Both eyes report each fixation, so only the one with more is kept."""
    eye = max(tracked_points(tracks["L"]), tracked_points(tracks["R"]), key=len)
    points = eye if len(eye) else tracked_points(tracks["samples"])
    return Trial(name, "screen pixels", points - (*corner, 0), raw=not len(eye))


def _number(word: str) -> float:
    try:
        return float(word)
    except ValueError:  # "." marks a lost value
        return math.nan
