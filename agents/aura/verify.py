"""Checks each line of an answer against the tools' Observations, whoever wrote it."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from agents.aura.accounting import Accounts, is_plainly_harmless
from agents.aura.answer import Answer, Paragraph, Tone, Verdict
from agents.aura.clauses import HEDGES, asserting, clauses_of, urges_a_test
from agents.aura.figures import figures_in, gave, is_written, owners_of, pairs_in
from agents.aura.results import OF_EDITS, MeasureResult, RegionResult, ToolResult, with_sides
from agents.aura.workspace import FILM, PRIOR
from tools.film.geometry import SIDES, Box
from tools.findings.comparison import compare
from tools.findings.devices import DEVICE_KINDS
from tools.findings.observation import Observation
from tools.findings.vocabulary import finding_of, one_shadow
from tools.reporting.names import clinical_name
from tools.reporting.not_assessed import UnassessedTopic, unassessed_in
from tools.reporting.syndromes import syndromes_named
from tools.reporting.wording import Line
from tools.text.assertions import DENIES, asserted_in
from tools.text.names import find_names
from tools.text.places import side_in
from tools.text.prose import listed
from tools.text.questions.films import films_named
from tools.text.reports.reader import read_text
from tools.text.spelling import normalise
from tools.vision.reading import FilmReading

YES_OR_NO = re.compile(r"\W*(yes|no)\s*(?:[.,!:;\u2014\u2013-]|$)", re.IGNORECASE)
_OF_AN_EDIT = re.compile(r"\b(?:edit\w*|candidates?|counterfactual|simulat\w+|synthetic|withheld|sham|judge)\b", re.I)
_CREDITED = re.compile(r"\b(?:vision|answering|question-answering|second|other) model\b", re.IGNORECASE)
# What can be said of a structure that no tool reads only by having looked at it.
_JUDGES = re.compile(
    r"\b(?:no|normal\w*|central|midline|intact|unremarkable|fine|clear|satisfactor\w+|well|good|correct\w*"
    r"|appropriate\w*"
    r"|tip|ends|lies|sits|terminates|deviated|shifted|wide\w*|enlarged|raised|fractured|broken|present|seen|visible"
    r"|there (?:is|are)|shows?|is in|excluded|ruled out|this is|it is)\b",
    re.IGNORECASE,
)
_PLACES_A_TIP = re.compile(
    r"\b(?:tubes?|lines?|drains?|tips?|ett|ngt?|picc|port|catheter)\b(?:, which|[^,;]){0,40}?\b(?:ends?"
    r"|ending|lies|sits"
    r"|terminat\w+|runs?|pass(?:es|ing)|points?|projects?|curl\w+|directed|reach\w+|is in(?! place| situ)|well|good"
    r"|correct\w*|satisfactor\w+|appropriate\w*|too|above|below)\b"
    r"|\btips? (?:at|in|near|over)\b"
    r"|\b(?:well|correctly|appropriately)[ -](?:placed|positioned|sited)",
    re.IGNORECASE,
)
# A yes or a no that leaves the matter open.
_NO_VERDICT = re.compile(
    r"yes\W+(?:it|that|this) (?:could|may|might)\b|yes\W+I see an? (?:\w+ )?(?:drain|tube|port|pacemaker)"
    r"|no\W+(?:\w+ ){0,3}(?:neither|not|\w+n't|cannot)(?: \w+){0,3} (?:rule|exclude|tell|say|assess)",
    re.IGNORECASE,
)
_ALL_WELL = re.compile(
    r"normal|clear|clean|unremarkable|nothing|negative|healthy|fine|\bno\b(?! \w* ?change)|\bok", re.IGNORECASE
)
_A_DIAGNOSIS = re.compile(r"cancer|malignan|tumou?r|infect|metasta", re.IGNORECASE)
_A_PLACE = re.compile(r"\b(?:left|right|box|zones?|bases?|ap(?:ex|ices)|angles?|behind|there|area|marked)\b", re.I)
_I_FIND = re.compile(r"\bI (?:\w+ )?(?:find|see|place|mark|found)\b|\bI (?:don't|do not|can't) (?:find|see|place)")
_A_SHADOW = re.compile(r"shadow|opaci|haz|patch|dens|whit|lucen|dark|streak|band|spot|lump|blunt|cloud|veil", re.I)
_COUNTS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_COUNTED = re.compile(rf"\b({'|'.join(_COUNTS)})(?:(?: \w+)? (?:nodules|masses)| of them)\b", re.IGNORECASE)

# Each result with its step's number, or None if it is an earlier question's.
ToolEvidence = Sequence[tuple[int | None, ToolResult]]


@dataclass(frozen=True)
class Claim:
    """A line of an answer, checked."""

    text: str
    steps: tuple[int, ...] = ()  # those that support it
    unsupported: tuple[str, ...] = ()
    boxes: tuple[Box, ...] = ()
    unaccounted: bool = False  # nothing shows it to be wrong, and nothing bears it out


@dataclass(frozen=True)
class CheckedParagraph:
    claims: tuple[Claim, ...]
    tone: Tone
    verdict: Verdict | None = None  # which its first line gives


@dataclass(frozen=True)
class Context:
    """What else a language model may rightly say."""

    verdicts: Collection[str | None] = ()  # those that the parts of the question have
    told: str = ""  # the user's own words about the patient
    in_english: bool = True  # no other language's words can be accounted for
    image: str = FILM  # what the question is about, where a sentence doesn't say


def verify(
    answer: Answer, evidence: ToolEvidence, reading: FilmReading | None = None, context: Context | None = None
) -> tuple[CheckedParagraph, ...]:
    """A language model has only the results that it was shown. Our own lines may rest on the film's reading too."""
    unshown = [(None, ToolResult("", observations=with_sides(reading)))] if reading else []
    modelled = _ModelsWords(evidence, context or Context([answer.verdict]))

    def checked(each: Paragraph) -> Iterable[Claim]:
        if each.tone == "modelled":
            return map(modelled.check, each.lines)
        own = [(step, result) for step, result in (*unshown, *evidence) if result.of == each.of]
        claims = (_check(line, own) for line in each.lines)
        return claims if each.of == FILM else (replace(claim, boxes=()) for claim in claims)

    return tuple(CheckedParagraph(tuple(checked(each)), each.tone, each.verdict) for each in answer.paragraphs)


