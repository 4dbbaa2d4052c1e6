"""The tests and reviews that the findings and the history call for. Never a treatment. All of it is model-written."""

from dataclasses import dataclass, replace

from tools.film.geometry import SIDES
from tools.findings.observation import Observation
from tools.findings.vocabulary import finding_of
from tools.reporting.concerns import CONCERNS, call_now_words
from tools.reporting.heart import HeartSize
from tools.reporting.impression import drained, failure_pattern, has_lumps, is_airspace, is_minor
from tools.reporting.lumps import Lumps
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
# One scan serves every question that is put to it. A BNP is no troponin, and a later film checks no tube now.
_FOR_ONE_PURPOSE: tuple[Test, ...] = ("blood tests", "repeat film")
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
_FOR_A_FEVER = Recommendation(
    "Look elsewhere for the fever's source, with blood tests, blood and urine cultures and a viral swab, and repeat "
    "the film in a day or two if the chest is still suspected.",
    ("blood tests", "repeat film"),
    when="today",
)
_FOR_A_COUGH = Recommendation(
    "Spirometry if the cough persists, and a respiratory opinion with CT if it is unexplained after eight weeks.",
    ("spirometry",),
    later=("CT", "referral"),
)
_FOR_A_SMOKERS_COUGH = Recommendation(
    "CT of the chest if the cough lasts over three weeks unexplained, as a film can miss a cancer in someone at risk.",
    ("CT",),
    "Please exclude a lung cancer that the film doesn't show.",
)


def recommendations(
    reading: FilmReading, heart: HeartSize, lumps: Lumps | None, history: History, stable: frozenset[str]
) -> list[Recommendation]:
    """The most pressing first. `stable` are the findings that a prior shows unchanged."""
    first = _for_alerts(reading)
    explained = [o for o in reading.called if any(alert.suggests(o.finding) for alert in reading.gross)]
    own = [_for_lumps(lumps, history, lumps.found[0].finding in stable)] if lumps else []
    own += [
        replace(each, about=found)
        for found in reading.called
        if found not in (*explained, *(lumps.found if lumps else ()))
        and not is_minor(found, reading)
        and (each := _for_finding(found, reading, heart, history))
    ]
    if call_now := call_now_words(history, reading):
        first.insert(0, Recommendation(call_now, when="now", calls_now=True))
    planned = {(test, each.when) for each in (*first, *own) for test in each.tests if test not in _FOR_ONE_PURPOSE}
    by_history = [
        each
        for each in _for_history(reading, history)
        if not any((each.tests[0], when) in planned for when in WHEN[: WHEN.index(each.when) + 1])
    ]
    ranked = sorted([*first, *own, *by_history], key=lambda each: WHEN.index(each.when))
    # One CT that is asked for outright replaces every plan to wait and see.
    scan = next((each for each in ranked if "CT" in each.tests and each.when != "routine"), None)
    kept = [each for each in ranked if not (scan and each.when == "routine" and "CT" in (*each.tests, *each.later))]
    if call_now:  # beside an emergency, what the history calls for in weeks only distracts
        kept = [each for each in kept if each.about or each.when != "routine"]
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
    found: Observation, reading: FilmReading, heart: HeartSize, history: History
) -> Recommendation | None:
    finding = finding_of(found.finding)
    if finding.pleural_air:
        return _for_pneumothorax(found, reading)
    if found.state != "present":
        words = "Match the doubtful finding to the examination, and repeat the film if symptoms persist."
        later: Test = "repeat film"
        if finding.free_fluid:
            words, later = "Ultrasound to look for fluid, if the symptoms or the examination suggest it.", "ultrasound"
        alone = found == reading.called[0] and not any(finding_of(other.finding).focal for other in reading.called)
        return Recommendation(words, later=(later,)) if alone else None
    if found.finding == "edema" and has_lumps(reading) and not failure_pattern(reading):
        return None  # the CT answers for it
    if found.finding == "edema" or found in failure_pattern(reading):
        infection = " and infection" if any(map(is_airspace, reading.present)) else ""
        words = (
            f"Assess today for heart failure{infection}, with ECG, BNP and echocardiography, and a repeat film after "
        )
        words += "treatment"
        one_side = any(o.finding == "effusion" and o.side in SIDES for o in failure_pattern(reading))
        words += ". Ultrasound the effusion if it persists." if one_side else "."
        question = "What are the ventricular and valvular function?"
        return Recommendation(words, ("echocardiogram", "blood tests", "repeat film"), question, "today")
    if finding.free_fluid:
        return _for_effusion(found, reading, history)
    if finding.of_heart:
        return _for_heart(heart)
    if is_airspace(found):
        if failure_pattern(reading):
            return None  # that plan covers it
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
    if reading.gross:  # the alert has called the senior
        words = "Have the pneumothorax and any drain reviewed at the same time."
    elif drained(found, reading):
        words = "Senior review now of the pneumothorax and of whether the drain is working, then a repeat film."
    return Recommendation(words, ("repeat film",), "Has the pneumothorax changed in size?", "now")


