"""Whether each named finding is affirmed, hedged, denied, turned down, or only spoken of."""

import re
from collections.abc import Sequence
from typing import Literal

from tools.findings.phrases import Phrase
from tools.findings.places import side_in, size_in
from tools.findings.spelling import any_of

# "aside" is a finding that is spoken of without a word on whether it is there: "CT would exclude a mass".
Stance = Literal["affirmed", "hedged", "denied", "rejected", "history", "aside"]
LONGEST_LIST = 10  # phrases

# Normal things that pass for disease.
MIMICS = (
    r"(?:skin ?folds?|nipples?|rib ends?|vessels?|electrodes?|buttons?|scapula|(?:aortic )?knuckle|fat pad|breast"
    r"|summation|composite shadow|overlap|art[ei]facts?|costochondral \w+|hair|clothing)"
)
_RULED_OUT = r"(?:exclud\w+|rul(?:e|ed|ing) (?:it )?out)"
_CANNOT = r"(?:cannot|can't|can not|could not|couldn't|not|isn't|unable to|difficult to|hard to|impossible to)"
_PARTLY = (
    r"(?:partial(?:ly)?|partly|near(?:ly)?|almost|incomplete(?:ly)?|mostly|largely|some|slight|further|not|\w+n't)"
)
_SEEN = (
    r"(?:seen|reproduced|present|identifi\w+|visible|visuali[sz]ed|evident|there|appreciat\w+|demonstrated|apparent"
    r"|detect\w+"
    r"|noted|shown|found|observed|confirmed|suspected|a feature|likely|convincing|real|discern\w+|reproduced)"
)
# What comes before a name. Where two match at one place the earlier in this table wins; otherwise the last one does.
_CUES: tuple[tuple[Stance, str], ...] = (
    (
        "hedged",
        rf"{_CANNOT} (?:be )?(?:\w+ly )?(?:be )?{_RULED_OUT}|(?:not|\w+n't) (?:\S+ ){{0,2}}(?:sure|certain|confident)"
        r"|(?:can't|cannot|hard to|don't) (?:tell|say|decide|know|pick) (?:if|whether|between)|wouldn't be surprised"
        rf"|(?:wouldn't|would not|won't|haven't|have not) (?:\w+ )?{_RULED_OUT}",
    ),
    (
        "affirmed",  # these look like denials
        r"(?:no|without) (?:\w+ ){0,3}(?:changes?|increase|decrease|improvement|progression|worsening|reduction|growth"
        r"|enlargement|resolution|difference) (?:in|of|to|since|from)|not (?:\w+ly )?changed|(?:no|without a?) ?doubt"
        rf"|not (?:only|just)|no (?:mistaking|question)|(?:can't|cannot) miss|{_PARTLY} "
        rf"(?:\w+ ){{0,2}}(?:resol|clear)\w+"
        r"|(?:ensure|confirm|document|check|assess|verify|until|for) (?:\w+ )?(?:resolution|clearing|clearance) of"
        r"|(?:didn't|did not|hadn't) (?:notice|spot)|nothing (?:else )?but|no wait|no "
        r"(?=(?:it'?s|i|this|that's|actually)\b)\S+",
    ),
    (
        "rejected",
        r"rather than|instead of|as opposed to|mimic\w*|simulat(?:es?|ing)|mistak\w+ (?:\w+ )?for|masquerading as"
        r"|scrap|scratch|forget|ignore|disregard|withdraw|retract|take back|wrong about"
        r"|(?:argues?|goes|evidence) against"
        r"|unlikely(?: to)?|doubt|too \w+ (?:to be|for)|what i (?:took|mistook) (?:for|to be)"
        r"|(?:can|could|safely|i'd|i) (?:\w+ly )?(?:rule out|exclude)",
    ),
    (
        "aside",
        r"(?:to|would|help|helps) (?:\w+ )?(?:exclude|rule out|identify|detect|confirm)|(?:could|may|might|can) "
        r"(?:obscure|hide|mask)"
        r"|(?:evaluat|assess|look|check|screen|monitor|watch|search|sensitiv|insensitiv)\w* (?:\w+ )?for|risk "
        r"(?:of|for)"
        r"|(?:evaluation|assessment|detection) of|if(?! (?:anything|i had|you ask))|in case of|difference between"
        r"|revis\w+|learn\w*"
        r"|rule out(?= [\w ]*¤ (?:after|post|following|status|in a))|(?:was|were) told|(?:told|taught"
        r"|reminded) (?:me|us) to|lecture on|read(?:ing)? "
        r"(?:up on|about)|(?:can't|cannot|couldn't|unable to|hard to|difficult to) (?:\w+ly )?(?:comment|assess|judge"
        r"|evaluate)|(?:last|previous|other|earlier) case|look\w* (?:\w+ ){1,4}for",
    ),
    (
        "history",
        r"history(?: of)?|status post|pmh|(?:treated|treatment|admitted|referred|surgery|resection) (?:for|of)"
        r"|(?:sent|came|brought|admitted|referred|presented|presents|presenting|diagnosed)(?: in| up| here)?(?= $)"
        r"|(?:gp|request|referral|referrer|form|card|ed|team|clinician|notes?|stem|vignette) (?:\w+ )?(?:says?|said"
        r"|asks?"
        r"|quer\w+|mentions?|suspects?|wonder\w+)|follow up (?:of|for)|background of|(?:he|she|patient|pt) (?:has"
        r"|is) known"
        r"|^ ?known(?= (?:\w+ ){0,2}¤ ?$)|which showed"
        r"|(?:previous|prior|past|remote)(?= (?:(?:right|left) )?(?:\w+ )?¤)(?! (?:film|study|exam|x ray|ct))",
    ),
    (
        "denied",
        r"no(?! (?:\d|one))|not|without|negative for|(?:free|clear) (?:of|from)|absence of|absent|lack of|nil|neither"
        r"|never|none|nothing|zero|\w+n't|cannot|(?:resolution|clearing|clearance) of|resolved|ruled out|rules out"
        r"|excludes|(?:struggl|fail)\w* to (?:see|find|spot|show|demonstrate)|unable to (?:see|find|spot)",
    ),
    (
        "hedged",
        r"possib\w+|may|might|maybe|could|perhaps|quer(?:y|ied)|question\w*|suspect\w*|suspicio\w+|equivocal|unsure"
        r"|concern\w* (?:for|about)|worr\w+ about|rule out|exclude|differentials?|ddx|wonder\w*|consider|either|one of"
        r"|alternatively|less likely",
    ),
    ("affirmed", r"just|only|it'?s(?= an? )|definitely|clearly|persist\w+|stable|unchanged|worsening|improving"),
)
_CUE = re.compile("|".join(rf"(?<![\w'])({pattern})(?![\w'])" for _, pattern in _CUES))
_CHOSEN_OVER = re.compile(r" ?(?:over|than) (?:an? )?(?:\w+ )?$")
_PREFERS = any_of(r"favou?r\w*|prefer\w*|more|go(?:ing)? (?:with|for)|pick|choose|lean\w*|say")

