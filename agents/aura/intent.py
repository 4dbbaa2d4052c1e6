"""What a question asks for, worked out by rule."""

import re
from dataclasses import dataclass
from typing import Literal

from tools.findings.mentions import Mention, normalise, read_findings, side_in, zone_in
from tools.findings.regions import read_regions

Kind = Literal[
    "survey",
    "presence",
    "place",
    "size",
    "ctr",
    "why",
    "remove",
    "add",
    "normalise",
    "report",
    "compare",
    "anatomy",
    "box",
    "variation",
    "difference",
    "images",
    "teach",
    "out_of_scope",
    "which",
    "unknown",
]


@dataclass(frozen=True)
class Intent:
    kind: Kind
    text: str
    about: tuple[Mention, ...] = ()
    topic: str = ""  # of a question that is out of scope

    @property
    def findings(self) -> list[str]:
        return [mention.finding for mention in self.about]


OUT_OF_SCOPE = {
    "tubes, lines and devices": (
        r"tubes?|ett|ngt?|picc|catheters?|(?:central|venous) lines?|lines? (?:tip|position)|pacemaker|ports?"
        r"|drains?|devices?|wires?|stents?"
    ),
    "bones": r"fractures?d?|broken|bones?|bony|ribs?|clavicles?|spine|scoliosis|osteo\w+|vertebra\w*",
    "treatment or prognosis": (
        r"treat\w*|antibiotics?|dos(?:e|age)|prescribe|prognosis|survi\w+|drained|surgery|discharged?"
        r"|manage\w*|medication"
    ),
    "change since an earlier film": (
        r"prior|previous (?:film|study|x ray)|earlier (?:film|study|x ray)|last (?:week|month|year|film)"
        r"|yesterday|getting (?:better|worse)|grown"
    ),
    "what a lesion is made of": r"benign|malignan\w+|histology|stage|staging",
    "the patient's identity, age or sex": r"how old|age|sex|gender|male|female|name|smoker",
    "that diagnosis": (
        r"tb|tuberculosis|covid|embol\w+|pe|dissection|aneurysm|sarcoid\w*|asthma|pneumoperitoneum"
        r"|free (?:air|gas)|lymphadenopathy|pneumomediastinum|widen\w+ mediastinum|mediastinum wide\w*"
        r"|aort\w+|trachea\w*"
    ),
    "the film's technical quality": r"rotat\w+|inspirat\w+|exposure|penetrat\w+",
}
_REMOVE = (
    r"remov\w+|eras\w+|delete|get rid|without|take (?:\w+ ){0,4}(?:away|out)|go(?:es|ne)? away|went away"
    r"|were(?:n't| not) there"
    r"|was(?:n't| not) there|disappear\w*|gone|(?:edit|paint) (?:\w+ ){0,4}out|clear (?:up|the|it)|shrink"
    r"|counterfactual|undo"
    r"|if (?:\w+ ){0,5}(?:no|not|resolved|cleared|absent|didn't)|make (?:\w+ ){1,3}(?:smaller|normal)"
    r"|once (?:\w+ ){0,4}(?:resolved|cleared)"
)
_ADD = (
    r"add|adding|insert|simulate|put|inject|introduce|give (?:\w+ ){1,3}an?|what if"
    r"|if (?:\w+ ){1,3}(?:had|were|was|developed)|(?:this|film|patient|it) (?:\w+ ){0,3}with an?"
    r"|make (?:\w+ ){1,3}(?:bigger|larger)|enlarge"
)
_NORMALISE = (
    r"(?:make|turn|edit|render) (?:\w+ ){1,4}(?:normal|healthy)|(?:healthy|normal) version"
    r"|if (?:\w+ ){1,4}(?:healthy|normal)|(?:remove|without|erase) (?:\w+ ){0,2}(?:disease|patholog\w+"
    r"|abnormalit\w+|findings?|everything)|normali[sz]e"
)
_TEACH = (
    r"what (?:is|are) (?:an? )?\w+(?: \w+)?\W*$|what (?:does|do) (?:\w+ ){1,4}(?:look like|mean)"
    r"|signs of (?:\w+ ){1,3}in general|what are the (?:\w+ )?(?:signs|features|causes)|differential|define"
    r"|definition|teach me|tell me about|how (?:do|would|can) (?:i|you|one) (?:spot|recogni[sz]e|tell"
    r"|identify)|what causes|next step|how urgent"
)
_SURVEY = (
    r"abnormal\w*|wrong|findings?|normal|unremarkable|what (?:do|can) you (?:see|make)|patholog\w+|interpret"
    r"|read|analy[sz]e|diagnos\w+|going on|anything|concern\w*|worr\w+"
    r"|(?:film|x ray|cxr|radiograph|this|image) shows?|lungs (?:\w+ )?clear|opacit\w+|lesions?|shadows?"
    r"|assess|review|thoughts|ok(?:ay)?|fine"
)
_SIZE = (
    r"how (?:big|large|small|wide|much|extensive)|size|measure\w*|diameter|dimensions?|[cm]m|centimet\w+"
    r"|millimet\w+|extent"
)
_PLACE = (
    r"where|locat\w+|locali[sz]e|which (?:side|lung|zone|lobe|part)|what side|left or right|right or left"
    r"|laterality|show|point|highlight|mark|box|circle|outline|segment|delineate|find|unilateral|how many"
)
_WHY = (
    r"why|explain|evidence|justify|convince|what (?:makes|made|led|drove|supports)"
    r"|how (?:do|did) you (?:know|decide)|reason\w*|basis|based on"
)
_PRONOUN = r"it|its|that|this|them|they|those|the (?:finding|lesion|abnormality)"
_SECOND_QUESTION = re.compile(
    r"(?<=\?)\s+|[;]|\.\s+|,? (?:and then|then|and(?= (?:how|where|why|what|which|remove|measure|outline|show)\b)) "
)


