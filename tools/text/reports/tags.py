"""What the tagger of reports says of each word. The order of the labels is that of the network's outputs."""

from typing import Literal, get_args

# Findings that are often described and not named: "the heart is too wide", "the tube's tip is in the bronchus".
DESCRIBED = (
    *("atelectasis", "cardiomegaly", "consolidation", "edema", "effusion", "emphysema", "fibrosis", "hernia", "mass"),
    *("nodule", "pleural_thickening", "pneumonia", "pneumothorax", "free_air", "misplaced_tube", "rib_fracture"),
    "wide_mediastinum",
)
Topic = Literal[
    "finding",  # of the vocabulary
    "other",  # an abnormality that the vocabulary lacks
    "look",  # a shadow that is described and not diagnosed
    "incidental",  # what a normal report may mention: an old granuloma, a worn spine
    "device",
    "tension",
    "normal",  # of the whole film
    "quiet",  # nothing acute
    "clear",  # the lungs
    "fine",  # any other part
    "reassurance",
    "deferral",
    "plan",
    "conclusion",  # the words that open one
    "correction",  # the same
    "unknown",  # not clinical English
]
Stance = Literal[
    "affirmed",
    "hedged",
    "option",  # one of several, with none ahead
    "lower",  # ranked below another
    "caveat",  # only not excluded
    "denied",
    "rejected",  # turned down or withdrawn
    "history",
    "spoken",  # only spoken of, as in a plan or a general remark
    "asked",
]
HEADS: dict[str, tuple[str, ...]] = {
    "topic": ("none", *get_args(Topic), *DESCRIBED),
    "stance": get_args(Stance),
    "side": ("none", "right", "left", "bilateral"),
    "zones": ("none", "upper", "middle", "lower", "upper middle", "middle lower", "upper lower"),
    "size": ("none", "small", "moderate", "large"),
    "change": ("none", "new", "worse", "unchanged", "better", "resolved"),
}
WINDOW_PIECES = 128  # the most that it reads at once
