"""The tests and reviews that the findings and the history call for. Never a treatment. All of it is model-written."""

from dataclasses import dataclass

from tools.findings.observation import Observation
from tools.findings.vocabulary import finding_of
from tools.reporting.concerns import CONCERNS, call_now_words
from tools.reporting.impression import drained, in_failure, is_airspace, is_minor
from tools.reporting.names import clinical_name
from tools.text.questions.history import Concern, History
from tools.text.questions.request import Test
from tools.vision.reading import FilmReading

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


def recommendations(
    reading: FilmReading, history: History, stable: frozenset[str] = frozenset()
) -> list[Recommendation]:
    """The most pressing first. `stable` are the findings that a prior shows unchanged."""
    first = _for_alerts(reading)
    explained = [o for o in reading.called if any(alert.suggests(o.finding) for alert in reading.gross)]
    own = [
        each
        for found in reading.called
        if found not in explained
        and not is_minor(found, reading)
        and (each := _for_finding(found, reading, history, found.finding in stable))
    ]
    if call_now := call_now_words(history, reading):
        first.insert(0, Recommendation(call_now, when="now", calls_now=True))
    planned = {test for each in (*first, *own) for test in each.tests}
    by_history = [each for each in _for_history(reading, history) if each.tests[0] not in planned]
    ranked = sorted(
        [*first, *own, *by_history], key=lambda each: ("now", "today", "urgent", "routine").index(each.when)
    )
    return list({each.words: each for each in reversed(ranked)}.values())[::-1]


def _for_alerts(reading: FilmReading) -> list[Recommendation]:
    if any(alert.kind == "white_hemithorax" for alert in reading.gross):
        words = "Senior review now, with bedside ultrasound to tell fluid from collapse before any drain, then CT."
        question = "Is the opaque side fluid, collapse or consolidation?"
        return [Recommendation(words, ("ultrasound",), question, "now", later=("CT", "bronchoscopy"))]
    return (
        [Recommendation("Senior review now, without waiting for more imaging.", when="now")] if reading.gross else []
    )


