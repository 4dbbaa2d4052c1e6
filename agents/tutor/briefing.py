"""What the faculty's language model is told. While a case is open, that is only what the learner has seen.

So it can guess, but it can't leak. The hints and the history are left out too, as they would improve its guesses.
"""

import json
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Literal

from agents.tutor.messages import Brief, Discussed, Marked
from agents.tutor.talk.boxes import place_of, thing_under
from tools.film.geometry import Box
from tools.findings.vocabulary import name_of
from tools.teaching.answer_search import MAY_ANSWER, OF_THIS_CASE, nearest_answers
from tools.teaching.background import note_on
from tools.teaching.marking import feedback
from tools.teaching.parsing.aims import OF_A_FINDING, Aim
from tools.teaching.parsing.answer import findings_in
from tools.teaching.subjects import subjects_of
from tools.text.names import find_names
from tools.text.spelling import normalise

HINT, HISTORY = "[a hint]", "[the history]"
TURNS_TOLD = 8
MOST_NOTED_FINDINGS = 3
# Of what the model may speak: how to look, chest films in general, or this film.
Scope = Literal["method", "general", "film"]
_GENERAL: tuple[Aim, ...] = (
    *OF_A_FINDING,
    "general",
    "why_not",
    "method",
    "structure",
    "device",
    "quality",
    "lesson",
    "ratio",
)


@dataclass(frozen=True, repr=False)
class Briefing:
    marked: Marked
    scope: Scope
    facts: dict[str, object]
    may_name: tuple[str, ...]  # findings
    may_ask: bool
    own_words: str  # the learner's in this turn, with the rules' and the notes': to repeat them leads nowhere new
    notes: tuple[str, ...]

    @property
    def instructions(self) -> str:
        return "faculty after" if self.scope == "film" else "faculty"

    @property
    def draft(self) -> str:
        return str(self.facts["draft"])

    @cached_property
    def of_this_film(self) -> str:
        """All that was told of this film, without the notes, which hold on any."""
        told = " ".join(
            [json.dumps(self.facts.get("this_film", ""), ensure_ascii=False), str(self.facts["opening"]), self.draft]
        )
        for note in self.notes:
            told = told.replace(note, "")
        return normalise(told)

    @cached_property
    def said_in_lay_words(self) -> str:
        """The learner's words, and everyday ones for what the film is known to show."""
        findings = (*self.marked.turn.case.findings, *self.marked.turn.case.accepted)
        plainly = (note.text for finding in findings if (note := note_on(finding, "plain")))
        return normalise(" ".join([self.marked.turn.submission.text, *plainly]))


def briefing_for(brief: Brief, verdict: str, draft: str, closing: str) -> Briefing:
    marked, discussed = brief.marked, brief.discussed or Discussed()
    turn, scope = marked.turn, _scope(marked)
    settled = [known.named_as for known in marked.state.lesions if known.named_as]
    notes = _further_notes(marked, scope) | {note.title: note.text for note in discussed.references}
    steps = brief.walkthrough.steps if brief.walkthrough else ()
    own_words = " ".join([turn.submission.text, verdict, draft, *steps, *notes, *notes.values()])
    earlier = list(zip(turn.sent, turn.earlier, strict=True))[-TURNS_TOLD:]
    spoken = normalise(" ".join([own_words, *(sent.text for sent, _ in earlier)]))
    may_name = tuple(dict.fromkeys([*settled, *(name.finding for name in find_names(spoken) if name.finding)]))

    def unhinted(message: str, hint: str = "") -> str:
        if scope == "film":
            return message
        hints = (reply.hint.partition(": ")[2].rstrip(".") for reply in turn.earlier)
        for secret, mask in (
            (hint, HINT),
            *((each, HINT) for each in hints),
            (turn.case.history.rstrip("."), HISTORY),
        ):
            message = message.replace(secret, mask) if secret else message
        return message

    may_ask = "?" not in closing and "?" not in verdict and marked.state.pending is None
    facts: dict[str, object] = {
        "conversation": [
            {"trainee": _turn_words(sent.text, sent.request, sent.boxes), "tutor": unhinted(reply.message, reply.hint)}
            for sent, reply in earlier
        ],
        "trainee": _turn_words(turn.submission.text, turn.submission.request, marked.heard.new_boxes),
        "opening": verdict,
        "draft": draft,
        "closing": " ".join([unhinted(closing), *steps]).strip(),
        "notes": {title: text for title, text in notes.items() if text not in draft},
        "you_may_ask_a_question": may_ask,
    }
    if scope == "film":
        facts["this_film"] = _this_film(marked)
    else:
        facts |= {"scope": scope, "findings_you_may_name": [name_of(finding) for finding in may_name]}
    return Briefing(
        marked,
        scope,
        facts,
        may_name,
        may_ask,
        normalise(own_words),
        tuple(note.text for note in discussed.references if note.title != OF_THIS_CASE),
    )


def _scope(marked: Marked) -> Scope:
    if marked.state.outcome:
        return "film"
    general = marked.heard.said.request == "reasoning" or any(each.aim in _GENERAL for each in marked.asks)
    return "general" if general else "method"


def _turn_words(text: str, request: str | None, boxes: object) -> str:
    return " ".join(filter(None, [text, f"[pressed {request}]" if request else "", "[with a box]" if boxes else ""]))


def _further_notes(marked: Marked, scope: Scope) -> dict[str, str]:
    """A looser search than the rules dare to show, since the model can tell whether a note is to the point."""
    if not (marked.asks and marked.state.options.uses("knowledge")):
        return {}
    text = marked.turn.submission.text
    notes = [note_on(finding, "signs") for finding in findings_in(text)[:MOST_NOTED_FINDINGS]]
    if scope != "method":
        spoken_of = subjects_of(*marked.turn.case.findings) if scope == "film" else ()
        near = (found for clause in marked.asks for found in nearest_answers(clause.words, spoken_of)[:1])
        notes += [found.note for found in near if found.score >= MAY_ANSWER]
    return {note.title: note.text for note in notes if note}


def _this_film(marked: Marked) -> dict[str, object]:
    turn, state = marked.turn, marked.state
    case, boxes = turn.case, [Box(*corners) for corners in (*state.aside_boxes, *state.wrong_boxes)]
    facts = {
        "history": case.history,
        "projection": case.view,
        "to_be_found": [entry.words for entry in case.key] or "nothing: the film is normal",
        "also_there": [*(each.words for each in case.sightings), *map(name_of, case.unboxed)],
        "the_rest": "normal" if case.fully_keyed or case.normal else "unknown: the key is partial",
        "description": case.description,
        "report": asdict(case.report) if case.report else feedback.model_report(case, turn.facts),
        "questions_answered": [
            each.answer for each in case.questions if any(each.answer in reply.message for reply in turn.earlier)
        ],
        "heart": feedback.ratio_words(case, turn.facts),
        "teaching_point": case.teaching_point,
        "trap": case.trap,
        "trainees_boxes_that_did_not_count": [
            f"on {thing.words}" if (thing := thing_under(case, box)) else place_of(turn.facts.region_at(box))
            for box in boxes
        ],
    }
    return {name: value for name, value in facts.items() if value}
