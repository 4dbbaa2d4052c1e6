"""Finds the red flags, symptoms and risks in a history: by their usual words, by their numbers, and by meaning."""

import re
from typing import Literal, cast, get_args

from tools.text.linear import classify
from tools.text.spelling import any_of, normalise

Concern = Literal[  # the most pressing first
    "shock",
    "stridor",
    "hypoxia",
    "distress",
    "major haemoptysis",
    "bleeding",
    "ventilator trouble",
    "displaced tube",
    "tearing pain",
    "oesophageal rupture",
    "heart attack",
    "neurological signs",
    "neutropenic fever",
    "caval obstruction",
    "acute abdomen",
    "spreading air",
    "haemoptysis",
    "drain trouble",
    "feeding tube",
    "trauma",
    "foreign body",
    "procedure",
    "chest pain",
    "clot risk",
    "tachycardia",
    "faintness",
    "abdominal pain",
    "weight loss",
    "hoarseness",
    "apical signs",
    "recurrent infection",
    "no response",
    "immunosuppression",
    "tuberculosis risk",
    "injecting",
    "fever",
    "fluid retention",
    "breathlessness",
    "cough",
    "aspiration risk",
    "positive pressure",
    "air travel",
    "surgery",
    "fluid sampled",
    "anticoagulation",
    "smoking",
    "cancer",
    "asbestos",
    "dust",
    "pregnancy",
]
# NEWS2 gives a saturation of 92% and a pulse of 111 two points, and the other two values three.
HYPOXIC_UP_TO, SHOCKED_UP_TO, DISTRESSED_FROM, FAST_FROM = 92, 90, 25, 111  # per cent, systolic mmHg, and a minute
LOW_AFTER_INJURY_UP_TO = 100  # systolic mmHg
FEBRILE_CELSIUS, FEBRILE_FAHRENHEIT = (38, 43), (100.4, 109)
# The classifier's probability. scripts/training/train_concerns.py prints what each level finds and invents.
MEANT_FROM, ALARM_FROM = 0.6, 0.8
# These call for help, or name a rare disease, so a wrong guess costs more.
_ALARMS = (*get_args(Concern)[: get_args(Concern).index("haemoptysis")], "apical signs")

