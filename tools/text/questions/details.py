"""The details of a question that come from short, closed lists: regions, aspects of quality, views, changes."""

import re
from collections.abc import Mapping
from typing import Literal, TypeVar

from tools.findings.observation import Size
from tools.text.places import size_in
from tools.text.questions.request import KINDS_OF_CT, AskedChange, AskedView, Aspect, Decision, Mimic, Test
from tools.text.spelling import any_of

Key = TypeVar("Key")

_ASPECTS: dict[Aspect, re.Pattern[str]] = {
    "view": any_of(r"views?|projection|plane|orientation|portable|mobile|taken|acquired"),
    "posture": any_of(r"(?:semi ?)?erect|supine|upright|standing|sitting|lying|flat|decubitus|slumped|posture"),
    "rotation": any_of(r"rotat\w+|twisted|tilt\w*|wonky|skew\w*|turned|straight|cent(?:re|er)\w*|leaning|crooked"),
    "inspiration": any_of(r"\w*inspir\w+|expir\w+|breath|breathe|ribs|effort|inflat\w+"),
    "exposure": any_of(r"\w*expos\w+|\w*penetrat\w+|dark|light|bright|pale|washed out|white|black"),
    "coverage": any_of(r"cut off|clipped|cropped|missing|included|covered|coverage|whole chest|frame"),
    "modality": any_of(
        r"modality|ct|mri|ultrasound|(?:type|kind|sort) of|body|organ|thorax|abdomen|plain film",
        r"(?:this|it)(?: image)? an? (?:chest )?(?:x ?ray|radiograph)|(?:of|showing) the chest",
    ),
}
_VIEWS: dict[AskedView, re.Pattern[str]] = {
    "pa": any_of(r"pa|poster(?:o|ior)(?: to)? ?anterior"),
    "ap": any_of(r"ap|anter(?:o|ior)(?: to)? ?posterior"),
    "lateral": any_of(r"lateral|side view"),
    "frontal": any_of(r"frontal"),
}
_FAULTY = any_of(
    r"(?:over|under) ?\w+|poor\w*|shallow|inadequate|suboptimal|bad\w*|too|cut off|clipped|cropped|missing|rotat\w+",
    r"twisted|tilt\w*|wonky|skew\w*|turned|leaning|crooked|washed out|dark|pale",
)
_SOUND = any_of(r"adequate\w*|enough|good|ok|okay|fine|well|proper\w*|acceptable|sufficient\w*|included|straight|deep")
CHANGES: dict[AskedChange, re.Pattern[str]] = {
    "unchanged": any_of(r"unchanged|stable|same|static|no change"),
    "better": any_of(
        r"drier|better|improv\w+|smaller|less|shr[iua]nk\w*|decreas\w+|reduc\w+|resolving|clear(?:ing|er)|respon\w+",
        r"work(?:ed|ing)?|help(?:ed|ing)?|settling|receding|regress\w+|(?:coming|going|gone) down|mend|winning",
        r"opened up|re ?expand\w*|come up",
        r"making progress",
    ),
    "worse": any_of(
        r"wetter|wors\w+|bigger|larger|more|gr[oe]w\w*|increas\w+|progress(?:ed|ing|ion)|deteriorat\w+|enlarg\w+",
        r"spread\w*|(?<!re )expand\w+|accumulating|backwards",
    ),
    "new": any_of(r"new(?! (?:film|one|x ray))|acute|recent|fresh|not (?:present|there|seen) (?:previously|before)"),
    "old": any_of(
        r"(?:old|chronic|long ?standing|pre ?existing)(?! (?:films?|ones?|x ?rays?|cxr|images?))|always"
        r"|all along|missed",
        r"(?:was|were|been)(?:n't)?(?: \S+){0,4} (?:there|present|visible|seen|showing)|already|(?:did"
        r"|has) \w+ (?:have|had)",
    ),
    "resolved": any_of(r"resolved|gone(?! (?:up|down))|cleared"),
}