_STILL_THERE = any_of(
    rf"{_PARTLY} (?:\w+ ){{0,2}}(?:resolved|cleared|gone|drained|changed|improved)",
    r"persists?|persistent|remains|unchanged|stable|again|still|worse\w*|improv\w+|increas\w+|decreas\w+|larger"
    r"|smaller",
)
_HEDGE_AFTER = any_of(
    rf"{_CANNOT} (?:be )?(?:\w+ly )?(?:be )?{_RULED_OUT}|(?:is|are|also|remains?) (?:\w+ )?(?:possible|a possibility)",
    r"(?:is|are) (?:suspected|questioned|queried|considered)(?! (?:\w+ )?unlikely)|(?:may|might"
    r"|could) (?:also )?(?:be|have)|maybe|possibly",
    r"less likely|perhaps",
)
_DENIAL_AFTER = any_of(
    rf"(?:not|no longer|\w+n't|cannot|never) (?:\w+ ){{0,2}}{_SEEN}|ruled out|excluded|unlikely|disappeared",
    r"(?:is|are|was|were|all|both|now) absent(?! (?:lung|vascular|mark))|resolved|cleared|gone|(?:has|have) been "
    r"(?:\w+ )?(?:drained|evacuated|resected|removed)",
    r"(?:is|was|were|are) (?:\w+ )?(?:an )?art[ei]fact\w*|went away|(?:not|n't) (?:recurred|returned|come back"
    r"|reaccumulated|developed)",
    # It was something harmless after all.
    r"(?:is|was|are|were|be|represents?|represented|corresponds? to|due to) (?:\w+ly |just |only )*(?:an? |the |his "
    r"|her )?"
    rf"(?:\w+ ){{0,2}}{MIMICS}",
)
_BARE_DENIAL = re.compile(
    r" ?(?:(?:is|are|definitely|probably|now|found|saw) )*(?:none|nil|no|nope|absent|negative|neither|resolved"
    r"|excluded"
    r"|ruled out"
    rf"|unlikely|(?:not|none|no longer) (?:\w+ )?{_SEEN}|no evidence|no signs?)(?: "
    r"(?:\w+ly|today|now|here|either side))? ?$"
)
_BARE_HEDGE = re.compile(
    rf" ?(?:i'm |it'?s )?(?:possibl[ey]|maybe|perhaps|equivocal|uncertain|unsure|questionable|idk|{_CANNOT} "
    rf"(?:be )?{_RULED_OUT}"
    r"|not (?:\S+ )?(?:sure|certain)|hard to (?:tell|say)|can't (?:pick|tell|decide))(?: though)? ?$"
)
_FOUND_NONE = re.compile(
    r" ?(?:i )?(?:(?:found|saw|see|there(?:'s| is| are| was)) )?(?:none|nothing)\b"
    r"| ?(?:i )?(?:there )?(?:\w+n't|can't|cannot|\w+ not) (?:(?:see|find|spot) )?(?:one|any|it)\b"
)
_THERE_AFTER_ALL = re.compile(
    r" ?(?:it'?s|it is) (?:\w+ )?(?:there|present)\b| ?there(?:'s| is) (?:one|some|an? \w+ one)\b(?: ?$| (?:on|at"
    r"|in) the)"
)
_LIMITED = any_of(
    r"(?:is|are) (?:\w+ )?(?:limited|suboptimal)|can be missed|not assessed|(?:cannot|can't) be (?:assessed|evaluated)"
)
_IN_THE_PAST = any_of(
    r"(?:years?|months?|weeks?) ago|last (?:year|month|winter)|in (?:19|20)\d\d|as a child|in the past"
)
_STANDS_ALONE = any_of(
    r"stable|persist\w+|unchanged|worse\w*|improv\w+|increas\w+|decreas\w+|probabl[ey]|likely|again|still|also|some",
    r"the|there|it'?s|this|that's|i|looks?|more|yes|mild\w*|moderate|severe|patchy|diffuse|extensive|remains",
)
_VERB = any_of(r"is|are|was|were|has|have|seen|noted|present|shows?|persists?")
_PLURAL_VERB = any_of(r"are|were|have|aren't|haven't|both|all")


