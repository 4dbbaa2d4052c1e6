"""The labels that the trained reader of questions gives each token. Their order is part of the weights."""

from typing import get_args

from tools.findings.request import Act, Form, Syndrome

WINDOW_PIECES = 110  # the longest text that it is trained on, and reads at once
SUBJECTS = (
    "none",
    *("atelectasis", "cardiomegaly", "consolidation", "edema", "effusion", "emphysema", "fibrosis", "hernia"),
    *("infiltration", "mass", "nodule", "pleural_thickening", "pneumonia", "pneumothorax"),
    "collapsed_lung",  # said of a pneumothorax and of atelectasis alike
    *get_args(Syndrome),
    "other",  # something that no tool reads
    *("right", "left", "bilateral", "other_side"),
    *("box", "points"),
)
HEADS: dict[str, tuple[str, ...]] = {
    "role": ("history", "begins", "continues"),
    "act": tuple(act for act in get_args(Act) if act != "show_withheld"),  # that one has set words
    "form": get_args(Form),
    "polarity": ("finding", "normal"),  # what a yes would mean
    "subject": SUBJECTS,
    "scope": ("included", "excluded"),
}
