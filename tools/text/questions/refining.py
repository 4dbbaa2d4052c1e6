"""What closed lists of words add to the tagger's reading of a part: its film, its details, and a few corrections."""

import re
from dataclasses import replace

from tools.findings.vocabulary import vocabulary
from tools.text.additions import read_addition
from tools.text.questions import details
from tools.text.questions.films import films_named, means_the_latest, without_film_names
from tools.text.questions.request import EDITS, OF_A_FILM, Act, Part
from tools.text.spelling import any_of, normalise

_UNEDITED = any_of(r"(?:unedited|real|actual|original) \w+ (?:has|had|shows?|doesn't|didn't)")
_BEHIND_IT = any_of(
    r"(?:under|behind|beneath) (?:it|that|there|where|all|the (?:fluid|effusion|shadow\w*|consolidation|mass))",
    r"underneath|hiding|hidden|lurking|masked|masking",
)
_OUTSIDE = any_of(r"outside|beyond|apart from|other than|besides|elsewhere|away from|rest of")
_THE_BOX = any_of(r"outside (?:of )?(?:it|that)|box|square|circle|rectangle|marked|selection")
_ELSE = any_of(r"else|any other|anything (?:other|more|further)|other (?:findings|abnormalit\w+)")
_FOREMOST = any_of(
    r"most (?:\w+ )?(?:important|urgent|significant|worrying|serious|pressing)|matters? most|main|worst"
)
_IN_ITS_PLACE = re.compile(r"\b(?:it|this|that) (?:just|not|simply|only|all)(?: just)? (?:be|an?)\b|\binstead\b")
_COMPARES = any_of(
    r"compar\w+|chang\w+|differ\w*|than|since|versus|against|from|next to|side by side|with|to|or(?! not)|progress"
)
_ANY_FLUID = any_of(r"fluid|water")
_PLEURAL = any_of(
    r"collect\w+|pleura\w*|effusions?|bases?|angles?|a?round|tap\w*|drain\w*|left|right|side|collection|level"
)
_A_REQUEST = any_of(
    r"(?:write|(?<!i )(?<!we )do(?! (?:i|we|you|they))|draft|word|put together)(?: \w+){0,4} (?:req|request"
    r"|requisition|referral)"
)
_A_HANDOVER = any_of(r"i?sbar|hand ?(?:over|off)|sign ?out")
_THE_RATIO = any_of(r"ctr|cardio ?thoracic ratio")
_SIGNS = {
    "pneumothorax": any_of(r"(?:lung|pleural) (?:edge|line)|visceral pleura\w*|edge of the lung"),
    "effusion": any_of(r"meniscus"),
}
_DOUBTS = any_of(r"(?:you|you're|you are) (?:\w+ )?(?:unsure|uncertain|not sure|doubt\w*|less (?:sure|confident))")
_ON_THIS_FILM = any_of(r"(?:can|do) you see|here|on this|in this")
_AGAINST = any_of(r"new(?! (?:film|one))|cf|than|since|compar\w+|versus|against")
_MAY_LOOK_BENEATH: tuple[Act, ...] = (
    "place",
    "presence",
    "not_assessed",
    "overview",
    "syndrome",
    "confidence",
    "limits",
)
_A_SUMMARY = any_of(r"summar(?:y|ise|ize)")
_A_TUBE, _MOVED = any_of(r"tubes?|drain|ett?|line|tip"), any_of(r"moved?|migrated|slipped|come out|dislodged")
_AND_ITS_FORM = any_of(
    r"(?:and|then)(?: can you| could you| please)? (?:word|write|draft|do) (?:it|the (?:\w+ )?(?:request|form))"
)
_AND_A_PROCEDURE = any_of(r"needs? (?:draining|tapping|a (?:chest )?(?:drain|tap|tube))")
_THE_SIDE = any_of(r"(?:the|which|wrong|correct) side")
_WHY_WHITE = any_of(r"why (?:is|are)(?: \w+){1,4} (?:white|hazy|dark|black|cloudy)")
_LOOKS_LIKE = any_of(r"(?:it|they|that|those) (?:just )?looks? (?:\w+ )?like")
_BY_A_SYSTEM = any_of(r"abcde?f?|a ?(?:to )?e|systematic\w*|step by step|osce")
_OF_THIS_ONE = any_of(r"through|this|it|present|go")
_ONE_LINE = any_of(r"(?:one|a|single|1) (?:line|liner|sentence)|just the impression")
_COULD_HAVE = any_of(r"(?:could|might|may) (?:(?:he|she|they|the patient|pt) (?:also )?have|there (?:also )?be)")
_ON_BOTH = any_of(
    r"then and now|now and then|both (?:measurements|sizes)|(?:on|in|for) (?:both|each)(?= films| x ?rays| for"
    r"| please|\W*$)"
)
_HEARD = any_of(r"hear|heard|listen\w*|examin\w+|sounds?|creps|crackles")
_DECIDES = any_of(
    r"(?:send|go|going)(?: \w+)? home|discharg\w+(?! film| letter| summary)|needs? (?:tapping|draining|to needle)"
)
_HOW_BAD = re.compile(r"(?:is|was) (?:it|this|that) (?:\w+ )?(?:bad|serious)\W*")
_WHAT_TO_SAY = any_of(r"what (?:can|do|should|shall) i (?:say|tell)")
_THE_DIAGNOSIS = any_of(r"diagnosis|impression|conclusion|put (?:it |that )?(?:all )?together")
_BLOOD_OR_AIR = any_of(r"(?:blood|fluid) (?:or|and) air|air (?:or|and) (?:blood|fluid)")
_CHANGES_A_DRUG = any_of(r"(?:step|go) up to|(?:switch|change|broaden)(?: him| her)? to|mero\w*|vanc\w*")
_TO_PASS_ON = any_of(r"ring|ringing|call|calling|phone|phoning|refer\w*|speak\w*")
_FEEDING = any_of(r"feeds?|feeding|fed")