def read_stances(phrases: Sequence[Phrase]) -> list[Stance]:
    """One for each phrase, named or not."""
    stances: list[Stance] = []
    carried: Stance = "affirmed"
    for index, phrase in enumerate(phrases):
        if not _carries_on(carried, phrases, index):
            carried = "affirmed"
        carried = _after_cues(carried, phrases, index)
        stances.append(carried)
        if phrase.name and phrase.name.kind == "normal":
            carried = "affirmed"
    for index, phrase in enumerate(phrases):
        if phrase.name:
            _apply_what_follows(phrases, stances, index)
    return [_with_own_words(phrase, stance) for phrase, stance in zip(phrases, stances, strict=True)]


def _after_cues(stance: Stance, phrases: Sequence[Phrase], index: int) -> Stance:
    phrase = phrases[index]
    if re.fullmatch(r" ?(?:\w+ )?(?:no|nope) ?", phrase.text):  # an answer, as in "no, it's an effusion"
        return "affirmed"
    if phrase.joint == "means" and stance == "affirmed" and re.search(r"concern|suspici|worr", phrase.link):
        stance = "hedged"
    denied_here = stance == "history" and phrase.joint == "with"  # "sent in with suspected pneumonia"
    for cue in _CUE.finditer(phrase.around):
        if cue.start() >= len(phrase.before):
            break
        found = _CUES[(cue.lastindex or 1) - 1][0]
        # "No suspicious nodule" and "I don't think it's a mass" stay denied.
        within_denial = denied_here or (stance == "denied" and cue[0].startswith("suspicious"))
        if not (within_denial and found in ("hedged", "affirmed", "history") and cue[0] not in ("just", "only")):
            stance = found
        denied_here = stance in ("denied", "rejected", "aside")
    if stance == "affirmed" and re.search(r"\?[\w ]*$", phrase.before):
        return "hedged"
    if phrase.joint == "none" and _CHOSEN_OVER.match(phrase.before) and _PREFERS.search(phrases[index - 1].text):
        return "rejected"
    return stance


