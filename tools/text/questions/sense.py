"""Decides whether a question may get a bare yes or no. It may only if every one of its words is accounted for.

"Is there a mass?" and "Is there anything hiding behind the mass?" differ by words that no list of exceptions could
foresee. So any word that isn't known to be harmless turns the answer into a statement, which can't have a wrong sense.
"""

import re

from tools.text.questions import details
from tools.text.questions.films import without_film_names
from tools.text.questions.request import Part
from tools.text.spelling import any_of
from tools.text.word_lists import word_list

# A yes to one of these means that all is well, and a yes to one of the next that something is wrong.
_WELL = any_of(
    r"normal\w*|nad|(?<!^)ok|okay|alright|all right|fine|good|clear(?:ed)?|clean|healthy|unremarkable|sharp|spared",
    r"negative|free (?:of|from)|gone|resolved|dry|(?:back |fully |come |lung |stayed )up|re ?(?:expand|inflat)\w+",
)
_ILL = any_of(
    r"abnormal\w*|wrong|worr\w+|concern\w*|sinister|suspicious|unusual|nasty|bad|problems?|issues?|complications?",
    r"enlarge\w+|dilated|wide\w*|increased|blunt\w*|obscured|affected|involved|positive|wet|collapsed|down|dropped",
)
_CAN_WAIT = any_of(r"wait|leave|stop worrying|relax|reassur\w+|safe|(?<!^)ok|okay|fine|alright")
_BY_ACT = {
    "urgency": any_of(
        r"urgent\w*|emergen\w+|serious|dangerous|critical|life threatening|worr\w+|concern\w*|need\w*|should|shall",
        r"escalat\w+|wake|ring|bleep|page|phone|reg|registrar|consultant|senior|doctor|someone|anyone|tonight",
        r"overnight|(?:un)?till?|morning|tomorrow|monday|round|straight away|immediate\w*|attention|review\w*",
    ),
    "change": any_of(
        r"chang\w+|differ\w+|compar\w+|than|versus|before|previous\w*|prior|last|time|earlier|old\w*|getting|interval",
        r"same|stable|(?:gone|coming|come|opened) (?:up|down)|visible|back",
    ),
    "size": any_of(r"over|under|above|below|than|least|less|(?:bigg|larg|small|great)er|cm|mm|centimet\w+|lot"),
    "ratio": any_of(r"ctr|ratio|cardio ?thoracic|raised|high|over|above|than|half"),
    "count": any_of(r"only|single|solitary|multiple|several|many|than|two|second"),
    "compare_sides": any_of(r"worse|than|same|equal\w*|symmetric\w*|(?:bigg|larg)er"),
    "presence": any_of(r"behind the heart|(?:bigg|larg|wid)er than (?:normal|usual|expected|it should be)"),
    "place": any_of(r"behind the heart"),
}
_OPENS_A_QUESTION = re.compile(
    r"(?:\W|(?:so|ok|okay|and|but|also|now|then|well|just|please)\b)*"
    r"(?:is|are|was|were|do|does|did|has|have|had|can|could|would|will|should|shall|any\w*|r|query|rule out|exclude"
    r"|check|tell me|confirm)\b"
)
# A yes to "did you look behind the heart?" wouldn't be about the film.
_OF_WHAT_WAS_DONE = any_of(
    r"(?:did|have|do|can|could|would) (?:you|u|i|we) (?:\w+ )?(?:look|check|assess|evaluat|tell\W*$)\w*"
)
_ANY_CHANGE = any_of(r"chang\w+|differ\w+")
FRAGMENT_WORDS = 4  # "ptx", "heart size ok"


def is_plainly_put(part: Part, plain: str, unlabelled: str) -> bool:
    """`plain` is the part's text, and `unlabelled` its words that name no finding, side or box."""
    if not ("?" in plain or _OPENS_A_QUESTION.match(plain) or len(plain.split()) <= FRAGMENT_WORDS):
        return False
    if _OF_WHAT_WAS_DONE.search(plain) or re.search(r"\bmissed\b", plain):
        return False
    if part.act == "change" and part.change is None and not _ANY_CHANGE.search(plain):
        return False  # a yes would say that something has changed, which wasn't asked
    well = _CAN_WAIT if part.act == "urgency" else _WELL
    plain = re.sub(r"than normal|as well", " ", plain)
    has_a_sense = part.act not in ("change", "size", "count", "compare_sides")
    if has_a_sense and (bool(well.search(plain)) != part.asks_normal or (part.asks_normal and _ILL.search(plain))):
        return False
    rest = re.sub(r"or not\b", " ", unlabelled)
    rest = without_film_names(rest)
    if part.act in _BY_ACT:
        rest = _BY_ACT[part.act].sub(" ", rest)
    words = set(re.findall(r"[a-z][a-z']*", _ILL.sub(" ", well.sub(" ", rest)))) - word_list("question_words")
    return all(part.act == "change" and details.change_in(word) for word in words)
