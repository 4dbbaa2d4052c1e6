"""What each concern in a history means beside a chest film. All of it is model-written."""

from collections.abc import Sequence
from dataclasses import dataclass

from tools.findings.vocabulary import finding_of
from tools.text.prose import listed
from tools.text.questions.history import Concern, History
from tools.text.questions.request import Test
from tools.vision.reading import FilmReading


@dataclass(frozen=True)
class Meaning:
    name: str
    symptom: bool = True  # and not a risk or an event
    acute: bool = False  # the patient must be seen now
    caution: str = ""  # of a red flag: what a film that shows no cause leaves open
    causes: tuple[str, ...] = ()  # the findings that can account for it
    with_pleural_air: str = ""  # what it means beside a pneumothorax
    test: Test | None = None
    next_step: str = ""
    question: str = ""  # for the request
    when: str = "urgent"
    unless_explained: bool = False  # the test is for a film that shows nothing


_AIRSPACE = ("consolidation", "pneumonia", "infiltration")
_BREATHLESS = ("pneumothorax", "edema", "effusion", "atelectasis", "fibrosis", "emphysema", *_AIRSPACE)
_EMBOLISM = "Assess for pulmonary embolism with a Wells score, then a D-dimer or CTPA."
_CANCER = "Please exclude a lung cancer that the film doesn't show."
CONCERNS: dict[Concern, Meaning] = {
    "shock": Meaning("low blood pressure", acute=True, causes=("pneumothorax",)),
    "hypoxia": Meaning(
        "hypoxia",
        acute=True,
        caution="A film can look clear in pulmonary embolism, bronchospasm and early infection.",
        causes=_BREATHLESS,
        test="CTPA",
        next_step=_EMBOLISM,
        question="Is there a pulmonary embolism?",
        when="today",
        unless_explained=True,
    ),
    "distress": Meaning("acute deterioration", acute=True, causes=_BREATHLESS),
    "tearing pain": Meaning(
        "tearing pain",
        acute=True,
        caution="No film excludes aortic dissection.",
        test="CT",
        next_step="Emergency CT angiography of the aorta if dissection is suspected, as no film excludes it.",
        question="Is there an aortic dissection?",
        when="now",
    ),
    "neutropenic fever": Meaning(
        "fever on immunosuppression",
        symptom=False,
        acute=True,
        caution="That may be neutropenic sepsis, and a clear film is no reason to wait.",
        causes=_AIRSPACE,
    ),
    "caval obstruction": Meaning(
        "facial swelling",
        acute=True,
        caution="It may be obstruction of the superior vena cava.",
        test="CT",
        next_step="Contrast CT of the chest today, for obstruction of the superior vena cava.",
        question="Is the superior vena cava obstructed?",
        when="today",
    ),
    "acute abdomen": Meaning(
        "abdominal signs",
        acute=True,
        caution="No film excludes a perforation.",
        test="CT",
        when="now",
        question="Is there a perforation? Please include the abdomen.",
        next_step="Surgical review, and CT of the abdomen, as no film excludes a perforation.",
    ),
    "haemoptysis": Meaning(
        "haemoptysis",
        caution="Haemoptysis needs investigating whatever the film shows: a film can miss a cancer or an embolism.",
        causes=("mass", "nodule", "atelectasis", "edema", *_AIRSPACE),
        test="CT",
        next_step="Urgent CT of the chest and a respiratory referral for the haemoptysis, which no film can settle.",
        question="Please find the cause of the haemoptysis, and exclude a lung cancer.",
    ),
    "trauma": Meaning(
        "injury",
        symptom=False,
        caution="After an injury, a film can miss fractures, a small pneumothorax and bleeding.",
        causes=("pneumothorax", "effusion", *_AIRSPACE),
        test="CT",
        next_step="CT of the chest if the injury was significant or the patient is frail, as a film misses much.",
        question="Are there fractures, a pneumothorax or a haemothorax?",
        when="today",
    ),
    "procedure": Meaning(
        "recent procedure",
        symptom=False,
        caution="A pneumothorax can appear hours after a procedure, so repeat the film if symptoms start.",
        causes=("pneumothorax", "effusion"),
    ),
    "chest pain": Meaning(
        "chest pain",
        caution="A film doesn't exclude a coronary event, an embolism or a dissection as the cause of chest pain.",
        causes=("pneumothorax", "effusion", "mass", *_AIRSPACE),
        test="blood tests",
        next_step="ECG and troponin for the chest pain, and think of pulmonary embolism if it is pleuritic.",
        when="today",
        unless_explained=True,
    ),
    "clot risk": Meaning(
        "risk of a clot",
        symptom=False,
        caution="A film can neither show nor exclude a pulmonary embolism.",
        test="CTPA",
        next_step=_EMBOLISM,
        question="Is there a pulmonary embolism?",
        when="today",
    ),
    "weight loss": Meaning(
        "weight loss",
        caution="Unexplained weight loss needs investigating whatever the film shows, as a film can miss a cancer.",
        causes=("mass", "nodule", "effusion", "atelectasis"),
        test="CT",
        next_step="Urgent CT and referral if the weight loss is unexplained, as a film can miss a cancer.",
        question=_CANCER,
    ),
    "hoarseness": Meaning(
        "hoarseness",
        caution="Hoarseness that persists needs investigating whatever the film shows, as a film can miss a cancer.",
        causes=("mass",),
        test="CT",
        next_step="Urgent CT of the chest and a look at the larynx, if the hoarseness has lasted three weeks.",
        question=_CANCER,
    ),
    "recurrent infection": Meaning(
        "recurrent infections",
        symptom=False,
        caution="Infection that keeps returning can come from a blocked bronchus, which a film can miss.",
        test="CT",
        next_step="CT of the chest, and then bronchoscopy, as infection that keeps returning can hide a tumour.",
        question="Is a bronchus obstructed, or is there bronchiectasis?",
    ),
    "immunosuppression": Meaning(
        "immunosuppression",
        symptom=False,
        caution="With immunosuppression, a film can look clear in serious infection.",
        test="CT",
        next_step="Early CT if infection is suspected, as a film can look clear with immunosuppression.",
        question="Is there an opportunistic infection?",
    ),
    "tuberculosis risk": Meaning(
        "night sweats or tuberculosis contact",
        symptom=False,
        caution="A film doesn't exclude tuberculosis or lymphoma.",
        causes=("effusion", "nodule", "mass", *_AIRSPACE),
        test="sputum",
        next_step="Sputum tests for tuberculosis.",
    ),
    "fever": Meaning("fever", causes=("effusion", "atelectasis", *_AIRSPACE)),
    "fluid retention": Meaning(
        "signs of fluid retention",
        causes=("edema", "cardiomegaly", "effusion"),
        test="echocardiogram",
        next_step="BNP, and echocardiography if it is raised, as a film doesn't exclude heart failure.",
        question="What is the ventricular function?",
    ),
    "breathlessness": Meaning("breathlessness", causes=(*_BREATHLESS, "cardiomegaly", "mass")),
    "cough": Meaning(
        "cough", causes=("mass", "atelectasis", "effusion", "edema", "fibrosis", "emphysema", *_AIRSPACE)
    ),
    "positive pressure": Meaning(
        "positive pressure",
        symptom=False,
        with_pleural_air="Positive pressure can put a pneumothorax under tension, so tell a senior about that too.",
    ),
    "air travel": Meaning(
        "air travel",
        symptom=False,
        with_pleural_air="Flying and diving are dangerous until a pneumothorax has resolved.",
    ),
    "smoking": Meaning("smoking", symptom=False),
    "cancer": Meaning("history of cancer", symptom=False),
    "asbestos": Meaning("asbestos exposure", symptom=False),
    "pregnancy": Meaning("pregnancy", symptom=False),
}


