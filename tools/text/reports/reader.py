"""The one reader of clinical text: reports, learners' answers and a language model's replies."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tools.findings.observation import Observation, State
from tools.findings.vocabulary import finding_of, one_shadow
from tools.text.reports.kinds import with_kinds
from tools.text.reports.precedence import settled
from tools.text.reports.reading import Commitment, Mention, Phrase, Reading, Span
from tools.text.reports.tagging import ASSERTING, DENYING, Tag, tag
from tools.text.reports.tags import Stance, Topic
from tools.text.reports.tick_boxes import with_boxes_read
from tools.text.sentences import sentence_around
from tools.text.spelling import is_word, normalise

_MEANINGS: dict[Stance, tuple[State, Commitment]] = {
    "affirmed": ("present", "stated"),
    "hedged": ("uncertain", "stated"),
    "option": ("uncertain", "guess"),
    "lower": ("uncertain", "alternative"),
    "caveat": ("uncertain", "caveat"),
    "denied": ("absent", "stated"),
    "rejected": ("absent", "rejected"),
}
_LONGEST_INITIALS = 4  # letters
_BESIDE = 45  # characters


def read_text(text: str) -> Reading:
    """Never raises. What the tagger is unsure of is `unread`, and is neither a finding nor a call of normal."""
    tags, contradicted = settled(text, with_kinds(text, with_boxes_read(text, tag(text))))
    tags = [_with_its_shadows_side(each, tags) for each in tags if not _is_false_friend(text, each)]
    sure = [each for each in tags if each.sure]

    def phrases(*topics: Topic, stances: Sequence[Stance] = ("affirmed", "hedged")) -> tuple[Phrase, ...]:
        said = (each for each in sure if each.topic in topics and each.stance in stances)
        return tuple(Phrase(each.span, each.side, each.kind) for each in said)

    def findings(stance: Stance) -> tuple[str, ...]:
        return tuple(dict.fromkeys(each.finding for each in sure if each.finding and each.stance == stance))

    meant = [each for each in sure if each.stance in _MEANINGS]
    return Reading(
        statements=tuple(_mention(text, each) for each in meant if each.finding),
        abnormalities=phrases("other", stances=("affirmed", "hedged", "option")),
        shadows=phrases("look"),
        unread=tuple(Phrase(each.span, each.side, each.finding) for each in tags if _is_unread(text, each, meant)),
        normal_call=_normal_call(sure),
        contradictions=tuple(Phrase(each.span, each.side, each.finding) for each in contradicted),
        incidentals=phrases("incidental"),
        tension=phrases("tension", stances=("affirmed",)),
        devices=phrases("device"),
        reassurances=phrases("reassurance"),
        deferrals=phrases("deferral"),
        plans=phrases("plan"),
        denied=tuple(each.span for each in sure if each.stance in DENYING),
        asked=findings("asked"),
        history=findings("history"),
        spoken=findings("spoken"),
        keyed_only=tuple(_mention(text, each) for each in meant if each.kind and each.topic in ("other", "look")),
        concludes=any(each.topic == "conclusion" for each in tags),
    )


def _is_false_friend(text: str, said: Tag) -> bool:
    """The tagger sees only that some finding was named. Mass effect is no mass, and a pigtail is meant to coil."""
    if said.finding == "misplaced_tube" and re.search("coil|curl", text[slice(*said.span)], re.IGNORECASE):
        sentence = text[slice(*sentence_around(text, said.span[0]))]
        return bool(re.search("pigtail|pleural (?:cath|drain)", sentence, re.IGNORECASE))
    return said.finding == "mass" and text[said.span[1] + 1 :][: len("effect")].lower() == "effect"


def _with_its_shadows_side(said: Tag, tags: Sequence[Tag]) -> Tag:
    """In "left infiltrate, likely pneumonia" the pneumonia is on the left, and so is each option in a differential."""
    if said.side or not said.finding or said.stance not in ASSERTING:
        return said
    if said.stance in ("option", "lower"):
        near = [each for each in tags if each.span < said.span and said.sentence - each.sentence <= 1]
        shadows = [each for each in near if each.stance in ASSERTING and (each.finding or each.topic == "look")]
        return replace(said, side=next((each.side for each in reversed(shadows) if each.side), None))
    same = [
        each
        for each in tags
        if each.stance in ASSERTING
        and each.sentence == said.sentence
        and each.span < said.span
        and (each.topic == "look" or (each.finding and one_shadow(each.finding, said.finding)))
    ]
    return replace(said, side=same[-1].side) if same and finding_of(said.finding).shadow == "airspace" else said


def _is_unread(text: str, said: Tag, meant: Sequence[Tag]) -> bool:
    """Doubtful words aren't, if they only describe a finding that is surely stated, or say the same of it again."""
    if said.topic == "unknown":
        return not _is_english_or_initials(text, said.span)
    if said.sure or said.topic not in ("finding", "other", "normal"):
        return False
    asserted = [each for each in meant if each.finding and each.stance in ASSERTING]
    if said.topic == "other":
        return not any(each.sentence == said.sentence for each in asserted)
    same = [each for each in meant if each.finding == said.finding and said.side in (None, each.side)]
    return not (said.finding and any((each.stance in DENYING) == (said.stance in DENYING) for each in same))


