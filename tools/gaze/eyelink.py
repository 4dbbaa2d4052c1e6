"""EyeLink's ASC text."""

import re
from collections import defaultdict

from tools.gaze.recording import Recording, Trial


def is_asc(text: str) -> bool:
    return re.search(r"^(?:START\s+\d[\d.]*\s+(?:LEFT|RIGHT)|EFIX\s+[LR]\s)", text, re.MULTILINE) is not None


def read_asc(text: str) -> Recording:
    """A trial is the recordings that start under one TRIALID, or each recording where there are none."""
    trials: list[dict[str, Trial]] = []  # for each, a track for each eye's fixations and one for the raw samples
    named, renamed, screen = "", True, None

    def begin() -> None:
        name = named or str(len(trials) + 1)
        trials.append(defaultdict(lambda: Trial(name, "screen pixels")))

    for words in filter(None, map(str.split, text.splitlines())):
        if words[0] == "MSG" and "TRIALID" in words:
            named, renamed = " ".join(words[words.index("TRIALID") + 1 :]), True
        elif words[0] == "MSG" and words[-5:-4] in (["GAZE_COORDS"], ["DISPLAY_COORDS"]):
            # It is the last pixel's index, though some programs write the size. Screens have even sizes.
            screen = tuple(size + size % 2 for word in words[-2:] if (size := _number(word)))
        elif words[0] == "START" and (renamed or not named):
            begin()
            renamed = False
        elif words[0] == "EFIX" and len(words) >= 7:
            if not trials:
                begin()
            trials[-1][words[1]].add(_number(words[5]), _number(words[6]), _number(words[4]))
        elif words[0][0].isdigit() and len(words) >= 3 and trials:
            trials[-1]["samples"].add(_number(words[1]), _number(words[2]), _number(words[0]))
    return Recording("EyeLink", [_one_track(tracks) for tracks in trials], screen)


def _one_track(tracks: dict[str, Trial]) -> Trial:
    """Both eyes report each fixation, so only the one with more is kept."""
    eye = max((tracks["L"], tracks["R"]), key=lambda track: len(track.points))
    tracks["samples"].raw = True
    return eye if eye.points else tracks["samples"]


def _number(word: str) -> float | None:
    try:
        return float(word)
    except ValueError:  # "." marks a lost value
        return None
