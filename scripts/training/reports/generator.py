"""Composes labelled clinical text from the model-written frames in `text/`.

A file has sections. `## name 3` opens one whose lines are frames, drawn three times as often as usual. `## name`
opens one that is used only by other lines. `name = a|b` is such a section on one line. In a line:

    {a|b|}          one of these                     ~name    a line of that section
    ^name           the same, with a place of its own         \\n       a line break
    <labels: text>  words with labels: a topic, a stance's letter, a side, zones, a size, a change, `here` or `there`
    N               any name of a finding, which the tagger sees masked
    @a  a finding with a random size and place       #a  with no place       *a  a list of them
    %a  a finding that is `here`                     &a  one that is `there`, on the other side
    $at $adj $side  `here` as "in the left apex", "left apical" or "left". $at2, $adj2 and $side2 are `there`

The letter is a stance, from STANCES. A capital allows an article, and labels may follow, as in `@A:new`.

The section `whole` holds whole reports, labelled for all but zones, sizes and changes. Half are drawn mirrored.
"""

import random
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from tools.text.reports.tags import HEADS

TEXT = Path(__file__).with_name("text")
STANCES = dict(zip("ahobcdrysq", HEADS["stance"], strict=True))
FREE = "free"  # a label that the words leave open, and that isn't trained

_CHOICE = re.compile(r"\{([^{}]*)\}")
_SECTION = re.compile(r"~([a-z_]+)")
_SLOT = re.compile(
    r"<(?P<labels>[a-z_ ]+): (?P<words>[^<>]*)>|\^(?P<frame>[a-z_]+)"
    r"|(?P<form>[@#%&*])(?P<stance>[ahobcdrysqAHOBCDRYSQ])\b(?P<more>(?::[a-z]+)*)"
)
_PLACE = re.compile(r"\$(at|adj|side)(2?)")
_OPENERS = ("history", "report", "form", "graded", "setting", "withdrawn")  # these never run on after a comma
_MANNERS = {"clean": 62, "slips": 10, "terse": 8, "wrapped": 3, "gaps": 4, "wordy": 9, "unpunctuated": 4}
_DISPENSABLE = r"\b(?:evidence|signs?|findings|appearances?|silhouette|film|view|lung|seen|noted|size|changes?) "
WHOLE_SHARE = 0.14  # of the passages, and about a third of the words
_MIRRORED = {"right": "left", "rt": "lt", "r": "l", "rul": "lul", "rll": "lll", "ruz": "luz", "rlz": "llz"}
_MIRRORED |= {left: right for right, left in _MIRRORED.items()}
_ONE_SIDED = re.compile(r"(?i)middle lobe|rml|[rl]mz|lingul|retrocardiac|behind the heart|\bright,|\br/|/l\b")
_NAMES = ("effusion", "pneumothorax", "nodule", "atelectasis", "pneumonia")


@dataclass
class Run:
    """Words that share their labels. With none, they say nothing of the film."""

    text: str
    labels: dict[str, str] = field(default_factory=dict)
    bare: bool = False  # a name with no word before it, which would read as one more item of a list
    scope: str = ""  # the stance of its frame, where that has only one
    frame: str = ""  # the line that it came from


@dataclass(frozen=True)
class Place:
    side: str
    zones: str


def read_sections() -> tuple[dict[str, list[str]], dict[str, float]]:
    """Each section's lines, and how often each line of frames is drawn."""
    sections: dict[str, list[str]] = {}
    weights: dict[str, float] = {}
    for path in sorted(TEXT.glob("*.txt")):
        name, weight = "", 0.0
        for line in filter(None, path.read_text("utf-8").splitlines()):
            if heading := re.fullmatch(r"## (\w+)(?: ([\d.]+))?", line):
                name, weight = heading[1], float(heading[2] or 0)
            elif short := re.fullmatch(r"([a-z_]+) = (.*)", line):
                sections.setdefault(short[1], []).append(f"{{{short[2]}}}")
            else:
                sections.setdefault(name, []).append(line)
                weights[line] = weight * (1 + line.count("|")) ** 0.5
    return sections, weights