def faults_of(claim: Observation, known: Iterable[Observation]) -> list[str]:
    """What in a claim the known Observations don't bear out."""
    name = clinical_name(claim.finding)
    alike = [side for other in known if one_shadow(other.finding, claim.finding) for side in _each_side(other)]
    if claim.state == "absent":
        # By its own name only. A finding that is called can't be denied on one side: the locator misses some.
        alike = [replace(other, side=None, zones=()) for other in alike if other.finding == claim.finding]
    comparison = compare([claim], alike)
    faults = []
    for difference in comparison.differences:
        if difference.kind in ("side", "zone", "size"):
            faults.append(f"the {difference.kind} of the {name}")
        elif difference.claim:
            faults.append(f"{name} being {claim.state}")
    sizes = {other.size for other in alike if other.size and other.side in (claim.side or other.side, None)}
    if claim.asserted and claim.size and sizes and claim.size not in sizes:
        faults.append(f"the size of the {name}")
    if claim.side and comparison.matches and not any(match.reference.side for match in comparison.matches):
        faults.append(f"the side of the {name}")
    return list(dict.fromkeys(faults))


def _each_side(observation: Observation) -> list[Observation]:
    if observation.side != "bilateral":
        return [observation]
    return [replace(observation, side=side) for side in SIDES]


def _check(line: Line, evidence: ToolEvidence) -> Claim:
    known = [observation for _, result in evidence for observation in result.observations]
    faults, boxes = [], line.boxes
    steps = [step for step, result in evidence if line.text in result.summary and " " in line.text][-1:]
    for claim in line.claims:
        faults += faults_of(claim, known)
        if not steps and claim.state != "not assessed":
            steps = [step for step, result in evidence if not faults_of(claim, result.observations)][-1:]
        if claim.asserted and not line.boxes:
            boxes += next((other.boxes for other in known if other.finding == claim.finding), ())
    return Claim(line.text, tuple(step for step in steps if step), tuple(faults), () if faults else boxes)


