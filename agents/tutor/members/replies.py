"""Hears the reply to the tutor's own question, and says whether it was right."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from agents.tutor.messages import Heard, Remarks, ReplyJudged, Turn
from agents.tutor.phrases import Remark, quote, retell, say
from agents.tutor.talk.case_words import likeness
from tools.cases.case import FilmQuestion
from tools.findings.bundled import Organ
from tools.findings.vocabulary import finding_of, same_family, urgency_rank
from tools.teaching.marking.feedback import ACTIONS, border_words, ratio_words
from tools.teaching.notes import contrast, teaching_notes
from tools.teaching.parsing.answer import LearnerAnswer, findings_in
from tools.teaching.parsing.appearance import DENSITIES, appearance_of, names_a_mimic
from tools.teaching.parsing.clauses import LONGEST_DOUBT, Clause
from tools.teaching.parsing.keywords import choice_in, opens_with_yes_or_no, verdict_on
from tools.teaching.parsing.near_names import name_like
from tools.teaching.parsing.stems import stems
from tools.teaching.subjects import findings_named
from tools.text.spelling import normalise

RATIO_TOLERANCE = 0.05
THE_SAME = 0.55  # a cosine with the answer
SURELY_TOLD = 0.6
_LEANS = re.compile(r"\b(?:is|are|was|could|does|about) (?:it|that|this|they|those)\b")
ON_THE_POINT, STILL_ON_THE_POINT = 0.2, 0.4  # cosines with the question and its answer

_COMPARTMENTS = {
    "the space around the lung": r"pleura\w*|around|outside|(?<!air )space|lining|chest wall|between|second",
    "the mediastinum": r"mediastin\w+|heart|cardiac|middle(?! (?:lobe|zone))|cent(?:re|er|ral)|third|last",
    "the lung itself": r"(?<!around the )(?<!outside the )lung|parenchym\w+|alveol\w+|air ?spaces?|lobe|first",
}
_COMPARTMENT_OF: dict[Organ, str] = {
    "lungs": "the lung itself",
    "pleura": "the space around the lung",
    "heart": "the mediastinum",
}
_HIDING_PLACES = (
    r"ap(?:ex|ices|ical)|tops?|hil(?:um|a|ar)|behind|retrocardiac|(?:under|below|beneath)|(?:hemi)?diaphragms?"
    r"|costophrenic|angles?|corners?|bones?|ribs?|clavicles?|collar ?bones?|soft tissues?|edges?|peripher\w+|bases?"
    r"|(?:other|opposite) (?:lung|side)"
)
_PLAIN_PLACES = r"middle|mid|cent(?:re|er)|lungs?|nowhere"
_FALSE_ALARMS = (
    r"nipples?|breasts?|vessels?|veins?|arter(?:y|ies)|ribs?|scapula\w*|shoulder blades?|skin|folds?|hair|buttons?"
    r"|cloth\w+|fat|cartilage|hil(?:um|a)|stomach|gastric|bubble|electrodes?|clavicles?|muscles?|thymus|bones?"
)
_SOON = {
    "now": r"now|immediate\w*|at once|straight ?away|right away|asap|stat|emergen\w+|minutes|instantly",
    "today": r"today|same day|hours?|urgent\w*|soon|prompt\w*|quick\w*|tonight|tomorrow|days",
    "it can wait": r"wait|routine\w*|later|weeks?|months?|whenever|outpatient|(?:not|non)[ -]urgent|no (?:rush|hurry)"
    r"|big deal",
}
_SOON_ENOUGH = {
    "emergency": {"now"},
    "urgent": {"today", "now"},
    "prompt": {"today"},
    "routine": {"it can wait"},
}
_UNWELL = r"unwell|sick|unstable|breathless|sob|hypoxi\w+|septic|distress\w*|symptom\w+|failure"
_BORDERS = {
    "heart border": r"heart|cardiac",
    "diaphragm": r"(?:hemi)?diaphra\w+|dome",
    "chest wall": r"wall|ribs?|pleura\w*",
    "none": r"none|nothing|neither",
}
_ANY_TEST = (
    r"ct|mri?|pet|ultrasound|echo\w*|biopsy|bloods?|antibiotic\w*|drain\w*|surgery|operat\w+|x.?ray|scan|nothing"
    r"|discharge|steroids?|chemo\w*|oxygen|diuretics?|ecg|bronchoscopy"
)


@dataclass(frozen=True)
class _Reply:
    turn: Turn
    text: str
    answer: LearnerAnswer
    lesion: int
    opens: bool  # it comes straight after the question, so that a yes or a no answers that

    @property
    def finding(self) -> str:
        return self.turn.state.lesions[self.lesion].named_as or self.turn.lesions[self.lesion].names[0]

    def has(self, pattern: str) -> bool:
        """Outside a denial: "the pleura, not the lung" names one place."""
        meant = re.sub(r"\b(?:not|isn'?t|rather than) (?!urgent)(?:(?:in|the|an?) )*\w+", " ", self.text)
        return re.search(rf"\b(?:{pattern})\b", meant) is not None

    def verdict(self, right: str, wrong: bool) -> bool | None:
        if self.has(right):
            return True
        return False if wrong else None

    def chosen(self, options: Mapping[str, str]) -> set[str]:
        return {option for option, pattern in options.items() if self.has(pattern)}


@dataclass(frozen=True)
class _Judgement:
    right: bool | None  # None where the words don't answer the question
    truth: Remark
    points_to_key: bool = False
    safe: bool = False  # wrong, but on the side of caution
    in_short: Remarks = ()  # a yes or a no, which the truth may only imply


def judge(heard: Heard) -> ReplyJudged | None:
    """None where the words may be about the film instead. Words that the rules can't place are never called wrong."""
    turn, said, pending = heard.turn, heard.said, heard.turn.state.pending
    if pending is None or (not turn.state.outcome and name_like(_joined(said.lead))):
        return None

    def judged(clauses: Sequence[Clause], opens: bool = False) -> _Judgement | None:
        return _JUDGES[pending.subject](_Reply(turn, _joined(clauses), said.answer, pending.lesion or 0, opens))

    for clauses, opens in _candidates(heard):
        if (judgement := judged(clauses, opens)) and judgement.right is not None:
            return replace(_worded(judgement), clauses=clauses)
    unplaced = judged(())
    if unplaced is None or turn.pointed_at:
        return None
    if said.kind == "stuck" or (_just_asked(turn) and any(each.aim == "stuck" for each in said.lead)):
        guesses = [each for each in said.clauses if each.closed_question and len(each.words.split()) <= LONGEST_DOUBT]
        return replace(_worded(replace(unplaced, right=None)), clauses=(*said.lead, *guesses))
    if turn.state.outcome and (meant := _meant_as_a_reply(heard, unplaced)):
        return ReplyJudged(None, (say("reply unclear"), *unplaced.in_short, unplaced.truth), clauses=meant)
    return None


