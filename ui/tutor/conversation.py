"""The first page, the conversation and the debrief, as HTML."""

from agents.tutor.debrief import LABELLERS, lessons, mistakes, radiologists_verdict, review, seen_by_radiologists
from agents.tutor.ledger import STUDY_TURNS
from agents.tutor.members.faculty import FELL_BACK
from agents.tutor.tutor import Attempt
from tools.reporting.wording import names
from tools.services import Services
from tools.store.drills import drills_of
from tools.teaching.marking import feedback
from tools.teaching.marking.facts import facts_of
from tools.teaching.notes import NOTE_CREDIT
from tools.teaching.schema import Submission
from tools.text.prose import capitalised
from ui.explain.samples import thumbnail_url
from ui.server.visitors import Visitor
from ui.tutor.open_attempt import OpenAttempt
from ui.tutor.scene import case_film, shown_cases
from ui.widgets import render

REQUESTS = {
    "normal": "No abnormality",
    "hint": "Hint",
    "similar": "Similar cases",
    "reasoning": "Walk me through",
    "reveal": "Reveal",
}


def start_html(services: Services, visitor: Visitor) -> str:
    """For a learner with no case open. One who has begun the path is led back to it."""
    worked = next((case for case in services.cases.samples() if case.findings == ("mass",)), None)
    return render(
        "tutor_start.html",
        worked=worked and thumbnail_url(services.cases, visitor.media, worked),
        on_path=bool(drills_of(services.database, visitor.learner)),
    )


def conversation_html(
    services: Services,
    open_attempt: OpenAttempt,
    attempt: Attempt,
    pending: tuple[Submission, str] | None = None,
    disputable: bool = False,
) -> str:
    """`pending` is a turn that isn't saved yet, with its reply so far."""
    case, over = attempt.case, attempt.state.outcome is not None
    facts = facts_of(case, services.cases, services.models)
    similar = [
        {
            "url": open_attempt.media.url((other.id, over), case_film(services, other, with_key=over)),
            "label": capitalised(names(other.findings) or "normal") if over else "",
        }
        for other in shown_cases(services, attempt.state.similar)
    ]
    return render(
        "tutor.html",
        attempt=attempt,
        pending=pending,
        fell_back=FELL_BACK,
        disputable=disputable,
        degraded=services.degraded(look=False).values(),
        requests=REQUESTS,
        similar=similar,
        lessons=lessons(attempt, facts),
        mistakes=mistakes(attempt, facts),
        review=review(attempt, facts),
        radiologists=radiologists_verdict(case) if over else "",
        seen_by=seen_by_radiologists(case) if over else {},
        labellers=LABELLERS,
        close_ups=[
            (each, each.picture and open_attempt.media.url(("close-up", number), each.picture))
            for number, each in enumerate(open_attempt.close_ups)
        ],
        model_report=feedback.model_report(case, facts) if over else "",
        marked_text=feedback.marked_text,
        fault_words=feedback.fault_words,
        expert=services.cases.expert_reading(case) if over else None,
        edit_words=open_attempt.edit_words,
        edited=open_attempt.edited is not None and not attempt.state.contrasted,
        reasoning=open_attempt.reasoning,
        note_credit=NOTE_CREDIT,
        study_turns=STUDY_TURNS,
    )
