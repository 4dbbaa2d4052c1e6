"""The faculty responder: one short message from all that the other agents found."""

from dataclasses import dataclass

from agents.tutor import disclosure
from agents.tutor.briefing import HINT, briefing_for
from agents.tutor.messages import Brief, Discussed, Marked, WritingTask
from agents.tutor.phrases import Remark, Voice, say
from agents.tutor.writer import drafts
from tools.errors import ModelError
from tools.reporting.wording import names
from tools.teaching.marking.feedback import place_words
from tools.teaching.schema import Assessment, GateResult, Prompt, Reply
from tools.text.prose import listed
from tools.text.sentences import sentences

OFFER_REVEAL_FROM = 3  # misses, or hints
LEAST_SHARE_KEPT = 0.5  # of a model's sentences, to replace the rules' answer: less would not hang together
FELL_BACK = "rule-based (the language model failed)"


@dataclass(frozen=True)
class _Draft:
    reply: Reply  # with no message yet
    verdict: str
    talk: str  # which a language model may put in its own words
    closing: str  # a hint, an offer or a question

    def said(self, talk: str) -> str:
        return " ".join(filter(None, (self.verdict, talk, self.closing)))

    def finished(self, talk: str) -> Reply:
        quoted = talk == self.talk
        references = [each.model_copy(update={"quoted": quoted}) for each in self.reply.references]
        return self.reply.model_copy(update={"message": self.said(talk), "references": references})


def respond(brief: Brief) -> Reply:
    if brief.marked.state.options.control:
        return _right_or_wrong(brief)
    draft = _draft(brief)
    return draft.finished(draft.talk)


def respond_with_model(task: WritingTask) -> Reply:
    """The model writes the reply, around the rules' own verdict, hint and question."""
    draft = _draft(task.brief)
    task.tell(draft.verdict)
    briefing = briefing_for(
        task.brief, draft.verdict, draft.talk, draft.closing.replace(draft.reply.hint or "\0", HINT)
    )
    talk, author = draft.talk, draft.reply.author
    written: dict[str, bool] = {}  # each sentence, and whether it may be shown
    kept: list[str] = []
    try:
        for text in drafts(task.language, briefing.instructions, briefing.facts):
            whole = sentences(disclosure.whole_sentences(text))
            if whole != list(written):
                written = {
                    each: written[each] if each in written else disclosure.may_show(each, briefing) for each in whole
                }
                kept = [each for each, may_show in written.items() if may_show]
                task.tell(f"{draft.verdict} {' '.join(kept)}".strip())
    except ModelError:
        kept, author = [], FELL_BACK
    if kept and (len(kept) >= LEAST_SHARE_KEPT * len(written) or not draft.talk):
        talk, author = " ".join(kept), f"{task.language.name}, checked by rule"
    task.tell(draft.said(talk))
    return draft.finished(talk).model_copy(update={"author": author})


def _draft(brief: Brief) -> _Draft:
    marked = brief.marked
    turn, assessed, discussed = marked.turn, marked.assessed, brief.discussed or Discussed()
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
    verdict, talk = " ".join(filter(None, parts)), " ".join(voice.each(discussed.remarks))
    hint, closing = "", []
    if brief.hint and not brief.hint.used:
        closing += [] if marked.wrong else [voice.words(brief.hint.remark)]
    elif pointer := brief.hint.remark if brief.hint else marked.judged and marked.judged.hint:
        hint = voice.hint(pointer, turn.hints_shown + 1)
    offers_allowed = not (brief.hint or brief.question)
    done = [remark for remark in discussed.done if offers_allowed or "yes_means" not in remark.values]
    closing += [hint, *voice.each(_asides(brief)), *voice.each(done)]
    question, prompt = voice.words(brief.question.remark) if brief.question else "", None
    if brief.question and question:
        prompt = Prompt(text=question, difficulty=brief.question.difficulty, intent=brief.question.intent)
    if not (verdict or talk or question or any(closing)):
        talk = voice.words(say(_when_nothing_is_new(marked)))
    reply = Reply(
        kind="reply" if marked.judged and marked.heard.said.kind != "stuck" else marked.heard.said.kind,
        gate=_gate(marked),
        hint=hint,
        mastery=brief.traced.probabilities,
        complete=marked.state.outcome is not None,
        assessment=assessment,
        mark=marked.report.mark if marked.report else None,
        prompt=prompt,
        offer=voice.offer,
        shows=[box.as_list() for box in discussed.shows],
        references=list(discussed.references),
        similar_cases=len(brief.similar.case_ids) if brief.similar else 0,
        walkthrough=list(brief.walkthrough.steps) if brief.walkthrough else [],
        gaze=marked.gaze.metrics if marked.gaze else None,
        dwell_ms=marked.gaze.dwell_ms if marked.gaze else {},
    )
    return _Draft(reply, verdict, talk, " ".join(filter(None, (*closing, question))))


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
        if all(entry.name for entry in turn.case.key):
            key = listed(entry.name for entry in turn.case.key)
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
    if marked.gate and said.answer.device and not (marked.gate.found or marked.gate.remarks or marked.assessed):
        asides.append(say("device"))
    helpers = (marked.gaze, brief.similar, brief.walkthrough)
    asides += [remark for result in helpers if result for remark in result.remarks]
    stuck = state.misses >= OFFER_REVEAL_FROM or bool(brief.hint and state.hints + 1 >= OFFER_REVEAL_FROM)
    if not state.outcome and stuck and (brief.hint or marked.wrong):
        asides.append(say("reveal offer", yes_means="reveal" if brief.hint and not brief.hint.used else ""))
    if marked.judged and state.outcome and not (brief.question or marked.asks):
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