def _candidates(heard: Heard) -> Iterator[tuple[tuple[Clause, ...], bool]]:
    """The parts of the turn that may be the reply, the likeliest first, and whether a yes or a no counts there."""
    turn, said = heard.turn, heard.said
    told = tuple(each for each in said.clauses if not (each.asks or _cannot_see_it(each, turn)))
    # Beside a new box, "no, not that" is about the box.
    replies_too = len(said.clauses) > 1 and len(_joined(said.lead).split()) > LONGEST_DOUBT
    fresh = _just_asked(turn) and (replies_too or not turn.pointed_at)
    of_the_film = turn.state.pending is not None and turn.state.pending.subject == "film"
    if said.lead and (fresh or of_the_film or not said.asks):
        yield said.lead, fresh or len(said.clauses) == 1
    if of_the_film:  # its right words are particular enough to be sought anywhere
        yield from (
            ((each,), fresh and each in (*said.clauses[:1], *said.lead))
            for each in told
            if each in _told_surely(said.clauses)
        )
    elif fresh and told and told[0].aim != "complaint":
        yield told[:1], False
    if fresh and of_the_film:  # "no, it is well above the carina, right?"
        yield from (
            ((each,), True)
            for each in said.clauses[:2]
            if opens_with_yes_or_no(each.words) and each.aim != "complaint"
        )
    if fresh and all(each.by_its_sense or not each.asks for each in said.clauses) and not of_the_film:
        yield said.clauses, False  # "today, because she is unwell", which the tagger may take for a question
    doubt = next((each for each in said.clauses if each.asks), None)
    longest = LONGEST_DOUBT * (2 if of_the_film else 1)
    brief = doubt and doubt.closed_question and (doubt.by_its_mark or len(doubt.words.split()) <= longest)
    alone = of_the_film and len(said.clauses) == 1 and not turn.pointed_at
    if (fresh or alone) and doubt and brief and all(each.aim == "stuck" for each in said.lead):
        yield (*said.lead, doubt), False  # "is it the heart?"


def _cannot_see_it(clause: Clause, turn: Turn) -> bool:
    """Of the finding itself, which asks to be shown it."""
    keyed = turn.state.outcome and set(findings_named(clause.words)) & set(turn.case.findings)
    return clause.aim == "show" and bool(keyed or "see it" in clause.words)