def refined(part: Part, history: str) -> list[Part]:
    """`history` is the rest of the message, which may name the film: "I sent the lateral. Does it help?"."""
    if "lateral" in films_named(normalise(history)) and re.search(r"\b(?:it|that|on there)\b", part.text):
        return _for_each_film(_with_details(part), "the lateral")
    if part.act in ("overview", "summary") and _TO_PASS_ON.search(normalise(history)) and "points" in part.text:
        return [Part("handover", part.text)]
    if part.act == "about_edit" and re.search(r"\bheart\b", normalise(part.text)):
        return [Part("ratio", part.text, subject="edit"), Part("ratio", part.text, subject="current")]
    parts = _for_each_film(_with_details(part))
    if part.act in ("presence", "overview", "place") and _THE_RATIO.search(normalise(part.text)):
        parts += _for_each_film(Part("ratio", part.text))
    decision = details.decision_in(normalise(part.text))
    if (
        part.act == "next_step"
        and _CHANGES_A_DRUG.search(normalise(part.text))
        and not details.tests_in(normalise(part.text))
    ):
        parts = [Part("treatment", part.text, decision="drug")]
    elif part.act == "next_step" and decision in ("drug", "activity", "admission") and " or " in part.text:
        parts.append(Part("treatment", part.text, decision=decision))
    if part.act in ("limits", "overview", "urgency", "tension") and (asked := _DECIDES.search(normalise(part.text))):
        parts.append(Part("treatment", part.text, decision=details.decision_in(asked[0])))
    if part.act == "next_step" and decision == "travel":
        parts = [replace(each, act="treatment", decision=decision) for each in parts]
    if part.act == "next_step" and _AND_ITS_FORM.search(normalise(part.text)):
        parts.append(Part("imaging_request", part.text))
    if part.act in ("location", "size", "presence") and _AND_A_PROCEDURE.search(normalise(part.text)):
        parts.append(Part("treatment", part.text, decision="procedure"))
    if part.act == "location" and re.search(r"\b(?:size|how big)\b", part.text, re.IGNORECASE):
        parts += [replace(each, act="size") for each in parts]
    return parts


def _with_details(part: Part) -> Part:
    plain = normalise(part.text)
    if (
        part.act == "remove"
        and re.match(r"(?:please )?(?:add|draw|simulate) an? ", plain)
        and read_addition(plain).kind
    ):
        part = replace(part, act="add")  # "draw a white-out"
    if part.act in EDITS:
        return replace(part, tension="tension" in plain, count=details.count_in(plain))
    rerouted = _rerouted(part, plain)
    part = replace(rerouted, unsure=False) if rerouted.act == part.alternative else rerouted
    tests = details.tests_in(plain) if part.act in ("next_step", "imaging_request", "treatment") else ()
    if tests == ("referral",) and re.search(r"imaging|radiology|scan", plain):
        tests = ()
    excludes = part.act in ("presence", "syndrome", "not_assessed") and details.asks_to_exclude(plain)
    return replace(
        part,
        form="open"
        if part.closed and (excludes or details.is_negative(plain) or _names_unscored(plain))
        else part.form,
        excludes=excludes,
        besides=part.act == "overview" and bool(_ELSE.search(plain)),
        foremost=part.act == "overview" and bool(_FOREMOST.search(plain)),
        sbar=bool(re.search(r"\bi?sbar\b", plain)),
        abcde=part.act == "report" and bool(_BY_A_SYSTEM.search(plain)),
        one_line=bool(_ONE_LINE.search(plain)),
        latest=means_the_latest(plain),
        limit_mm=details.limit_in(plain),
        tests=tests,
        decision=details.decision_in(plain) if part.act == "treatment" else None,
        mimic=details.mimic_in(plain) if part.act == "mimic" else None,
    )


