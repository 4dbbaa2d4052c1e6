"""The faculty responder: one short message from all that the other agents found."""

from dataclasses import dataclass

from agents.tutor import disclosure
from agents.tutor.messages import Brief, Marked, WritingTask
from agents.tutor.phrases import Remark, Voice, say
from agents.tutor.writer import drafts
from tools.errors import ModelError
from tools.reporting.wording import names
from tools.teaching.marking.feedback import place_words
from tools.teaching.schema import Assessment, GateResult, Prompt, Reply
from tools.text.prose import listed

OFFER_REVEAL_FROM = 3  # misses, or hints
FELL_BACK = "rule-based (the language model failed)"


@dataclass(frozen=True)
class _Draft:
    reply: Reply  # with no message yet
    statements: str
    question: str
    voice: Voice

    def said(self, coaching: str = "") -> str:
        return " ".join(filter(None, (self.statements, coaching, self.question)))


def respond(brief: Brief) -> Reply:
    if brief.marked.state.options.control:
        return _right_or_wrong(brief)
    draft = _draft(brief)
    return draft.reply.model_copy(update={"message": draft.said()})


def respond_with_model(task: WritingTask) -> Reply:
    """The verdict, the hint and the question stay the rules' own. The model adds coaching between them."""
    marked, draft = task.brief.marked, _draft(task.brief)
    task.tell(draft.statements)
    facts = disclosure.facts_for_writers(marked) | {"you_may_ask_a_question": not draft.question}
    coaching, author = "", draft.reply.author
    try:
        for text in drafts(task.language, "faculty", facts):
            released = draft.voice.unsaid(disclosure.release(text, marked, may_ask=not draft.question))
            if released != coaching:
                coaching = released
                task.tell(f"{draft.statements} {coaching}".strip())
    except ModelError:
        coaching, author = "", FELL_BACK
    if coaching:
        author = f"{task.language.name}, checked by rule"
    task.tell(draft.said(coaching))
    return draft.reply.model_copy(update={"message": draft.said(coaching), "author": author})


def _draft(brief: Brief) -> _Draft:
    marked = brief.marked
    turn, assessed = marked.turn, marked.assessed
    voice = Voice((reply.message for reply in turn.earlier), len(turn.earlier) + 1)
    parts = voice.each(
        remark for result in (marked.gate, marked.report, marked.judged) if result for remark in result.remarks
    )
    assessment = None
    if assessed:
        assessment = Assessment(
            reinforcements=voice.each(assessed.reinforcements),
            corrections=voice.each(assessed.corrections),
            missing=voice.each(_still_to_do(marked)),
            impression=_impression(marked),
        )
        parts += [*assessment.reinforcements, *assessment.corrections, *assessment.missing]
    else:
        parts += voice.each(_still_to_do(marked))
    parts += voice.each(_ending(marked))
    hint = ""
    if brief.hint and not brief.hint.used:
        parts += [] if marked.wrong else [voice.words(brief.hint.remark)]
    elif pointer := brief.hint.remark if brief.hint else marked.judged and marked.judged.hint:
        hint = voice.hint(pointer, turn.hints_shown + 1)
    parts += [hint, *voice.each(_asides(brief))]
    question, prompt = voice.words(brief.question.remark) if brief.question else "", None
    if brief.question and question:
        prompt = Prompt(text=question, difficulty=brief.question.difficulty, intent=brief.question.intent)
    statements = " ".join(filter(None, parts))
    if not (statements or question):
        statements = voice.words(say(_when_nothing_is_new(marked)))
    reply = Reply(
        kind=marked.heard.said.kind,
        gate=_gate(marked),
        hint=hint,
        mastery=brief.traced.probabilities,
        complete=marked.state.outcome is not None,
        assessment=assessment,
        mark=marked.report.mark if marked.report else None,
        prompt=prompt,
        references=list(brief.discussed.references) if brief.discussed else [],
        similar_cases=len(brief.similar.case_ids) if brief.similar else 0,
        walkthrough=list(brief.walkthrough.steps) if brief.walkthrough else [],
        gaze=marked.gaze.metrics if marked.gaze else None,
        dwell_ms=marked.gaze.dwell_ms if marked.gaze else {},
    )
    return _Draft(reply, statements, question, voice)


