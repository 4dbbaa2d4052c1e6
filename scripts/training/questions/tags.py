"""The labels that the reader of questions is trained to give each token. They are exported with its weights."""

from typing import get_args

from tools.findings.bundled import FINDINGS
from tools.text.questions.request import Act, Form, Syndrome

WINDOW_PIECES = 110  # the longest text that it is trained on, and reads at once
SUBJECTS = (
    "none",
    *FINDINGS,
    "collapsed_lung",  # said of a pneumothorax and of atelectasis alike
    *get_args(Syndrome),
    "other",  # something that no tool reads
    *("right", "left", "bilateral", "other_side"),
    *("box", "points"),
)
HEADS: dict[str, tuple[str, ...]] = {
    "role": ("history", "begins", "continues"),
    "act": tuple(act for act in get_args(Act) if act not in ("show_withheld", "history")),  # read by rule
    "form": get_args(Form),
    "polarity": ("finding", "normal"),  # what a yes would mean
    "subject": SUBJECTS,
    "scope": ("included", "excluded"),
}
