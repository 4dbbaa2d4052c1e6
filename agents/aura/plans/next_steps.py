"""What to do next: tests and reviews. Never a drug, a dose or leave to discharge."""

import re
from collections.abc import Sequence

from agents.aura.answer import paragraph
from agents.aura.patient_tools import PatientTools
from agents.aura.plans.advice import GO_BY_THE_PATIENT, WHAT_URGENT_MEANS, teach
from agents.aura.plans.inquiry import Inquiry, Plan, Steps
from agents.aura.results import AdviceResult
from tools.findings.observation import Observation
from tools.findings.vocabulary import finding_of, same_family
from tools.reporting.causes import leaning_words
from tools.reporting.concerns import concern_names, red_flags
from tools.reporting.recommendations import Recommendation
from tools.reporting.wording import finding_line, names
from tools.teaching.notes import NOTE_CREDIT, teaching_notes
from tools.text.prose import capitalised, listed
from tools.text.questions.request import KINDS_OF_CT, Decision, Part, Test
from tools.vision.reading import FilmReading

CREDIT = paragraph(
    "Model-written guidance, not reviewed by a radiologist. Your local pathway comes first.", tone="aside"
)
# What each test is for, to say where nothing calls for it.
_USES: dict[Test, str] = {
    "CT": "A film can miss a cancer, an abscess or an embolism, so persistent or worrying symptoms can justify one.",
    "CTPA": "A film can neither show nor exclude an embolism: a Wells score and a D-dimer decide that.",
    "aortic CT": "It is the test if you suspect a dissection, which no film excludes.",
    "abdominal CT": "A chest film says nothing of the abdomen, so go by the examination.",
    "HRCT": "It is the test for fine disease of the lungs, which a film often misses.",
    "ultrasound": "It is the first test for pleural fluid, and finds small amounts that a film misses.",
    "echocardiogram": (
        "A film doesn't show how the heart pumps, so symptoms, a murmur or a raised BNP can justify one."
    ),
    "bronchoscopy": "It usually follows a CT that shows something in an airway.",
    "biopsy": "That is planned from a CT.",
    "PET": "That follows a CT which shows a suspicious lesion.",
    "MRI": "It shows the lungs poorly, and is kept for the chest wall, the spine and the heart.",
    "lateral film": "It can place a shadow or show one behind the heart, but I wouldn't be able to read it.",
    "repeat film": "Repeat it if the patient changes, or if symptoms persist.",
    "spirometry": "It is the test for asthma and COPD, which a film doesn't exclude.",
    "sputum": "Send it if infection or tuberculosis is suspected.",
    "blood tests": "Choose them by the symptoms.",
    "referral": "Persistent or worrying symptoms can still justify one.",
}
_HOW_SOON = {"now": "", "today": "today", "urgent": "within two weeks", "routine": ""}
_REFUSALS: dict[Decision | None, str] = {
    "discharge": "I can't clear anyone to go home: that is a clinical decision, on the patient and not the film.",
    "admission": "Where the patient is cared for is a clinical decision, on their observations and not the film.",
    "travel": "I can't clear anyone to fly or dive: that is a clinical decision.",
    "anaesthetic": "Fitness for surgery is the anaesthetist's clinical decision, so tell them what the film shows.",
    "activity": "I can't clear anyone for physiotherapy, exertion or a position: that is a clinical decision.",
    "prognosis": "One film can't give a prognosis: that needs a diagnosis, and the team who know the patient.",
    "ventilation": "I can't advise on ventilation: that is a clinical decision, on the patient's breathing and gases.",
    "procedure": (
        "Whether to do a procedure is a senior's clinical decision. Check the side on the film yourself first."
    ),
    "drug": "I can't advise on drugs, fluids or doses: that is a clinical decision, by your local guideline.",
    None: "I can't advise on treatment from a film: that is a clinical decision.",
}
_AFTERWARDS = re.compile(r"\b(?:when|once|after\w*|follow.?up|later|weeks)\b", re.IGNORECASE)
MOST_QUOTED = 3
_LEAVE: tuple[Decision, ...] = ("discharge", "travel", "anaesthetic", "activity")


def next_step(part: Part, inquiry: Inquiry) -> Plan:
    if not inquiry.readable and part.findings:
        return (yield from teach(part, inquiry, "next_step"))
    reading, advice = (yield from inquiry.read()), (yield from _advice(inquiry))
    seen, advised = advice.paragraphs[0], advice.advised
    asked = _named(part, reading)
    unseen = [finding_line(reading, found) for found in asked if not found.asserted]
    film = paragraph("The film:", *unseen, *seen.lines, leaning_words(reading, inquiry.history))
    unweighed = paragraph(*inquiry.notes_on(Part("history", inquiry.history.text)), _left_out_words(inquiry))
    if part.tests:
        on_tests = _on_tests(
            part.tests, advised, inquiry, inquiry.history.recovered or bool(_AFTERWARDS.search(part.text))
        )
        return [paragraph(*on_tests), film, unweighed, CREDIT]
    # The steps for what was named come first.
    advised = sorted(advised, key=lambda each: (each.when != "now", not _is_for(each, part.findings)))
    steps = (
        ["Next step:", *map(_words, advised)]
        if advised
        else ["The film calls for no other test.", _go_by_the_patient(inquiry)]
    )
    if advised and _HOW_SOON[advised[0].when] == "within two weeks":
        steps.append(WHAT_URGENT_MEANS)
    return [paragraph(*steps), film, unweighed, CREDIT]