class Generator:
    def __init__(self, seed: int, emphasis: Mapping[str, float] | None = None) -> None:
        """`emphasis` multiplies how often a frame is drawn."""
        self.chance = random.Random(seed)
        self.sections, weights = read_sections()
        self._frames, self._weights = (
            list(weights),
            [weights[line] * (emphasis or {}).get(line, 1) for line in weights],
        )
        self.drawn: Counter[str] = Counter()
        self._openers = {line for name in _OPENERS for line in self.sections[name]}

    def passage(self) -> list[Run]:
        """One frame or several, joined as a report, a chat or a dictation would be."""
        if self.chance.random() < WHOLE_SHARE:
            return self._roughened(self._whole_report())
        count = self.chance.choices((1, 2, 3, 4, 6), (44, 28, 14, 8, 6))[0]
        frames = self.chance.choices(self._frames, self._weights, k=count)
        stop = self.chance.choices((". ", "\n", ".\n", "; ", ", ", " ", "link"), (52, 10, 10, 5, 7, 8, 8))[0]
        runs = [Run(self._expanded("~opening "))] if self.chance.random() < 0.1 else []
        for index, frame in enumerate(frames):
            new = [replace(run, frame=frame) for run in self.frame(frame)]
            self.drawn[frame] += 1
            if index:
                firm = new[0].bare or not self._openers.isdisjoint(frames[index - 1 : index + 1])
                joint = ". " if (firm and stop in (", ", " ", "link")) or self.chance.random() < 0.15 else stop
                runs.append(Run(self._expanded("~link ") if joint == "link" else joint))
                if any(run.labels.get("topic") == "look" for run in runs[-4:]) or joint == "link":
                    _leave_open(new)
            runs += new
        runs.append(Run(self._expanded(" ~closing") if self.chance.random() < 0.06 else self.chance.choice((".", ""))))
        return self._roughened(runs)

    def _whole_report(self) -> list[Run]:
        line = self.chance.choice(self.sections["whole"])
        runs = self.frame(line)
        mirror = self.chance.random() < 0.5 and not _ONE_SIDED.search(line)
        for run in runs:
            if run.labels:
                run.labels |= dict.fromkeys(("zones", "size", "change"), FREE)
            if mirror:
                run.text = re.sub(r"\w+", lambda word: _MIRRORED.get(word[0].lower(), word[0]), run.text)
                run.labels = {head: _MIRRORED.get(label, label) for head, label in run.labels.items()}
        return runs

    def frame(self, line: str) -> list[Run]:
        line = self._expanded(line)
        sides = self.chance.sample(("right", "left"), 2)
        if not re.search(r"\$side|\$\w+2|&\w\b|<[a-z ]*there", line) and self.chance.random() < 0.15:
            sides[0] = "bilateral"
        zoned = [bool(re.search(rf"\$(?:at|adj){suffix}\b", line)) for suffix in ("", "2")]
        here, there = (self._place(side, has_zone) for side, has_zone in zip(sides, zoned, strict=True))
        line = _PLACE.sub(lambda slot: self._place_words(slot[1], there if slot[2] else here), line)
        runs, done = [], 0
        for slot in _SLOT.finditer(line):
            runs.append(Run(line[done : slot.start()]))
            runs += self._filled(slot, {"here": here, "there": there})
            done = slot.end()
        runs.append(Run(line[done:]))
        stances = {run.labels["stance"] for run in runs if run.labels}
        scope = stances.pop() if len(stances) == 1 else ""
        return [replace(run, scope=run.scope or scope) for run in runs if run.text]

    def _expanded(self, line: str) -> str:
        while True:
            line, choices = _CHOICE.subn(lambda choice: self.chance.choice(choice[1].split("|")), line)
            if not choices:
                line, drawn = _SECTION.subn(lambda name: self._draw(name[1]), line)
                if not drawn:
                    return line.replace("\\n", "\n")

    def _draw(self, section: str) -> str:
        lines = self.sections[section]
        return self.chance.choices(lines, [(1 + line.count("|")) ** 0.7 for line in lines])[0]

    def _filled(self, slot: re.Match[str], places: dict[str, Place]) -> list[Run]:
        if slot["frame"]:
            return self.frame(self._draw(slot["frame"]))
        if slot["labels"]:
            words = re.sub(r"\bN\b", lambda _: self.chance.choice(_NAMES), slot["words"])
            return [Run(words, _labels(slot["labels"].split(), places), bare=True)]
        place = {"%": ["here"], "&": ["there"]}.get(slot["form"], [])
        labels = _labels([slot["stance"].lower(), *place, *slot["more"].split(":")[1:]], places)
        if slot["form"] == "*":
            return self._listed(labels, slot["stance"].isupper())
        placed = slot["form"] == "@" and self.chance.random() < (0.25 if labels["stance"] == "denied" else 0.6)
        return self._noun_phrase(labels, placed, slot["stance"].isupper(), plain=slot["form"] != "@")

    def _noun_phrase(self, labels: dict[str, str], placed: bool, article: bool, plain: bool = False) -> list[Run]:
        labels, before, after = dict(labels), [], ""
        kind = self.chance.choices(("finding", "described", "other", "look"), (74, 8, 13, 0 if plain else 5))[0]
        if kind == "described":
            kind = self.chance.choice([name[8:] for name in self.sections if name.startswith("noun_of_")])
            noun = self._expanded(f"~noun_of_{kind}")
        else:
            noun = self.chance.choice(_NAMES) if kind == "finding" else self._expanded(f"~{kind}")
        labels["topic"] = kind
        firm = labels["stance"] == "affirmed"
        if not plain and firm and labels["change"] == "none" and self.chance.random() < 0.12:
            labels["change"] = self.chance.choice(("new", "worse", "unchanged", "better"))
            before.append(f"~is_{labels['change']}")
        if not plain and labels["size"] == "none" and self.chance.random() < 0.28:
            labels["size"] = self.chance.choice(HEADS["size"][1:])
            before.append(f"~is_{labels['size']}")
        if self.chance.random() < (0.08 if plain else 0.18):
            before.append("~quality")
        if placed:
            place = self._place(self.chance.choices(HEADS["side"], (6, 39, 39, 16))[0], zoned=True)
            labels |= {"side": place.side, "zones": place.zones}
            if self.chance.random() < 0.62:
                before.append(self._place_words("adj", place))
            else:
                after = " " + self._place_words("at", place)
        if not plain and kind == "finding" and self.chance.random() < 0.05:
            after = f" ~after_a_name{after}"
        lead = self._expanded("".join(f"{word} " for word in before))
        bare = not lead
        if article and self.chance.random() < 0.6:
            lead = self.chance.choice(("a ", "a ", "a ", "an ", "some ")) + lead
        runs = [Run(lead, bare=bare), Run(noun, labels, bare), Run(self._expanded(after))]
        return [run for run in runs if run.text]

    def _listed(self, labels: dict[str, str], article: bool) -> list[Run]:
        count = self.chance.choices((1, 2, 3, 4), (25, 42, 26, 7))[0]
        firm = labels["stance"] in ("affirmed", "history")
        last = self._expanded("{ and | and |, and |, | + | with }" if firm else "{ or | or | or |, or |/|, | and }")
        runs: list[Run] = []
        for index in range(count):
            if index:
                runs.append(Run(last if index == count - 1 or last == "/" else ", "))
            plain = not firm and self.chance.random() < 0.8
            runs += self._noun_phrase(labels, not plain and self.chance.random() < 0.6, article and not index, plain)
        sided = [index for index, run in enumerate(runs) if run.labels.get("side", "none") != "none"]
        if last != ", " and sided:  # in "right effusion and collapse" the side may or may not serve both
            _leave_open(runs if runs[sided[-1]].bare else runs[sided[0] :])
        return runs

    def _place(self, side: str, zoned: bool) -> Place:
        zones = self.chance.choices(HEADS["zones"], (45 * (side != "none"), 17, 9, 25, 1.5, 2.5, 0))[0]
        return Place(side, zones if zoned else "none")

    def _place_words(self, form: str, place: Place) -> str:
        side = self._expanded(f"~{place.side}") if place.side in ("right", "left") else ""
        if form == "side":
            return side
        sides = {"bilateral": "both", "none": "any"}.get(place.side, "one")
        zones = place.zones.replace(" ", "_")
        if " " in place.zones:
            words = f"{side or {'both': 'bilateral', 'any': ''}[sides]} ~span_{zones}"
            return self._expanded(words) if form == "adj" else f"in the {self._expanded(words)}s"
        return self._expanded(f"~{form}_{sides}_{zones}").replace("SIDE", side).replace("INITIAL", place.side[0])

    def _roughened(self, runs: list[Run]) -> list[Run]:
        """As people type: with slips, without articles or commas, wrapped at the margin, or with words left out."""
        manner = self.chance.choices(list(_MANNERS), list(_MANNERS.values()))[0]
        for run in runs:
            if manner == "slips":
                run.text = re.sub(r"[a-z]{5,}", self._slip, run.text) if not run.labels else run.text
                run.text = run.text.replace("'", "")
            elif manner == "terse" and not run.labels:
                run.text = re.sub(r"\b(?:the|an?|is|are) (?=\w)", "", run.text)
            elif manner == "wrapped" and not run.labels and self.chance.random() < 0.3:
                run.text = re.sub(r"(?<=\b(?:or|of|no|is|in))\s|(?<=\b(?:the|and))\s|(?<=,) ", "\n", run.text, count=1)
            elif manner == "gaps" and self.chance.random() < 0.4:
                run.text = re.sub(_DISPENSABLE, "", run.text, count=1)
            elif manner == "wordy" and self.chance.random() < 0.6:
                run.text = self._expanded(re.sub(r"\b(is|are|has) (?!\w+n't)", r"\1 ~adverb ", run.text, count=1))
            elif manner == "unpunctuated":
                run.text = re.sub(r",(?= [a-z]{2})", "", run.text)
        return runs

    def _slip(self, word: re.Match[str]) -> str:
        letters, at = word[0], self.chance.randrange(1, len(word[0]) - 1)
        swapped = letters[:at] + letters[at + 1] + letters[at] + letters[at + 2 :]
        return self.chance.choices((letters, swapped, letters[:at] + letters[at + 1 :]), (8, 1, 1))[0]


def _labels(given: list[str], places: dict[str, Place]) -> dict[str, str]:
    labels = {head: names[0] for head, names in HEADS.items()} | {"topic": "finding"}
    for label in given:
        if label in places:
            labels |= {"side": places[label].side, "zones": places[label].zones}
        elif label == FREE:
            labels |= {"side": FREE, "zones": FREE}
        elif label in STANCES:
            labels["stance"] = STANCES[label]
        else:  # a stance is given only by its letter, since "lower" is a zone too
            labels[next(head for head, names in HEADS.items() if head != "stance" and label in names)] = label
    return labels


def _leave_open(runs: list[Run]) -> None:
    for run in runs:
        if run.bare and run.labels.get("side") == "none":
            run.labels |= {"side": FREE, "zones": FREE}
