"""The words by which the planner knows what is asked. In a pattern, `~` stands for up to four words of any kind."""

import re


def _cue(*phrases: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(phrases)})(?!\w)".replace("~ ", r"(?:[\w']+ ){0,4}"))


# Asked for these, the planner declines even when a finding is named.
ALWAYS_DECLINED = {
    "treatment or prognosis": _cue(
        (
            r"(?:what|which) (?:antibiotics?|drugs?|treatment|dose)|dos(?:e|age) of|prescribe|prognosis"
            r"|survival|best treatment"
        ),
        r"(?:should|shall|do|can|would) (?:i|we|you) (?:treat|start|give|drain|tap|manage|operate|discharge|admit)",
        r"how (?:to|do|should) ~ (?:treat|manage)\w*|needs? ~ (?:surgery|drain\w*|antibiotics|treat\w+)|management",
    ),
    "change since an earlier film": _cue(
        r"(?:compar\w+|since|than|from|versus|vs|against) ~ (?:prior|previous|earlier|old|last|yesterday)(?:'s)?",
        r"(?:getting|got|gotten) (?:better|worse|bigger)|has it (?:grown|changed|improved|progressed)|interval change",
    ),
    "what a lesion is made of": _cue(r"benign|malignant|histology|what stage|staging"),
}
# These are declined unless they are only the history behind a question that can be answered.
DECLINED_ALONE = {
    "tubes, lines and devices": _cue(
        r"tubes?|ett|ngt?|picc|cvc|catheters?|(?:central|venous|ij) lines?|lines? (?:tip|position)|pacemaker|ports?",
        r"drains?|devices?|wires?|stents?|leads?",
    ),
    "bones": _cue(r"fractur\w+|fx|broken|bones?|bony|ribs?|clavicles?|spine|scoliosis|osteo\w+|vertebra\w*"),
    "the patient's identity, age or sex": _cue(r"how old|what age|sex|gender|male or female|patient's (?:name|age)"),
    "that diagnosis": _cue(
        r"tb|tuberculosis|covid|embol\w+|pe|dissection|aneurysm|sarcoid\w*|asthma|pneumoperitoneum|free (?:air|gas)",
        r"lymphadenopathy|pneumomediastinum|widen\w+|mediastinum wide|aort\w+|trachea\w*",
    ),
    "the film's technical quality": _cue(r"rotat\w+|inspirat\w+|exposure|penetrat\w+"),
}

PICTURE = _cue(r"look\w*|show|image|version|film|x ray|cxr|picture|appear\w*|generate|render|see|imagine|suppose")
REMOVE = _cue(
    r"remov\w+|eras\w+|delete|get rid|take ~ (?:away|out|off)|(?:edit|paint|wipe|rub) ~ out|minus|subtract",
    r"shrink|undo|disappear\w*|vanish\w*|clear (?:up )?(?:the|it)|make ~ (?:smaller|normal|go away)|drain (?:the|it)",
    r"(?:if|once|after|when|suppose|imagine) ~ (?:resolv\w+|clear\w*|absent|drained|treated|gone|away|normal)",
    r"(?:if|suppose|imagine) ~ (?:no|not|\w+n't|never)|look(?:ed|s)? (?:like )?(?:with no|without)",
)
# These ask for a removal only beside a word for a picture, or on their own.
ABSENCE = _cue(r"without|w/o|sans|with no|with ~ (?:resolved|cleared|gone|drained|normal)|gone|counterfactual")
ADD = _cue(
    r"add(?:ed|ing)?|insert|simulat\w+|synthesi[sz]e|put|inject|introduce|superimpose|paint in|enlarge|place an?",
    r"give (?:him|her|them|it|this|the) ~ an?|what if|imagine|suppose|pretend|if ~ (?:had|were|was|develop\w*)",
    r"look(?:ed|s)? (?:like )?with|(?:this|same) (?:film|patient|x ray|cxr|chest|image) (?:but )?with",
    r"version ~ with|make ~ (?:bigger|larger)",
)
NORMALISE = _cue(
    (
        r"(?:make|turn|edit|render|clean|change) (?:[\w']+ ){1,8}(?:normal|healthy)|(?:healthy|normal) version"
        r"|normali[sz]e"
    ),
    r"if ~ (?:healthy|normal|well|nothing)|clean ~ up|fix|cure|heal|look like (?:when )?(?:healthy|normal)",
    r"(?:remove|without|erase|rid of|take out) ~ (?:disease|patholog\w+|abnormal\w*|findings?|everything|wrong)",
)
WHY = _cue(
    (
        r"why|justify|convince|what (?:makes|made|led|leads|drove|drives|supports)|how come"
        r"|how (?:do|did|can) you ~ (?:know|decide|tell|conclude)"
    ),
    (
        r"(?:the|your|what|which) evidence|reason\w*|rationale|basis|bas(?:ed|ing) ~ on"
        r"|(?:what|which) (?:features?|signs?) ~ (?:point|support|suggest|ma[dk]e|led)"
    ),
    r"explain",
)
REPORT = _cue(r"report|impression|dictat\w+|write ~ up|summar\w+|describe|(?:structured|formal|full) read|write up")
COMPARE = _cue(r"or|vs|versus|compare\w*|more likely|rather than|than|between|which|instead")
HEART = _cue(r"heart|cardiac")
HEART_SIZE = _cue(r"bigger|larger|smaller|enlarge\w*|normal|ok(?:ay)?|fine|big|large|shrink|upper limits?")
CTR = _cue(r"ctr|cardio ?thoracic|ct ratio")
SIZE = _cue(
    r"how (?:big|large|small|wide|much|extensive|deep)|size|measur\w+|diameter|dimensions?|[cm]m|centimet\w+",
    r"millimet\w+|extent|width|quantify|(?:small|large|big) or ~ (?:small|large|big)|what percent\w*",
)
PLACE = _cue(
    (
        r"where\w*|locat\w+|locali[sz]e|(?:which|what) (?:side|lung|zone|lobe|part|base)|left or right"
        r"|right or left|l or r"
    ),
    r"r or l|laterality|show|point|highlight|mark|box|circle|outline|segment|delineate|trace|draw|contour|overlay",
    r"shade|label|find|unilateral|how many",
)
TEACH = _cue(
    r"what (?:is|are) (?:an? )?\w+(?: \w+)?\W*$|what (?:does|do) ~ (?:look like|mean)|in general|differential|define",
    r"what are the (?:\w+ )?(?:signs|features|causes)|definition|teach me|what causes|next step|how urgent",
    r"how (?:do|would|can) (?:i|one) (?:spot|recogni[sz]e|tell|identify)",
)
ABOUT_THIS_FILM = _cue(r"the (?!\w* ?(?:signs|features|causes|differential|next))\w+|this|here|wrong|abnormal")
SURVEY = _cue(
    r"abnormal\w*|wrong|findings?|normal|unremarkable|what ~ (?:see|seeing|make|think|looking at|stands out|showing)",
    r"patholog\w+|interpret\w*|read|analy[sz]e|diagnos\w+|going on|anything|concern\w*|worr\w+|shows?|clear|opacit\w+",
    (
        r"lesions?|shadows?|assess|review|thoughts|ok(?:ay)?|fine|(?:have|take) a look|look (?:at|over)"
        r"|overview|problems?"
    ),
)
CERTAINTY = _cue(r"sure|certain|confiden\w+|likely|probability|score")
NEOPLASM = _cue(r"cancer\w*|carcinoma|tumou?r|neoplas\w+|metasta\w+|mets")
PRONOUN = _cue(r"it|its|that|this|them|they|those|(?:think|say) so|the (?:finding|lesion|abnormality|opacity)")
USER_BOX = _cue(r"(?:my|this|the|that) (?:box|region|area|selection)|i (?:drew|marked|boxed|have marked)")
IMAGES = _cue(r"(?:list|which|what|show) ~ images|images ~ so far")
DIFFERENCE = _cue(r"difference (?:map|image)|diff|what (?:has |pixels )?changed|what did you change|subtraction")
VARIATION = _cue(r"variations?|variants?|another version|robust\w*")
# Signs that stand for a finding in a question, though not in a report.
SIGNS = {
    "effusion": _cue(r"fluid|blunt\w*"),
    "edema": _cue(r"heart failure|chf|ccf|overloaded|congest\w+"),
    "emphysema": _cue(r"copd|hyperinflat\w+"),
}
SECOND_QUESTION = re.compile(
    r"(?<=\w\?)\s+|;|\.\s+|,? (?:and then|then|and(?= (?:how|where|why|what|which|remove|measure|outline|show)\b)) "
)
