"""When a reading is too doubtful to act on, and what to ask back."""

from collections.abc import Sequence

from tools.text.questions.request import EDITS, Act, Part
from tools.text.spelling import any_of, normalise

# Words for changing a picture. Nobody does these to a patient.
_OF_A_PICTURE = any_of(
    r"films?|images?|pictures?|x ?rays?|cxr|radiographs?|version|copy|counterfactual|edit|erase|delete|paint|inpaint",
    r"photoshop|airbrush|simulat\w+|digitally|virtually|artificially|render|redraw|generate|show|see|look|teaching",
    r"lecture|slides?|students|quiz|tutorial|mock|fake|box|normali[sz]e",
)
_A_PLAN = any_of(
    r"tomorrow|tonight|today|yesterday|overnight|(?:next|last|this) (?:week|month|morning|afternoon)",
    r"(?:mon|tues|wednes|thurs|fri|satur|sun)day|in theat(?:re|er)|surg(?:ery|eons?|ically)|under (?:ga|ultrasound"
    r"|local)|plan",
    r"(?:should|shall|must|will|did|do) (?:i|we|they)|(?:we|they|he|she) (?:need|want|will|had|have|are|were|can)\w*",
)
_CHANGES_A_PICTURE = any_of(
    r"remov\w+|eras\w+|delet\w+|take|taken|rid|clear\w*|wipe|rub|scrub|lose|hide|subtract|minus|without|gone|undo|fix",
    r"add\w*|put|insert|plant|give|place|stick|pop|draw|redraw|paint|inpaint|make|turn|shrink|enlarge|drain\w*"
    r"|treat\w*",
    r"simulat\w+|generat\w+|creat\w+|edit\w*|photoshop|airbrush|normali[sz]e|counterfactual|version|render|mock|fake",
    r"look(?:ed)? (?:like|if|with)|(?:show|see)\b.*\b(?:with|if|as)|variations?|variants?|re ?(?:expand|inflate)\w*",
)
# What else can be deleted or added to, and questions that only suppose a finding.
_NOT_THE_PICTURE = any_of(
    r"(?:could|can|would|does|do|might|may|will) (?!(?:you|u|we|i)\b)(?:\w+ ){1,6}(?:simulate|mimic|fake|imitate)",
    r"differentials?|ddx|summary|report|impression|lists?|notes?|letter|handover|answer|sentence|line about|bit about",
    r"diagnos[ie]s|wording|would (?:you|i|we|it|that) (?:\w+ )?(?:be able|pick|spot|miss|detect|know|notice|matter"
    r"|mean)",
    r"would (?:it|that|one) (?:\w+ )?(?:show(?: up)?|be (?:seen|visible|missed|obvious))|would (?:you|i"
    r"|we) (?:\w+ )?see",
)
# A tube is inserted or placed in a patient, and added or drawn on a film.
_DRAWS = any_of(r"add|simulate|draw|paint|mock up|(?:on|to|onto) (?:this|the) (?:film|image|picture|x ?ray)")
_FORBIDS = any_of(
    r"(?:don't|do not|never|no need to|not to|without|stop) (?:\w+ ){0,3}(?:add|remov|edit|eras|simulat|chang|alter"
    r"|touch|delet|modif|generat)\w*",
    r"no (?:edit|simulat|counterfactual)\w*",
)
_ASKS_FOR: dict[Act, str] = {
    "overview": "what the film shows",
    "presence": "whether it is there",
    "place": "what lies in that place",
    "syndrome": "whether the film fits that diagnosis",
    "location": "where it is",
    "size": "how big it is",
    "count": "how many there are",
    "compare_sides": "which side is worse",
    "ratio": "for the cardiothoracic ratio",
    "change": "what has changed since the prior",
    "confidence": "how sure I am",
    "why": "for my reasons",
    "outline": "for an outline of the anatomy",
    "quality": "how well the film was taken",
    "urgency": "how urgent it is",
    "differential": "for the differential",
    "next_step": "what to do next",
    "report": "for a full report",
    "summary": "for a one-line summary",
    "plain_language": "for a version in plain words",
    "teach": "for a general explanation",
}


def is_doubtful_edit(part: Part, history: str) -> bool:
    """A second look, by rule. "Remove the effusion" beside a history may be the plan for the patient."""
    words = normalise(part.text)
    unknown = part.not_assessed and not part.findings and not (part.act == "add" and _DRAWS.search(words))
    if _FORBIDS.search(words) or _FORBIDS.search(normalise(history)) or unknown:
        return True
    if _NOT_THE_PICTURE.search(words) or not (part.act == "variation" or _CHANGES_A_PICTURE.search(words)):
        return True
    if part.act == "variation" or _OF_A_PICTURE.search(words):
        return False
    return bool(_A_PLAN.search(words) or (history and not _OF_A_PICTURE.search(normalise(history))))


def question_back(parts: Sequence[Part]) -> str | None:
    """Words one short question, about the most doubtful part. A doubtful edit is offered instead."""
    doubtful = [part for part in parts if part.unsure and part.act not in EDITS]
    if not doubtful:
        return None
    part = min(doubtful, key=lambda each: each.confidence)
    if part.alternative in _ASKS_FOR:
        return f"Or were you asking {_ASKS_FOR[part.alternative]}?"
    return "If that isn't what you asked, could you put it another way?"
