"""What the user has told of the patient. It never changes a finding."""

import re
from dataclasses import dataclass, replace
from typing import get_args

from tools.text.questions.concerns import Concern, concern_meant, concerns_in, is_pressure_borderline
from tools.text.spelling import any_of, normalise

MOST_STATEMENTS = 24

# "Has the drain slipped?" and "does he need CPAP?" tell nothing of the patient.
_ONLY_IF_TOLD: tuple[Concern, ...] = ("displaced tube", "positive pressure", "bleeding", "fluid sampled")
_CLAUSE = re.compile(r"(?<=[.;?!])\s+|,\s+|\s+-\s+|\n")
_AGE = any_of(r"\d\d ?(?:m|f|yo\w?|y/o|y|yrs?|years?|male|female|man|woman|lady|gent\w*)|(?:aged?|he's|she's|is) \d\d")
# Talk to Hilum, or about the film and the team, is no part of a history.
_CHATTER = any_of(
    r"i(?! (?:can )?(?:see|hear|feel))|i'm|i've|i'd|my|you|your|u|thanks?|sorry|hi|hello|hey|please|pls|reg"
    r"|registrar|consultant|attending|boss",
    r"edit\w*|box\w*|films?|x ?rays?|cxr|image|lateral|teaching|lecture|slides?|students?|question|findings",
    r"brief(?:ly)?|short|relief|^put .+ in$",
    r"nurse|sho|f1|gp|querying|handover|doctor|here|radiolog\w+|uploaded|(?:the|his|her|that) history|keep it \w+"
    r"|make it \w+|cross cover\w*"
    r"|on call",
    r"^\W*(?:ok|okay|right|fine|good|great|hmm+|um|so|and|also|but|no|yes|yeah|oh|wait|actually|well|cool|phew|now"
    r"|then"
    r"|hang on|btw|fyi|update|correction|really|agreed?|fair enough|got it|one more thing|quick one|obviously)\W*$",
)
_OF_THE_PATIENT = any_of(r"he|she|his|her|hes|shes|pt|patient")
_RECOVERED = any_of(
    r"(?:he|she|pt|patient)(?:'?s| is| has)?(?: now| much| a lot)? (?:better|settled|improved|recovered)",
    r"(?:9[5-9]|100) ?%? on (?:air|ra)",
    r"(?:better|settled|sorted|fixed|stable) now|(?:sorted|fixed|unkinked) it|(?:sats?|bp|pressure) (?:is |are )?back",
)
_OF_WATER = any_of(r"f[ur]+o?semide|lasix|diure\w+|dialysis|offload\w*|(?<!un)intentional\w*|diet\w*")
_AN_INDICATION = any_of(
    r"(?:follow up|pre ?op\w*|routine|check) (?:film|x ?ray|cxr)|(?:weeks?|days?|months?) (?:after|post)"
)
_FOR_A_REQUEST = any_of(r"allerg\w+|egfr|creatinine|inr|warfarin|apixaban|rivaroxaban|anticoagulated|platelets")
_ASKS = any_of(
    r"what\S*|wh?y|how|where|which|who|whether|if|any\w*|please|pls|plz|kindly|you|your|u|me|or|versus|rule out|query",
    r"^\W*(?:(?:so|ok|and|but|now|also|then)\W+)*(?:is|are|was|were|do|does|did|can|could|should|shall|will|would|"
    r"has (?:it|he|she|the)|have|need|no|not|nothing|\w+n't)",
    r"show|give|write|draft|make|add|remove|check|look|compare|measure|outline|report|explain|describe|tell|undo|it"
    r"|i want",
)
_ASIDE = re.compile(
    r"^(?:\W|(?:ok|okay|oh|and|but|also|btw|fyi|so|actually|sorry|update|(?:i )?forgot to \w+|that(?!['\u2019]?s)"
    r"|mention|include"
    r"|incl|put in|say|add)\b)+|(?:\W+(?:btw|fyi|though|tho|by the way|if that (?:helps|matters)))+\W*$",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class History:
    statements: tuple[str, ...] = ()  # in the user's words
    concerns: tuple[Concern, ...] = ()  # the most pressing first
    denied: tuple[Concern, ...] = ()
    recovered: bool = False  # since the last concern was told

    def __bool__(self) -> bool:
        return bool(self.statements or self.concerns)

    def then(self, later: "History") -> "History":
        """What is said later overrules what was said before."""
        # A bare word that was only picked out of a question adds nothing to a concern that is known.
        again = [each for each in later.statements if " " not in each and self.has(*concerns_in(each)[0])]
        statements = tuple(
            dict.fromkeys((*self.statements, *(each for each in later.statements if each not in again)))
        )
        concerns = {*self.concerns, *later.concerns} - set(later.denied)
        if {"fever", "immunosuppression"} <= concerns:
            concerns.add("neutropenic fever")
        if "trauma" in concerns and (
            concerns & {"faintness", "abdominal pain", "shock"} or is_pressure_borderline(". ".join(later.statements))
        ):
            concerns.add("bleeding")
        if _OF_WATER.search(normalise(" ".join(statements))):
            concerns.discard("weight loss")
        denied = {*self.denied, *later.denied} - concerns
        # The presentation and the latest news are kept, if there are too many.
        half = MOST_STATEMENTS // 2
        kept = (*statements[:half], *statements[half:][-half:])
        recovered = not later.concerns and (later.recovered or self.recovered)
        return History(kept, _in_order(concerns), _in_order(denied), recovered)

    def since(self, earlier: "History", told: "History") -> "History":
        """What `told` added to `earlier` to make this history. Two facts can make a concern that neither states."""
        now = set(self.concerns)
        return replace(told, concerns=_in_order(now - (set(earlier.concerns) - set(told.concerns))))

    def has(self, *concerns: Concern) -> bool:
        return any(concern in self.concerns for concern in concerns)

    @property
    def text(self) -> str:
        return ", ".join(self.statements)

    @property
    def gist(self) -> str:
        """Only the statements that give an age or a concern."""
        return ", ".join(each for each in self.statements if each not in self.unweighed)

    @property
    def unweighed(self) -> list[str]:
        """The statements that no rule makes anything of."""
        return [
            each
            for each in self.statements
            if not (any(concerns_in(each)) or concern_meant(each) or _AGE.search(normalise(each)) or each.isdigit())
        ]


def read_history(told: list[str], whole: str) -> History:
    """`told` are the stretches that ask nothing. A concern counts anywhere in the `whole` message."""
    clauses = [clause for stretch in told for clause in _clauses(stretch)]
    meant = {clause: concern for clause in clauses if (concern := concern_meant(clause))}
    kept = [clause for clause in clauses if clause in meant or _is_clinical(clause)]
    # A fact that was tacked on to a question, as in "which test, contrast allergy".
    for clause in _clauses(whole):
        factual = any(concerns_in(clause)) or _AGE.search(plain := normalise(clause)) or _FOR_A_REQUEST.search(plain)
        if factual and not may_ask(clause) and not any(each in clause or clause in each for each in kept):
            kept.append(clause)
    stated, denied = concerns_in(whole)
    kept.sort(key=whole.find)
    in_a_statement = concerns_in(", ".join(kept))[0]
    stated = {each: words for each, words in stated.items() if each in in_a_statement or each not in _ONLY_IF_TOLD}
    kept += [words for concern, words in stated.items() if concern not in (*in_a_statement, "feeding tube")]
    concerns = {*stated, *meant.values()}
    recovered = bool(_RECOVERED.search(normalise(" ".join(told))))
    return History().then(History(tuple(kept), _in_order(concerns), _in_order(denied - concerns), recovered))


def _clauses(text: str) -> list[str]:
    clauses = (_ASIDE.sub("", clause).strip(" .,;:!-") for clause in _CLAUSE.split(text))
    return [each for each in clauses if each and not re.fullmatch(r"the \w+", each)]  # "and include the allergy"


def may_ask(words: str) -> bool:
    """Tells whether anything in some words could make them a question or a request."""
    return "?" in words or bool(_ASKS.search(normalise(words)))


def _in_order(concerns: set[Concern]) -> tuple[Concern, ...]:
    return tuple(concern for concern in get_args(Concern) if concern in concerns)


def _is_clinical(clause: str) -> bool:
    plain = normalise(clause)
    if any(concerns_in(clause)) or _AGE.search(plain) or _AN_INDICATION.search(plain):
        return True
    return not _CHATTER.search(plain) or bool(_OF_THE_PATIENT.match(plain) and len(plain.split()) > 4)
