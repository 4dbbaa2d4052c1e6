"""What each concern in a history means beside a chest film. All of it is model-written."""

from collections.abc import Sequence
from dataclasses import dataclass

from tools.findings.vocabulary import finding_of
from tools.text.prose import listed
from tools.text.questions.concerns import Concern
from tools.text.questions.history import History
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
    tests: tuple[Test, ...] = ()
    next_step: str = ""
    question: str = ""  # for the request
    when: str = "urgent"
    unless_explained: bool = False  # the test is for a film that shows nothing


_AIRSPACE = ("consolidation", "pneumonia", "infiltration")
_BREATHLESS = ("pneumothorax", "edema", "effusion", "atelectasis", "fibrosis", "emphysema", *_AIRSPACE)
_EMBOLISM = "Assess for pulmonary embolism with a Wells score, then a D-dimer or CTPA."
_CANCER = "Please exclude a lung cancer that the film doesn't show."
CONCERNS: dict[Concern, Meaning] = {
    "shock": Meaning("signs of shock", acute=True, causes=("pneumothorax", "edema", *_AIRSPACE)),
    "stridor": Meaning(
        "threatened airway", acute=True, caution="A film can look clear with the upper airway obstructed."
    ),
    "hypoxia": Meaning(
        "hypoxia",
        acute=True,
        caution="A film can look clear in pulmonary embolism, bronchospasm and early infection.",
        causes=_BREATHLESS,
        tests=("CTPA",),
        next_step=_EMBOLISM,
        question="Is there a pulmonary embolism?",
        when="today",
        unless_explained=True,
    ),
    "distress": Meaning("acute deterioration", acute=True, causes=_BREATHLESS),
    "major haemoptysis": Meaning(
        "heavy haemoptysis",
        acute=True,
        caution="Heavy bleeding threatens the airway.",
        causes=("mass",),
        tests=("CT",),
        next_step="CT angiography of the chest to find the bleeding, once the patient is safe to move.",
        question="Where is the bleeding from?",
        when="now",
    ),
    "bleeding": Meaning(
        "signs of possible bleeding",
        symptom=False,
        acute=True,
        caution="A film can miss blood in the chest, and shows nothing of the spleen, the liver or the head.",
        tests=("CT", "blood tests"),
        next_step="Emergency CT of the chest and abdomen once a senior has seen the patient, to find any bleeding.",
        question="Is there bleeding in the chest or the abdomen?",
        when="now",
    ),
    "displaced tube": Meaning(
        "chance that a tube has moved",
        symptom=False,
        acute=True,
        caution="A film shows a tube only as it lay then. One that has slipped into a bronchus or out of the chest, "
        "or a pneumothorax, has to be looked for at the bedside.",
        tests=("repeat film",),
        next_step="Check the tube's length and listen to both sides now, then repeat the film.",
        question="Has the tube moved, or is there a pneumothorax or collapse?",
        when="now",
    ),
    "ventilator trouble": Meaning(
        "trouble on the ventilator",
        symptom=False,
        acute=True,
        caution="A tube that has moved or blocked, or a pneumothorax, has to be looked for at the bedside.",
        tests=("repeat film",),
        next_step="A repeat film or bedside ultrasound, if it began after this film was taken.",
        question="Has the tube moved, or is there a pneumothorax or collapse?",
        when="now",
    ),
    "tearing pain": Meaning(
        "tearing pain",
        acute=True,
        caution="No film excludes aortic dissection.",
        tests=("aortic CT",),
        next_step="Emergency CT angiography of the aorta if dissection is suspected, as no film excludes it.",
        question="Is there an aortic dissection?",
        when="now",
    ),
    "oesophageal rupture": Meaning(
        "chest pain after vomiting",
        acute=True,
        caution="No film excludes a ruptured oesophagus.",
        tests=("CT",),
        next_step="Emergency CT with oral contrast, and a surgeon's review, if a ruptured oesophagus is suspected.",
        question="Is the oesophagus perforated?",
        when="now",
    ),
    "heart attack": Meaning(
        "signs of a heart attack",
        symptom=False,
        acute=True,
        caution="A film doesn't show a coronary event, and a dissection or an embolism can mimic one.",
        tests=("blood tests", "echocardiogram"),
        next_step="Serial ECGs and troponin, and a cardiologist's opinion now.",
        when="now",
    ),
    "neurological signs": Meaning(
        "neurological signs",
        symptom=False,
        acute=True,
        caution="They need an examination, and imaging of the head or the spine, which a chest film can't replace.",
        tests=("MRI",),
        next_step="A neurological examination today, with CT or MRI of the head or the spine.",
        question="Is there a lesion of the brain or the cord?",
        when="today",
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
        causes=("mass",),
        tests=("CT",),
        next_step="Contrast CT of the chest today, for obstruction of the superior vena cava.",
        question="Is the superior vena cava obstructed?",
        when="today",
    ),
    "acute abdomen": Meaning(
        "abdominal signs",
        acute=True,
        caution="No film excludes a perforation.",
        tests=("abdominal CT",),
        when="now",
        question="Is there a perforation?",
        next_step="Surgical review, and CT of the abdomen, as no film excludes a perforation.",
    ),
    "spreading air": Meaning(
        "crackling under the skin",
        acute=True,
        caution="It means that air is leaking from the lung, a drain or the oesophagus.",
        causes=("pneumothorax",),
    ),
    "haemoptysis": Meaning(
        "haemoptysis",
        caution="Haemoptysis needs investigating whatever the film shows: a film can miss a cancer or an embolism.",
        causes=("mass", "nodule", "atelectasis", "edema", *_AIRSPACE),
        tests=("CT", "referral"),
        next_step="Urgent CT of the chest and a respiratory referral for the haemoptysis, which no film can settle.",
        question="Please find the cause of the haemoptysis, and exclude a lung cancer.",
    ),
    "drain trouble": Meaning(
        "drain that may not be working",
        symptom=False,
        caution="A drain that has stopped swinging may be kinked, blocked or out of the chest, so have it checked "
        "now.",
    ),
    "feeding tube": Meaning(
        "unconfirmed feeding tube",
        symptom=False,
        caution="Nothing should go down a feeding tube until someone trained has confirmed its position.",
        tests=("repeat film",),
        next_step="Have someone trained confirm the feeding tube's position before anything goes down it, with a "
        "repeat film that includes the upper abdomen if its tip isn't seen.",
        question="Where does the feeding tube end, and is it safe to use?",
        when="today",
    ),
    "trauma": Meaning(
        "injury",
        symptom=False,
        caution="After an injury, a film can miss fractures, a small pneumothorax and bleeding.",
        causes=("pneumothorax", "effusion", *_AIRSPACE),
        tests=("CT",),
        next_step="CT of the chest if the injury was significant or the patient is frail, as a film misses much.",
        question="Are there fractures, a pneumothorax or a haemothorax?",
        when="today",
    ),
    "foreign body": Meaning(
        "possible inhaled object",
        symptom=False,
        caution="Most inhaled objects don't show on a film, and I don't look for them.",
        tests=("CT", "bronchoscopy", "referral"),
        next_step="A respiratory or ENT opinion today, with CT or bronchoscopy, if an object may have been inhaled.",
        question="Is there a foreign body in the airway or the oesophagus?",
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
        tests=("blood tests",),
        next_step="ECG and troponin for the chest pain, and think of pulmonary embolism if it is pleuritic.",
        when="today",
        unless_explained=True,
    ),
    "clot risk": Meaning(
        "risk of a clot",
        symptom=False,
        caution="A film can neither show nor exclude a pulmonary embolism.",
        tests=("CTPA",),
        next_step=_EMBOLISM,
        question="Is there a pulmonary embolism?",
        when="today",
    ),
    "tachycardia": Meaning(
        "tachycardia",
        caution="A fast pulse needs a cause: a film doesn't exclude an embolism, sepsis, bleeding or an arrhythmia.",
        causes=("pneumothorax", "edema", *_AIRSPACE),
    ),
    "faintness": Meaning(
        "faintness",
        caution="Faintness needs the observations and an ECG now: a film doesn't exclude bleeding, an embolism or an "
        "arrhythmia.",
    ),
    "abdominal pain": Meaning("abdominal pain", causes=("effusion", *_AIRSPACE)),
    "weight loss": Meaning(
        "weight loss",
        caution="Unexplained weight loss needs investigating whatever the film shows, as a film can miss a cancer.",
        causes=("mass", "nodule", "effusion"),
        tests=("CT", "referral"),
        next_step="Urgent CT and referral if the weight loss is unexplained, as a film can miss a cancer.",
        question=_CANCER,
    ),
    "hoarseness": Meaning(
        "hoarseness",
        caution="Hoarseness that persists needs investigating whatever the film shows, as a film can miss a cancer.",
        causes=("mass",),
        tests=("CT", "referral"),
        next_step="Urgent CT of the chest and referral to see the larynx, if the hoarseness has lasted three weeks.",
        question=_CANCER,
    ),
    "apical signs": Meaning(
        "signs at the eye or arm",
        caution="Horner's syndrome, or pain down the arm, can come from an apical tumour that a film hides.",
        tests=("CT", "referral"),
        next_step="Urgent contrast CT of the chest and the root of the neck, for an apical tumour.",
        question="Is there a tumour at the apex?",
    ),
    "recurrent infection": Meaning(
        "recurrent infections",
        symptom=False,
        caution="Infection that keeps returning can come from a blocked bronchus, which a film can miss.",
        tests=("CT",),
        next_step="CT of the chest, and then bronchoscopy, as infection that keeps returning can hide a tumour.",
        question="Is a bronchus obstructed, or is there bronchiectasis?",
    ),
    "no response": Meaning(
        "lack of response to antibiotics",
        symptom=False,
        tests=("ultrasound", "CT", "blood tests"),
        next_step="As it isn't responding: senior review and cultures today, ultrasound for pleural infection, and CT "
        "for an abscess or a blocked bronchus.",
        question="Is there an empyema, an abscess or a blocked bronchus?",
        when="today",
    ),
    "immunosuppression": Meaning(
        "immunosuppression",
        symptom=False,
        caution="With immunosuppression, a film can look clear in serious infection.",
        tests=("CT",),
        next_step="Early CT if infection is suspected, as a film can look clear with immunosuppression.",
        question="Is there an opportunistic infection?",
        when="today",
    ),
    "tuberculosis risk": Meaning(
        "risk of tuberculosis",
        symptom=False,
        caution="A film doesn't exclude tuberculosis, active or latent.",
        causes=("effusion", "nodule", "mass", *_AIRSPACE),
        tests=("sputum",),
        next_step="Sputum tests for tuberculosis, or an IGRA for latent infection if there are no symptoms.",
    ),
    "injecting": Meaning(
        "injecting or bloodstream infection",
        symptom=False,
        tests=("blood tests", "echocardiogram"),
        next_step="Blood cultures and an echocardiogram if there is fever, for endocarditis.",
        question="Is there a vegetation?",
        when="today",
    ),
    "fever": Meaning("fever", causes=("effusion", "atelectasis", *_AIRSPACE)),
    "fluid retention": Meaning(
        "signs of fluid retention",
        causes=("edema", "cardiomegaly", "effusion"),
        tests=("echocardiogram",),
        next_step="BNP, and echocardiography if it is raised, as a film doesn't exclude heart failure.",
        question="What is the ventricular function?",
    ),
    "breathlessness": Meaning("breathlessness", causes=(*_BREATHLESS, "cardiomegaly", "mass")),
    "cough": Meaning(
        "cough", causes=("mass", "atelectasis", "effusion", "edema", "fibrosis", "emphysema", *_AIRSPACE)
    ),
    "aspiration risk": Meaning(
        "poor swallow or choking",
        symptom=False,
        tests=("referral",),
        next_step="An assessment of the swallow.",
        question="Is the swallow safe?",
        when="routine",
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
    "surgery": Meaning("recent surgery", symptom=False),
    "fluid sampled": Meaning("sampled fluid", symptom=False),
    "anticoagulation": Meaning("anticoagulation", symptom=False),
    "smoking": Meaning("smoking", symptom=False),
    "cancer": Meaning("history of cancer", symptom=False),
    "asbestos": Meaning("asbestos exposure", symptom=False),
    "dust": Meaning(
        "exposure to dust",
        symptom=False,
        caution="A film misses early disease from dust.",
        tests=("HRCT", "spirometry"),
        next_step="High-resolution CT and lung function tests after heavy exposure to dust, or with symptoms.",
        question="Is there pneumoconiosis, hypersensitivity pneumonitis or other interstitial disease?",
        when="routine",
    ),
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
    if history.recovered:
        return f"After the {state}, a senior should still see the patient now, though they have improved."
    if any(finding.pleural_air for finding in present) and history.has(
        "shock", "hypoxia", "distress", "spreading air"
    ):
        return f"With the {state}, and a pneumothorax, suspect tension: get help now, and don't wait for imaging."
    words = f"With the {state}, call for a senior's review now, whatever the film shows."
    if history.has("stridor", "major haemoptysis"):
        return f"With the {state}, get emergency help now, from a senior and an anaesthetist, whatever the film shows."
    if history.has("shock") and history.has("anticoagulation") and not history.has("bleeding"):
        return f"{words} Suspect bleeding, which a film can miss in the chest and doesn't show in the abdomen."
    if history.has("positive pressure") and history.has("shock", "hypoxia"):
        check = "check at the bedside for tension, which a supine film can hide, and for a tube that has moved"
        return f"{words} On positive pressure, {check}."
    dangers = [
        *(["tamponade"] if history.has("fluid retention") or any(finding.of_heart for finding in present) else []),
        *("bleeding into the chest" for finding in present if finding.free_fluid),
    ]
    return f"{words} Bedside ultrasound can look for {listed(dangers)}." if dangers and history.has("shock") else words