_OXYGEN = r"(?:oxygen|o2|fio2)"
_SATS = r"(?:sats?|satting|saturat\w+|spo2|sao2)"
_SIGNS: dict[Concern, re.Pattern[str]] = {
    "shock": any_of(
        r"hypotens\w+|shock(?:ed)?|peri ?arrest|crashing|ha?emodynamically unstable|pressors?|norad\w*",
        r"(?:bp|(?<!peak )(?<!airway )pressure)(?:'s)?(?: \w+){0,2} "
        r"(?:low|drifting|down|sliding|dropping|falling|dropped|tanking|sagging|soft)",
        r"dropp\w+ (?:his|her) (?:bp|(?:blood )?pressure)|low (?:bp|blood pressure)",
        r"clammy|mottled|lactate(?:'s)?(?: [a-z]+){0,3} (?:[4-9]|1\d)(?:\.\d)?",
    ),
    "stridor": any_of(r"stridor\w*|drooling|noisy breathing|nois[ey]\w*(?: \w+){0,3} breath\w+ in"),
    "hypoxia": any_of(
        r"hypoxi\w+|hypoxa?emi\w+|desat\w*|cyano\w+|fio2(?: \w+){0,2} from \S+ to|non ?rebreathe?\w*|nrb|high flow",
        rf"{_SATS}(?: \w+){{0,3}} (?:low|drop\w*|fall\w*|fell|dipp\w+|worse|down|drifting)",
        rf"(?:low|dropp\w+|falling)(?: his| her)? (?:{_SATS}|{_OXYGEN})",
        rf"{_OXYGEN}(?: \w+){{0,4}} (?:up|rising|climbing|increas\w+|higher|creeping|doubled)",
        rf"(?:more|rising|increas\w+|new|higher|escalating) (?:\d+ ?l )?{_OXYGEN}|(?:needing|needs|up to) \d+ ?l\w*",
        r"(?:looked|looks) blue|now (?:on|needs) \d+ ?l\w*|on \d+ ?l\w* now|(?:gone|going|lips(?: \w+){0,2}) blue",
    ),
    "distress": any_of(
        r"distress\w*|gasping|struggling(?! to (?:see|read|find|tell))|can't (?:breathe|speak|finish)",
        r"tiring|deteriorat\w+|looks (?:awful|terrible|dreadful|grey|sick|unwell)|(?:very|really) unwell|drows(?:y"
        r"|ier)",
        r"(?:much more|very|really|suddenly|acutely)(?: \w+){0,2} (?:breathless\w*|sob|short of breath|puffed)",
        r"(?:he|she|pt|patient)(?:'?s| is)?(?: \w+)? (?:suddenly|much|a lot) worse|pink froth\w*|unresponsive",
        r"(?:new(?:ly)?|more|now|really|acutely) (?:confus\w+|muddled|agitated|sleepy)|silent chest|gone quiet\w*",
        r"(?:co2|carbon dioxide)(?: \w+){0,2} (?:rising|climbing|up)|hard to (?:rouse|wake)|barely rous\w+"
        r"|news2?(?: \w+){0,3} (?:[7-9]|1\d)|harder to breathe",
    ),
    "major haemoptysis": any_of(
        r"(?:massive|major|large|frank|torrential) h[ae]{1,2}mopt\w+",
        r"(?:cough|br[io])\w+(?: \w+){0,4} (?:\d{3} ?mls?|cup\w*|bowl\w*|mug\w*)(?: \w+){0,3} blood",
    ),
    "bleeding": any_of(
        r"(?:hb|ha?emoglobin)(?: \w+){0,2} (?:dropp\w+|fall\w+|fell|down|gone (?:from )?\d+ to)",
        r"\d{3}(?: ?mls?)?(?: \w+){0,2} blood(?: \w+){0,2} (?:hour|drain|bottle)",
    ),
    "displaced tube": any_of(
        r"(?:tube|ett|drain)(?:'s)?(?: \w+){0,3} (?:slipped|dislodged|yanked|tugged|(?:fallen|fell) out|migrated)",
        r"(?:pulled|tugged|yanked) (?:at|on) (?:his|her|the) (?:\w+ )?(?:tube|drain)|cuff leak"
        r"|holes?(?: \w+){0,8} outside|hissing",
        r"(?:was \d\d(?: ?cm)?|now \d\d(?: ?cm)?|\d\d(?: ?cm)? now) at the (?:lips|teeth)",
        r"(?:side|chest)(?: \w+){0,2} (?:isn't|not) (?:moving|rising)",
    ),
    "ventilator trouble": any_of(
        r"vent\w*(?: \w+){0,2} alarm\w*|(?:peak|airway|vent|plateau) pressures?(?: \w+){0,2} (?:[4-6]\d|up|high\w*"
        r"|jump\w+"
        r"|ris\w+|climb\w+|spik\w+)",
        r"(?:high|rising) (?:peak|airway|vent) pressures?|pressures (?:are )?(?:high|up|rising|climbing)|hard to bag",
    ),
    "tearing pain": any_of(
        r"tearing|ripping|pain(?: \w+){0,3} (?:to|into) (?:the|his|her) back|interscapular",
        r"(?:through|thru|radiat\w+) to (?:the |his |her )?back|between (?:the|his|her) shoulder blades",
    ),
    "oesophageal rupture": any_of(
        r"(?:vomit|retch)\w+[^.?]{0,60}(?:chest pain|(?:pain|agony) behind|retrosternal|pain chest"
        r"|pain in (?:\w+ )?chest)"
    ),
    "heart attack": any_of(
        r"trop\w*(?:'s)?(?: \w+){0,2} (?:\d{3,}|raised|rising|positive|up|high)|st (?:elevation|depression)|crushing"
    ),
    "neurological signs": any_of(
        r"(?:arm|legs?|side)(?:'s)?(?: \w+){0,2} (?:weak|numb|heavy)|(?:arm|leg|sided) weakness|stiff neck|clumsy"
        r"|slurr\w+",
        r"(?:just )?had a (?:fit|seizure)|fitting(?! (?:with|the|a)\b)|seizing|wetting (?:him|her)self",
    ),
    "neutropenic fever": any_of(r"febrile neutropa?enia|neutropa?enic (?:sepsis|fever)"),
    "caval obstruction": any_of(
        r"(?:face|facial)(?:'s)?(?: \w+){0,3} (?:puff\w+|swollen|swelling)|(?:puffy|swollen) face|svco"
    ),
    "acute abdomen": any_of(
        r"peritoni\w+|rigid (?:abdo\w*|belly)|(?:abdo\w*|belly|tummy)(?:'s| is)? (?:rigid|board like|rock hard)",
        r"guarding|(?:severe|sudden) (?:epigastric|abdo\w*)",
    ),
    "spreading air": any_of(
        r"(?:neck|skin|face|chest wall)(?:'s)?(?: \w+){0,6} (?:crackl[yie]|crunch)\w*|crepitus|bubble wrap|krispies",
        r"(?:crackl|crunch)\w+(?: \w+){0,3} (?:skin|neck)",
    ),
    "haemoptysis": any_of(
        r"h[ae]{1,2}mopt\w+|(?:cough|spit|bring|brought)\w*(?: \w+){0,4} blood(?! (?:pressure|tests?|cultures?|gas))",
        r"blood(?: \w+){0,3} (?:sputum|phlegm|spit|coughs)|bloody (?:sputum|phlegm)|sputum(?: \w+){0,3} blood\w*",
        r"(?:streaks?|specks?|flecks?|spots?) of blood|blood (?:streak|stain|ting)\w+",
    ),
    "drain trouble": any_of(
        r"(?:stopped|(?<=not )|(?<=n't )|(?<=no longer )) ?(?:swinging|oscillating)|drain(?: \w+){0,2} (?:kinked"
        r"|blocked)"
    ),
    "feeding tube": any_of(r"ngt?|nasogastric|feeding tube|ryle'?s|dobhoff"),
    "trauma": any_of(
        r"trauma|rta|rtc|mva|mvc|stabbed|stab wound|assault\w*|kicked|car crash|(?:a|post|after|mechanical) fall",
        r"(?:unwitnessed|inpatient|ward) fall|fell(?! (?:to|out|from \d))|fall (?:from|off|down|onto|at)"
        r"|came off (?:his|her|a)|crushed|pinned|gunshot",
    ),
    "foreign body": any_of(r"(?:inhaled|swallowed|choked on) (?:a|an|his|her) (?!lunch|dinner|food|breakfast|tea)\w+"),
    "procedure": any_of(
        r"(?:post|after|just had|just did|did an?|just put in|following)(?: \w+){0,3} (?:line|cvc|biopsy|tap|pacemaker"
        r"|thoraco?centesis|aspiration|vascath|block)"
    ),
    "chest pain": any_of(r"chest (?:pains?|tightness)|tight chest\w*|pleuritic|pleurisy|(?<!/)cp(?! angles?)"),
    "clot risk": any_of(
        r"(?:calf|leg)(?:'s)?(?: \w+){0,3} (?:puffy|swelling|swollen|pain|tender\w*)|swollen (?:\w+ )?calf|dvt"
        r"|long (?:haul|flight)",
        r"c section|ca?esarean|post ?natal|post ?partum|flew|on the (?:pill|ocp|cocp)|ocp|cocp",
        r"(?<!for )(?<!for a )(?:hip|knee) (?:replacement|surgery)|d ?dimer(?:'s)?(?: \w+){0,3} (?:up|raised|high"
        r"|positive|[5-9]\d\d|\d{4})",
    ),
    "tachycardia": any_of(r"tachy|tachycardi[ac]"),
    "faintness": any_of(
        r"(?:feel\w*|felt|going|went|he'?s|she'?s) (?:\w+ )?faint|dizzy|light ?headed|fainted|syncop\w+"
    ),
    "abdominal pain": any_of(
        r"(?:abdo\w*|belly|tummy|stomach|luq|ruq|flank)(?:'s)?(?: \w+){0,2} (?:pain\w*|hurts?|sore|tender\w*|ache)",
        r"shoulder tip",
    ),
    "weight loss": any_of(
        r"(?:weight|wt) loss|los(?:t|ing|s of)(?: \w+){0,3} (?:weight|wt|stone|kilos?|kgs?|lbs|pounds)",
        r"(?:lost|dropped|down) \d+ ?(?:kg|lb|kilo)s?|cachectic|cachexia|\d+ ?(?:kgs?|lbs?) (?:down|loss)"
        r"|stone (?:down|lighter|lost)",
    ),
    "hoarseness": any_of(r"hoarse\w*"),
    "apical signs": any_of(r"horner\S*|ptosis|droop\w+(?: \w+)? (?:eye)?lid|(?:eye)?lid(?: \w+){0,2} droop\w+"),
    "recurrent infection": any_of(
        r"(?:recurr\w+|2nd|3rd|4th|second|third|fourth|repeated|non ?resolving)(?: \w+){0,2} (?:infections?"
        r"|pneumonias?|lrtis?|courses?)|recurring in the same"
    ),
    "no response": any_of(
        r"(?:antibiotics|abx|\w*amox\w*|taz\w*|cef\w+|doxy\w*|augmentin|\w+mycin)(?:,? \w+){0,6} "
        r"(?:still (?:spiking|febrile|pyrexial|has (?:a )?fevers?)|no better|not (?:improving|better|responding)"
        r"|worse)",
        r"crp(?: \w+){0,2} (?:rising|climbing|going up)|still spiking",
        r"(?:fevers?|febrile|spiking|worse|no better)(?: \w+){0,3} despite(?: \w+){0,3} (?:antibiotics|abx|amox\w*)",
    ),
    "immunosuppression": any_of(
        r"immuno ?(?:suppress|comprom)\w+|neutropa?eni\w+|hiv|transplant|chemo\w*|methotrexate|neuts|cd4|rituximab"
    ),
    "tuberculosis risk": any_of(
        r"night sweats|(?:igra|quantiferon|mantoux|smear|afb)(?: \w+){0,3} positive|positive (?:igra|quantiferon)"
        r"|(?:tb"
        r"|koch's) contact|contact with tb|evening (?:rise|fevers?)"
    ),
    "injecting": any_of(r"ivdu|ivda|pwid|inject(?:s|ing) (?:drugs?|heroin)|iv drug\w*"),
    "fever": any_of(r"fevers?|feverish|febrile|pyrexi\w+|rigor\w*|septic(?! embol)|sepsis|spik(?:ing|ed)"),
    "fluid retention": any_of(
        r"orthopn\w+|pnd|(?:ankle|leg|pedal|peripheral|pitting) (?:swelling|o?edema)|swollen (?:ankles|legs)",
        r"(?:ankles|legs) (?:are )?(?:swollen|up)|can't lie flat|raised jvp|jvp (?:is )?(?:up|raised)|frothy",
    ),
    "breathlessness": any_of(r"breathless\w*|sob|soboe|short(?:ness)? of breath|dyspn\w+|winded|puffed"),
    "cough": any_of(r"(?<!when he )(?<!when she )(?<!on )cough(?:ing|s)?(?! (?:on|fit|(?:up )?blood))"),
    "aspiration risk": any_of(r"chok(?:ed|es|ing)|dysphagia|(?:unsafe|poor) swallow|coughs? on"),
    "positive pressure": any_of(
        r"niv|bipap|cpap|ippb|vented|ventilat(?:ed|or)|on (?:the|a) vent|peak pressures?|(?:in)?tub(?:at)?ed"
    ),
    "air travel": any_of(r"flying|to fly|being flown|diving|scuba"),
    "surgery": any_of(
        r"post ?op\w*|pod ?\d+|(?:post|after|from|s/p)(?: an?)? (?:cabg|surgery|avr|\w+(?:ectomy|otomy))"
    ),
    "fluid sampled": any_of(
        r"(?:drained|tapped|aspirated|took) (?:off )?[\d.]+ ?(?:ml|l|litres?|liters?)|(?:we|i|been|was"
        r"|already) tapped",
        r"tapped (?:twice|once|already|yesterday|it)|cytology (?:\w+ )?(?:pending|negative|sent|back|awaited)",
        r"(?:tap|aspirate|fluid) (?:showed|shows|came back)",
    ),
    "anticoagulation": any_of(
        r"apixaban|rivaroxaban|edoxaban|dabigatran|warfarin|eliquis|xarelto|doac|anticoagulated"
    ),
    "smoking": any_of(r"smok(?:er|es|ed|ing)|pack ?(?:years?|yrs?)|\d+ ?(?:py|ppd)|\d+ a day|cigarettes|b[ie]+dis?"),
    "cancer": any_of(
        r"(?:known|history(?: of)?|previous|prev|prior|treated for|had)(?: \w+){0,2} (?:cancer|ca|carcinoma|lymphoma)",
        r"(?:breast|bowel|colon|colorectal|renal|prostate|sigmoid|rectal|ovarian|gastric|testicular) (?:cancer|ca)",
        r"melanoma|\w*sarcoma|rcc|n?sclc|mastectomy",
    ),
    "asbestos": any_of(r"asbestos|shipyard|lagger"),
    "dust": any_of(r"silica|stonemason|coal miner|sandblast\w+|pigeons?"),
    "pregnancy": any_of(r"pregnan\w+|breast ?feeding|post ?partum|c section|ca?esarean|\d+/40"),
}
_GAP = r"(?:[^\d.;?]{0,22}?)"
_SATURATION = re.compile(
    rf"\b{_SATS}{_GAP}(\d{{2,3}})\b|\b(\d\d) ?% (?:on )?(?:ra|room air|air|\d+ ?l)|\b(?:drop|dip)\w* to (\d\d) ?%"
    r"|(?<!bp )(?<!hr )(?<!pulse )(?<!rate )(?<!pressure )\b(?:drop|dip)\w* to ([78]\d|9[0-2])\b"
    r"(?=(?: \w+){1,3} (?:walk|exert|mobili[sz]|exercis|stairs|air\b|oxygen))"
)
_PRESSURE = re.compile(
    r"\b(?:bp|sbp|systolic|(?<!peak )(?<!high )pressure)(?!s\b)(?:(?!sat)[^\d.,;?]){0,22}?(\d{2,3})\b"
)
_RATE = re.compile(rf"\b(?:rr|resps?|resp(?:iratory)? rate)\b{_GAP}(\d\d)\b")
_PULSE = re.compile(rf"\b(?:hr|pulse|heart rate|tachy)\b{_GAP}(\d{{3}})\b")
_TEMPERATURE = re.compile(rf"\b(?:t(?![a-z])|temp[a-z]*|tmax){_GAP}(\d{{2,3}}(?:\.\d)?)")
_BARE_TEMPERATURE = re.compile(r"(?:^|, |\bnow )([34]\d\.\d)\b(?! ?(?:kg|cm|mm|%|w))")
_DENIAL = r"(?:\b(?:no|not|non|never|nil|denies|denied|without)|n't)"
_DENIED = re.compile(rf"{_DENIAL}(?: (?!but|and|now|better|\w+ing\b)\w+){{0,3}} $")
_SUPPOSED = re.compile(r"\b(?:if|unless|in case|watch for|cause|causes)\b[^.,;?]*$")
_STATED_BY_A_DENIAL = ("drain trouble", "feeding tube")  # "not swinging", "no aspirate from the NG"
_UNSURE_OR_DENIED = re.compile(r"\b(?:no|non|never|nil|denie[sd]|without|if|unless|in case|negative|normal)\b")
_FOLLOW_UP = any_of(r"follow up|routine|screening")
_AGE_AND_SEX = re.compile(r"\b\d\d ?[mf]\b")  # "79F" is no temperature
_OBSERVATION = re.compile(rf"\b(?:{_SATS}|bp|rr|hr|temp\w*|pulse|resps?)\b\D{{0,12}}\d")


