"""A handover and a request, which carry the history beside the film's conclusion."""

from tools.reporting.alert_wording import device_words
from tools.reporting.causes import leaning_words
from tools.reporting.concerns import concern_names, red_flags
from tools.reporting.impression import impression
from tools.reporting.report import advice_for, comparison_of, headed
from tools.reporting.study_wording import overall_words
from tools.reporting.wording import Line, names, summary_line
from tools.text.prose import capitalised, listed
from tools.text.questions.history import History
from tools.text.questions.request import KINDS_OF_CT, NO_IMAGING, Test
from tools.vision.reading import FilmReading, read_study
from tools.vision.study import Study

UNCONFIRMED = "This is a computer's reading, not yet confirmed by a radiologist."
_TITLES: dict[Test, str] = {
    "CT": "CT of the chest",
    "aortic CT": "CT angiogram of the aorta",
    "abdominal CT": "CT of the abdomen",
    "HRCT": "high-resolution CT of the chest",
    "repeat film": "repeat chest X-ray",
    "ultrasound": "ultrasound of the chest",
    "referral": "specialist review",
}
_ANY_CAUSE = "Is there a cause that the film doesn't show?"
_USUAL_QUESTIONS: dict[Test, str] = {
    "CTPA": "Is there a pulmonary embolism?",
    "aortic CT": "Is there an aortic dissection?",
    "abdominal CT": "Is there a cause in the abdomen, such as a perforation?",
    "HRCT": "Is there interstitial disease, pneumonitis or bronchiectasis?",
    "echocardiogram": "What are the ventricular and valvular function?",
    "repeat film": "What has changed since this film?",
}
_WHEN = {"now": "emergency", "today": "today", "urgent": "urgent", "routine": "routine"}


def handover_sections(study: Study, history: History, sbar: bool = False) -> list[list[Line]]:
    reading = read_study(study)
    advised = [Line(each.words) for each in advice_for(study, reading, history)]
    advised = advised or [
        Line("Nothing from the film. Act on the history and the examination, and review if anything changes.")
    ]
    film = _film_lines(study, reading, history)
    caveat = [Line(f"{UNCONFIRMED} Bones, the mediastinum and where any tube lies were not assessed.", disclaims=True)]
    if not sbar:
        return [
            headed("Patient", [_history_line(history)]),
            headed("Chest X-ray", film),
            headed("To do", advised),
            caveat,
        ]
    flags = concern_names(red_flags(history))
    shown = summary_line(reading, "The chest X-ray shows") if reading.called else Line("Please review this patient.")
    situation = [Line(f"The concern is the {flags}."), *([shown] if reading.present else [])] if flags else [shown]
    return [
        headed("Situation", situation),
        headed("Background", [_history_line(history)]),
        headed("Assessment", film),
        headed("Recommendation", advised),
        caveat,
    ]


def request_sections(study: Study, history: History, named: Test | None) -> list[list[Line]]:
    """With no test named, it asks for the first that is recommended. "A CT" is the kind of CT that is recommended."""
    reading = read_study(study)
    advised = advice_for(study, reading, history)
    first = [each.tests[0] for each in advised if each.tests and each.tests[0] not in NO_IMAGING]
    test = named or next(iter(first), "CT")
    if test == "CT":
        test = next((each for each in first if each in ("CT", *KINDS_OF_CT)), "CT")
    wanted = [each for each in advised if test in (*each.tests, *each.later) or test == "referral"]
    # A recommendation's question is for its first test.
    questions = [
        each.question
        for each in wanted
        if each.question and ((test == "referral" and test in each.tests) or each.tests[:1] == (test,))
    ]
    if not questions or test == "CTPA":
        shown = reading.called or reading.gross
        unasked = "Please characterise the film's findings, and look for their cause." if shown else _ANY_CAUSE
        if test == "referral":
            reasons = listed(
                filter(None, [names(o.finding for o in reading.present), concern_names(red_flags(history))])
            )
            unasked = f"Please review this patient, and advise{f' on the {reasons}' if reasons else ''}."
        questions = [_USUAL_QUESTIONS.get(test, unasked)]
    soonest = "now" if any(each.calls_now for each in advised) else wanted[0].when if wanted else ""
    when = f" ({_WHEN[soonest]})" if soonest else ""
    to_add = "renal function, contrast allergy and any chance of pregnancy" if "CT" in test else "medicines"
    return [
        headed("Request", [Line(f"{capitalised(_TITLES.get(test, test))}{when}.")]),
        headed("Clinical details", [_history_line(history)]),
        headed("Chest X-ray", _film_lines(study, reading, history)),
        headed("Question", [*map(Line, dict.fromkeys(questions))]),
        [Line(f"Before you send it, check that it gives the patient's {to_add}. {UNCONFIRMED}")],
    ]


def _history_line(history: History) -> Line:
    return Line(f"{history.text}." if history else "[No history has been given. Tell me it, or add it here.]")


def _film_lines(study: Study, reading: FilmReading, history: History) -> list[Line]:
    lines = impression(study, reading)
    if leaning := leaning_words(reading, history):
        lines.append(Line(leaning))
    if comparison := comparison_of(study):
        lines.append(Line(overall_words(comparison)))
    seen = [device for device in reading.devices if device.call == "present"]
    return [*lines, Line(f"Devices: {listed(map(device_words, seen))}.")] if seen else lines
