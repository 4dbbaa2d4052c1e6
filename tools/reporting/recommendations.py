"""The tests and reviews that the findings and the history call for. Never a treatment. All of it is model-written."""

from dataclasses import dataclass, replace

from tools.findings.observation import Observation
from tools.findings.vocabulary import finding_of
from tools.reporting.concerns import CONCERNS, call_now_words
from tools.reporting.heart import HeartSize
from tools.reporting.impression import drained, failure_pattern, has_lumps, is_airspace, is_minor
from tools.reporting.names import clinical_name
from tools.text.questions.concerns import Concern
from tools.text.questions.history import History
from tools.text.questions.request import Test
from tools.vision.reading import FilmReading

_EMBOLISM_IN_PREGNANCY = (
    "Image today for pulmonary embolism, as scores and D-dimer are unreliable around pregnancy. Ask "
    "radiology whether CTPA or V/Q suits."
)
WHEN = ("now", "today", "urgent", "routine")
_AFTER_CT: tuple[Test, ...] = ("biopsy", "bronchoscopy", "PET", "referral")
_CANCER_RISKS: tuple[Concern, ...] = ("smoking", "haemoptysis", "weight loss", "cancer", "asbestos")


@dataclass(frozen=True)
class Recommendation:
    words: str  # a sentence
    tests: tuple[Test, ...] = ()  # those that it asks for
    question: str = ""  # what the first of them should answer, for a request
    when: str = "routine"
    about: Observation | None = None  # None where the history or an alert calls for it
    later: tuple[Test, ...] = ()  # those that it keeps for afterwards
    calls_now: bool = False  # it is the call for help that the history asks for


_FOR_A_CLEAR_FILM = Recommendation(
    "As the film shows no cause: ECG, blood count and BNP, then spirometry, or a Wells score if the onset was sudden.",
    ("blood tests", "spirometry"),
    later=("CTPA", "echocardiogram"),
)
_FOR_A_CLOT = Recommendation(
    CONCERNS["clot risk"].next_step, ("CTPA",), CONCERNS["clot risk"].question, CONCERNS["clot risk"].when
)
_FOR_A_SMOKERS_COUGH = Recommendation(
    "CT of the chest if the cough lasts over three weeks unexplained, as a film can miss a cancer in someone at risk.",
    ("CT",),
    "Please exclude a lung cancer that the film doesn't show.",
)


def recommendations(
    reading: FilmReading, heart: HeartSize, history: History, stable: frozenset[str] = frozenset()
) -> list[Recommendation]:
    """The most pressing first. `stable` are the findings that a prior shows unchanged."""
    first = _for_alerts(reading)
    explained = [o for o in reading.called if any(alert.suggests(o.finding) for alert in reading.gross)]
    own = [
        replace(each, about=found)
        for found in reading.called
        if found not in explained
        and not is_minor(found, reading)
        and (each := _for_finding(found, reading, heart, history, found.finding in stable))
    ]
    if call_now := call_now_words(history, reading):
        first.insert(0, Recommendation(call_now, when="now", calls_now=True))
    planned = {(test, each.when) for each in (*first, *own) for test in each.tests}
    by_history = [
        each
        for each in _for_history(reading, history)
        if not any((each.tests[0], when) in planned for when in WHEN[: WHEN.index(each.when) + 1])
    ]
    ranked = sorted([*first, *own, *by_history], key=lambda each: WHEN.index(each.when))
    # One CT that is asked for outright replaces every plan to wait and see.
    scan = next((each for each in ranked if "CT" in each.tests and each.when != "routine"), None)
    kept = [each for each in ranked if not (scan and each.when == "routine" and "CT" in (*each.tests, *each.later))]
    return list({each.words: each for each in reversed(kept)}.values())[::-1]


def _for_alerts(reading: FilmReading) -> list[Recommendation]:
    if any(alert.kind == "white_hemithorax" for alert in reading.gross):
        words = "Senior review now, with bedside ultrasound to tell fluid from collapse, then CT."
        question = "Is the opaque side fluid, collapse or consolidation?"
        return [Recommendation(words, ("ultrasound",), question, "now", later=("CT", "bronchoscopy"))]
    return (
        [Recommendation("Senior review now, without waiting for more imaging.", when="now")] if reading.gross else []
    )


