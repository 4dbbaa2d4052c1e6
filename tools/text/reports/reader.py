"""The one reader of clinical text: reports, learners' answers and a language model's replies."""

import re
from collections.abc import Sequence

from tools.findings.observation import Observation, State
from tools.findings.vocabulary import finding_of
from tools.text.reports.forms import with_forms_read
from tools.text.reports.kinds import with_kinds
from tools.text.reports.namesakes import with_names_checked
from tools.text.reports.precedence import settled
from tools.text.reports.reading import Commitment, Mention, Phrase, Reading, Span
from tools.text.reports.sides import with_sides_carried
from tools.text.reports.tagging import ASSERTING, DENYING, Tag, tag
from tools.text.reports.tags import Stance, Topic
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
    tags = with_names_checked(text, with_forms_read(text, tag(text)))
    tags, contradicted = settled(text, with_kinds(text, tags))
    tags = with_sides_carried(text, tags)
    sure = [each for each in tags if each.sure]

    def phrases(*topics: Topic, stances: Sequence[Stance] = ("affirmed", "hedged")) -> tuple[Phrase, ...]:
        said = (each for each in sure if each.topic in topics and each.stance in stances)
        return tuple(
            Phrase(each.span, each.side, each.kind or each.cause_of, each.stance != "affirmed") for each in said
        )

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


def _is_unread(text: str, said: Tag, meant: Sequence[Tag]) -> bool:
    """Doubtful words aren't, if they only describe a finding that is surely stated, or the text settles the doubt."""
    if said.topic == "unknown":
        return not _is_english_or_initials(text, said.span)
    if said.sure or said.topic not in ("finding", "other", "normal"):
        return False
    calls = [each for each in meant if each.topic in ("normal", "quiet") and each.stance == "affirmed"]
    if said.topic == "normal":
        return not (calls or any(map(_is_a_claim, meant)))
    if said.stance not in ASSERTING and any(each.topic == "normal" and each.span > said.span for each in calls):
        return False
    if said.topic == "other":
        return not any(_is_a_claim(each) and each.sentence == said.sentence for each in meant)
    same = [each for each in meant if each.finding == said.finding and said.side in (None, each.side)]
    agreed = any((each.stance in DENYING) == (said.stance in DENYING) for each in same)
    later = [each for each in meant if each.finding == said.finding and each.span > said.span]
    return not (agreed or any(None in (each.side, said.side) or each.side == said.side for each in later))


def _is_a_claim(said: Tag) -> bool:
    return bool(said.finding) and said.stance in ASSERTING


def _is_english_or_initials(text: str, span: Span) -> bool:
    """The tagger takes a ward's initials, or a rare word, for another language."""
    words = re.findall(r"[^\W\d_]+", text[slice(*span)])
    return all(is_word(word) or (word.isupper() and len(word) <= _LONGEST_INITIALS) for word in words)


def _mention(text: str, said: Tag) -> Mention:
    finding, (state, standing) = finding_of(said.finding or said.kind), _MEANINGS[said.stance]
    if said.stance in ("option", "hedged") and finding.shadow == "collapse" and _is_beside_a_scar(text, said.span):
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
    denials = [each.span for each in tags if each.topic in ("normal", "clear") and each.stance == "denied"]
    said = [each for each in tags if each.stance in ASSERTING]
    if denials:  # only a plain call, made afterwards, outweighs one
        return next((each.span for each in said if each.topic == "normal" and each.span > denials[-1]), None)
    if calls := [each for each in said if each.topic in ("normal", "quiet")]:
        return calls[-1].span
    others = [each for each in tags if each.topic == "fine" or (each.finding and each.stance in DENYING)]
    return next((each.span for each in said if each.topic == "clear" and others), None)