class _ModelsWords:
    """Checks a language model's sentences in order. It can also get wrong what no Observation holds."""

    def __init__(self, evidence: ToolEvidence, context: Context) -> None:
        self._evidence, self._context = evidence, context
        self._current = [(step, result) for step, result in evidence if result.of == FILM]
        self._named: list[str] = []  # the findings of the last sentence that had any
        own = (line for _, result in evidence for line in result.own_lines)
        self._said = normalise(" ".join([*own, context.told]))

    def check(self, line: Line) -> Claim:
        if " " in line.text and (own := [step for step, result in self._current if line.text in result.own_lines]):
            return Claim(line.text, tuple(step for step in own[-1:] if step), boxes=_check(line, self._current).boxes)
        credited = self._credited(line.text)
        claims = tuple(
            _as_worded(each, line.text)
            for each in line.claims
            if not (self._holds_elsewhere(each, line.text, credited) or self._is_of_the_ratio(each, line.text))
            and not (_is_only_a_suspicion(each, line.text) or self._is_unseen_on_one_side(each, line.text))
        )
        claim = _check(Line(line.text, claims), self._current)
        faults, steps = list(claim.unsupported), set(claim.steps)
        for figure in figures_in(line.text):
            owners = owners_of(figure, self._named)
            sources = [step for step, result in self._evidence if gave(result, figure, owners)]
            steps.update(step for step in sources[-1:] if step)
            if not (sources or is_written(figure, self._context.told)):
                faults.append(f"the number {figure[0].strip()}")
        faults += [f"the order of {a} and {b}" for a, b in pairs_in(line.text) if _is_reversed(a, b, self._said)]
        faults += self._misplaced_on_the_prior(line) + self._beyond_the_findings(line.text, credited)
        if (
            (said := YES_OR_NO.match(line.text))
            and said[1].lower() not in self._context.verdicts
            and not (faults or _NO_VERDICT.match(line.text))
        ):
            faults.append(f"the answer '{said[1].lower()}'")
        self._named = [name.finding for name in find_names(normalise(line.text))] or self._named
        claim = replace(claim, steps=tuple(sorted(steps)), unsupported=tuple(faults))
        accounts = Accounts([result for _, result in self._evidence], self._context.told, credited)
        if not faults and self._context.in_english and (words := accounts.unaccounted(line.text)):
            return replace(claim, unsupported=(listed((f"'{each}'" for each in words), "or"),), unaccounted=True)
        return claim

    def _misplaced_on_the_prior(self, line: Line) -> list[str]:
        """A finding that has resolved was on one side, though it is absent from both now."""
        earlier = [found for _, result in self._evidence for found in result.earlier if found.asserted]
        return [
            f"the side of the {clinical_name(claim.finding)}"
            for claim in line.claims
            if claim.change == "resolved" and claim.side in SIDES
            if {found.side for found in earlier if found.finding == claim.finding} == set(SIDES) - {claim.side}
        ]

    def _is_unseen_on_one_side(self, claim: Observation, sentence: str) -> bool:
        """ "I find none on the left" is true of a finding on the right, where "there is none" may not be."""
        placed = {
            o.side for _, r in self._current for o in r.observations if o.asserted and o.finding == claim.finding
        }
        side = claim.side or side_in(normalise(sentence))
        opposite = side in SIDES and bool(placed) and placed <= set(SIDES) - {side}
        return claim.state == "absent" and opposite and bool(_I_FIND.search(sentence))

    def _is_of_the_ratio(self, claim: Observation, sentence: str) -> bool:
        """A ratio over the limit makes a heart borderline, whatever the classifier calls."""
        over = any(isinstance(result, MeasureResult) and result.over_limit for _, result in self._current)
        return (
            (over or "borderline" in self._said)
            and finding_of(claim.finding).of_heart
            and "borderline" in sentence.lower()
        )

    def _credited(self, sentence: str) -> str:
        """What a vision model said, if the sentence gives it as that model's."""
        quotes = [
            line.text
            for _, result in self._evidence
            for each in result.paragraphs
            if each.tone == "quoted" and (result.backend.lower() in sentence.lower() or _CREDITED.search(sentence))
            for line in each.lines
        ]
        return " ".join(quotes)

    def _holds_elsewhere(self, claim: Observation, sentence: str, credited: str) -> bool:
        """Whether a claim is of another film, of an edit's fault or of another model's answer, and true of that."""
        if credited and not faults_of(claim, read_text(credited).observations):
            return True
        films, of_an_edit = films_named(normalise(sentence)), bool(_OF_AN_EDIT.search(sentence))
        of_the_prior = "prior" in films or (self._context.image == PRIOR and "current" not in films)
        of_an_edit |= self._context.image not in (FILM, PRIOR) and "current" not in films
        for _, result in self._evidence:
            if result.of != FILM and (of_the_prior if result.of == PRIOR else of_an_edit):
                if not faults_of(claim, result.observations):
                    return True
            elif of_the_prior and not faults_of(claim, result.earlier):
                return True
        of_edits = " ".join(result.summary for _, result in self._evidence if isinstance(result, OF_EDITS))
        return of_an_edit and any(one_shadow(claim.finding, name.finding) for name in find_names(normalise(of_edits)))

    def _beyond_the_findings(self, sentence: str, credited: str) -> list[str]:
        asserted, said = asserted_in(sentence), f"{self._said} {normalise(credited)}"
        results = [result for _, result in self._current]
        known = [observation for result in results for observation in result.observations]
        readings = [result.reading for result in results if result.reading]
        elsewhere = self._context.image != FILM or films_named(normalise(sentence)) or _OF_AN_EDIT.search(sentence)
        faults = []
        states = {observation.state for observation in known}
        clear = "absent" in states and "present" not in states and not any(each.gross for each in readings)
        empty = any(isinstance(result, RegionResult) and not result.findings for result in results)
        clear |= empty and bool(_A_PLACE.search(sentence))
        faults += self._devices_misplaced(sentence)
        if (asserted.normal and _ALL_WELL.search(sentence)) and not (
            clear or (elsewhere and self._another_is_clear()) or _is_of_the_rest(sentence, states)
        ):
            faults.append("the film being normal")
        for unread in asserted.unread:
            if (
                unread.finding
                and finding_of(unread.finding).assessed  # any other is left to the accounts
                and not elsewhere
                and not any(o.asserted and one_shadow(o.finding, unread.finding) for o in known)
            ):
                faults += (
                    []
                    if DENIES.search(sentence) or "nothing" in sentence
                    else [f"{clinical_name(unread.finding)} being present"]
                )
        sides = {observation.side for observation in known if observation.asserted}
        for shadow in () if elsewhere or credited or any(each.gross for each in readings) else asserted.shadows:
            if is_plainly_harmless(sentence) and not _A_SHADOW.search(sentence, *shadow.span):
                continue  # the reader guesses at a shadow in prose that is no report
            if not sides or (shadow.side and not sides & {shadow.side, "bilateral", None}):
                faults.append(f"'{sentence[slice(*shadow.span)]}', which no tool found")
        if (counted := _COUNTED.search(asserted.words)) and not credited:
            marked = {len(observation.boxes) for observation in known if finding_of(observation.finding).focal}
            faults += [] if _COUNTS[counted[1].lower()] in marked else [f"the count of {counted[1]}"]
        if is_plainly_harmless(sentence):
            return faults[:2]
        for other in asserted.others:
            fits = any(signs.weigh(each)[0] != "absent" for signs in syndromes_named(other) for each in readings)
            denied = re.search(rf"\bno\b[^,;]* or (?:any )?(?:other )?{re.escape(other)}", sentence)
            if not (
                fits or denied or normalise(other) in said or unassessed_in(other) or _OF_AN_EDIT.search(sentence)
            ):
                faults.append(f"'{other}', which no tool found")
        clauses = [clause for clause in clauses_of(normalise(sentence)) if not urges_a_test(clause)]
        live = unassessed_in(" ".join(map(asserting, clauses)))
        read = {o.finding for o in known if o.state != "not assessed"}
        topics = [
            each
            for each in unassessed_in(asserted.words, read)
            if each in live and not self._may_mention(each, asserted.words, credited)
        ]
        return [*faults[:2], *(f"what it says of {topic.name}" for topic in topics[:1])]

    def _devices_misplaced(self, sentence: str) -> list[str]:
        faults = []
        for kind in (kind for kind in DEVICE_KINDS.values() if kind.sided):
            sides = {d.side for _, result in self._evidence for d in result.devices if d.kind == kind.id and d.side}
            before, after = r"(left|right)(?:-sided)? (?:chest |implanted )?", r"(?: \w+){0,2} on the (left|right)"
            said = re.search(rf"{before}(?:{kind.terms})\b|\b(?:{kind.terms}){after}", sentence, re.IGNORECASE)
            if said and sides and not sides & {side.lower() for side in said.groups() if side}:
                faults.append(f"the side of the {kind.name}")
        return faults

    def _another_is_clear(self) -> bool:
        others = [result.observations if result.of != FILM else result.earlier for _, result in self._evidence]
        return any(each and not any(o.state == "present" for o in each) for each in others)

    def _may_mention(self, topic: UnassessedTopic, words: str, credited: str) -> bool:
        described = topic.on_film and re.search(
            rf"(?:{topic.terms}) (?:is|are|runs?|looks?)\b|\b(?:is|are) (?:{topic.terms})", words, re.I
        )
        if topic in unassessed_in(credited) or not (described or _JUDGES.search(words)):
            return True
        if _OF_AN_EDIT.search(words):  # an edit's faults name the ribs and the wires
            return any(topic in unassessed_in(r.summary) for _, r in self._evidence if isinstance(r, OF_EDITS))
        if "the position of tubes and lines" not in topic.areas:
            return False
        seen = {device.kind: device.call != "absent" for _, result in self._current for device in result.devices}
        named = [kind.id for kind in DEVICE_KINDS.values() if re.search(rf"\b(?:{kind.terms})\b", words, re.I)]
        agrees = bool(seen) and all(seen.get(kind) or (kind in seen and DENIES.search(words)) for kind in named)
        return agrees and not _PLACES_A_TIP.search(words)


