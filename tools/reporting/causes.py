"""What causes a finding, what it can cause, and what mimics it. All of it is model-written."""

from tools.findings.observation import Observation
from tools.reporting.impression import is_airspace
from tools.text.questions.request import Mimic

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
HOW_TO_TELL: dict[Mimic, str] = {
    "projection": "Projection magnifies the heart and mediastinum, but doesn't make a shadow in a lung.",
    "inspiration": "A shallow breath crowds both bases and widens the heart. A film in full inspiration settles it.",
    "rotation": "Rotation makes one lung look whiter. Compare each clavicle's inner end with the spine.",
    "nipple": (
        "A nipple lies low, is sharp on one edge only, and often has a twin. A film with nipple markers settles it."
    ),
    "skin fold": "A skin fold or the scapula has lung markings beyond it, and often runs past the ribs. "
    "A pleural line is thin and white, with none beyond it. Ultrasound settles it.",
    "soft tissue": "Soft tissue veils a lung evenly and carries on outside the ribs, with the angle still sharp.",
    "overlap": "An overlap or an artefact moves or goes on a second film, and a real shadow stays.",
    "diaphragm": "A raised dome keeps its curve and a sharp angle, where fluid blunts it. Ultrasound settles it.",
}


def causes_words(found: Observation) -> str:
    """Empty where the teaching note's differential is a list of causes already."""
    if (found.finding, found.side) == ("effusion", "bilateral"):
        return "Usual causes, on both sides: heart failure, fluid overload, a low albumin, or kidney or liver failure."
    return f"Usual causes: {_CAUSES[found.finding]}." if found.finding in _CAUSES else ""


def symptoms_of(found: Observation) -> str:
    return _SYMPTOMS.get("consolidation" if is_airspace(found) else found.finding, "")
