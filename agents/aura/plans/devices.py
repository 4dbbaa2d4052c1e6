"""Answers about tubes, lines and implants: whether one is there, and never whether it is well placed."""

import re
from dataclasses import replace

from agents.aura.answer import Verdict, joint_state, led_by, verdict_of
from agents.aura.plans.general import ask_the_answerer
from agents.aura.plans.inquiry import Inquiry, Plan
from agents.aura.reading_tools import ReadingTools
from tools.findings.devices import DEVICE_KINDS, Device
from tools.findings.observation import State
from tools.reporting.alert_wording import POSITION_NOT_JUDGED, device_words
from tools.reporting.not_assessed import unassessed_in
from tools.reporting.wording import miss_words
from tools.text.prose import listed
from tools.text.questions.request import Part

DENIED_UP_TO = 0.25  # a kind that is missed more often than this never gets a no
_NAMED = {kind.id: re.compile(rf"\b(?:{kind.terms})\b", re.IGNORECASE) for kind in DEVICE_KINDS.values()}
# "Lines" alone are devices, but not after "septal" or "Kerley B".
_ANY = re.compile(
    r"\b(?:devices?|hardware|metal\w*|line(?= (?:tip|position|ha|is|ok))|implants?|catheters?|(?:any|the|what|which"
    r"|and|or|&|a) lines?)\b",
    re.I,
)
_A_TUBE = re.compile(r"\b(?:tubes?|tip|side ?holes?|et|main ?stem\w*|carina|right main)\b", re.IGNORECASE)
_TUBES = ["endotracheal_tube", "enteric_tube", "chest_drain"]
MOVED = re.compile(r"\b(?:moved?|migrat|slipped|shifted|changed|come out|dislodg|same (?:pos|pl|spot))", re.IGNORECASE)
_HOW_MANY = re.compile(r"how many|number of|count", re.IGNORECASE)
# A question that has any other word may be about position or safety, and gets no yes or no.
_ASKS_ONLY_IF_THERE = frozenset(
    {"is", "are", "there", "any", "a", "an", "the", "this", "that", "do", "does", "can", "you", "see", "he", "she"}
    | {"they", "patient", "pt", "have", "has", "had", "got", "present", "visible", "seen", "on", "film", "x", "ray"}
    | {"xray", "cxr", "or", "and", "been", "evidence", "of", "previous", "prior", "wires", "tube", "line", "lines"}
)


def devices_named(text: str) -> list[str]:
    """Gives the kinds that some words ask about: those that they name, or all of them for "any tubes or lines?"."""
    named = [kind for kind, pattern in _NAMED.items() if pattern.search(text)]
    return named or (list(DEVICE_KINDS) if _ANY.search(text) else _TUBES if _A_TUBE.search(text) else [])


def without_devices(part: Part) -> Part:
    return replace(part, not_assessed=tuple(words for words in part.not_assessed if not devices_named(f"the {words}")))


def devices(part: Part, inquiry: Inquiry) -> Plan:
    reading, asked = (yield from inquiry.read()), (devices_named(part.text) or devices_named(part.topic))
    read = [device for device in reading.devices if device.kind in asked]
    seen = [device for device in read if device.call != "absent"]
    lines = []
    answered = [] if _asks_only_if_there(part) and read else (yield from ask_the_answerer(part, inquiry))
    if seen:
        yield from inquiry.once("Mark the devices.", ReadingTools.find_devices)
        lines.append(f"I see {listed(map(device_words, seen))}{', marked on the film' if inquiry.draws else ''}.")
    of_any = asked in (_TUBES, list(DEVICE_KINDS))
    if not of_any:
        for device in (device for device in read if device.call == "absent"):
            lines += [f"I don't see {device_words(device)}.", miss_words(device.miss_rate)]
    elif read and not seen:
        lines.append("I see no tube, line or implant, though I can miss a thin one.")
    if unread := [DEVICE_KINDS[kind].name for kind in asked if kind not in {device.kind for device in read}]:
        lines.append("" if answered else f"I can't assess {listed(unread, 'or')}s, so look for one yourself.")
    if seen and not answered and _HOW_MANY.search(part.text):
        lines.append("I can't count how many there are of one kind.")
    if any(DEVICE_KINDS[kind].has_tip for kind in asked) and (seen or not _asks_only_if_there(part)):
        lines += [
            "I can't tell whether it has moved." if MOVED.search(part.text) else "",
            POSITION_NOT_JUDGED,
            *(topic.advice for topic in unassessed_in(part.wording)[:1]),
        ]
    return [led_by(_verdict(part, read, bool(unread), of_any), *lines), *answered]


def _asks_only_if_there(part: Part) -> bool:
    if part.topic:
        return False
    rest = part.text
    for pattern in (*_NAMED.values(), _ANY, re.compile(r"\btubes?\b")):
        rest = pattern.sub(" ", rest)
    return set(re.findall(r"\w+", rest.lower())) <= _ASKS_ONLY_IF_THERE


def _verdict(part: Part, read: list[Device], some_unread: bool, of_any: bool) -> Verdict | None:
    if not (part.closed and _asks_only_if_there(part)):
        return None
    # There are more kinds of device than those that are read, so "any devices?" never gets a no.
    often_missed = any(device.miss_rate is None or device.miss_rate > DENIED_UP_TO for device in read)
    unknown: list[State] = ["not assessed"] if some_unread or of_any or often_missed else []
    return verdict_of(joint_state([*(device.call for device in read), *unknown]), asks_normal=False)
