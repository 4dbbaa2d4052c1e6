"""Reads findings from free text: synonyms, typos, negation, hedging, side and zone."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tools.findings.vocabulary import FINDINGS, Call

Laterality = Literal["right", "left", "bilateral"]


@dataclass(frozen=True)
class Mention:
    finding: str
    state: Call
    side: Laterality | None = None
    zone: str | None = None


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(patterns)})\b")


_HEART = r"(?:heart|cardiac (?:silhouette|size|shadow|contours?|outline)|cardiomediastinal silhouette)"
_FILLER = (
    r"(?: (?:size|silhouette|shadow|is|are|was|looks?|appears?|seems?|remains?|has|been|to|be|again|now|still|not|too"
    r"|very|a|bit|may|might|stable|quite|borderline|mild|moderate|at|least|\w+ly"
    r"|xxxx|upper limits? (?:of )?normal or))*"  # xxxx: a word that de-identification took out
)
_BIG = r"(?:enlarged|big|large|dilated|increased in size)"
_DESCRIPTIONS = {
    "cardiomegaly": (
        rf"{_HEART}{_FILLER} {_BIG}",
        rf"{_BIG} {_HEART}",
        rf"enlargement of (?:the )?{_HEART}",
        rf"{_HEART} (?:\w+ )?enlargement",
        rf"borderline {_HEART}",
        rf"{_HEART}{_FILLER} borderline",
    ),
    "effusion": (
        r"(?:fluid|water) (?:at|in|on|around) (?:the )?(?:right |left )?(?:lung )?(?:bases?|pleura\w*|chest)",
    ),
    "atelectasis": (r"collapsed (?:\w+ ){0,2}lobe",),
    "pneumothorax": (r"hydropneumothorax", r"air (?:around|outside) the lung"),
}
_PATTERNS = {
    finding.id: _any_of(
        *_DESCRIPTIONS.get(finding.id, ()),
        *(f"{term}s?" for term in sorted({finding.name, *finding.synonyms}, key=len, reverse=True)),
    )
    for finding in FINDINGS.values()
}
_NORMAL_HEART = _any_of(
    rf"{_HEART}{_FILLER} (?:normal|within normal limits|unremarkable)", rf"normal (?:sized? )?{_HEART}"
)
# The same words, about something else.
_LOOKALIKES = _any_of(
    r"(?:subcutaneous|surgical|mediastinal) emphysema",
    r"(?:pericardial|joint) effusions?",
    r"mass effect",
    r"soft tissue o?edema",
    r"(?:vertebral|vertebral body) collapse",
    r"cystic fibrosis",
    # What the film can't show, which says nothing of whether it is there.
    r"(?:(?:could|may|might) obscure|limits evaluation for|to identify) (?:an? )?(?:\w+ ){0,2}\w+",
    r"evaluation for (?:\w+ ){1,3}(?:is|are) limited",
    r"(?:reticular |calcifi\w+ )nodular \w+",
    r"nodular (?:opacit|densit)\w+(?=[^.]*(?:granulom|nipple|\bribs?\b))",
)
_CLAUSE_END = re.compile(
    r"[;:!\n]|\.(?!\d)|(?<=\w)\?|\b(?:but|however|although|though|except|apart from|otherwise|just)\b"
    r"|\b(?=there (?:is|are)\b)"
)
_NOT_A_DENIAL = _any_of(r"(?:no|without) (?:\w+ ){0,2}(?:change|increase|improvement)", r"not (?:\w+ly )?changed")
_HEDGE = _any_of(
    r"possib\w+|may|might|maybe|could|perhaps|quer(?:y|ied)|question\w*|suspect\w*|suspicio\w+|versus|vs",
    r"evaluat\w+ for|to exclude|to identify|not sure|unsure|equivocal|concern\w* for|rule out|differential",
    r"(?:cannot|can't|can not|not|difficult to) (?:be )?(?:\w+ly )?(?:be )?(?:exclud\w+|ruled? out)",
)
_DENIAL_BEFORE = _any_of(
    r"no|not|without|negative for|free of|clear of|absence of|resolution of|resolved|nor|neither|never", r"\w+n't"
)
_DENIAL_AFTER = re.compile(
    r"^\s*(?:(?:is|are|was|has|have|been|now)\s+)*(?:absent|resolved|excluded|ruled out|unlikely|none"
    r"|(?:not|no longer|isn't|aren't) (?:\w+ )?(?:seen|present|identified|visible|visualized|evident|there))\b"
)
# After a comma, these begin a new statement, where a bare noun would go on with a list of denials.
_FRESH_START = re.compile(
    r"\b(?=with (?:an?|small|bilateral)\b)|(?:,|\band\b)\s*(?:and )?(?:an?|the|only|small|mild|moderate"
    r"|right|left|bilateral|with)\b"
)
_SIDES: dict[Laterality, re.Pattern[str]] = {
    "bilateral": _any_of(r"bilateral(?:ly)?|both|bibasa?i?la?r?|biapical|b/l"),
    "right": _any_of(r"right|rt|r|r[uml][lz]"),
    "left": _any_of(r"left|lt|l|l[uml][lz]|lingular?|retrocardiac"),
}
_ZONES = {
    "upper": _any_of(r"upper|apex|apices|(?:bi)?apical|[rl]u[lz]|top"),
    "middle": _any_of(r"middle|mid|midzone|midlung|(?:peri)?hilar|hilum|[rl]m[lz]|lingular?"),
    "lower": _any_of(r"lower|bases?|(?:bi)?basal|(?:bi)?basilar|[rl]l[lz]|costophrenic|retrocardiac|bottom"),
}
_NO_ABNORMALITY = _any_of(
    r"no (?:acute |significant |obvious )?(?:cardiopulmonary )?(?:abnormalit\w+|findings?|pathology|disease|process)",
    r"nothing (?:abnormal|wrong)|nad",
    r"(?:normal|unremarkable|clear) (?:chest|film|study|cxr|x ray|radiograph)",
    (
        r"(?:it|this|film|chest|study|cxr|x ray|everything)(?:'s| is| looks| appears| seems) (?:normal|fine"
        r"|clear|unremarkable)"
    ),
    r"^(?:(?:actually|then|ok|i think|probably|looks|appears|seems|all),? )*(?:normal|unremarkable)"
    r"(?=(?:,? (?:actually|then|to me|i think|after all))*\W*$)",
)
_MEDICAL_WORDS = sorted(
    {
        word
        for finding in FINDINGS.values()
        for term in (finding.name, *finding.synonyms)
        for word in term.split()
        if len(word) > 5
    }
)
# Real words that lie a letter or two from a finding.
_NOT_TYPOS = {
    *("infusion", "diffusion", "module", "noodle", "injection", "inflection", "infarction", "insertion", "inspection"),
    *("passes", "misses", "dancer", "cancel", "plural", "filtration", "consultation", "humour", "rumour", "enlarge"),
    *(
        "fibrous",
        "fibroids",
        "nodular",
        "infectious",
        "pneumonitis",
        "capacity",
        "consolation",
        "massive",
        "collapses",
    ),
}


@lru_cache(maxsize=8192)
def _respelt(word: str) -> str:
    if len(word) < 6 or word in _NOT_TYPOS or word.removesuffix("s") in _MEDICAL_WORDS:
        return word
    slips = 1 if len(word) < 9 else 2
    match = process.extractOne(word, _MEDICAL_WORDS, scorer=OSA.distance, score_cutoff=slips)
    return match[0] if match else word


def normalise(text: str) -> str:
    """Lower case, single spaces, and misspelt findings put right."""
    text = re.sub(r"[-_ \t]+", " ", text.lower().replace("\u2019", "'")).replace("air space", "airspace")
    return re.sub(r"[a-z]+", lambda word: _respelt(word[0]), text)


def side_in(text: str) -> Laterality | None:
    found = [side for side, pattern in _SIDES.items() if pattern.search(text)]
    return None if not found else found[0] if len(found) == 1 else "bilateral"


def zone_in(text: str) -> str | None:
    found = [zone for zone, pattern in _ZONES.items() if pattern.search(text)]
    return found[0] if len(found) == 1 else None


def says_normal(text: str) -> bool:
    """Whether the text calls the whole film normal."""
    text = normalise(text).strip()
    match = _NO_ABNORMALITY.search(text)
    return match is not None and not re.search(r"(?:not|n't)\b[\w ]*$", text[: match.start()])


def read_mentions(text: str) -> list[Mention]:
    """Every mention, in order."""
    mentions = []
    for clause in _CLAUSE_END.split(_LOOKALIKES.sub("other", normalise(text))):
        spans = _spans(clause)
        for index, (start, end, finding) in enumerate(spans):
            before = spans[index - 1][1] if index else None
            after = spans[index + 1][0] if index + 1 < len(spans) else None
            own = _own_words(clause, start, end, before, after)
            place = (None, None) if finding == "cardiomegaly" else (side_in(own), zone_in(own))
            mentions.append(Mention(finding, _state(clause, start, end, own), *place))
        if _NORMAL_HEART.search(clause) and all(finding != "cardiomegaly" for _, _, finding in spans):
            denied = re.search(r"\bnot (?:\w+ )?normal", clause)
            mentions.append(Mention("cardiomegaly", "uncertain" if denied else "absent"))
    return mentions


def read_findings(text: str) -> dict[str, Mention]:
    """One verdict for each finding mentioned: the most positive, since "no left effusion" doesn't deny a right one."""
    rank = {"absent": 0, "uncertain": 1, "present": 2}
    verdicts: dict[str, Mention] = {}
    for mention in read_mentions(text):
        known = verdicts.setdefault(mention.finding, mention)
        if rank[mention.state] > rank[known.state]:
            verdicts[mention.finding] = mention
        elif mention.state == known.state:
            both = known.side and mention.side and known.side != mention.side
            side = "bilateral" if both else known.side or mention.side
            verdicts[mention.finding] = Mention(mention.finding, mention.state, side, known.zone or mention.zone)
    return verdicts