def acute_concerns(history: History) -> list[Concern]:
    return [concern for concern in history.concerns if CONCERNS[concern].acute]


def red_flags(history: History) -> list[Concern]:
    return [concern for concern in history.concerns if CONCERNS[concern].acute or CONCERNS[concern].caution]


def concern_names(concerns: Sequence[Concern]) -> str:
    return listed(CONCERNS[concern].name for concern in concerns)


def call_now_words(history: History, reading: FilmReading) -> str:
    """Empty unless the patient sounds acutely unwell. It names what the film makes most dangerous."""
    if not (acute := acute_concerns(history)):
        return ""
    present, state = [finding_of(found.finding) for found in reading.present], concern_names(acute)
    if any(finding.pleural_air for finding in present) and history.has("shock", "hypoxia", "distress"):
        return f"With the {state}, and a pneumothorax, suspect tension: get help now, and don't wait for imaging."
    words = f"With the {state}, call for a senior's review now, whatever the film shows."
    if history.has("positive pressure") and history.has("shock", "hypoxia"):
        return (
            f"{words} On positive pressure, check for tension at the bedside: a supine film can hide a pneumothorax."
        )
    dangers = [
        *("tamponade" for finding in present if finding.of_heart),
        *("bleeding into the chest" for finding in present if finding.free_fluid),
    ]
    return f"{words} Bedside ultrasound can look for {listed(dangers)}." if dangers and history.has("shock") else words