_TESTS: dict[Test, re.Pattern[str]] = {
    "CTPA": any_of(r"ctpa|cta|pe (?:scan|study|protocol)|ct (?:pulmonary )?angio\w*|v/?q"),
    "aortic CT": any_of(r"(?:ct|cta)(?: \w+){0,3} aort\w+|aortogram|aortic (?:ct|cta|angio\w*)"),
    "abdominal CT": any_of(r"ct(?: of| the)* abd\w*|abd\w* ct|ct ?a/?p"),
    "HRCT": any_of(r"hrct|high res\w*"),
    "CT": any_of(
        r"(?<!pet )(?:ce|ld)?ct|cat scan|(?:(?<=a )|(?<=the )|(?<=to )|(?<=or ))scan|^(?:so |ok )?scan|scan (?:him"
        r"|her)|scanned|scanning|cross sectional"
    ),
    "ultrasound": any_of(r"ultrasound|uss|usg|u/s|pocus|sono\w*|us(?= (?:or|first|chest|guided))|(?<=or )us"),
    "echocardiogram": any_of(r"echo\w*|tte"),
    "bronchoscopy": any_of(r"bronch|bronchoscop\w+|ebus|scope"),
    "biopsy": any_of(r"biops\w+|bx|tissue|fnac?"),
    "PET": any_of(r"pet"),
    "MRI": any_of(r"mri?"),
    "lateral film": any_of(r"lateral|decubitus"),
    "repeat film": any_of(
        r"repeat\w*|re ?(?:x ?ray|image|check)|(?:film|x ?ray|cxr) again|daily films|(?:another|second|follow up"
        r"|interval|expiratory) (?:film|x ?ray|xr|cxr|view)"
        r"|pa|portable|(?:new|fresh) (?:one|film|x ?ray|cxr)"
    ),
    "spirometry": any_of(r"spirometry|pfts?|lung function"),
    "sputum": any_of(r"sputum|afb|genexpert|cbnaat"),
    "blood tests": any_of(r"bloods|blood (?:tests?|work|cultures?|gas)|labs|d ?dimer|bnp|trop\w*|abg|crp"),
    "referral": any_of(
        r"refer\w*|write to|2 ?ww|specialist|(?:chest|pleural|respiratory|lung) (?:clinic|team)|(?:two|2) week wait"
        r"|cancer pathway|consult|mdt|letter"
    ),
}
_DECISIONS: dict[Decision, re.Pattern[str]] = {
    "travel": any_of(r"fly|flying|flight|div(?:e|ing)|travel\w*|plane"),
    "discharge": any_of(r"discharg\w+|home|d/?c|ttos?|outpatient|ambulatory|step down"),
    "admission": any_of(r"admi(?:t|tt|ssion)\w*|stay in|keep (?:him|her) in|i[ct]u|hdu"),
    "activity": any_of(r"mobili[sz]\w+|physio\w*|percuss\w*|exercise|walk\w*|driv(?:e|ing)|work|position\w*|sit"),
    "prognosis": any_of(
        r"prognosis|die|dying|surviv\w+|outlook|life expectancy|cur(?:e|ed|able)|recover\w*"
        r"|how long(?: \w+){1,3} (?:got|have|live|left)"
    ),
    "anaesthetic": any_of(
        r"ana?esthe\w+|ga|fitness|(?:fit|ok|okay|clear\w*|safe|ahead|reason) (?:for|with|to) (?:\w+ )?(?:surgery"
        r"|theat\w+|op\w*)"
    ),
    "ventilation": any_of(
        r"(?:ex|in)tubat\w+|positive pressure|wean\w*|niv|cpap|bipap|peep|ventilat\w+|pron(?:e|ing)"
    ),
    "procedure": any_of(
        r"drain\w*|tap\w*|aspirat\w+|chest tube|needle|thoraco?centesis|surg\w+|operat\w+|resect\w*|icd|pigtail|cut"
        r"|clamp\w*|suction|come out"
    ),
    "drug": any_of(
        r"dos\w+|drugs?|meds|medication|antibiotics?|abx|diure\w+|f[ur]+o?semide|lasix|steroids?|taz\w*"
        r"|prescri\w+|give|start",
        r"att|\w+(?:cillin|mycin|parin|cycline)|amox\w*|fluids|bolus|mg|oxygen|o2",
    ),
}
_MIMICS: dict[Mimic, re.Pattern[str]] = {
    "nipple": any_of(r"nipples?"),
    "skin fold": any_of(r"skin ?folds?|folds?|scapula\w*|bulla\w*|sheet"),
    "projection": any_of(r"projection\w*|magnifi\w+|ap|portable|mobile|supine|techni\w+|position\w*"),
    "inspiration": any_of(r"\w*inspir\w+|expir\w+|breath|effort"),
    "rotation": any_of(r"rotat\w+"),
    "soft tissue": any_of(r"breasts?|habitus|obes\w+|fat|soft tissues?|under ?(?:expos|penetrat)\w+"),
    "diaphragm": any_of(r"(?:hemi)?diaphragm"),
    "overlap": any_of(
        r"ribs?|vessels?|overl\w+|composite|summation|art[ei]fact\w*|ecg|button|hair|sticker|gown"
        r"|cloth\w+|end on"
    ),
}
_NEGATIVE = any_of(
    r"(?<!or )(?<!or a )(?:no|not)(?! sure| certain|\W*,| i mean)|nothing|none|never|benign|harmless|innocent",
    r"(?:is|are|was|were|does|do|did|has|have|would)n't(?! (?:know|tell))|can't (?:be|see (?:a|an|any))",
)
_EXCLUDES = any_of(
    r"(?:can|could|does|do|is|has|have|would|will|enough to|safe to|that|this)\b.*"
    r"\b(?:rul(?:e|es|ed)(?: \w+){0,3} out|exclud\w+|cross(?: \w+)? off|forget about)",
    r"ruled out|excluded",
)
_LIMIT = re.compile(
    r"(?:(?P<over>over|above|(?:more|bigger|larger|greater) than|at least|>)|under|below|(?:less|smaller) than|<)"
    r" ?(?P<number>\d{1,3}(?:\.\d)?) ?(?P<unit>cm|cent|mm|milli)"
)
_COUNTS = {"two": 2, "three": 3, "four": 4, "five": 5, "several": 3, "few": 3}
_COUNT = re.compile(
    rf"\b(\d|{'|'.join(_COUNTS)}) (?:different )?(?:counterfactual|candidate|edit|version|attempt|setting"
    r"|strength|way)s"
)


