"""The built-in planner: it stands in for a language model, choosing each step by rule from the last result."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Any

from agents.aura import cues
from agents.aura.intent import Intent
from tools.findings.mentions import Mention, side_in, zone_in
from tools.findings.vocabulary import name_of
from tools.vision.wording import names

OFFER = (
    "I can say what is abnormal, whether a finding is there, where and how big it is, and why. "
    "I can also write a report, "
    "outline the anatomy, measure the heart, and show the film with a finding removed or added."
)
SHORT_OFFER = "I can help with the lungs, the pleura and the size of the heart."
MOST_SHOWN = 4


@dataclass(frozen=True)
class Move:
    thought: str
    code: str


Observation = dict[str, Any]
Plan = Generator[Move, Observation, list[str]]  # yields moves, is sent their results, and returns the answer's parts


class GaveUpError(Exception):
    """A tool that the plan rests on failed. Its message is the answer."""


def _call(thought: str, tool: str, /, **arguments: object) -> Generator[Move, Observation, Observation]:
    seen = yield Move(thought, f"{tool}({', '.join(f'{name}={value!r}' for name, value in arguments.items())})")
    if seen.get("failed"):
        raise GaveUpError(seen["summary"])
    return seen


def _only(thought: str, tool: str, /, **arguments: object) -> Plan:
    return [(yield from _call(thought, tool, **arguments))["summary"]]


def _place(mention: Mention) -> str:
    return " ".join(filter(None, [mention.side, mention.zone]))


class Planner:
    def __init__(self, has_film: bool) -> None:
        self._has_film = has_film
        self._reading: Observation | None = None

    def plan(self, intents: list[Intent]) -> Plan:
        said: list[str] = []
        for intent in intents:
            try:
                said += yield from getattr(self, f"_{intent.kind}")(intent)
            except GaveUpError as reason:
                said.append(str(reason))
        return list(dict.fromkeys(said))

    def _classify(self) -> Generator[Move, Observation, Observation]:
        if self._reading is None:
            self._reading = yield from _call("First, see what the classifier makes of the whole film.", "classify")
        return self._reading

    def _show(self, mention: Mention, outline: bool) -> Generator[Move, Observation, tuple[list[str], bool]]:
        """What to say of one finding, and whether it was found."""
        reading, name = (yield from self._classify()), name_of(mention.finding)
        phrase = f"{_place(mention)} {name}".strip()
        seen = yield from _call(f"Look for {phrase} on the film.", "ground_phrase", phrase=phrase)
        said = [seen["summary"], *filter(None, [reading.get("disagreements", {}).get(mention.finding)])]
        if mention.finding == "cardiomegaly":
            said += yield from _only("The heart's size can be measured, too.", "measure", target="ctr")
        elif outline and seen["found"] and mention.finding in reading["present"]:
            yield from _call("It has a box, so outline it.", "segment_finding", finding=mention.finding)
        return said, seen["found"]

    def _survey(self, intent: Intent) -> Plan:
        reading = yield from self._classify()
        said = [] if reading["present"] else ["No finding is called present."]
        shown = (reading["present"] or reading["uncertain"])[:MOST_SHOWN]
        for finding in shown:
            said += (
                yield from self._show(
                    Mention(finding, "present", side_in(intent.text), zone_in(intent.text)), outline=True
                )
            )[0]
        for rest, lead in (("present", "Also called"), ("uncertain", "Also possible")):
            others = [finding for finding in reading[rest] if finding not in shown]
            said += (
                [f"{lead} is {names(others)}." if len(others) == 1 else f"{lead} are {names(others)}."]
                if others
                else []
            )
        return [*said, f"Not assessed: {reading['not_assessed']}."]

    def _presence(self, intent: Intent, outline: bool = False) -> Plan:
        if not self._has_film:
            return ["No film is open, so this is general.", *(yield from self._teach(intent))]
        said = []
        for mention in intent.about[:MOST_SHOWN]:
            said += (yield from self._show(mention, outline))[0]
        if any(words.startswith("No ") and " detected" in words for words in said):
            said.append("That doesn't rule it out: the classifier misses many, small ones above all.")
        if cues.NEOPLASM.search(intent.text):
            said.append("A film can't tell whether a shadow is cancer. That takes CT, and often a biopsy.")
        return said

    def _place(self, intent: Intent) -> Plan:
        said = yield from self._presence(intent, outline=True)
        return said + ["One frontal film can't show which lobe, so I give zones."] * ("lobe" in intent.text)

    def _size(self, intent: Intent) -> Plan:
        mention = intent.about[0]
        said, found = yield from self._show(mention, outline=True)
        if found and mention.finding != "cardiomegaly":
            said += yield from _only("Now measure it.", "measure", target=mention.finding)
        return said

    def _compare(self, intent: Intent) -> Plan:
        said = yield from self._presence(intent)
        if self._reading is None:
            return said
        reading = self._reading
        called = [finding for finding in intent.findings if finding in reading["present"]]
        if len(called) == 1:
            return [f"Of these, the classifier favours {name_of(called[0])}.", *said]
        return ["The classifier doesn't single one of these out.", *said]

    def _why(self, intent: Intent) -> Plan:
        reading = yield from self._classify()
        if not (intent.about or reading["present"]):
            return (yield from self._survey(intent))
        mention = intent.about[0] if intent.about else Mention(reading["present"][0], "present")
        said, found = yield from self._show(mention, outline=True)
        if not found:
            return [*said, "With nothing to point to, there is nothing to take away as a test."]
        try:
            return [
                *said,
                "If that region drives the call, taking it away should change it.",
                *(yield from self._edit("remove", mention)),
            ]
        except GaveUpError as reason:
            return [*said, str(reason)]

    def _remove(self, intent: Intent) -> Plan:
        said, _ = yield from self._show(intent.about[0], outline=True)
        return [said[0], *(yield from self._edit("remove", intent.about[0])), *_one_at_a_time(intent.findings)]

    def _add(self, intent: Intent) -> Plan:
        return [*(yield from self._edit("add", intent.about[0])), *_one_at_a_time(intent.findings)]

    def _normalise(self, intent: Intent) -> Plan:
        """AURA's section 3.3: a vague request gets a report first, and the report gives the prompt and the region."""
        report = yield from _call(
            "The request names no finding, so I don't know what to edit. Get a report.", "report"
        )
        if not report["present"]:
            return ["The report calls nothing present, so there is nothing to remove."]
        stated = [Mention(entry["finding"], "present", entry["side"], entry["zone"]) for entry in report["present"]]
        prompt = f"No {' '.join(filter(None, [_place(stated[0]), name_of(stated[0].finding)]))}"
        edited = yield from self._edit("remove", Mention(stated[0].finding, "present"), prompt=prompt)
        return [
            f"The report's main finding is {name_of(stated[0].finding)}.",
            *edited,
            *_one_at_a_time([m.finding for m in stated]),
        ]

    def _edit(self, action: str, mention: Mention, **first: object) -> Plan:
        asked = {"finding": mention.finding, "action": action}
        first |= {"place": _place(mention)} if _place(mention) else {}
        seen = yield from _call(
            f"Make a first candidate to {action} it, and score it.", "make_candidate", **asked, **first
        )
        while following := seen["next"]:
            settings = {name: value for name, value in following.items() if name != "reason"}
            seen = yield from _call(following["reason"], "make_candidate", **asked, **settings)
        chosen = yield from _call(
            "Weigh each gain against the change to the film, and ask the judge.", "select_candidate"
        )
        if not chosen["image"]:
            return [chosen["summary"]]
        return [chosen["summary"], *(yield from _only("Show what changed.", "difference_map", image=chosen["image"]))]

    def _report(self, intent: Intent) -> Plan:
        return _only("Write a report, with a box for each finding.", "report")

    def _ctr(self, intent: Intent) -> Plan:
        return _only("Measure the heart against the chest.", "measure", target="ctr")

    def _anatomy(self, intent: Intent) -> Plan:
        region = {} if "anatomy" in intent.text else {"region": intent.text[:100]}
        return _only("Outline the anatomy asked for.", "segment_anatomy", **region)

    def _box(self, intent: Intent) -> Plan:
        said = yield from _only("See what the models place in the box.", "inspect_box")
        return said + (yield from _only("Measure the box.", "measure", target="box"))

    def _variation(self, intent: Intent) -> Plan:
        seed = len((yield from _call("See how many images exist, for a fresh seed.", "list_images"))["handles"])
        return (yield from _only("Make a low-strength variation and classify it.", "variation", seed=seed))

    def _difference(self, intent: Intent) -> Plan:
        return _only("Subtract the original from the edit.", "difference_map")

    def _images(self, intent: Intent) -> Plan:
        return _only("List the images.", "list_images")

    def _teach(self, intent: Intent) -> Plan:
        said = []
        for finding in intent.findings[:2]:
            said += yield from _only(
                "This is a general question, so look up the note.", "teaching_note", finding=finding
            )
        return said

    def _out_of_scope(self, intent: Intent) -> Plan:
        yield from ()
        return [f"I can't assess {intent.topic}: no model here was built for it. {SHORT_OFFER}"]

    def _which(self, intent: Intent) -> Plan:
        reading = yield from self._classify()
        return ["Which finding do you mean?", reading["summary"]]

    def _unknown(self, intent: Intent) -> Plan:
        yield from ()
        return [f"I didn't understand that. {OFFER}"]


def _one_at_a_time(findings: list[str]) -> list[str]:
    return [f"I edit one finding at a time, so I left the {names(findings[1:])} alone."] if findings[1:] else []
