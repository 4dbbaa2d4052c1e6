"""What a film can say of a syndrome, by weighing its findings together. The rules are model-written."""

import re
from dataclasses import dataclass

from tools.findings.observation import Observation, State
from tools.text.questions.request import Syndrome
from tools.vision.reading import FilmReading


@dataclass(frozen=True)
class Signs:
    name: str
    cardinal: tuple[str, ...]  # any one of these points to it
    supporting: tuple[str, ...]  # these go with it, and have other causes
    limit: str  # what a film can't decide
    terms: str  # a pattern for what it is called
    may_hide_in: tuple[str, ...] = ()  # with one of these, the lack of a cardinal sign is no denial
    needs_support: bool = False  # a cardinal sign alone leaves it open
    provable: bool = True  # by a film

    def weigh(self, reading: FilmReading) -> tuple[State, list[Observation]]:
        """How far the film shows it, and the Observations that were weighed."""
        cardinal = list(dict.fromkeys(map(reading.answering, self.cardinal)))
        supporting = [reading.of(finding) for finding in self.supporting]
        states = {observation.state for observation in cardinal}
        support = sum(observation.state == "present" for observation in supporting)
        if self.needs_support:
            weighed = cardinal + supporting
            if ("present" in states and support) or ("uncertain" in states and support == len(supporting)):
                return "present", weighed
            if support:
                return "uncertain", weighed
        else:
            weighed = cardinal + [observation for observation in supporting if observation.state == "present"]
            if "present" in states and self.provable:
                return "present", weighed
        if any(observation.asserted for observation in cardinal):
            return "uncertain", weighed
        return ("not assessed" if "not assessed" in states else "absent"), weighed

    def lead(self, state: State) -> str:
        return {
            "present": f"The film fits {self.name}.",
            "uncertain": f"The film could fit {self.name}, but doesn't settle it.",
            "absent": f"I see no direct sign of {self.name}.",
            "not assessed": f"I can't judge {self.name} from this film.",
        }[state]


SYNDROMES: dict[Syndrome, Signs] = {
    "heart_failure": Signs(
        "heart failure",
        cardinal=("edema",),
        supporting=("cardiomegaly", "effusion"),
        limit="A film can't show how well the heart pumps: that takes examination, BNP and an echocardiogram.",
        terms=r"failure|ccf|chf|overload|cardiogenic|heart disease",
        needs_support=True,
    ),
    "infection": Signs(
        "infection",
        cardinal=("consolidation",),
        supporting=("effusion", "atelectasis"),
        limit="A film can't prove infection or tell bacterial from viral, and early on it can be clear.",
        terms=r"infect\w+|aspiration|parapneumonic",
        may_hide_in=("effusion", "atelectasis"),
    ),
    "copd": Signs(
        "COPD",
        cardinal=("emphysema",),
        supporting=(),
        limit="A film can neither diagnose nor exclude COPD: that takes spirometry.",
        terms=r"copd|obstructive",
        provable=False,
    ),
    "malignancy": Signs(
        "malignancy",
        cardinal=("mass", "nodule"),
        supporting=("effusion", "atelectasis"),
        limit="A film can't tell whether a shadow is cancer, stage it or exclude it: that takes CT or a biopsy.",
        terms=r"cancer|malignan\w+|metasta\w+|tumou?r|neoplas\w+",
        may_hide_in=("effusion", "atelectasis"),
        provable=False,
    ),
}


def syndromes_named(words: str) -> list[Signs]:
    return [signs for signs in SYNDROMES.values() if re.search(rf"\b(?:{signs.terms})\b", words, re.IGNORECASE)]