def _right_or_wrong(brief: Brief) -> Reply:
    """The paper's control tutor. It judges answers, and gives no help."""
    marked = brief.marked
    remarks = [say("control: no help")]
    if marked.ended == "solved":
        remarks = [say("control: correct")]
    elif marked.ended == "revealed":
        remarks = _ending(marked)
    elif marked.gate or marked.report:
        remarks = [say("control: incorrect")]
    return Reply(
        kind=marked.heard.said.kind,
        gate=GateResult(passed=_gate(marked).passed),
        message=" ".join(Voice((), 0).each(remarks)),
        mastery=brief.traced.probabilities,
        complete=marked.state.outcome is not None,
    )


def _gate(marked: Marked) -> GateResult:
    state, gate = marked.state, marked.gate
    if gate and gate.missed:
        return GateResult(iou=round(gate.nearest_iou, 3) if state.options.gate == "paper" else None)
    ious = [round(known.iou, 3) for known in state.lesions if known.iou is not None]
    return GateResult(passed=bool(ious) or state.outcome == "solved", iou=max(ious, default=None))


def _impression(marked: Marked) -> str:
    if marked.state.outcome:
        return "Complete."
    return "Partly right." if any(known.named_as for known in marked.state.lesions) else "Found, not yet named."


def _still_to_do(marked: Marked) -> list[Remark]:
    lesions = marked.state.lesions
    named = bool(marked.assessed and marked.assessed.named)
    if marked.state.outcome or not (named or (marked.gate and marked.gate.found and not marked.assessed)):
        return []
    if any(known.awaits_name for known in lesions):
        return [say("other box unnamed")]
    return [say("more of the same" if any(known.sites_left for known in lesions) else "more to find")]


def _ending(marked: Marked) -> list[Remark]:
    turn, state = marked.turn, marked.state
    if not marked.ended:
        return []
    remarks = [say("last turn")] if marked.ended == "out of turns" else []
    if turn.case.normal:
        remarks.append(say("solved normal" if marked.ended == "solved" else "was normal"))
    elif marked.ended != "solved":
        pairs = zip(turn.lesions, turn.facts.lesions, strict=True)
        key = listed(f"{names(lesion.names, 'or')} {place_words(known)}".strip() for lesion, known in pairs)
        remarks.append(say("the key", key=key))
    elif not marked.report:
        remarks.append(say("solved at once" if state.clean else "solved"))
    if state.options.mode == "worked":
        remarks.append(say("worked"))
    return remarks


def _asides(brief: Brief) -> list[Remark]:
    marked = brief.marked
    state, said = marked.state, marked.heard.said
    asides = [remark for result in (marked.gate, marked.assessed) if result for remark in result.asides]
    if marked.gate and said.answer.device:
        asides.append(say("device"))
    helpers = (marked.gaze, brief.discussed, brief.similar, brief.walkthrough)
    asides += [remark for result in helpers if result for remark in result.remarks]
    stuck = state.misses >= OFFER_REVEAL_FROM or bool(brief.hint and state.hints + 1 >= OFFER_REVEAL_FROM)
    if not state.outcome and stuck and (brief.hint or marked.wrong):
        asides.append(say("reveal offer"))
    if marked.judged and state.outcome and not brief.question:
        asides.append(say("no more questions"))
    return asides


def _when_nothing_is_new(marked: Marked) -> str:
    said = marked.heard.said
    if said.kind == "remark":
        return "courtesy after" if marked.state.outcome else "courtesy"
    if said.kind == "request":
        if said.request in ("similar", "reasoning"):
            return "said above" if marked.state.options.uses("reasoning") else "not in this arm"
        return "case is over"
    return "said above"
