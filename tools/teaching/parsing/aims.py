"""What a learner means by a clause. It has no key."""

from typing import Literal, get_args

Help = Literal["reveal", "hint", "similar", "method", "stuck"]
Social = Literal["thanks", "greeting", "thinking", "discouraged", "agree", "aside", "off_topic", "complaint"]
OfTheExercise = Literal[
    "task", "viewer", "scoring", "tutor", "question", "recap", "options", "progress", "nothing_seen", "normal",
    "withdraw", "next_case", "normal_film", "dispute", "quiz",
]  # fmt: skip
OfThisFilm = Literal[
    "what", "check", "place", "show", "size", "ratio", "signs", "others", "my_box", "structure", "device", "errors",
    "report", "lesson", "difficulty", "patient", "quality", "prior", "opposite", "is_it", "why_not",
    "verdict", "handover", "simpler",
]  # fmt: skip
OfAFinding = Literal[
    "causes", "urgency", "next_step", "treatment", "differential", "plain", "outlook", "symptoms", "explains"
]
Aim = Literal[Help, Social, OfTheExercise, OfThisFilm, OfAFinding, "general", "statement"]

AIMS: tuple[Aim, ...] = get_args(Aim)  # in the order of the tagger's outputs
SOCIAL: tuple[Aim, ...] = get_args(Social)
OF_THE_EXERCISE: tuple[Aim, ...] = get_args(OfTheExercise)
OF_THIS_FILM: tuple[Aim, ...] = get_args(OfThisFilm)
OF_A_FINDING: tuple[Aim, ...] = get_args(OfAFinding)