def _told_surely(clauses: Sequence[Clause]) -> list[Clause]:
    """What is told before any question, and after one only what is plainly a statement."""
    first = list(takewhile(lambda each: not each.asks, clauses))
    later = (each for each in clauses[len(first) :] if each.aim == "statement" and each.probability >= SURELY_TOLD)
    return [*first, *(each for each in later if not each.asks)]


def _meant_as_a_reply(heard: Heard, unplaced: _Judgement) -> tuple[Clause, ...]:
    """Where the turn has a question too, what is told may only lead up to that."""
    turn, said = heard.turn, heard.said
    prompt = next((each.prompt for each in reversed(turn.earlier) if each.prompt), None)
    if prompt is None:
        return ()
    asked = f"{prompt.text} {unplaced.truth.values.get('text', '')}"
    if not turn.earlier[-1].prompt:  # other talk has come between
        return tuple(each for each in said.lead if likeness(each.words, asked) >= STILL_ON_THE_POINT)
    if not said.asks:
        return said.lead
    leading_up = {before for before, each in pairwise(said.clauses) if each.asks and _LEANS.search(each.words)}
    told = (each for each in _told_surely(said.clauses) if each.aim == "statement" and each not in leading_up)
    return tuple(each for each in told if likeness(each.words, asked) >= ON_THE_POINT)


def _just_asked(turn: Turn) -> bool:
    return bool(turn.earlier and turn.earlier[-1].prompt) or (len(turn.earlier) > 1 and _only_explained(turn))


def _only_explained(turn: Turn) -> bool:
    """Whether the last turn asked something of its own, so that the question before it still hangs."""
    return bool(turn.earlier[-2].prompt) and turn.earlier[-1].kind == "question" and "?" not in turn.submission.text


def _joined(clauses: Sequence[Clause]) -> str:
    return " ".join(each.words for each in clauses)


def _worded(judgement: _Judgement) -> ReplyJudged:
    if judgement.right:
        truth: Remarks = () if judgement.points_to_key else (judgement.truth,)
        return ReplyJudged(True, (say("reply right"), *truth))
    verdict = say(
        "reply unknown" if judgement.right is None else "reply cautious" if judgement.safe else "reply wrong"
    )
    if judgement.points_to_key:
        return ReplyJudged(False, (verdict,), judgement.truth)
    return ReplyJudged(False, (verdict, *judgement.in_short, judgement.truth))


def _one_of(chosen: set[str], accepted: set[str]) -> bool | None:
    return chosen <= accepted if chosen else None


def _density(reply: _Reply) -> _Judgement | None:
    appearance = appearance_of(reply.finding)
    if appearance is None:
        return None
    right = _one_of(set(reply.answer.traits) & DENSITIES, {appearance.density})
    return _Judgement(right, say("hint: density", density=appearance.density), points_to_key=True)


def _compartment(reply: _Reply) -> _Judgement | None:
    organs = [finding_of(name).organ for name in reply.turn.lesions[reply.lesion].names]
    places = [_COMPARTMENT_OF[organ] for organ in organs if organ in _COMPARTMENT_OF]
    if not places:
        return None
    right = _one_of(reply.chosen(_COMPARTMENTS), set(places))
    return _Judgement(right, say("hint: compartment", place=places[0]), points_to_key=True)


def _hiding_places(reply: _Reply) -> _Judgement:
    about_the_film = reply.answer.names_something or reply.answer.normal or reply.answer.traits
    right = reply.verdict(_HIDING_PLACES, wrong=not about_the_film and reply.has(_PLAIN_PLACES))
    return _Judgement(right, say("review areas" if reply.turn.state.outcome else "hiding places"))


def _false_alarms(reply: _Reply) -> _Judgement:
    return _Judgement(reply.verdict(_FALSE_ALARMS, wrong=reply.answer.names_something), say("false alarms"))


def _urgency(reply: _Reply) -> _Judgement:
    urgency, choice = finding_of(reply.finding).urgency, replace(reply, text=choice_in(reply.text))
    chosen = choice.chosen(_SOON) or reply.chosen(_SOON)
    if urgency == "urgent" and reply.has(r"(?:2|two)[ -]?(?:week wait|ww)|2ww|fast[ -]track\w*|cancer pathway"):
        chosen = {"today"}  # the name of an urgent referral
    elif reply.has(r"(?:can'?t|cannot|shouldn'?t|won'?t) wait"):
        chosen = (chosen - {"it can wait"}) or {"now" if urgency == "emergency" else "today"}
    elif "it can wait" in chosen and reply.has(r"(?:not|non)[ -]urgent"):
        chosen = {"it can wait"}
    # A finding that only needs a plan, such as a nodule, may fairly be told today or left to the report.
    accepted = _SOON_ENOUGH[urgency] | ({"it can wait"} if urgency == "prompt" and _may_wait(reply) else set())
    right = bool(chosen & accepted) and len(chosen) < len(_SOON) if chosen else None
    if right and urgency == "emergency" and "it can wait" in chosen:  # it says both, so it isn't placed
        right = None
    rule = teaching_notes()[reply.finding].urgency or ACTIONS[urgency]
    sooner = right is False and "it can wait" not in chosen and urgency != "emergency"
    if sooner and _gives_a_reason(reply, rule):
        return _Judgement(True, quote(rule))
    return _Judgement(right, quote(rule), safe=sooner)