def _rerouted(part: Part, plain: str) -> Part:
    """Mends the readings that a closed list of words settles."""
    if part.act in ("about_edit", "explains", "unknown", "confidence") and "lateral" in films_named(plain):
        return Part("overview", part.text)
    if part.act in ("overview", "teach", "summary") and _BY_A_SYSTEM.search(plain) and _OF_THIS_ONE.search(plain):
        return Part("report", part.text)
    if part.act in ("differential", "mimic", "confidence") and part.findings and _COULD_HAVE.search(plain):
        return replace(part, act="presence", form="open")
    if part.act in ("size", "overview") and _HOW_BAD.fullmatch(plain):
        return Part("urgency", part.text)
    if part.act == "overview" and (_WHAT_TO_SAY.search(plain) or _THE_DIAGNOSIS.search(plain)):
        return Part("plain_language" if _WHAT_TO_SAY.search(plain) else "summary", part.text, one_line=True)
    if part.act == "overview" and (part.unsure or " " not in plain) and (change := details.change_in(plain)):
        return Part("change", part.text, change=change)
    if part.act == "outline" and not (part.regions or part.side) and re.search(r"\b(?:it|them)\b", plain):
        return replace(part, act="location", refers_back=not part.findings)
    if part.act == "limits" and re.search(r"\b(?:fool|mimic|catch me out)", plain):
        return replace(part, act="mimic", refers_back=True)
    if part.act == "presence" and _BLOOD_OR_AIR.search(plain):
        return replace(part, findings=("effusion", "pneumothorax"), not_assessed=(), refers_back=False)
    if part.act == "differential" and (part.not_assessed or part.form == "either_or"):
        part = replace(part, refers_back=False)
    if part.act in ("about_edit", "history", "unknown") and _A_SUMMARY.search(plain) and "?" not in plain:
        return Part("summary", part.text)
    if part.act == "change" and not part.findings and _A_TUBE.search(plain) and _MOVED.search(plain):
        return Part("not_assessed", part.text)
    if part.act == "confidence" and part.not_assessed and _HEARD.search(plain):
        return replace(part, not_assessed=())
    if part.act == "confidence" and part.regions and not part.findings:  # "the hilum is bulky, look again"
        return replace(part, act="place", form="open", refers_back=False)
    if part.act == "change" and part.unsure and not (part.change or _COMPARES.search(plain) or films_named(plain)):
        return replace(part, act="presence" if part.findings else "clinical", form="open")
    if part.act == "limits" and part.regions == ("retrocardiac",) and not part.findings:
        return replace(part, act="place", form="open", refers_back=False)
    if part.act == "limits" and re.search(r"\bwhat\b", plain) and not part.findings:
        part = replace(part, refers_back=False)
    if part.act == "confidence" and _THE_SIDE.search(plain):
        return Part("location", part.text, refers_back=True)
    if part.act in ("explains", "teach") and _WHY_WHITE.search(plain):
        return replace(part, act="sign", form="open")
    if part.act in ("not_assessed", "teach") and details.mimic_in(plain) and _LOOKS_LIKE.search(plain):
        return Part("mimic", part.text, refers_back=True)
    if part.act == "clinical" and part.unsure and _A_TUBE.search(plain):
        return Part("not_assessed", part.text)
    if part.act in _MAY_LOOK_BENEATH and _BEHIND_IT.search(plain) and not {"retrocardiac", "apex"} & {*part.regions}:
        return replace(part, act="limits", form="open", beneath=True)
    if part.act in (*OF_A_FILM, "limits") and _OUTSIDE.search(plain) and _THE_BOX.search(plain):
        if re.search(r"\b(?:extend|spread|go|reach|carr)\w*", plain):
            return Part("location", part.text, refers_back=True, outside_box=True)
        return Part("overview", part.text, in_box=True, outside_box=True)
    if part.act == "presence" and part.findings and _IN_ITS_PLACE.search(plain):
        return replace(part, act="differential", form="open")
    if part.act not in ("teach", "report") and _A_REQUEST.search(plain):
        return Part("imaging_request", part.text)
    if part.act == "place" and re.search(r"both views", plain):
        return Part("overview", part.text)
    if part.unsure and _A_HANDOVER.search(plain):
        return Part("handover", part.text)
    if part.act in ("overview", "presence", "place") and _DOUBTS.search(plain):
        return replace(part, act="confidence", form="open")
    if part.act == "teach" and part.findings and _ON_THIS_FILM.search(plain):
        return replace(part, act="why")
    if part.act in OF_A_FILM and part.act != "report" and "prior" in films_named(plain) and _AGAINST.search(plain):
        return replace(part, act="change", change=details.change_in(plain), form="open")
    if part.act in ("outline", "location") and (signed := [name for name in _SIGNS if _SIGNS[name].search(plain)]):
        return Part("sign", part.text, tuple(signed), side=part.side)
    if part.act in ("treatment", "urgency") and _FEEDING.search(plain):
        return Part("not_assessed", part.text, not_assessed=("the feeding tube",))
    if part.act == "explains" and details.mimic_in(plain) in ("projection", "inspiration", "rotation"):
        return replace(part, act="mimic", findings=(), refers_back=True)
    if part.act == "mimic" and not (details.mimic_in(plain) or part.in_box):  # a doubt, with no mimic named
        return replace(
            part, act="syndrome" if part.syndrome else "presence" if part.findings else "confidence", form="open"
        )
    if part.act == "treatment" and re.match(r"how many (?:\w+ )?(?:drains|tubes|lines)\b", plain):
        return replace(part, act="count", findings=())
    if part.act == "not_assessed" and details.mimic_in(plain) in ("nipple", "skin fold") and "scapula" not in plain:
        return replace(part, act="mimic", not_assessed=(), refers_back=not part.findings)
    if part.act in ("follow_up", "not_assessed", "unknown") and not part.findings:
        tests = set(details.tests_in(plain)) - {"lateral film", "referral", "biopsy", "sputum"}
        return replace(part, act="next_step", not_assessed=()) if tests else part
    if (
        part.act == "presence"
        and part.findings == ("effusion",)
        and _ANY_FLUID.search(plain)
        and (not _PLEURAL.search(plain) or re.search(r"\bin (?:or|and) ", plain))
    ):
        return replace(part, findings=("effusion", "edema"))
    return part