def _carries_on(stance: Stance, phrases: Sequence[Phrase], index: int) -> bool:
    """Whether a cue in an earlier phrase reaches this one."""
    phrase, previous = phrases[index], phrases[index - 1]
    if stance == "affirmed" or phrase.joint in ("sentence", "clause"):
        return False
    if phrase.joint == "or" or re.fullmatch(
        r" ?no (?:acute|new|focal|large|definite|obvious|suspicious) ?", previous.text
    ):
        return True  # "no acute, displaced fracture"
    if phrase.joint == "means" and re.search(r"[=>→]", phrase.link) and not previous.name:
        return False  # "no lung markings = pneumothorax"
    if phrase.joint == "means":
        return (
            stance == "hedged"
            or phrase.link.startswith("to ")
            or not re.search(r",|without", phrase.link + previous.text)
        )
    if phrase.joint == "label":  # "ddx: a, b" and "negative for: a, b"
        return bool(re.search(r"\b(?:for|of|ddx|differentials?|includes?|diagnos[ie]s|following) ?$", previous.text))
    if phrase.joint == "with":
        if stance == "hedged":  # "may be due to"
            return bool(re.search(r"\b(?:be|possibly|perhaps) $", previous.text))
        return stance in ("history", "aside") and not _stands_alone(phrase)
    if phrase.joint == "none" and re.search(r"\b(?:behind|beneath|under|within|underlying) th", phrase.before):
        return False
    if _ends_in_or(phrases, index) and not (side_in(phrase.text) or _STILL_THERE.search(phrase.before)):
        return not re.match(r" ?(?:probabl|likely|it'?s|this|i )", phrase.before)
    if _stands_alone(phrase):
        return False
    if stance in ("denied", "rejected") and phrase.joint != "none":
        # Only "no" opens a list that needs no "or": "not pneumonia, atelectasis" names the alternative.
        turned_down = re.search(r"\b(?:not|than|instead)\b|n't(?! see)", previous.around) and phrase.joint == "comma"
        return not turned_down and (previous.name is not None or previous.joint == "comma")
    return True


def _ends_in_or(phrases: Sequence[Phrase], index: int) -> bool:
    for phrase in phrases[index + 1 : index + LONGEST_LIST]:
        if phrase.joint != "comma" or re.match(r" ?no\b", phrase.before):
            return phrase.joint == "or"
    return False


def _stands_alone(phrase: Phrase) -> bool:
    """A phrase with a side, a size or a verb of its own is a new statement, not the next in a list."""
    described = (
        side_in(phrase.text)
        or size_in(phrase.around)
        or re.search(r"\d|^ ?(?:an?|new) |^ ?(?:basal|apical)", phrase.before)
    )
    placed = re.match(r" (?:at|in|on|present|noted)\b", phrase.after)
    return bool(
        described
        or placed
        or _STANDS_ALONE.search(phrase.around)
        or (" " in phrase.named and _VERB.search(phrase.named))
    )


