"""What the user has told of the patient. It never changes a finding."""

import re
from dataclasses import dataclass
from typing import Literal

from tools.text.spelling import any_of, normalise

Concern = Literal[
    "shock",
    "hypoxia",
    "distress",
    "tearing pain",
    "neutropenic fever",
    "caval obstruction",
    "acute abdomen",
    "haemoptysis",
    "trauma",
    "procedure",
    "chest pain",
    "clot risk",
    "weight loss",
    "hoarseness",
    "recurrent infection",
    "immunosuppression",
    "tuberculosis risk",
    "fever",
    "fluid retention",
    "breathlessness",
    "cough",
    "positive pressure",
    "air travel",
    "smoking",
    "cancer",
    "asbestos",
    "pregnancy",
]
# NEWS2 gives a saturation of 92% two points, and the other two values three.
HYPOXIC_UP_TO, SHOCKED_UP_TO, DISTRESSED_FROM = 92, 90, 25  # per cent, systolic mmHg, breaths a minute
FEBRILE_CELSIUS, FEBRILE_FAHRENHEIT = (38, 43), (100.4, 109)
MOST_STATEMENTS = 24

_OXYGEN = r"(?:oxygen|o2|fio2)"
_SATS = r"(?:sats?|satting|saturat\w+|spo2|sao2)"
_SIGNS: dict[Concern, re.Pattern[str]] = {
    "shock": any_of(
        r"hypotens\w+|shock(?:ed)?|peri ?arrest|crashing|ha?emodynamically unstable|pressors?|norad\w*",
        r"(?:bp|pressure)(?: \w+){0,2} (?:low|dropping|falling|dropped|tanking|sagging|soft)"
        r"|dropp\w+ (?:his|her) (?:bp|(?:blood )?pressure)|low (?:bp"
        r"|blood pressure)",
    ),
    "hypoxia": any_of(
        r"hypoxi\w+|hypoxa?emi\w+|desat\w*|cyano\w+|fio2(?: \w+){0,2} from \S+ to|non ?rebreathe?\w*|nrb|high flow",
        rf"{_SATS}(?: \w+){{0,3}} (?:low|drop\w*|fall\w*|fell|dipp\w+|worse|down|drifting)",
        rf"(?:low|dropp\w+|falling)(?: his| her)? (?:{_SATS}|{_OXYGEN})",
        rf"{_OXYGEN}(?: \w+){{0,4}} (?:up|rising|climbing|increas\w+|higher|creeping|doubled)",
        rf"(?:more|rising|increas\w+|new|higher|escalating) {_OXYGEN}|(?:needing|needs|up to) \d+ ?l\w*",
    ),
    "distress": any_of(
        r"distress\w*|gasping|struggling(?! to (?:see|read|find|tell))|can't (?:breathe|speak|finish)|stridor",
        r"tiring|deteriorat\w+|looks (?:awful|terrible|dreadful|grey|sick|unwell)|(?:very|really) unwell|drowsy",
        r"(?:much more|very|really|increasingly)(?: \w+){0,2} (?:breathless\w*|sob"
        r"|short of breath)",
    ),
    "tearing pain": any_of(
        r"tearing|ripping|pain(?: \w+){0,3} (?:to|into) (?:the|his|her) back|(?:through"
        r"|radiat\w+) to (?:the|his|her) back|interscapular"
    ),
    "neutropenic fever": any_of(r"febrile neutropa?enia|neutropa?enic (?:sepsis|fever)"),
    "caval obstruction": any_of(
        r"(?:face|facial)(?: \w+){0,2} (?:puffy|swollen|swelling)|(?:puffy|swollen) face|svco"
    ),
    "acute abdomen": any_of(r"peritoni\w+|rigid (?:abdo\w*|belly)|guarding|(?:severe|sudden) (?:epigastric|abdo\w*)"),
    "haemoptysis": any_of(
        r"h[ae]{1,2}mopt\w+|(?:cough|spit|bring|brought)\w*(?: \w+){0,4} blood(?! (?:pressure|tests?|cultures?|gas))",
        r"blood(?: \w+){0,3} (?:sputum|phlegm|spit|coughs)|bloody (?:sputum|phlegm)|sputum(?: \w+){0,3} blood\w*",
    ),
    "trauma": any_of(
        r"trauma|rta|rtc|mva|mvc|stabbed|stab wound|assault\w*|kicked|car crash|(?:a|post|after|mechanical) fall",
        r"fell(?! (?:to|out|from \d))|fall (?:from|off|down|onto|at)|came off (?:his|her|a)",
    ),
    "procedure": any_of(
        r"(?:post|after|just had|just did|just put in|following)(?: \w+){0,3} (?:line|cvc|biopsy|tap|pacemaker"
        r"|thoraco?centesis|aspiration|vascath)"
    ),
    "chest pain": any_of(r"chest (?:pains?|tightness)|pleuritic|pleurisy|(?<!/)cp(?! angles?)"),
    "clot risk": any_of(
        r"(?:calf|leg) (?:is )?(?:swelling|swollen|pain|tender\w*)|swollen (?:\w+ )?calf|dvt|c section"
        r"|ca?esarean|post ?natal|flew"
        r"|long (?:haul|flight)",
        r"on the (?:pill|ocp|cocp)|ocp|cocp|(?:hip|knee) (?:replacement|surgery)|post ?partum"
        r"|d ?dimer (?:\w+ )?(?:up|raised|high|positive)",
    ),
    "weight loss": any_of(
        r"(?:weight|wt) loss|los(?:t|ing|s of)(?: \w+){0,3} (?:weight|wt|stone|kilos?|kgs?|lbs|pounds)"
        r"|lost \d+ ?(?:kg|lb)s?",
        r"cachectic|cachexia|\d+ ?(?:kgs?|lbs?) (?:down|loss)",
    ),
    "hoarseness": any_of(r"hoarse\w*"),
    "recurrent infection": any_of(
        r"(?:recurr\w+|2nd|3rd|4th|second|third|fourth|repeated"
        r"|non ?resolving)(?: \w+){0,2} (?:infections?|pneumonias?"
        r"|lrtis?|courses?)"
    ),
    "immunosuppression": any_of(
        r"immuno ?(?:suppress|comprom)\w+|neutropa?eni\w+|hiv|transplant|chemo\w*|methotrexate|neuts"
    ),
    "tuberculosis risk": any_of(r"night sweats|(?:tb|koch's) contact|contact with tb|evening (?:rise|fevers?)"),
    "fever": any_of(r"fevers?|feverish|febrile|pyrexi\w+|rigor\w*|septic|sepsis|spik(?:ing|ed)"),
    "fluid retention": any_of(
        r"orthopn\w+|pnd|(?:ankle|leg|pedal|peripheral|pitting) (?:swelling|o?edema)|swollen (?:ankles|legs)",
        r"(?:ankles|legs) (?:are )?swollen|can't lie flat|raised jvp|jvp (?:is )?(?:up|raised)|frothy",
    ),
    "breathlessness": any_of(r"breathless\w*|sob|soboe|short(?:ness)? of breath|dyspn\w+"),
    "cough": any_of(r"cough(?:ing|s)?"),
    "positive pressure": any_of(r"niv|bipap|cpap|ippb|vented|ventilated|on (?:the|a) vent\w*|peak pressures?"),
    "air travel": any_of(r"flying|to fly|diving|scuba"),
    "smoking": any_of(r"smok(?:er|es|ed|ing)|pack ?(?:years?|yrs?)|\d+ ?(?:py|ppd)|\d+ a day|cigarettes|b[ie]+dis?"),
    "cancer": any_of(
        r"(?:known|history(?: of)?|previous|prior|treated for|had)(?: \w+){0,2} (?:cancer|ca|carcinoma"
        r"|melanoma|lymphoma)",
        r"(?:breast|bowel|colon|colorectal|renal|prostate|sigmoid|rectal|ovarian|gastric|testicular) (?:cancer|ca)",
    ),
    "asbestos": any_of(r"asbestos|shipyard|lagger"),
    "pregnancy": any_of(r"pregnan\w+|breast ?feeding|post ?partum|c section|ca?esarean|\d+/40"),
}
_GAP = r"(?:[^\d.;?]{0,22}?)"
_SATURATION = re.compile(rf"\b{_SATS}{_GAP}(\d{{2,3}})\b|\b(\d\d) ?% (?:on )?(?:ra|room air|air|\d+ ?l)")
_PRESSURE = re.compile(rf"\b(?:bp|sbp|systolic|pressure){_GAP}(\d{{2,3}})\b")
_RATE = re.compile(rf"\b(?:rr|resps?|resp(?:iratory)? rate){_GAP}(\d\d)\b")
_TEMPERATURE = re.compile(rf"\b(?:t|temp\w*){_GAP}(\d{{2,3}}(?:\.\d)?)")
_DENIED = re.compile(
    r"(?:\b(?:no|not|non|never|nil|denies|denied|without)|n't)(?: (?!but|and|now|better|\w+ing\b)\w+){0,3} $"
)
_SUPPOSED = re.compile(r"\b(?:if|unless|in case|watch for|cause|causes)\b[^.,;?]*$")
_CLAUSE = re.compile(r"(?<=[.;?!])\s+|,\s+|\s+-\s+|\n")
_AGE = any_of(r"\d\d ?(?:m|f|yo\w?|y/o|y|yrs?|years?|male|female|man|woman|lady|gent\w*)|(?:aged?|he's|she's|is) \d\d")
# Talk to Hilum, or about the film and the team, is no part of a history.
_CHATTER = any_of(
    r"i|i'm|i've|i'd|me|my|you|your|u|thanks?|sorry|hi|hello|hey|please|pls|reg|registrar|consultant|attending|boss",
    r"edit\w*|box\w*|films?|x ?rays?|cxr|image|lateral|teaching|lecture|slides?|students?|question|findings|briefly"
    r"|handover|doctor|here|radiolog\w+",
    r"^\W*(?:ok|okay|right|fine|good|great|hmm+|um|so|and|also|but|no|yes|yeah|oh|wait|actually|well|cool"
    r"|phew|now|then"
    r"|hang on|btw|fyi|update|correction|really|agreed?|fair enough|got it|one more thing|quick one)\W*$",
)
_AN_INDICATION = any_of(
    r"(?:follow up|pre ?op\w*|routine|check) (?:film|x ?ray|cxr)|(?:weeks?|days?|months?) (?:after|post)"
)
_FOR_A_REQUEST = any_of(r"allerg\w+|egfr|creatinine|inr|warfarin|apixaban|rivaroxaban|anticoagulated|platelets")
_ASKS = any_of(
    r"what\S*|wh?y|how|where|which|who|whether|if|any\w*|please|pls|plz|kindly|you|your|u|me|or|versus|rule out|query",
    r"^\W*(?:(?:so|ok|and|but|now|also|then)\W+)*(?:is|are|was|were|do|does|did|can|could|should|shall|will|would|"
    r"has (?:it|he|she|the)|have|need|no|not|nothing|\w+n't)",
    r"show|give|write|draft|make|add|remove|check|look|compare|measure|outline|report|explain|describe|tell|undo|it",
)
_ASIDE = re.compile(
    r"^(?:\W|(?:ok|okay|oh|and|but|also|btw|fyi|so|actually|sorry|update|i forgot to \w+|forgot to \w+|that)\b)+",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class History:
    statements: tuple[str, ...] = ()  # in the user's words
    concerns: tuple[Concern, ...] = ()  # the most pressing first
    denied: tuple[Concern, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.statements or self.concerns)

    def then(self, later: "History") -> "History":
        """What is said later overrules what was said before."""
        concerns = {*self.concerns, *later.concerns} - set(later.denied)
        if {"fever", "immunosuppression"} <= concerns:
            concerns.add("neutropenic fever")
        denied = {*self.denied, *later.denied} - concerns
        statements = tuple(dict.fromkeys((*self.statements, *later.statements)))
        # The presentation and the latest news are kept, if there are too many.
        half = MOST_STATEMENTS // 2
        kept = (*statements[:half], *statements[half:][-half:])
        return History(kept, _in_order(concerns), _in_order(denied))

    def has(self, *concerns: Concern) -> bool:
        return any(concern in self.concerns for concern in concerns)

    @property
    def text(self) -> str:
        """Its statements, and then any concern that was given only inside a question."""
        stated = _concerns_in(". ".join(self.statements))[0]
        return ", ".join(
            (*self.statements, *(each for each in self.concerns if each not in (*stated, "neutropenic fever")))
        )


def read_history(told: list[str], whole: str) -> History:
    """`told` are the stretches that ask nothing. A concern counts anywhere in the `whole` message."""
    clauses = (_ASIDE.sub("", clause).strip(" .,;:!-") for stretch in told for clause in _CLAUSE.split(stretch))
    kept = list(filter(_is_clinical, clauses))
    # A fact that was tacked on to a question, as in "which test, contrast allergy".
    for clause in (_ASIDE.sub("", each).strip(" .,;:!-") for each in _CLAUSE.split(whole)):
        factual = any(_concerns_in(clause)) or _AGE.search(plain := normalise(clause)) or _FOR_A_REQUEST.search(plain)
        if factual and not may_ask(clause) and not any(each in clause or clause in each for each in kept):
            kept.append(clause)
    concerns, denied = _concerns_in(whole)
    return History().then(
        History(tuple(sorted(kept, key=whole.find)), _in_order(concerns), _in_order(denied - concerns))
    )


def may_ask(words: str) -> bool:
    """Tells whether anything in some words could make them a question or a request."""
    return "?" in words or bool(_ASKS.search(normalise(words)))


def _in_order(concerns: set[Concern]) -> tuple[Concern, ...]:
    return tuple(concern for concern in _SIGNS if concern in concerns)


def _is_clinical(clause: str) -> bool:
    plain = normalise(clause)
    return bool(plain) and bool(
        any(_concerns_in(clause)) or _AGE.search(plain) or _AN_INDICATION.search(plain) or not _CHATTER.search(plain)
    )


def _concerns_in(text: str) -> tuple[set[Concern], set[Concern]]:
    """Those that are stated, and those that are denied."""
    plain = normalise(text)
    stated, denied = _measured(plain), set[Concern]()
    for concern, pattern in _SIGNS.items():
        for match in pattern.finditer(plain):
            before = plain[max(0, match.start() - 60) : match.start()]
            if _DENIED.search(before):
                denied.add(concern)
            elif not _SUPPOSED.search(before):
                stated.add(concern)
    return stated, denied


def _measured(plain: str) -> set[Concern]:
    def values(pattern: re.Pattern[str]) -> list[float]:
        return [float(match[match.lastindex or 1]) for match in pattern.finditer(plain)]

    found: dict[Concern, bool] = {
        "hypoxia": any(50 <= value <= HYPOXIC_UP_TO for value in values(_SATURATION)),
        "shock": any(40 <= value <= SHOCKED_UP_TO for value in values(_PRESSURE)),
        "distress": any(value >= DISTRESSED_FROM for value in values(_RATE)),
        "fever": any(
            low <= value <= high
            for value in values(_TEMPERATURE)
            for low, high in (FEBRILE_CELSIUS, FEBRILE_FAHRENHEIT)
        ),
    }
    return {concern for concern, met in found.items() if met}