def _for_finding(
    found: Observation, reading: FilmReading, heart: HeartSize, history: History, stable: bool
) -> Recommendation | None:
    finding = finding_of(found.finding)
    if finding.pleural_air:
        return _for_pneumothorax(found, reading)
    if finding.focal:
        return _for_round_shadow(found, reading, history, stable)
    if found.state != "present":
        words = "Match the doubtful finding to the examination, and repeat the film if symptoms persist."
        return None if reading.present else Recommendation(words, later=("repeat film",))
    if found.finding == "edema" or found in failure_pattern(reading):
        words = (
            "Assess today for heart failure, with ECG, BNP and echocardiography, and a repeat film after treatment."
        )
        question = "What are the ventricular and valvular function?"
        return Recommendation(words, ("echocardiogram", "blood tests", "repeat film"), question, "today")
    if finding.free_fluid:
        return _for_effusion(found, reading, history)
    if finding.of_heart:
        return _for_heart(heart)
    if is_airspace(found):
        first = "Correlate with signs of infection"
        if history.has("fever", "cough", "hypoxia", "distress"):
            first = "Assess its severity today, with blood tests and a sputum culture"
        words = f"{first}, and repeat the film in six weeks to confirm that it clears, with CT if it doesn't."
        return Recommendation(
            words, ("repeat film", "blood tests", "sputum"), "Has the opacity cleared?", later=("CT",)
        )
    if found.finding == "atelectasis":
        return _for_atelectasis(found, reading, history)
    if found.finding == "emphysema":
        return Recommendation(
            "Spirometry, if the patient has symptoms or has smoked.", ("spirometry",), "Is there obstruction?"
        )
    name = clinical_name(found.finding)
    words = f"Compare with earlier films, with CT if the {name} is new or progressing."
    return Recommendation(words, question=f"Please characterise the {name}.", later=("CT", "spirometry"))


def _for_pneumothorax(found: Observation, reading: FilmReading) -> Recommendation:
    if found.state != "present":
        words = "Senior review of the film now for a pneumothorax, with ultrasound or CT if doubt remains."
        return Recommendation(words, ("ultrasound",), "Is there a pneumothorax?", "now", later=("CT",))
    words = "Senior review now for the pneumothorax, and a repeat film after any treatment or if the patient worsens."
    if drained(found, reading):
        words = "Senior review now of the pneumothorax and of whether the drain is working, then a repeat film."
    return Recommendation(words, ("repeat film",), "Has the pneumothorax changed in size?", "now")


def _for_round_shadow(
    found: Observation, reading: FilmReading, history: History, stable: bool
) -> Recommendation | None:
    sure, later = found.state == "present", _AFTER_CT
    if sure and history.has("cancer"):
        words = (
            "Urgent contrast CT to restage, with comparison to earlier imaging, and tell the patient's cancer team."
        )
        question = "Has the known cancer recurred, progressed or spread?"
        return Recommendation(words, ("CT", "referral"), question, "urgent", later=later)
    if found.finding == "mass" and sure:
        words = "Urgent contrast CT of the chest and upper abdomen, and referral on the suspected lung cancer pathway."
        question = "Please characterise the mass, and stage it if it looks malignant."
        return Recommendation(words, ("CT", "referral"), question, "urgent", later=later)
    if any(other.finding == "mass" for other in reading.present) or (not sure and has_lumps(reading)):
        return None
    if sure and len(found.boxes) > 1:
        words = "Urgent contrast CT of the chest for the nodules, comparison with any earlier imaging, and referral."
        question = "Please characterise the nodules, and look for a primary tumour."
        return Recommendation(words, ("CT", "referral"), question, "urgent", later=later)
    shadow = f"{'' if sure else 'possible '}{clinical_name(found.finding)}"
    question = f"Please confirm and characterise the {shadow}."
    if found.finding == "mass" or history.has(*_CANCER_RISKS):
        return Recommendation(f"Early CT of the chest for the {shadow}.", ("CT",), question, "urgent", later=later)
    unless = (
        "the unchanged prior is at least two years old" if stable else "earlier films show no change over two years"
    )
    return Recommendation(f"CT of the chest for the {shadow}, unless {unless}.", ("CT",), question, later=later)


