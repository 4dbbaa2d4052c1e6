"""What causes a finding, what it can cause, what hides it and what mimics it. All of it is model-written."""

from tools.findings.observation import Observation
from tools.findings.vocabulary import one_shadow
from tools.reporting.concerns import CONCERNS
from tools.reporting.impression import is_airspace
from tools.text.prose import capitalised
from tools.text.questions.concerns import Concern
from tools.text.questions.history import History
from tools.text.questions.request import Mimic
from tools.vision.reading import FilmReading

_CAUSES = {
    "effusion": "infection, cancer, tuberculosis, an embolism, or blood after an injury",
    "pneumothorax": "a burst bleb, lung disease such as COPD, an injury, a procedure, or ventilation",
    "atelectasis": "shallow breathing, a mucus plug, pressure from fluid, or a tumour or foreign body in a bronchus",
    "cardiomegaly": "hypertension, ischaemic or valve disease, a cardiomyopathy, or pericardial fluid",
}
_SYMPTOMS = {
    "effusion": "breathlessness, cough and pleuritic pain, and low saturations if it is large",
    "pneumothorax": "sudden pleuritic pain, breathlessness and low saturations",
    "atelectasis": "breathlessness and low saturations, in proportion to the lung that is lost",
    "edema": "breathlessness, low saturations, crackles and wheeze",
    "consolidation": "fever, cough, pleuritic pain, breathlessness and low saturations",
    "cardiomegaly": "no symptoms of itself, but points to heart disease, which can cause breathlessness",
    "mass": "cough, haemoptysis, pain and weight loss",
    "nodule": "no symptoms, as a rule",
    "emphysema": "breathlessness and wheeze, if the airways are obstructed",
    "fibrosis": "a dry cough and breathlessness on effort",
}
_LUMPS, _SHADOWS = ("mass", "nodule"), ("consolidation", "atelectasis")
_SINISTER: tuple[Concern, ...] = ("haemoptysis", "weight loss", "hoarseness", "smoking", "apical signs")
# Any of these concerns, beside any of these findings, points to this cause. The more telling come first.
_LEANINGS: tuple[tuple[tuple[Concern, ...], tuple[str, ...], str], ...] = (
    (("caval obstruction",), ("mass",), "a tumour pressing on the superior vena cava"),
    (("injecting",), (*_LUMPS, "consolidation"), "septic emboli"),
    (("cancer",), ("nodule",), "metastases"),
    (("cancer",), ("mass",), "that cancer, a metastasis or a second cancer"),
    (("cancer",), ("effusion",), "a malignant effusion"),
    (("trauma",), ("effusion",), "blood in the pleura"),
    (("trauma",), _SHADOWS, "a bruised lung"),
    (("trauma", "procedure"), ("pneumothorax",), "a lung that was punctured"),
    (("tuberculosis risk",), (*_LUMPS, "effusion", "consolidation"), "tuberculosis"),
    (("asbestos",), ("effusion", "pleural_thickening"), "mesothelioma or benign asbestos disease"),
    (("foreign body", "recurrent infection"), _SHADOWS, "a bronchus blocked by a tumour or a foreign body"),
    (("fluid retention",), ("edema", "cardiomegaly"), "heart failure or fluid overload"),
    (("fever",), ("effusion",), "pleural infection"),
    (("immunosuppression",), (*_LUMPS, "consolidation", "edema"), "an opportunistic infection or a drug reaction"),
    (("aspiration risk",), _SHADOWS, "aspiration"),
    (("clot risk",), ("effusion", *_SHADOWS), "a pulmonary embolism"),
    ((*_SINISTER, "asbestos"), _LUMPS, "a lung cancer"),
    (("haemoptysis", "weight loss", "hoarseness"), ("effusion", *_SHADOWS), "an underlying cancer or tuberculosis"),
    (("fever",), ("consolidation",), "pneumonia"),
    (("fever",), ("mass",), "infection, such as an abscess"),
    (("surgery",), ("atelectasis",), "shallow breathing or a mucus plug"),
    (("surgery",), ("effusion",), "a reaction to the operation, blood or infection"),
    (("anticoagulation",), ("effusion",), "blood in the pleura"),
    (("dust",), ("nodule", "fibrosis"), "disease from that dust"),
    (("smoking",), ("effusion", *_SHADOWS), "an underlying cancer, if it doesn't clear"),
)
MOST_LEANINGS = 2
# What can cause a complaint and leave the film clear.
_UNSEEN_CAUSES: dict[Concern, str] = {
    "shock": "an embolism, sepsis, bleeding, tamponade, an infarct or an arrhythmia",
    "hypoxia": "an embolism, bronchospasm, early infection, a mucus plug, sedation or a shunt",
    "haemoptysis": "a small or central cancer, an embolism, bronchiectasis, tuberculosis or bronchitis",
    "chest pain": "a coronary event, an embolism, a dissection, pericarditis, a rib injury or reflux",
    "tachycardia": "an embolism, sepsis, bleeding, pain or an arrhythmia",
    "weight loss": "a cancer that a film misses, tuberculosis, or disease outside the chest",
    "fever": "early or viral chest infection, or a source in the urine, the abdomen, the skin or a line",
    "cough": "a recent infection, asthma, reflux, a nasal drip, an ACE inhibitor, bronchiectasis or a small cancer",
}
_ANY_UNSEEN_CAUSE = "an embolism, asthma or COPD, early infection, a small cancer, heart disease, acidosis or anaemia"
# Why a film may not show a finding that is there.
_HIDDEN = {
    "pneumothorax": "A small or early pneumothorax can be invisible, most of all on a supine film. Ultrasound or CT "
    "is more sensitive.",
    "effusion": "It takes about 200 ml of fluid to show on an erect film, and more if supine. Ultrasound is better.",
    "consolidation": "A film can be clear in the first day or two of a pneumonia, in dehydration and in neutropenia.",
    "edema": "Early oedema may not show, and a film can lag hours behind the patient.",
    "nodule": "A nodule under about 1 cm often doesn't show, and a larger one can hide behind the heart, a hilum, a "
    "clavicle or the diaphragm. CT finds them.",
    "mass": "Films miss about a fifth of lung cancers, mostly at the apices, at the hila and behind the heart. CT "
    "finds them.",
    "atelectasis": "A collapsed lower lobe can hide behind the heart.",
    "fibrosis": "Early fibrosis doesn't show on a film. High-resolution CT shows it.",
    "emphysema": "Mild emphysema doesn't show on a film. Spirometry and CT show it.",
}
_TO_WATCH_FOR = {
    "pneumothorax": "With the pneumothorax, also watch for air under the skin, and a drain that stops swinging.",
    "edema": "With the oedema, also follow the weight, the urine output and whether the patient can lie flat.",
    "effusion": "With the effusion, a fever that persists may mean pleural infection.",
    "consolidation": "With a pneumonia, no improvement after two or three days calls for a review and another film.",
    "mass": "With the mass, also watch for a swollen face, noisy breathing, and new back pain or weakness.",
}
HOW_TO_TELL: dict[Mimic, str] = {
    "projection": "Projection magnifies the heart and mediastinum, but doesn't make a shadow in a lung.",
    "inspiration": "A shallow breath crowds both bases and widens the heart. A film in full inspiration settles it.",
    "rotation": "Rotation makes one lung look whiter. Compare each clavicle's inner end with the spine.",
    "nipple": (
        "A nipple lies low, is sharp on one edge only, and often has a twin. A film with nipple markers settles it."
    ),
    "skin fold": "A skin fold or the scapula has lung markings beyond it, and often runs past the ribs. "
    "A pleural line is thin and white, with none beyond it, and a bulla's wall curves the other way. Ultrasound or "
    "CT settles it.",
    "soft tissue": "Soft tissue veils a lung evenly and carries on outside the ribs, with the angle still sharp.",
    "overlap": "An overlap or an artefact moves or goes on a second film, and a real shadow stays.",
    "diaphragm": "A raised dome keeps its curve and a sharp angle, where fluid blunts it. Ultrasound settles it.",
}


