"""The read-back: what Hilum has understood of a learner's words, and their corrections to it. It has no key."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from tools.errors import InputError
from tools.findings.observation import Observation, Side
from tools.findings.vocabulary import finding_of
from tools.teaching.parsing.remarks import with_remarks_set_aside
from tools.text.reports.reader import read_text
from tools.text.reports.reading import Mention, Phrase, Reading

MOST_CORRECTIONS = 100
NORMAL_FROM = 3  # families ruled out, with nothing ruled in: that is how a normal report is often written
REMOVED, NORMAL = "nothing", "normal film"
_LONGEST_QUOTE, _LONGEST_READ = 60, 10_000  # characters; no answer that long is accepted
_SIDES: tuple[Side, ...] = ("right", "left", "bilateral")
_STANDINGS = {"guess": "one guess: ", "alternative": "less likely: ", "caveat": "not excluded: "}
# The parts of a Reading that bear on a mark, and what each is called.
_PHRASES = {
    "abnormalities": "abnormal",
    "shadows": "described",
    "incidentals": "incidental",
    "tension": "emergency",
    "reassurances": "reassurance",
    "deferrals": "can wait",
    "plans": "plan",
    "unread": "not understood",
}

Label = Annotated[str, Field(max_length=200)]


class Correction(BaseModel):
    """Two labels of the read-back. It is stored with the answer, so an educator can read it as it stands."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    read: Label
    means: Label


@dataclass(frozen=True)
class Choice:
    button: str
    means: str


@dataclass(frozen=True)
class Entry:
    read: str  # what the reader took the words for
    shown: str  # what counts: the same, or the learner's correction
    kind: Literal["claim", "denial", "note", "unread"]
    choices: tuple[Choice, ...]


def written_report(findings: str, impression: str) -> str:
    """The text that is read and marked, from a page's two fields."""
    if not findings.strip():
        return impression
    return f"Findings: {findings.strip()}" + (f"\nImpression: {impression}" if impression.strip() else "")


def corrections_from(sent: str | None, text: str) -> list[Correction]:
    """Of the corrections that a page sent as JSON, those that change how the text is read."""
    try:
        corrections = TypeAdapter(list[Correction]).validate_json(sent or "[]")
    except ValidationError:
        raise InputError("Your corrections to the read-back can't be read. Reload the page.") from None
    entries = read_back(text[:_LONGEST_READ], corrections)[1] if corrections else []
    return [Correction(read=each.read, means=each.shown) for each in entries if each.shown != each.read]


def read_back(text: str, corrections: Sequence[Correction] = ()) -> tuple[Reading, list[Entry]]:
    """The reading that is marked, and the entries that show it. A correction that fits no entry has no effect."""
    reading = with_remarks_set_aside(text, read_text(text).as_keys_name_it())
    meant = {each.read: each.means for each in corrections}
    entries: list[Entry] = []
    statements = []
    for said in reading.statements:
        entry, corrected = _of_finding(_label(said), said, said, meant)
        entries.append(entry)
        statements += [corrected] if corrected else []
    kept: dict[str, Any] = dict.fromkeys(_PHRASES, ())
    for part, phrase in _phrases(reading):
        read = _phrase_label(text, part, phrase)
        if part == "unread" and phrase.finding:
            possible = Mention(Observation(phrase.finding, "uncertain", phrase.side, source="text", span=phrase.span))
            entry, corrected = _of_finding(read, possible, None, meant)
            statements += [corrected] if corrected else []
        else:
            entry = _removable(read, "unread" if part == "unread" else "note", meant)
        entries.append(entry)
        kept[part] += (phrase,) if entry.shown == read else ()
    reading = replace(reading, statements=tuple(sorted(statements, key=lambda each: each.span)), **kept)
    reading = _with_implied_normal(reading)
    if reading.normal:
        entries.append(_removable(NORMAL, "claim", meant))
        reading = reading if entries[-1].shown == NORMAL else replace(reading, normal_call=None)
    conflicts = [(f"your impression goes against '{_quote(text, each)}'", each) for each in reading.contradictions]
    entries += [_removable(label, "unread", meant) for label, _ in conflicts]
    standing = tuple(each for label, each in conflicts if meant.get(label) != REMOVED)
    return replace(reading, contradictions=standing), list(dict.fromkeys(entries))


def _phrases(reading: Reading) -> Iterator[tuple[str, Phrase]]:
    for part in _PHRASES:
        yield from ((part, phrase) for phrase in getattr(reading, part))


def _with_implied_normal(reading: Reading) -> Reading:
    denials = [each for each in reading.statements if each.observation.state == "absent"]
    if reading.normal_call or len({finding_of(each.observation.finding).family for each in denials}) < NORMAL_FROM:
        return reading
    return replace(reading, normal_call=denials[0].span)


def _quote(text: str, phrase: Phrase) -> str:
    words = " ".join(text[slice(*phrase.span)].split())
    return words if len(words) <= _LONGEST_QUOTE else f"{words[:_LONGEST_QUOTE]}…"


def _phrase_label(text: str, part: str, phrase: Phrase) -> str:
    side = f" ({phrase.side})" if part == "plans" and phrase.side else ""
    return f"{_PHRASES[part]}: '{_quote(text, phrase)}'{side}"


def _label(said: Mention) -> str:
    seen = said.observation
    name = f"{'sign of ' if said.from_sign else ''}{seen.side or ''} {finding_of(seen.finding).name}"
    name = " ".join(name.split())
    if seen.state == "absent":
        return f"no {name}"
    zones = f", {' and '.join(seen.zones)} zone" if seen.zones else ""
    return _STANDINGS.get(said.standing, "possible " if seen.state == "uncertain" else "") + name + zones


def _removable(read: str, kind: Literal["claim", "note", "unread"], meant: dict[str, str]) -> Entry:
    if meant.get(read) == REMOVED:
        return Entry(read, REMOVED, kind, ())
    return Entry(read, read, kind, (Choice("remove", REMOVED),))


def _of_finding(read: str, said: Mention, now: Mention | None, meant: dict[str, str]) -> tuple[Entry, Mention | None]:
    """`now` is how the words stand before any correction: None if they are unread."""
    if meant.get(read) == REMOVED:
        return Entry(read, REMOVED, "note", ()), None
    reachable = [said]
    for _ in range(3):  # its state, its side and its zone
        reachable = list(dict.fromkeys([*reachable, *(other for each in reachable for _, other in _changes(each))]))
    now = next((each for each in reachable if _label(each) == meant.get(read)), now)
    changes = [(button, other) for button, other in _changes(now or said) if now or button in ("yes", "no")]
    choices = (*(Choice(button, _label(other)) for button, other in changes), Choice("remove", REMOVED))
    if now is None:
        return Entry(read, read, "unread", choices), None
    return Entry(read, _label(now), "claim" if now.observation.asserted else "denial", choices), now


def _changes(said: Mention) -> Iterator[tuple[str, Mention]]:
    """What one click can make of a statement, with the word on its button."""
    seen = said.observation
    if seen.state != "present" or said.standing != "stated":
        yield "yes", replace(said, observation=replace(seen, state="present", change=None), standing="stated")
    if seen.state == "absent":
        return
    yield "no", replace(said, observation=replace(seen, state="absent", size=None), standing="stated")
    if finding_of(seen.finding).sided:
        for side in (each for each in _SIDES if each != seen.side):
            yield "both" if side == "bilateral" else side, replace(said, observation=replace(seen, side=side))
    if seen.zones:
        yield "no zone", replace(said, observation=replace(seen, zones=()))