def _is_reversed(first: str, second: str, said: str) -> bool:
    return (second, first) in pairs_in(said) and (first, second) not in pairs_in(said)


def _is_only_a_suspicion(claim: Observation, sentence: str) -> bool:
    """The reader takes "it could be cancer" for a mass, and "or infection" for a pneumonia."""
    named = sentence[slice(*claim.span)] if claim.span else ""
    return claim.asserted and bool(_A_DIAGNOSIS.search(named) and HEDGES.search(sentence.lower()))


def _as_worded(claim: Observation, sentence: str) -> Observation:
    """The reader can lend oedema a neighbour's side, and takes "the largest" for large."""
    if "largest" in sentence:
        claim = replace(claim, size=None)
    start = claim.span[0] if claim.span else 0
    clause = sentence[:start].rpartition(", which")[2] + sentence[start:]
    if not side_in(normalise(clause)):
        claim = replace(claim, side=None, zones=())
    if "same zone" in sentence:
        claim = replace(claim, zones=())
    own = re.search(r"(?:left|right)\S* (?:\w+ )?o?edema|edema (?:\w+ ){0,2}(?:left|right)", sentence, re.IGNORECASE)
    return replace(claim, side=None, zones=()) if claim.finding == "edema" and not own else claim


def _is_of_the_rest(sentence: str, states: Collection[str]) -> bool:
    return "absent" in states and bool(re.search(r"\b(?:else|other|otherwise|rest)\b", sentence, re.IGNORECASE))