def _for_lumps(lumps: Lumps, history: History, stable: bool) -> Recommendation:
    def urgently(words: str, question: str) -> Recommendation:
        return Recommendation(words, ("CT", "referral"), question, "urgent", lumps.found[0], _AFTER_CT)

    if lumps.sure and history.has("cancer"):
        return urgently(
            "Urgent contrast CT to restage, with comparison to earlier imaging, and tell the patient's cancer team.",
            "Has the known cancer recurred, progressed or spread?",
        )
    if lumps.sure and lumps.several:
        return urgently(
            "Urgent contrast CT of the chest, abdomen and pelvis, comparison with any earlier imaging, and referral.",
            "Please characterise the rounded opacities, and look for a primary tumour.",
        )
    if lumps.sure and lumps.name == "mass":
        return urgently(
            "Urgent contrast CT of the chest and upper abdomen, and referral on the suspected lung cancer pathway.",
            "Please characterise the mass, and stage it if it looks malignant.",
        )
    shadow = f"{'' if lumps.sure else 'possible '}{finding_of(lumps.name).plural if lumps.several else lumps.name}"
    question = f"Please confirm and characterise the {shadow}."
    if lumps.name == "mass" or lumps.several or history.has(*_CANCER_RISKS):
        return replace(urgently(f"Early CT of the chest for the {shadow}.", question), tests=("CT",))
    unless = (
        "the unchanged prior is at least two years old" if stable else "earlier films show no change over two years"
    )
    words = f"CT of the chest for the {shadow}, unless {unless}."
    return Recommendation(words, ("CT",), question, about=lumps.found[0], later=_AFTER_CT)


def _for_effusion(found: Observation, reading: FilmReading, history: History) -> Recommendation | None:
    question = "Please confirm the fluid, look for septations, and mark a site for sampling."
    if any(finding_of(other.finding).pleural_air for other in reading.present):
        return None
    if history.has("trauma"):
        words = "Ultrasound or contrast CT of the chest today, as fluid after an injury may be blood."
        return Recommendation(words, ("CT", "ultrasound"), "Is there a haemothorax, or a fracture?", "today")
    if drained(found, reading):
        words = "Review the drain's output, with ultrasound if the fluid isn't clearing."
        return Recommendation(words, ("ultrasound",), "Is the remaining fluid loculated?", "today", later=("CT",))
    if history.has("fluid sampled") and not history.has("fever"):
        words = (
            "As the fluid has been sampled, chase its results, and ask the pleural team about contrast CT and about "
            "fluid that returns."
        )
        return Recommendation(words, ("CT", "referral"), "What is causing the effusion?", "urgent", later=_AFTER_CT)
    if has_lumps(reading):  # their plan has the CT
        words = "Ultrasound of the pleural fluid, with sampling for cytology if there is enough."
        return Recommendation(words, ("ultrasound",), question, "urgent", later=_AFTER_CT)
    if history.has("cancer", "asbestos", "weight loss") and not history.has("fever"):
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
    goes_with = (is_airspace(other) or finding_of(other.finding).organ == "pleura" for other in reading.present)
    if any(goes_with) or failure_pattern(reading):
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
        explained = explained or history.has("ventilator trouble", "displaced tube", "stridor", "trauma")
        explained = explained or (
            concern == "chest pain" and history.has("oesophageal rupture", "clot risk", "tearing pain")
        )
        if known.tests and not (known.unless_explained and explained):
            pregnant = "CTPA" in known.tests and history.has("pregnancy")
            words = _EMBOLISM_IN_PREGNANCY if pregnant else known.next_step
            advised.append(Recommendation(words, known.tests, known.question, known.when))
    if not (advised or reading.present) and history.has("breathlessness", "tachycardia"):
        clot = replace(_FOR_A_CLOT, words=_EMBOLISM_IN_PREGNANCY) if history.has("pregnancy") else _FOR_A_CLOT
        advised.append(clot if history.has("surgery", "cancer", "pregnancy") else _FOR_A_CLEAR_FILM)
    if not (advised or reading.present) and history.has("smoking", "asbestos", "cancer") and history.has("cough"):
        advised.append(_FOR_A_SMOKERS_COUGH)
    if not (advised or reading.present) and history.has("fever"):
        advised.append(_FOR_A_FEVER)
    if not (advised or reading.present) and history.has("cough"):
        advised.append(_FOR_A_COUGH)
    distinct = {each.words if each.tests[0] in _FOR_ONE_PURPOSE else each.tests[0]: each for each in reversed(advised)}
    return list(distinct.values())[::-1]