def _gives_a_reason(reply: _Reply, rule: str) -> bool:
    """For more haste than usual: a graver finding, a sick patient, or one of the rule's own conditions."""
    graver = any(urgency_rank(name) < urgency_rank(reply.finding) for name in findings_in(reply.text))
    conditions = re.findall(r"\w{5,}", rule.lower().partition(" if ")[2])
    return graver or reply.has("|".join([_UNWELL, *conditions]))


def _may_wait(reply: _Reply) -> bool:
    appearance = appearance_of(reply.finding)
    return appearance is not None and appearance.may_wait


def _mimics(reply: _Reply) -> _Judgement | None:
    appearance = appearance_of(reply.finding)
    if appearance is None:
        return None
    named = [each.finding for each in (*reply.answer.claims, *reply.answer.guesses) if each.finding != reply.finding]
    right = reply.has(appearance.mimics.pattern) or any(same_family(name, reply.finding) for name in named)
    differential = say("differential", text=teaching_notes()[reply.finding].differential)
    if not right and named and (difference := contrast(reply.finding, named[0])):
        return _Judgement(False, quote(difference))
    return _Judgement(right if right or named or names_a_mimic(reply.text) else None, differential)


def _next_test(reply: _Reply) -> _Judgement | None:
    appearance = appearance_of(reply.finding)
    if appearance is None:
        return None
    right = reply.verdict(appearance.tests.pattern, wrong=reply.has(_ANY_TEST))
    return _Judgement(right, quote(teaching_notes()[reply.finding].next_step))


def _border(reply: _Reply) -> _Judgement:
    known, chosen = reply.turn.facts.lesions[reply.lesion], reply.chosen(_BORDERS)
    return _Judgement(bool(chosen & set(known.borders)) if chosen else None, quote(border_words(known)))


def _ratio(reply: _Reply) -> _Judgement | None:
    turn, estimate = reply.turn, None
    if turn.facts.ctr is None:
        return None
    if number := re.search(r"\d*[.,]?\d+", reply.text):
        estimate = float(number[0].replace(",", "."))
        estimate = estimate / 100 if estimate > 1 else estimate
    truth = quote(ratio_words(turn.case, turn.facts))
    if estimate == 0.5 and reply.has("over|more|above|greater|under|less|below"):
        return _Judgement((turn.facts.ctr > 0.5) == reply.has("over|more|above|greater"), truth)
    if estimate is None and reply.has("half|thirds?"):
        if reply.has("over|more|above|greater|two thirds"):
            return _Judgement(turn.facts.ctr > 0.5, truth)
        if reply.has("under|less|below|a third"):
            return _Judgement(turn.facts.ctr < 0.5, truth)
        estimate = 0.5
    return _Judgement(None if estimate is None else abs(estimate - turn.facts.ctr) <= RATIO_TOLERANCE, truth)


def _says_the_same(reply: str, asked: FilmQuestion) -> bool:
    """As the answer, in words that its author didn't list."""
    shared = stems(normalise(reply)) & stems(normalise(asked.answer)) - stems(normalise(asked.ask))
    return bool(shared) and " or " not in reply and likeness(reply, asked.answer) >= THE_SAME


def _of_the_film(reply: _Reply) -> _Judgement | None:
    """None if an educator has since changed the question."""
    turn = reply.turn
    asked = next(
        (each for each in turn.case.questions if turn.state.pending and each.ask == turn.state.pending.ask), None
    )
    if asked is None:
        return None
    right = verdict_on(reply.text, asked.right, asked.wrong, asked.ask, reply.opens)
    in_short = tuple(say(f"the answer is {word}") for word in ("yes", "no") if word in asked.right)
    if right is None and not in_short and _says_the_same(reply.text, asked):
        right = True
    return _Judgement(right, retell(asked.answer), in_short=in_short)


_JUDGES: dict[str, Callable[[_Reply], _Judgement | None]] = {
    "film": _of_the_film,
    "density": _density,
    "compartment": _compartment,
    "hiding places": _hiding_places,
    "review areas": _hiding_places,
    "false alarms": _false_alarms,
    "urgency": _urgency,
    "mimics": _mimics,
    "next test": _next_test,
    "border": _border,
    "ratio": _ratio,
}