def treatment(part: Part, inquiry: Inquiry) -> Plan:
    refusal = _REFUSALS[part.decision]
    if not inquiry.readable:
        return [paragraph(refusal)]
    reading, advice = (yield from inquiry.read()), (yield from _advice(inquiry))
    pressing = [o.finding for o in reading.present if finding_of(o.finding).urgency in ("emergency", "urgent")]
    reasons = [names(pressing), concern_names(red_flags(inquiry.history))]
    warning = ""
    if part.decision in _LEAVE and (any(reasons) or reading.gross):
        warning = f"Not before a senior has reviewed the {listed(filter(None, reasons)) or 'film'}."
    unseen = [finding_line(reading, o) for o in _named(part, reading) if not o.asserted]
    said = [paragraph(warning, refusal), paragraph("The film:", *unseen, *advice.paragraphs[0].lines)]
    if part.tests and (part.decision is None or " or " in part.text) and not inquiry.notes_on(part):
        return [*said, paragraph(*_on_tests(part.tests, advice.advised, inquiry))]
    if not advice.advised:
        return [*said, paragraph(GO_BY_THE_PATIENT)]
    return said if part.decision == "prognosis" else [*said, paragraph("Next step:", *map(_words, advice.advised))]


def _left_out_words(inquiry: Inquiry) -> str:
    """What the rules don't know must not pass for something that calls for nothing."""
    if not (left := inquiry.history.unweighed[-MOST_QUOTED:]):
        return ""
    quoted = listed(f'"{each}"' for each in left)
    return f"I can't weigh {quoted}, which may call for other tests, or for a senior now if the patient is worse."


def _go_by_the_patient(inquiry: Inquiry) -> str:
    if not inquiry.history:
        return GO_BY_THE_PATIENT
    return "That is no reason to skip a test that the story calls for."


def _advice(inquiry: Inquiry) -> Steps[AdviceResult]:
    advice = yield from inquiry.once("Weigh the film with the history.", PatientTools.next_steps)
    for found in (yield from inquiry.read()).present[:2]:
        yield from inquiry.mark(found)
    return advice


def _named(part: Part, reading: FilmReading) -> list[Observation]:
    return [] if part.refers_back else [reading.answering(finding) for finding in part.findings]


def _is_for(advised: Recommendation, findings: Sequence[str]) -> bool:
    return any(same_family(advised.about.finding, each) for each in findings if advised.about)


def _words(advised: Recommendation) -> str:
    """A note that this host's educators have edited or signed off outranks the bundled advice."""
    note = teaching_notes().get(advised.about.finding) if advised.about and advised.about.state == "present" else None
    return (
        f"{note.next_step} ({note.credit})"
        if note and note.next_step and note.credit != NOTE_CREDIT
        else advised.words
    )


def _on_tests(
    tests: Sequence[Test], advised: Sequence[Recommendation], inquiry: Inquiry, afterwards: bool = False
) -> list[str]:
    """Says whether the tests that were named are called for, and which comes first."""
    kinds = KINDS_OF_CT if "CT" in tests else ()
    wanted = [(test, each) for each in advised for test in each.tests if test in (*tests, *kinds)]
    first = [each.words for each in advised if each.when == "now"]
    if any(each.calls_now for each in advised) and tests == ("repeat film",) and not afterwards:
        later_on = [each.words for _, each in wanted if each.when != "now"]
        return ["Don't wait for another film.", *first, *(["Afterwards:", *later_on] if later_on else [])]
    if wanted:
        (test, reason), rest = wanted[0], [each.words for _, each in wanted]
        soon = _HOW_SOON[reason.when] if reason.tests[0] == test and not first else ""
        lead = (
            f"{capitalised(test)} first."
            if len(tests) > 1
            else f"I would advise {_a(test)}{f', {soon}' if soon else ''}."
        )
        others = [f"{capitalised(t)}: {_USES[t]}" for t in tests if t not in (*dict(wanted), *reason.later, "CT")]
        return [lead, *first, *rest, *others]
    if later := [each for each in advised if set(tests) & set(each.later) and not first]:
        lead = f"I wouldn't start with {listed(map(_a, tests), 'or')}."
        uses = [f"{capitalised(test)}: {_USES[test]}" for test in tests] if len(tests) > 1 else []
        return [lead if not uses else "", *first, *uses, *(each.words for each in later)]
    if first:
        return [f"Get help first, and let a senior decide on {listed(map(_a, tests), 'or')}.", *first]
    if set(tests) <= set(KINDS_OF_CT):
        return [
            "That turns on what you suspect, and not on this film.",
            *(f"{capitalised(t)}: {_USES[t]}" for t in tests),
        ]
    if tests == ("repeat film",) and (pressing := [each.words for each in advised if each.when != "routine"]):
        return ["I wouldn't rely on a repeat film.", *pressing]
    source = "the film or the history" if inquiry.history and not inquiry.history.unweighed else "the film"
    instead = ["What I would advise:", *(each.words for each in advised)] if advised else []
    return [
        f"Nothing in {source} so far calls for {listed(map(_a, tests), 'or')}.",
        *map(_USES.__getitem__, tests),
        *instead,
    ]


def _a(test: Test) -> str:
    if test in ("spirometry", "blood tests", "bronchoscopy"):
        return test
    return "sputum tests" if test == "sputum" else f"{'an' if test[0] in 'aeHMu' else 'a'} {test}"