def _named(table: Mapping[Key, re.Pattern[str]], text: str) -> tuple[Key, ...]:
    return tuple(key for key, pattern in table.items() if pattern.search(text))


def aspects_in(text: str) -> tuple[Aspect, ...]:
    aspects = _named(_ASPECTS, text)
    if "view" in aspects and len(aspects) > 1 and not re.search(r"view|projection|plane", text):
        return aspects[1:]  # "was it taken erect?" asks nothing of the view
    return aspects


def asks_if_sound(text: str) -> bool | None:
    """Tells whether yes to a question about quality means a good film. Gives None if the words don't say."""
    faulty, sound = bool(_FAULTY.search(text)), bool(_SOUND.search(text))
    return None if faulty == sound else sound


def views_in(text: str) -> tuple[AskedView, ...]:
    return _named(_VIEWS, text)


def change_in(text: str) -> AskedChange | None:
    """Reads the change that is asked about. Gives None for "better or worse?", as for "any change?"."""
    changes = _named(CHANGES, text)
    if changes == ("unchanged", "old"):  # "has it always been the same?"
        return "unchanged"
    return changes[0] if len(changes) == 1 else None


def size_asked(text: str) -> Size | None:
    """Reads a size. Gives None for a number or a purpose: "over 3 cm", "big enough to tap"."""
    if re.search(r"\benough\b|\bthan\b|\bhow\b|\beven\b|\ba little\b", text):
        return None
    if re.search(r"\b(?:bigger|larger|more obvious|subtler|more subtle|smaller|fainter)\b", text):
        return "large" if re.search(r"bigger|larger|obvious", text) else "small"
    return "large" if re.search(r"\ba lot of\b|\bmuch ¤", text) else size_in(text)


def tests_in(text: str) -> tuple[Test, ...]:
    tests = _named(_TESTS, text)
    kinds = set(tests) & set(KINDS_OF_CT)
    # The letters of "CT aorta" and "CTA of the aorta" name no second scan.
    unmeant = {"CT"} if kinds - {"HRCT"} else set()
    return tuple(test for test in tests if test not in unmeant and (test != "CTPA" or "aortic CT" not in kinds))


def decision_in(text: str) -> Decision | None:
    return next(iter(_named(_DECISIONS, text)), None)


def mimic_in(text: str) -> Mimic | None:
    return next(iter(_named(_MIMICS, text)), None)


def is_negative(text: str) -> bool:
    """After "no effusion, right?" or "isn't it big?", a bare yes or no could be taken either way."""
    return bool(_NEGATIVE.search(text))


def asks_to_exclude(text: str) -> bool:
    """Tells "does this rule it out?" from the order "rule out a pneumothorax", which asks whether one is there."""
    return bool(_EXCLUDES.search(text))


def limit_in(text: str) -> tuple[Literal["over", "under"], float] | None:
    if not (found := _LIMIT.search(text)):
        return None
    return "over" if found["over"] else "under", float(found["number"]) * (10 if found["unit"][0] == "c" else 1)


def count_in(text: str) -> int | None:
    found = _COUNT.search(text)
    return (_COUNTS.get(found[1]) or int(found[1])) if found else None