def causes_words(found: Observation) -> str:
    """Empty where the teaching note's differential is a list of causes already."""
    if (found.finding, found.side) == ("effusion", "bilateral"):
        return "Usual causes, on both sides: heart failure, fluid overload, a low albumin, or kidney or liver failure."
    return f"Usual causes: {_CAUSES[found.finding]}." if found.finding in _CAUSES else ""


def leaning_words(reading: FilmReading, history: History) -> str:
    """Which causes of the film's findings the history points to. It is empty where it points to none."""
    leanings: dict[str, Concern] = {}
    for concerns, findings, cause in _LEANINGS:
        shown = any(one_shadow(found.finding, finding) for found in reading.present for finding in findings)
        if shown and (told := [each for each in concerns if history.has(each) and each not in leanings.values()]):
            leanings.setdefault(cause, told[0])
    said = [f"with the {CONCERNS[concern].name}, think of {cause}" for cause, concern in leanings.items()]
    return f"{capitalised('; '.join(said[:MOST_LEANINGS]))}." if said else ""


def unseen_cause_words(history: History) -> str:
    """For the most pressing complaint, where the film shows nothing."""
    if concern := next((each for each in history.concerns if each in _UNSEEN_CAUSES), None):
        return f"With a clear film, the {CONCERNS[concern].name} may come from {_UNSEEN_CAUSES[concern]}."
    return f"A clear film doesn't exclude {_ANY_UNSEEN_CAUSE}."


def hidden_words(found: Observation) -> str:
    return _HIDDEN.get(_kind(found), "")


def watch_words(found: Observation) -> str:
    return _TO_WATCH_FOR.get(_kind(found), "")


def _kind(found: Observation) -> str:
    return "consolidation" if is_airspace(found) else found.finding


def symptoms_of(found: Observation) -> str:
    return _SYMPTOMS.get(_kind(found), "")