def _for_effusion(found: Observation, reading: FilmReading, history: History) -> Recommendation | None:
    question = "Please confirm the fluid, look for septations, and mark a site for sampling."
    if any(finding_of(other.finding).pleural_air for other in reading.present):
        return None
    if history.has("trauma"):
        words = "Ultrasound or contrast CT of the chest today, as fluid after an injury may be blood."
        return Recommendation(words, ("CT", "ultrasound"), "Is there a haemothorax, or a fracture?", "today")
    if has_lumps(reading) or (history.has("cancer", "asbestos", "weight loss") and not history.has("fever")):
        words = "Urgent ultrasound of the effusion, with sampling for cytology, and contrast CT."
        return Recommendation(words, ("ultrasound", "CT"), question, "urgent", later=_AFTER_CT)
    if found.side == "bilateral" and found.size != "large":
        words = "Assess fluid balance and the heart, with ultrasound if the effusions don't settle."
        return Recommendation(words, ("echocardiogram",), "What is the ventricular function?", later=("ultrasound",))
    if history.has("fever") or any(map(is_airspace, reading.present)):
        words = "Ultrasound of the effusion today, with sampling to exclude pleural infection."
        question = "Is this an empyema? Please look for septations, and mark a site for sampling."
        return Recommendation(words, ("ultrasound",), question, "today", later=("CT",))
    words = "Ultrasound to confirm the effusion and guide sampling, then contrast CT if it is unexplained."
    return Recommendation(words, ("ultrasound",), question, "urgent", later=("CT", "biopsy", "repeat film"))


def _for_atelectasis(found: Observation, reading: FilmReading, history: History) -> Recommendation | None:
    if any(is_airspace(other) or finding_of(other.finding).organ == "pleura" for other in reading.present):
        return None  # it goes with that finding, whose plan covers it
    if history.has(*_CANCER_RISKS):
        words = (
            "Contrast CT of the chest, as collapse with this history may hide an obstructing tumour, then "
            "bronchoscopy."
        )
        return Recommendation(words, ("CT",), "Is a bronchus obstructed?", "urgent", later=("bronchoscopy",))
    words = "Repeat the film within six weeks to confirm re-expansion, with CT if the atelectasis persists."
    return Recommendation(words, ("repeat film",), "Has the lung re-expanded?", later=("CT", "bronchoscopy"))


def _for_heart(heart: HeartSize) -> Recommendation:
    if heart.magnified and not heart.beyond_magnification:
        words = (
            "A PA film in full inspiration to confirm the heart's size, or echocardiography if heart disease "
            "is suspected."
        )
        return Recommendation(words, ("repeat film", "echocardiogram"), "Is the heart enlarged on a PA film?")
    question = "Are the chambers dilated, or is there pericardial fluid? What is the ventricular function?"
    return Recommendation(
        "Echocardiography, if the large heart isn't already explained.", ("echocardiogram",), question
    )


def _for_history(reading: FilmReading, history: History) -> list[Recommendation]:
    """What the history calls for, whatever the film shows or because it shows no cause."""
    advised = []
    for concern in history.concerns:
        known = CONCERNS[concern]
        explained = reading.gross or any(found.finding in known.causes for found in reading.present)
        # Trouble on a ventilator has likelier causes than an embolism.
        explained = explained or history.has("ventilator trouble", "stridor", "trauma")
        explained = explained or (concern == "chest pain" and history.has("oesophageal rupture", "clot risk"))
        if known.tests and not (known.unless_explained and explained):
            pregnant = "CTPA" in known.tests and history.has("pregnancy")
            words = _EMBOLISM_IN_PREGNANCY if pregnant else known.next_step
            if concern == "trauma" and history.has("shock"):
                words = (
                    "Emergency CT of the chest and abdomen once a senior has seen the patient, to find any bleeding."
                )
                known = replace(known, when="now", question="Is there bleeding in the chest or the abdomen?")
            advised.append(Recommendation(words, known.tests, known.question, known.when))
    if not (advised or reading.present) and history.has("breathlessness", "tachycardia"):
        advised.append(_FOR_A_CLEAR_FILM if not history.has("surgery", "cancer") else _FOR_A_CLOT)
    if not (advised or reading.present) and history.has("smoking", "asbestos", "cancer") and history.has("cough"):
        advised.append(_FOR_A_SMOKERS_COUGH)
    return list({each.tests[0]: each for each in reversed(advised)}.values())[::-1]