def _for_finding(found: Observation, reading: FilmReading, history: History, stable: bool) -> Recommendation | None:
    def advised(
        words: str, *tests: Test, ask: str = "", when: str = "routine", later: tuple[Test, ...] = ()
    ) -> Recommendation:
        return Recommendation(words, tests, ask, when, found, later)

    name, sure = clinical_name(found.finding), found.state == "present"
    others = [other for other in reading.present if other is not found]
    if found.finding == "pneumothorax":
        if not sure:
            words = "Senior review of the film now for a pneumothorax, with ultrasound or CT if doubt remains."
            return advised(words, "ultrasound", ask="Is there a pneumothorax?", when="now", later=("CT",))
        words = (
            "Senior review now for the pneumothorax, and a repeat film after any treatment or if the patient worsens."
        )
        if drained(found, reading):
            words = "Senior review now of the pneumothorax and of whether the drain is working, then a repeat film."
        return advised(words, "repeat film", ask="Has the pneumothorax changed in size?", when="now")
    if found.finding == "mass" and sure:
        words = "Urgent contrast CT of the chest and upper abdomen, and referral on the suspected lung cancer pathway."
        ask = "Please characterise the mass, and stage it if it looks malignant."
        return advised(words, "CT", "referral", ask=ask, when="urgent", later=("biopsy", "bronchoscopy", "PET"))
    if finding_of(found.finding).focal:
        if any(finding_of(other.finding).focal and other.finding == "mass" for other in others):
            return None
        if sure and len(found.boxes) > 1:
            ask = "Please characterise the nodules, and look for a primary tumour."
            words = "Urgent contrast CT of the chest for the nodules, and comparison with any earlier imaging."
            return advised(words, "CT", ask=ask, when="urgent", later=("PET", "biopsy", "referral"))
        shadow = name if sure else f"possible {name}"
        unless = "" if history.has(*_CANCER_RISKS) else ", unless earlier films show no change over two years"
        unless = ", unless the unchanged prior is at least two years old" if stable else unless
        ask = f"Please confirm and characterise the {shadow}."
        when = "urgent" if history.has(*_CANCER_RISKS) else "routine"
        return advised(
            f"CT of the chest for the {shadow}{unless}.", "CT", ask=ask, when=when, later=("PET", "biopsy", "referral")
        )
    if not sure:
        if reading.present:
            return None
        words = "Match the doubtful finding to the examination, and repeat the film if symptoms persist."
        return advised(words, later=("repeat film",))
    if found.finding == "edema" or (in_failure(reading) and found.finding in ("cardiomegaly", "effusion")):
        words = (
            "Assess today for heart failure, with ECG, BNP and echocardiography, and a repeat film after treatment."
        )
        ask = "What are the ventricular and valvular function?"
        return advised(words, "echocardiogram", "blood tests", "repeat film", ask=ask, when="today")
    if found.finding == "effusion":
        ask = "Please confirm the fluid, look for septations, and mark a site for sampling."
        if any(other.finding == "pneumothorax" for other in others):
            return None
        if found.side == "bilateral" and found.size != "large":
            words = "Assess fluid balance and the heart, with ultrasound if the effusions are large or don't settle."
            return advised(words, "echocardiogram", ask="What is the ventricular function?", later=("ultrasound",))
        if history.has("fever") or any(map(is_airspace, others)):
            words = "Ultrasound of the effusion today, with sampling to exclude pleural infection."
            return advised(words, "ultrasound", ask=ask, when="today", later=("CT",))
        words = "Ultrasound to confirm the effusion and guide sampling, then contrast CT if it is unexplained."
        return advised(words, "ultrasound", ask=ask, when="urgent", later=("CT", "biopsy", "repeat film"))
    if is_airspace(found):
        words = (
            "Correlate with signs of infection, and repeat the film in six weeks to confirm that it clears, "
            "with CT if it doesn't."
        )
        return advised(words, "repeat film", "blood tests", "sputum", ask="Has the opacity cleared?", later=("CT",))
    if found.finding == "atelectasis":
        if any(other.finding == "effusion" or is_airspace(other) for other in others):
            return None
        ask = "Is a bronchus obstructed?"
        if history.has(*_CANCER_RISKS):
            words = (
                "Contrast CT of the chest, as collapse with this history may hide an obstructing tumour, "
                "then bronchoscopy."
            )
            return advised(words, "CT", ask=ask, when="urgent", later=("bronchoscopy",))
        words = "Repeat the film to confirm re-expansion, with CT and then bronchoscopy if the atelectasis persists."
        return advised(words, "repeat film", ask="Has the lung re-expanded?", later=("CT", "bronchoscopy"))
    if finding_of(found.finding).of_heart:
        ask = "Are the chambers dilated, or is there pericardial fluid? What is the ventricular function?"
        if reading.quality.limits(found.finding):
            words = (
                "A PA film in full inspiration to confirm the heart's size, or echocardiography if heart "
                "disease is suspected."
            )
            return advised(words, "repeat film", "echocardiogram", ask="Is the heart enlarged on a PA film?")
        return advised("Echocardiography, if the large heart isn't already explained.", "echocardiogram", ask=ask)
    if found.finding == "emphysema":
        return advised(
            "Spirometry, if the patient has symptoms or has smoked.", "spirometry", ask="Is there obstruction?"
        )
    if found.finding in ("fibrosis", "pleural_thickening"):
        words = f"Compare with earlier films, with CT if the {name} is new or progressing."
        return advised(words, ask=f"Please characterise the {name}.", later=("CT", "spirometry"))
    return None


def _for_history(reading: FilmReading, history: History) -> list[Recommendation]:
    """What the history calls for, whatever the film shows or because it shows no cause."""
    advised = []
    for concern in history.concerns:
        known = CONCERNS[concern]
        if known.test and not (known.unless_explained and (reading.present or reading.gross)):
            advised.append(Recommendation(known.next_step, (known.test,), known.question, known.when))
    return list({each.tests: each for each in reversed(advised)}.values())[::-1]