def _spans(clause: str) -> list[tuple[int, int, str]]:
    """Where each finding is named. The longer of two overlapping names wins."""
    found = [(m.start(), m.end(), finding) for finding, pattern in _PATTERNS.items() for m in pattern.finditer(clause)]
    kept: list[tuple[int, int, str]] = []
    for span in sorted(found, key=lambda span: span[0] - span[1]):
        if all(span[1] <= other[0] or span[0] >= other[1] for other in kept):
            kept.append(span)
    return sorted(kept)


def _own_words(clause: str, start: int, end: int, before: int | None, after: int | None) -> str:
    """The part of a clause that describes one finding, cut at the joins with its neighbours."""
    join = r",|\b(?:and|with|or|plus)\b"
    first, last = 0, len(clause)
    if before is not None:
        cut = re.search(join, clause[before:start])
        first = before + cut.end() if cut else before
    if after is not None:
        cut = re.search(join, clause[end:after])
        last = end + cut.start() if cut else end
    return clause[first:last]


def _state(clause: str, start: int, end: int, own: str) -> Call:
    lead = _FRESH_START.split(clause[:start])[-1]
    if "," in clause[:start] and re.search(r"\b(?:or|nor)\b", clause[start - len(lead) :]):
        lead = clause[:start]  # "no consolidation, large effusion or pneumothorax" is one list
    certain = _HEDGE.sub("", _NOT_A_DENIAL.sub("", lead + clause[start:end]))
    if _DENIAL_BEFORE.search(certain) and not re.search(r"(?:cannot|can't|not) (?:exclude|rule out)|not sure", lead):
        return "absent"
    if _DENIAL_AFTER.match(clause[end:]):
        return "absent"
    hedged = _HEDGE.search(lead) or _HEDGE.search(clause[start:end]) or lead.rstrip().endswith("?")
    trailing = re.search(
        (
            r"(?:cannot|can't|not) (?:be )?(?:\w+ly )?(?:be )?(?:excluded|ruled out)|\b(?:is|are) possible"
            r"|\b(?:versus|vs)\b"
        ),
        own,
    )
    hedged = hedged or re.fullmatch(r"borderline (?:heart|cardiac) ?(?:size)?|.*borderline", clause[start:end])
    return "uncertain" if hedged or trailing else "present"
