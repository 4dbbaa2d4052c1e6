"""The faculty responder: one short message from all that the other agents found."""

from agents.tutor import disclosure
from agents.tutor.turn import Turn
from agents.tutor.writer import drafts
from tools.findings.vocabulary import name_of
from tools.vision.wording import listed

CANNOT_ANSWER = "I can explain any finding in general, give a hint, show similar cases, or walk you through a film."
AFTER_FIRST_TRY = (
    "First try, with no help. Read the debrief, then take the next case.",
    "Unaided, too. What would you tell the referring team, and how soon?",
    "Right first time. Before you read the debrief: what else could look like this?",
)
AFTER_A_MISS = (
    "Before the next case: what drew your eye away from it at first?",
    "Did you not look there at first, or look and let it go? The cure for each is different.",
    "Go back over your search: at which step should it have stood out?",
)
AFTER_HELP = (
    "Before the next case: which sign would have given it to you sooner?",
    "Check the signs below against the film, so that next time you won't need the help.",
)


def run(turn: Turn) -> str:
    reply, arm = turn.reply, turn.state.options.study
    if arm and arm.control:
        reply.message = "Correct." if turn.state.outcome == "solved" else "Incorrect."
        reply.hint, reply.prompt, reply.assessment, reply.gate.iou = "", None, None, None
        return "replied"
    if turn.state.options.mode == "exam":
        reply.message = " ".join(["Your answer is recorded.", *_ending(turn)])
        reply.hint, reply.prompt = "", None
        return "replied"
    facts = [*turn.verdict]
    if assessment := reply.assessment:
        facts += [*assessment.reinforcements, *assessment.corrections, *assessment.missing]
    facts += _about_the_question(turn) + _ending(turn)
    if turn.said.device:
        turn.asides.append("Thank you for noting the device: it belongs in a report, though it isn't scored here.")
    coaching = _reflection(turn) if turn.state.outcome else reply.prompt.text if reply.prompt else ""
    settled = [*facts, reply.hint, *dict.fromkeys(turn.asides)]
    if coaching:
        brief = {
            "verdict": disclosure.release(" ".join(facts), turn),
            "impression": assessment.impression if assessment else "",
            "question": coaching,
        }
        turn.tell(_joined(settled))
        written = ""
        for draft in drafts(turn, "faculty", disclosure.facts_for_writers(turn) | brief):
            written = disclosure.release(draft, turn)
            turn.tell(_joined([*settled, written]))
        if written and turn.services.language:
            coaching, reply.author = written, f"{turn.services.language.name}, checked by rule"
    reply.message = _joined([*settled, coaching]) or CANNOT_ANSWER
    return "replied"


def _joined(parts: list[str]) -> str:
    return " ".join(filter(None, parts))


def _about_the_question(turn: Turn) -> list[str]:
    said = turn.said
    if (said.asked_about or said.terms) and "knowledge" in turn.routes:
        return [
            "Here is the general picture; it says nothing about this film. "
            "If you think you see it, box it and state it."
        ]
    if said.asked_about:
        return ["I can't say whether that is on this film. If you think so, box it and state it."]
    return [CANNOT_ANSWER] if said.asks and not (said.request or said.fishing or turn.verdict) else []


def _ending(turn: Turn) -> list[str]:
    outcome = turn.state.outcome
    if outcome is None:
        return []
    if outcome == "solved":
        return ["Yes: this film is normal." if turn.case.normal else "That completes the case."]
    key = listed(name_of(finding) for finding in turn.case.findings)
    lead = "That was the last turn. " if outcome == "out of turns" and turn.state.turns > 1 else ""
    return [f"{lead}This film is normal." if turn.case.normal else f"{lead}The key has {key}, now drawn on the film."]


def _reflection(turn: Turn) -> str:
    state = turn.state
    if state.options.mode == "worked":
        return "That is all there is to it: box, name, submit. Now try a real case."
    if turn.case.normal:
        if state.gate_misses:
            return "Look again at what you boxed: which normal structure was it? Then try the next case."
        return "Calling a normal takes as much care as finding disease. On to the next case."
    if state.outcome != "solved":
        return "Hide the key and see whether you can find it unaided now. It will come round again."
    words = AFTER_FIRST_TRY if state.clean else AFTER_A_MISS if state.gate_misses else AFTER_HELP
    return words[turn.mastery.skills["localisation"].attempts % len(words)]