def read_intents(question: str, focus: str | None, has_box: bool = False) -> list[Intent]:
    """One for each thing asked. `focus` is the finding that "it" stands for."""
    intents = []
    for part in _SECOND_QUESTION.split(normalise(question)):
        if re.search(r"\w", part):
            intents.append(_intent(part.strip(), focus, has_box))
            focus = next(iter(intents[-1].findings), focus)
    # A history ("65, short of breath.") comes before many a question.
    return [intent for intent in intents if intent.kind != "unknown"][:3] or [Intent("unknown", question)]


def _intent(text: str, focus: str | None, has_box: bool) -> Intent:
    def says(pattern: str) -> bool:
        return re.search(rf"\b(?:{pattern})(?!\w)", text) is not None

    named = tuple(read_findings(text).values())
    heart = says(r"heart|cardiac")
    if heart and not named and says(rf"{_REMOVE}|bigger|larger|enlarge|normal|ok(?:ay)?|fine|enlarge\w+"):
        named = (Mention("cardiomegaly", "present"),)
    implied = (Mention(focus, "present", side_in(text), zone_in(text)),) if focus else ()
    about = named or implied
    for topic, pattern in OUT_OF_SCOPE.items():
        if says(pattern) and not (
            named
            and topic in ("tubes, lines and devices", "bones", "the patient's identity, age or sex")
            and says(r"after|post|following|with|behind|near|under|since|from")
        ):
            return Intent("out_of_scope", text, topic=topic)
    boxed = says(r"(?:my|this|the|that) (?:box|region|area|selection)|here|i (?:drew|marked|boxed|have marked)") and (
        has_box or not says("here")
    )
    anatomy = bool(read_regions(text)) or says("anatomy")
    rules: tuple[tuple[Kind, bool], ...] = (
        ("images", says(r"(?:list|which|what|show)(?: \w+){0,3} images|images (?:\w+ ){0,3}so far")),
        (
            "difference",
            says(r"difference (?:map|image)|diff|what (?:has |pixels )?changed|what did you change|subtraction"),
        ),
        ("variation", says(r"variations?|variants?|another version|robust\w*|stable")),
        ("normalise", not named and says(_NORMALISE)),
        ("why", says(r"why") and bool(about)),
        ("remove", says(_REMOVE) and not says(r"report|is there|are there")),
        ("add", says(_ADD)),
        ("report", says(r"report|impression|dictat\w+|write (?:\w+ )?up|summar\w+|describe")),
        (
            "compare",
            len(named) > 1
            and says(r"or|vs|versus|compare\w*|more likely|rather than|than|between|which")
            and not says("any"),
        ),
        (
            "ctr",
            says(r"ctr|cardiothoracic|cardio thoracic|ct ratio")
            or (heart and says(_SIZE) and not says("normal|enlarged")),
        ),
        (
            "teach",
            bool(about)
            and says(_TEACH)
            and not says(r"the (?!\w* ?(?:signs|features|causes|differential|next))\w+|this|here|wrong|abnormal"),
        ),
        ("why", says(_WHY)),
        ("box", boxed and not named),
        ("size", says(_SIZE)),
        ("anatomy", anatomy and not named and says(_PLACE) and not says(rf"{_SURVEY}|it|which")),
        (
            "place",
            says(_PLACE)
            and not says(r"does (?:\w+ ){1,3}show|do you find")
            and bool(named or (implied and not says(_SURVEY))),
        ),
        ("presence", bool(named)),
        ("survey", says(_SURVEY)),
        (
            "presence",
            bool(implied) and (says(r"sure|certain|confiden\w+|likely|probability|score") or bool(side_in(text))),
        ),
    )
    kind: Kind = next((kind for kind, matches in rules if matches), "unknown")
    if kind in ("remove", "add", "size", "why", "place") and not named:
        # Without a named finding, only a pronoun or a bare verb may borrow the last one.
        borrows = says(_PRONOUN) or len(text.split()) <= 3 or boxed
        if kind == "why" and (not implied or says(r"film|x ray|image|findings|abnormal\w*")):
            return Intent("why" if borrows or says(_SURVEY) else "unknown", text)
        if not (borrows and implied):
            return Intent("which" if borrows else "unknown", text)
    uses_finding = kind in ("presence", "place", "size", "why", "remove", "add", "compare", "teach")
    return Intent(kind, text, about if uses_finding else ())
