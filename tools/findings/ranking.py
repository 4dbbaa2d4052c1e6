"""Tells a leading diagnosis from the rest of a differential, and both from a list of guesses."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tools.findings.phrases import Phrase
from tools.findings.spelling import any_of
from tools.findings.statement import Standing, Statement
from tools.findings.vocabulary import finding_of

_BARE_NAMES_IN_A_GUESS = 4  # "cardiomegaly, effusion, oedema" is a fair report; one more bare name is a scattershot
_LEADS = any_of(
    r"most likely|more likely|likeliest|top|leading|favou?r\w*|go(?:ing)? (?:with|for)|best (?:guess|fit|bet)"
    r"|probabl[ey]",
    r"first(?! (?:time|glance|look))|main|primary diagnosis|lean\w*|money'?s? (?:is )?on|final answer"
    r"|(?<!less )likely",
)
_TRAILS = any_of(
    r"less (?:likely|probabl[ey]|so)|(?:distant|close) second|second (?:choice|guess)|lower (?:on|down)"
    r"|alternative\w*",
    r"(?:other|another|second|remote) (?:possibilit\w+|options?|thoughts?)|also (?:possible|consider\w*|be)"
    r"|could also",
    r"(?:on|in) (?:the|my) (?:differential|ddx|list)|outside chance|failing that|backup|runner up",
)
_OPENS_A_LIST = any_of(
    r"ddx|differentials?|possibilities|options|one of|either|could be|might be|may be|maybe|between"
)
_MAYBE = r"maybe|possibl[ey]|perhaps|could be"
_DIFFERENTIAL = any_of(r"ddx|differentials?")


def ranked(phrases: Sequence[Phrase], said: dict[int, Statement]) -> dict[int, Statement]:
    said = dict(said)
    asserted = [index for index, statement in said.items() if statement.observation.asserted]
    words = {index: _words_about(phrases, index) for index in asserted}
    trailing = {index for index in asserted if _TRAILS.search(words[index]) or _is_outranked(phrases, index)}
    leading = {index for index in asserted if _LEADS.search(words[index])} - trailing
    favoured = {said[index].observation.finding for index in leading}
    standings: dict[int, Standing] = {}
    committed = False  # a diagnosis has been stated already
    for group in _groups(phrases, asserted):
        opening = _opening(phrases, group[0])
        families = {finding_of(said[index].observation.finding).family for index in group}
        chosen = [index for index in group if said[index].observation.finding in favoured]
        if committed and (group[0] in trailing or _DIFFERENTIAL.search(opening)) and not chosen:
            standings |= dict.fromkeys(group, "alternative")
        elif len(families) > 1 and _are_options(phrases, group, opening, bool(chosen)):
            chosen = chosen or [index for index in group[:1] if trailing.intersection(group[1:])]
            standings |= {index: "alternative" if chosen else "guess" for index in group if index not in chosen}
        committed = committed or any(index not in standings for index in group)
    if len(trailing) < len(asserted):
        standings |= dict.fromkeys(trailing, "alternative")
    for index, standing in standings.items():
        observation = said[index].observation
        if standing == "alternative" or not _is_bare(phrases[index]) or _offers_choice(phrases, index):
            observation = replace(observation, state="uncertain")
        said[index] = replace(said[index], observation=observation, standing=standing)
    return said


def _is_outranked(phrases: Sequence[Phrase], index: int) -> bool:
    """ "Effusion > consolidation"."""
    if not (index and phrases[index - 1].name and phrases[index].joint == "none"):
        return False
    return bool(re.fullmatch(r" *>[> ]*", phrases[index - 1].after + phrases[index].before))


def _opening(phrases: Sequence[Phrase], first: int) -> str:
    """The words that lead into a list, back past any items that aren't findings: "options: scar, nodule, mass"."""
    start = max(first - 1, 0)
    while start > max(first - 3, 0) and not phrases[start].name and phrases[start].joint in ("comma", "label"):
        start -= 1
    return " ".join([*(phrase.text for phrase in phrases[start : max(first, 1)]), phrases[first].before])


def _words_about(phrases: Sequence[Phrase], index: int) -> str:
    """A finding's phrase, with any nameless remarks on either side: "mass (top dx)", "less likely: mass"."""
    words = phrases[index].around
    if index and phrases[index].joint in ("label", "means") and not phrases[index - 1].name:
        words = f"{phrases[index - 1].text} {words}" if phrases[index - 1].joint != "label" else words
    for following, then in zip(phrases[index + 1 : index + 2], [*phrases[index + 2 : index + 3], None], strict=False):
        is_aside = following.joint == "label" or (following.joint == "clause" and len(following.text) < 24)
        if not following.name and is_aside and not (then and then.joint == "means"):
            words += " " + following.text
    return re.sub(r"top of|at the top|main bronchus|first rib", "", words)


def _groups(phrases: Sequence[Phrase], asserted: list[int]) -> list[list[int]]:
    """Runs of findings that are listed together."""
    groups: list[list[int]] = []
    for index in asserted:
        if groups and _goes_on(phrases, groups[-1][-1], index):
            groups[-1].append(index)
        else:
            groups.append([index])
    return groups


def _goes_on(phrases: Sequence[Phrase], previous: int, index: int) -> bool:
    if index - previous > 3 or _DIFFERENTIAL.search(phrases[index].before):
        return False
    if phrases[previous].queried and phrases[index].queried:
        return True
    if _is_numbered(phrases, index):
        return True
    if phrases[index].joint == "none":
        return "?" in phrases[index].before or bool(re.fullmatch(rf" *(?:{_MAYBE})? *", phrases[index].before))
    # A finding with a place of its own, after a comma, is a further finding.
    further = phrases[index].joint == "comma" and len(phrases[index].around.split()) > 3
    return not further and all(phrase.joint in ("or", "comma") for phrase in phrases[previous + 1 : index + 1])


def _is_numbered(phrases: Sequence[Phrase], index: int) -> bool:
    return bool(index and re.search(r"(?:^| )[2-9] ?$", phrases[index - 1].text))


def _are_options(phrases: Sequence[Phrase], group: list[int], opening: str, has_leader: bool) -> bool:
    if "change in" in opening or (len(group) == 2 and phrases[group[1]].link == "/"):
        return False  # "collapse/consolidation" is one description
    if any(_offers_choice(phrases, index) for index in group[:-1]) or phrases[group[-1]].joint == "or":
        return True
    if all(phrases[index].queried or "?" in phrases[index].before for index in group):
        return True
    if _is_numbered(phrases, group[-1]):
        is_ranked = any(re.search(r"most likely|top", _words_about(phrases, index)) for index in group)
        return (has_leader and is_ranked and _is_bare(phrases[group[-1]])) or bool(_DIFFERENTIAL.search(opening))
    if _OPENS_A_LIST.search(opening) and all(_is_bare(phrases[index]) for index in group[1:]):
        return True
    if all(re.search(_MAYBE, phrases[index].before) for index in group):
        return True
    return len(group) >= _BARE_NAMES_IN_A_GUESS and all(_is_bare(phrases[index]) for index in group)


def _offers_choice(phrases: Sequence[Phrase], index: int) -> bool:
    return any(phrase.joint == "or" for phrase in phrases[index : index + 2])


def _is_bare(phrase: Phrase) -> bool:
    return re.fullmatch(r"[\W\d]*(?:an? )?", phrase.before) is not None and not re.search(r"[a-z]", phrase.after)
