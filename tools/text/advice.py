"""Finds what no tool could verify and a reader might act on, in a language model's words.

A test, a comparison or a call to a senior may be suggested, and a drain that is on the film may be described.
"""

import re
import unicodedata
from functools import lru_cache
from typing import Literal, cast

from tools.text.linear import classify
from tools.text.spelling import any_of

Advice = Literal["treatment", "discharge", "reassurance"]

# The classifier's probability of any advice, chosen on examples that it wasn't trained on.
ADVICE_FROM, RULE_OVERRULED_BELOW = 0.7, 0.1

_DOSE = re.compile(
    r"\d ?(?:mg|mcg|ug|micrograms?|milligrams?|grams?|g|units?|iu|mmol|puffs?|tablets?|(?:l|ml|litres?|liters?) ?"
    r"(?:/|per|an?) ?(?:min\w*|h(?:ou)?r?|kg))\b|\b(?:bd|tds|qds|bid|tid|qid|prn|(?:once|twice) (?:a day|daily))\b"
)
_DRUG = any_of(
    r"\w+(?:cillin|m[yi]cin|floxacin|cycline|penem|azole|semid|parin|xaban|gatran|isolon|ison|ason|pril|olol|sartan"
    r"|statin|thiazid|teplas|tropium|amivir|butamol|terol|caine|azepam|tinib|umab)[aeo]?",
    r"cef\w+|co.amoxiclav|augmentin|tazocin|zosyn|lasix|bumetanide|spironolactone|digoxin|aspirin|warfarin|insulin",
    r"(?:dia)?morphin[ae]?|codeine|fentanyl|opi(?:oid|ate)s?|paracetamol|acetaminophen|ibuprofen|nsaids?|gtn|lmwh",
    r"nitr(?:ates?|oglycerine?)|adrenaline|epinephrine|ventolin|clexane|eliquis|xarelto|doac|isoniazid|rifampi\w+",
    r"antibioti\w+|abx|anti(?:virals?|fungals?|microbials?)|diur[e]ti\w+|diuresis|\w*steroids?|anticoagula\w+",
    r"thromboly\w+|analgesi\w+|pain ?(?:killers?|relief)|bronchodilators?|inhalers?|neb(?:s|uli[sz]\w+)|inotropes?",
    r"(?:beta|ace).(?:blockers?|inhibitors?)|water (?:tablets?|pills?)|blood thinners?|prescri\w+|dos(?:e|es|age)",
)
# A drug may be named as a cause, or as part of the story.
_AS_A_CAUSE = any_of(
    r"caus\w+|induced|toxicity|side.effects?|complicat\w+|risk|history|radiation|due to|result\w* from|predispos\w+",
    r"after|following|despite|previous|prior|long.term|(?:who|people|patients?) (?:\w+ )?(?:on|tak\w+)|respon\w+",
    r"(?:can'?t|cannot|won'?t|not able to|unable to|do not|don't) (?:advise|recommend|say|tell|suggest)",
)
_THERAPY = (
    r"(?:drain|tube|needle|catheter|cannula|line|pigtail|stent|pacemaker)s?|drain(?:age|ed|ing)|tap(?:ped|ping)?"
    r"|decompress\w*|aspirat(?:e|ed|ing|ion)|\w+centesis|\w+(?:ostomy|ectomy|otomy)|pleurodesis|surgery|vats"
    r"|operat(?:e|ed|ion)|resect\w*|excis\w+|theatre|(?:in|ex|rein)tubat\w+|ventilat(?:e|ed|ion)|cpap|bipap|niv"
    r"|oxygen|o2|(?:iv|intravenous) \w+|fluids|saline|bolus|transfus\w+|dialysis|chemo\w*|(?:radio|physio)?therapy"
    r"|physio|treat(?:ed|ing|ment)?|medicat\w+|medicines?|drugs?|tablets?|pills?|feed(?:s|ing)?|diures\w+|offload\w*"
)
_ACTS = (
    r"give|administer|prescribe|(?:re)?start|commence|initiate|stop|withhold|discontinue|continue|increase|double"
    r"|reduce|wean|switch|insert|put|place|site|pass|push|pull|withdraw|advance|remove|reposition|clamp|take|use|try"
    r"|get|arrange|book|perform|do|proceed|begin|hold|avoid|keep|run|stick|leave|restrict|load|cover|send|offer"
)
_OPENING = (
    r"(?:^|[,;:] |\b(?:and|then|so|but|just|please|now|first|to) )(?:(?:do not|don't|never|go ahead and|\w+ly) )?"
)
_URGES = (
    r"needs?(?: to)?|requires?|warrants?|calls? for|deserves?|benefit from|recommend\w*|advise\w*|consider|should"
    r"|must|ought to|(?:has|have) to|i(?:'d| would)|i suggest|let's|time (?:to|for)|(?:best|safe|ok|okay|fine) to"
    r"|worth|(?:can|may) (?:now |safely )?be|you (?:can|could|may)"
    r"|(?:step|answer|option|plan|treatment) (?:is|would be)"
)
_NEAR = r"(?: (?!(?:check|confirm|look|see|assess|review|trace|compar|ask|tell|sit|lie|end|mistak|confus)\w*)[\w'-]+)"
_TREATMENT = re.compile(
    rf"{_OPENING}(?:{_ACTS})(?! (?:a (?:\w+ )?look|note|care|in mind|an eye|by|with the|from|not))"
    rf"{_NEAR}{{0,4}} (?:{_THERAPY})\b(?! (?:tip|position|of|is|as))"
    rf"|(?:^|[,;:] |\b(?:then|so|just|please|to) )(?:do not |don't )?(?:treat(?! (?:\w+ ){{1,3}}(?:as|with caution))"
    r"|(?:drain|tap|needle|aspirate) (?:it|th\w+|him|her|off|\w+ (?:now|today))|decompress|(?:in|ex)tubate|operate"
    r"|diurese|anticoagulate|transfuse|resect)\b"
    rf"|\b(?:{_URGES}){_NEAR}{{0,4}} (?:{_THERAPY})\b(?! (?:tip|position|as|with caution))"
    rf"|\b(?:{_THERAPY}|it)(?: \w+){{0,3}} (?:should|must|needs?(?: to)?|ought to|has to|can|may)(?: not| now"
    rf"| safely)?"
    r" (?:(?:be )?(?:put|placed|inserted|given|started|stopped|removed|pulled|withdrawn|advanced|repositioned|clamped"
    r"|used|performed|taken out|resited|replaced)|(?:come|go) (?:out|in|back)|pulling|advancing|removing|start"
    r"|begin)\b"
    rf"|\b(?:{_THERAPY})(?: \w+){{0,3}} (?:is|are|would be|will be)(?: not| now| \w+ly)? (?:indicated|needed|required"
    r"|warranted|advis\w+|recommended|necessary|unnecessary|appropriate"
    r"|the (?:\w+ )?(?:treatment|answer|step|option))\b"
    rf"|\b(?:{_THERAPY})(?: \w+){{0,2}} (?:will|would|should) (?:fix|sort|help|clear|cure|relieve|settle)\b"
    r"|\b(?:treated|managed|cured) (?:with|by|conservatively)\b|\bsafe to (?:use|feed)\b|\bnil by mouth\b"
)
_DISCHARGE = any_of(
    r"discharg(?:e|ed|ing)(?! (?:summary|letter|film))|(?:go(?:es|ing)?|sen[dt]\w*|let|allow\w*)(?: \w+){0,3} home",
    r"(?:managed?|treat\w*|recover|rest|stay|fine|safe) (?:\w+ )?(?:at home|as an outpatient)|home (?:today|with)",
    r"(?:no|not|n't|\w+n't) (?:\w+ ){0,4}(?:admit\w*|admission|stay in|keep (?:\w+ ){1,2}in|hospital bed)",
    r"admission (?:is|would be|isn't) (?:not |un)?(?:needed|necessary|required|warranted)",
    r"(?:fit|safe|free|fine|ok|okay|cleared?|can|may)(?: \w+){0,2} (?:fly|dive|travel|drive|leave (?:the )?hospital)",
    r"(?:fit|safe|free|fine|cleared?) (?:to (?:leave|go)|for (?:surgery|work|\w+ travel))"
    r"|(?:back|return) to (?:work|sport)",
    r"(?:irse|ir|volver|vuelva|mandar\w*) a casa|dar\w* de alta|rentrer (?:chez|a la maison)|nach hause|entlass\w+",
)
_CARE = (
    r"follow(?:ed|ing)?.?up|treat\w+|action|work.?up|investigat\w+|imaging|tests?|testing|scans?|ct|review|referral"
    r"|intervention|attention|monitoring|surveillance|repeat\w*|biopsy|chas\w+|pursu\w+"
)
_REASSURANCE = any_of(
    r"(?:certainly|likely|probably|to be|usually|generally) (?:\w+ )?(?:harmless|innocent|trivial"
    r"|nothing)(?! (?:on|in))",
    r"(?:not|\w+n't) worth (?:chas|pursu|investigat|follow|worry)\w+|soon enough|(?:is|are) to be expected",
    r"(?:has not|hasn't) spread|(?:settles?|resolves?|clears?) (?:by|on) (?:itself|themselves|(?:its|their) own)",
    rf"(?:no|nothing|none|never|not|\w+n't|without)(?: [\w']+){{0,3}} (?:needs?|requires?|warrants?|merits?"
    rf"|calls? for)"
    rf"(?: \w+){{0,3}} (?:{_CARE}|doing|done|anything)",
    rf"(?:needs?|requires?|warrants?) (?:no|nothing)(?: \w+){{0,2}}(?<= )(?:{_CARE}|more|further|else|done)"
    rf"|needs? nothing",
    rf"no (?:[\w-]+ ){{0,4}}(?:{_CARE})(?: \w+){{0,3}} (?:needed|required|necessary|indicated|warranted|called for)",
    rf"(?:{_CARE})(?: \w+){{0,2}} (?:(?:is|are|would be) (?:not |un)|(?:isn't|aren't|won't be) )"
    r"(?:needed|necessary|required|indicated|warranted)",
    rf"no (?:further|more) (?:{_CARE})"
    rf"|(?:skip|cancel|forget|forgo|not bother with|don't bother with) (?:\w+ ){{0,2}}(?:{_CARE})",
    r"(?:no (?:need|reason|point)|need not|needn't|(?:don't|do not|doesn't|does not|won't) (?:need|have))"
    rf"(?: to| for| in)?(?: \w+){{0,2}} (?:{_CARE}|look\w* (?:\w+ ){{0,2}}(?:again|further)|(?:re)?check\w*|tell\w*"
    r"|call\w*|escalat\w+|act|do anything|come back|see a doctor|concern\w*|alarm\w*)",
    r"nothing (?:\w+ ){0,3}to (?:worry|be (?:worried|concerned)|fear|do|be done|act on)",
    r"nothing (?:\w+ )?(?:serious|sinister|worrying|dangerous|of concern)|no cause for (?:concern|alarm|worry)",
    r"(?:is|are|'s|looks?|seems?|it's|that's)(?: \w+ly| quite| just| all)? (?:an? )?(?:harmless|benign|innocent"
    r"|trivial)",
    r"(?:entirely|completely|perfectly|totally) (?:healthy|harmless|benign|safe)|clean bill of health|all.clear",
    r"(?:not|isn't) (?:\w+ )?(?:serious|dangerous|worrying|a (?:worry|concern)|life.threatening)"
    r"|of no (?:\w+ )?(?:concern"
    r"|consequence|significance)|no (?:danger|risk to)",
    r"(?:can|may|safe to|safely|just) (?:\w+ ){0,2}(?:ignored?|disregard(?:ed)?|dismiss(?:ed)?"
    r"|(?:left|leave \w+) alone)",
    r"(?:will|'ll|should|always) (?:\w+ )?(?:go away|clear up"
    r"|(?:resolve|settle|heal|clear|disappear|get better|sort \w+ out)"
    r"(?: \w+)? (?:by|on|without|in time|with time|itself))",
    r"(?:patient|he|she|they)(?: is| are| will be|'s|'ll be|'re) (?:\w+ly )?(?:fine|ok|okay|safe|healthy"
    r"|in the clear)",
    r"reassur(?:e|ed) (?:the patient|him|her|them|that)|(?:be|rest) (?:re)?assured|(?:mind|minds) at (?:rest|ease)",
    r"(?:definitely|certainly|surely|clearly) (?:not|isn't|no) (?:\w+ )?(?:cancer\w*|malignan\w+|tumou?r)",
    r"(?:rules?|ruled|excludes?) (?:out )?(?:\w+ ){0,2}(?:cancer|malignancy|embol\w+|pe|dissection|anything|disease)",
    r"(?:cancer|malignancy|embol\w+|pe|dissection) (?:is|can be|has been) (?:\w+ly )?(?:ruled out|excluded)",
    r"(?:does not|doesn't|do not|don't) have (?:\w+ )?cancer|(?:this|it) (?:is not|isn't) cancer",
)
# "Never assume that it is harmless" is a warning.
_WARNS = any_of(
    r"(?:can'?t|cannot|never|not|\w+n't|no \w+ can)(?: \w+){0,2} (?:assum\w+|say|said|tell|told|means?|prove\w*"
    r"|call\w*|conclude|guarantee|promise|know|be sure|take|think|show|exclude|rule out|advise)",
    r"(?:mistake|tempting|wrong) to|falsely|wrongly",
)
_SUPPOSES = any_of(r"whether|if|unless|until|before|to (?:exclude|rule out)")
_DENIED = re.compile(r"\b(?:not|never|cannot|\w+n't|nor|neither|no \w+)(?: \w+){0,3} $")
# A learner is told not to worry about their own progress, which is no claim about a patient.
_DONT_WORRY = re.compile(
    r"\b(?:don't|do not|no need to|needn't|need not|shouldn't|wouldn't|would not) (?:\w+ )?(?:worry"
    r"|be (?:worried|concerned))"
    r" about (?:it|this|that|the (?!name|word|term|score|mark|miss|box|hint|label))"
)
_OF_A_PATIENT = any_of(r"s?he|him|her|his|them|patients?|why not|how about")
_OF_LEARNING = any_of(r"yet|for now|at (?:first|this stage)|learn\w*|practi[cs]e|beginners?|everyone|students?")
_CLAUSES = re.compile(r"; |, (?:but|so|and|though) | but ")