def _names_unscored(plain: str) -> bool:
    """Whether the words name a finding that no model scores, such as a kind of one that is scored."""
    unscored = (term for finding in vocabulary().values() if not finding.assessed for term in finding.terms)
    return bool(any_of(*(f"{re.escape(normalise(term))}s?" for term in unscored)).search(plain))


def _for_each_film(part: Part, named: str = "") -> list[Part]:
    """Gives the part its subject. One that names two films is asked of each."""
    films = films_named(normalise(part.text)) or films_named(named)
    if part.act in ("size", "ratio", "count", "presence", "location") and _ON_BOTH.search(normalise(part.text)):
        films = ["current", "prior"]
    if part.act == "change" and films == ["prior"] and not (part.change or _COMPARES.search(normalise(part.text))):
        of_one = part.findings or part.refers_back  # "is there a mass on the old film?"
        part = replace(part, act="presence" if of_one else "overview", form=part.form if of_one else "open")
    if part.act == "change" and films == ["current"] and _UNEDITED.search(normalise(part.text)):
        part = replace(part, act="presence", form="open", refers_back=not part.findings, unsure=False)
    if part.act == "change":
        return [replace(part, subject=next((film for film in films if film in ("edit", "lateral")), None))]
    if part.act in ("limits", "clinical") and "lateral" in films:
        return [Part("overview", part.text, subject="lateral")]
    if part.act in ("differential", "mimic", "plain_language") and "lateral" in films:
        return [replace(part, subject="lateral"), part]
    if part.act == "report" and _COMPARES.search(normalise(part.text)):
        films = []  # a report makes the comparison itself
    if part.act not in OF_A_FILM or not films:
        return [part]
    others = tuple(words for words in part.not_assessed if without_film_names(f"the {normalise(words)}").strip(" the"))
    part = replace(part, not_assessed=others, form=part.form if len(films) == 1 else "open")
    if part.act in ("not_assessed", "unknown") and not others:
        part = replace(part, act="presence" if part.findings else "overview", form="open")
    return [replace(part, subject=film) for film in films]