def _apply_what_follows(phrases: Sequence[Phrase], stances: list[Stance], index: int) -> None:
    """ "Effusion and pneumothorax are not seen", "Pneumothorax: none"."""
    phrase = phrases[index]
    after, said = phrase.after, _said_after(phrase.after)
    for following in phrases[index + 1 : index + 3]:
        if said or following.name or following.voice != phrase.voice:
            break
        if said := _said_of_it(following, stances[index]):
            stances[index] = said
            return
        answers = following.joint != "sentence" or phrase.queried
        if answers and _BARE_DENIAL.match(following.text) and not _corrects(phrases, index):
            said = "denied"
        elif _BARE_HEDGE.match(following.text):
            said = "hedged"
        elif following.joint in ("and", "or", "comma") and not _VERB.search(after):
            # The verb comes after the rest of the list, or after an aside: "the effusion, seen before, has gone".
            after = following.text
            shared = _PLURAL_VERB.search(after) or re.match(r" ?(?:which )?(?:has|is|was)\b", after)
            said = _said_after(after) if shared else None
        else:
            break
    if said is None or (said == "hedged" and stances[index] in ("denied", "rejected")):
        return
    if said == "affirmed":
        stances[index] = "affirmed" if stances[index] == "history" else stances[index]
        return
    stances[index] = said
    for earlier in range(index - 1, max(index - LONGEST_LIST, -1), -1):
        joint = phrases[earlier + 1].joint
        listed = joint == "or" or (joint in ("and", "comma") and _PLURAL_VERB.search(after))
        if not listed or _VERB.search(phrases[earlier].around) or _STILL_THERE.search(phrases[earlier].around):
            break
        if stances[earlier] == "affirmed":
            stances[earlier] = said


def _said_of_it(following: Phrase, stance: Stance) -> Stance | None:
    """A later phrase may settle it without naming it: "looked for nodules, found none"."""
    if stance in ("aside", "history") and _FOUND_NONE.match(following.text):
        return "denied"
    if stance == "denied" and following.joint == "clause" and _THERE_AFTER_ALL.match(following.text):
        return "affirmed"
    explained = following.joint == "means" or re.search(r"due to|caused by", following.link)
    return "rejected" if explained and re.match(rf" ?(?:\w+ ){{0,3}}{MIMICS}\b", following.text) else None


def _corrects(phrases: Sequence[Phrase], index: int) -> bool:
    """In "left effusion, no, right" the "no" is about the side."""
    later = phrases[index + 2 : index + 3]
    return any(not phrase.name and phrase.joint == "comma" and side_in(phrase.text) for phrase in later)


def _said_after(after: str) -> Stance | None:
    after = re.split(r"\b(?:that|which|where|no(?! longer)(?= \w))\b(?! (?:was|were|has|have) )", after)[0]
    if _LIMITED.search(after):
        return "aside"
    if re.match(
        r" ?would (?!be (?:my|the)|fit|explain|account|seem|appear|go)\w", after
    ):  # "collapse would pull it up"
        return "aside"
    if _HEDGE_AFTER.search(after):
        return "hedged"
    if re.search(r"\bnot (?:\w+ ){1,3}(?:previously|before|on the (?:prior|previous|last|lateral))", after):
        return "affirmed"
    if _STILL_THERE.search(after) and not re.search(r"no longer", after):
        return "affirmed"
    if _DENIAL_AFTER.search(after) or _BARE_DENIAL.match(after):
        return "denied"
    return "history" if _IN_THE_PAST.search(after) and not re.search(r"since|compared|from|than", after) else None


def _with_own_words(phrase: Phrase, stance: Stance) -> Stance:
    """A description holds its own verb: "the heart is not enlarged"."""
    if phrase.name is None or stance in ("history", "aside"):
        return stance
    negated = re.search(r"\bnot\b|n't|no longer", phrase.named)
    if phrase.name.kind == "normal":
        doubted = negated or re.search(r"(?:\bnot|n't)(?: think| have)?(?: an?| the)? $", phrase.before)
        return "hedged" if doubted else "denied"
    if negated:
        return "denied"
    hedged = re.search(r"\b(?:may|might|could|maybe|possibly|perhaps)\b", phrase.named)
    return "hedged" if stance == "affirmed" and (hedged or phrase.queried) else stance