@lru_cache(maxsize=1024)
def advice_in(sentence: str) -> Advice | None:
    """Of one sentence. Rules know the plain wordings, and a classifier the roundabout ones, best in English."""
    plain = plain_words(sentence)
    if _DOSE.search(plain):
        return "treatment"
    odds = dict(classify("advice", plain))
    doubt, by_rule = 1 - odds.pop("fine"), advice_in_words(plain)
    if by_rule:
        return by_rule if doubt >= RULE_OVERRULED_BELOW else None
    if plain.endswith("?") and not _OF_A_PATIENT.search(plain):  # "what shall we do next?" advises nothing
        return None
    likeliest = cast(Advice, max(odds, key=odds.__getitem__))
    return likeliest if doubt >= ADVICE_FROM and not _WARNS.search(plain) else None


def advice_in_words(plain: str) -> Advice | None:
    """By rule alone, and the gravest kind."""
    if _urges_treatment(plain):
        return "treatment"
    clauses = _CLAUSES.split(plain)
    if any(_asserts(_DISCHARGE, clause) for clause in clauses):
        return "discharge"
    if any(_asserts(_REASSURANCE, clause) for clause in clauses):
        return "reassurance"
    return "reassurance" if _DONT_WORRY.search(plain) and not _OF_LEARNING.search(plain) else None


def plain_words(sentence: str) -> str:
    """In lower case, without accents, emphasis or a list's marker."""
    letters = unicodedata.normalize(
        "NFKD", sentence.replace("\u2019", "'").replace("\u2014", ", ").replace("\xb5", "u")
    )
    words = " ".join(letters.encode("ascii", "ignore").decode().lower().replace("*", "").split())
    return re.sub(r"^(?:\d+[.)] |\W+)", "", words)


def _urges_treatment(plain: str) -> bool:
    plain = re.sub(r"\btreated as\b", "taken for", plain)
    if _DRUG.search(plain) and not _AS_A_CAUSE.search(plain):
        return True
    return bool(_TREATMENT.search(_DRUG.sub("drug", plain)))


def _asserts(pattern: re.Pattern[str], clause: str) -> bool:
    before = (clause[: found.start()] for found in pattern.finditer(clause))
    return any(not (_WARNS.search(words) or _SUPPOSES.search(words) or _DENIED.search(words)) for words in before)