def _is_english_or_initials(text: str, span: Span) -> bool:
    """The tagger takes a ward's initials, or a rare word, for another language."""
    words = re.findall(r"[^\W\d_]+", text[slice(*span)])
    return all(is_word(word) or (word.isupper() and len(word) <= _LONGEST_INITIALS) for word in words)


def _mention(text: str, said: Tag) -> Mention:
    finding, (state, standing) = finding_of(said.finding or said.kind), _MEANINGS[said.stance]
    if said.name and said.name.kind == "normal":  # a ratio under the limit
        state, standing = "absent", "stated"
    elif said.stance in ("option", "hedged") and finding.shadow == "collapse" and _is_beside_a_scar(text, said.span):
        state, standing = "present", "stated"
    absent = state == "absent"
    words = normalise(text[slice(*said.span)])
    only_its_look = words in finding.descriptions or not said.name
    observation = Observation(
        finding.id,
        state,
        side=said.side if finding.sided or finding.lucent else None,  # free gas may lie under either dome
        zones=said.zones if finding.sided else (),
        size=None if absent else said.size,
        change=said.change if absent == (said.change == "resolved") else None,
        source="text",
        span=said.span,
    )
    from_sign = said.name is not None and said.name.kind == "sign"
    return Mention(observation, standing, from_sign, bool(finding.descriptions) and only_its_look, said.kind)


def _is_beside_a_scar(text: str, span: Span) -> bool:
    """One film can't tell a band of atelectasis from a scar, so "atelectasis or scar" is one description."""
    around = text[max(0, span[0] - _BESIDE) : span[1] + _BESIDE].lower()
    doubted = re.search(r"\b(?:may|might|could|possib|perhaps|quer|question)|\?", around)
    return bool(re.search(r"\b(?:or|versus|vs\.?) scar|\bscar\w* (?:or|versus|vs)\b", around)) and not doubted


def _normal_call(tags: Sequence[Tag]) -> Span | None:
    """A report that clears the lungs and something else counts, as that is how a normal one is often written."""
    if any(each.topic in ("normal", "clear") and each.stance == "denied" for each in tags):
        return None
    said = [each for each in tags if each.stance in ASSERTING]
    if calls := [each for each in said if each.topic in ("normal", "quiet")]:
        return calls[-1].span
    others = [each for each in tags if each.topic == "fine" or (each.finding and each.stance in DENYING)]
    return next((each.span for each in said if each.topic == "clear" and others), None)