def concerns_in(text: str) -> tuple[dict[Concern, str], set[Concern]]:
    """Those that the usual words or a number state, each with those words; and those that are denied."""
    plain = normalise(text)
    stated, denied = _measured(plain), set[Concern]()
    for concern, pattern in _SIGNS.items():
        for match in pattern.finditer(plain):
            before = plain[max(0, match.start() - 60) : match.start()]
            if _DENIED.search(before) and concern not in _STATED_BY_A_DENIAL:
                denied.add(concern)
            elif not _SUPPOSED.search(before):
                stated.setdefault(concern, match[0])
    return stated, denied


def concern_meant(clause: str) -> Concern | None:
    """What a clause of a history describes in other words. A number is left to its threshold."""
    plain = _AGE_AND_SEX.sub("", normalise(clause)).strip()
    if (
        not plain
        or _UNSURE_OR_DENIED.search(plain)
        or _FOLLOW_UP.search(plain)
        or _OBSERVATION.search(plain)
        or any(concerns_in(clause))
    ):
        return None
    label, probability = classify("concerns", plain)[0]
    if label == "none" or probability < (ALARM_FROM if label in _ALARMS else MEANT_FROM):
        return None
    return cast(Concern, label)


def is_pressure_borderline(text: str) -> bool:
    """Too low for someone who may be bleeding."""
    return any(40 <= float(match[1]) <= LOW_AFTER_INJURY_UP_TO for match in _PRESSURE.finditer(normalise(text)))


def _measured(plain: str) -> dict[Concern, str]:
    ranges: tuple[tuple[Concern, re.Pattern[str], tuple[float, float]], ...] = (
        ("hypoxia", _SATURATION, (50, HYPOXIC_UP_TO)),
        ("shock", _PRESSURE, (40, SHOCKED_UP_TO)),
        ("distress", _RATE, (DISTRESSED_FROM, 70)),
        ("tachycardia", _PULSE, (FAST_FROM, 250)),
        ("fever", _TEMPERATURE, FEBRILE_CELSIUS),
        ("fever", _BARE_TEMPERATURE, FEBRILE_CELSIUS),
        ("fever", _TEMPERATURE, FEBRILE_FAHRENHEIT),
    )
    return {
        concern: match[0]
        for concern, pattern, (low, high) in ranges
        for match in pattern.finditer(plain)
        if low <= float(match[match.lastindex or 1]) <= high
    }
