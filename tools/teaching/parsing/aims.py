"""What a learner means by a clause. It has no key."""

from typing import Literal, NamedTuple, cast, get_args

from tools.text.linear import classify
from tools.text.names import find_names
from tools.text.spelling import normalise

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

SOCIAL: tuple[Aim, ...] = get_args(Social)
OF_THE_EXERCISE: tuple[Aim, ...] = get_args(OfTheExercise)
OF_A_FINDING: tuple[Aim, ...] = get_args(OfAFinding)
ANY_FINDING = "effusion"  # stands for every finding's name, so that what is learnt of one holds for all


class Meant(NamedTuple):
    aim: Aim
    probability: float


def aims_of(words: str) -> tuple[Meant, ...]:
    """Every aim, the likeliest first."""
    return tuple(Meant(cast(Aim, aim), probability) for aim, probability in classify("aims", masked(words)))


def masked(words: str) -> str:
    plain = normalise(words)
    for name in sorted(find_names(plain), key=lambda name: -name.start):
        if name.kind == "name" and name.finding and len(plain[name.start : name.end].split()) <= 3:
            plain = f"{plain[: name.start]}{ANY_FINDING}{plain[name.end :]}"
    return plain.strip()
