"""Checks the numbers in a language model's sentence. A score must be that of the finding it is given to."""

import re
from collections.abc import Iterator, Sequence

from agents.aura.results import MeasureResult, ToolResult
from tools.findings.vocabulary import one_shadow
from tools.models.anatomy import CTR_LIMIT
from tools.text.names import find_names
from tools.text.spelling import make_plain

Figure = re.Match[str]
_NUMBER = re.compile(r"(?<![\w.])(\d{1,9}(?:\.(\d+))?)\s?(%|mm|cm)?")
_OF_A_SCORE = re.compile(r"scor|probab|chance|likel|confiden|sure|threshold|\bat \d", re.IGNORECASE)
_OF_THE_RATIO = re.compile(r"(?:ratio|ctr)(?: \w+){0,2}(?: (?:on|in) the \w+(?: film)? (?:was|is))? $", re.IGNORECASE)
_OF_A_LIMIT = re.compile(r"limit|threshold|normal|usual|cut|over|above|under|below|than|against|within", re.IGNORECASE)
_THEN_AND_NOW = re.compile(
    r"(?<![\d.])(\d+(?:\.\d+)?)(?:[^\d.;]{0,24} now| to| -?>|(?= [^\d]*\d[\d.]* now)[^\d]{0,30}) (\d+(?:\.\d+)?)"
)
_AS_A_SCORE = re.compile(r"\b(?:scor(?:es?|ed|ing)|probability)(?: of| is| was| only| just| at)* $", re.IGNORECASE)
_BY_FINDING = ("scores", "thresholds")


def figures_in(sentence: str) -> list[Figure]:
    return list(_NUMBER.finditer(sentence))


def pairs_in(text: str) -> list[tuple[str, str]]:
    """Each number with the one that it became: "0.67, now 0.50", "from 180 to 260"."""
    return _THEN_AND_NOW.findall(text)


def is_written(figure: Figure, text: str) -> bool:
    return bool(re.search(rf"(?<![\d.]){re.escape(figure[1])}(?!\.?\d)\s?{figure[3] or ''}", text))


def owners_of(figure: Figure, earlier: Sequence[str]) -> list[str]:
    """The findings that a number may be given to: its neighbours, or failing those, the last sentence's."""
    plain = make_plain(figure.string)
    named = [(plain.original_span(name.start, name.end)[0], name.finding) for name in find_names(plain.text)]
    if re.search(r"\brespectively\b|\bagainst\b|\bversus\b|\bvs\b", figure.string):
        return [finding for _, finding in named] + list(earlier)
    before = [finding for at, finding in named if at < figure.start()][-1:]
    leads = re.match(r"\W*(?:probability |score |chance )?(?:for|of)\b", figure.string[figure.end() :])
    after = [finding for at, finding in named if at > figure.start()][:1] if leads or not before else []
    return [*(before or earlier), *after]


def gave(result: ToolResult, figure: Figure, owners: Sequence[str]) -> bool:
    """Whether the tool gave this very figure, or a number that rounds to it in the same unit."""
    unit, tolerance = figure[3], 0.5 * 10.0 ** -len(figure[2] or "") + 1e-9

    def among(lengths_mm: Sequence[float], ratios: Sequence[float]) -> bool:
        values = {
            "mm": lengths_mm,
            "cm": [length / 10 for length in lengths_mm],
            "%": [100 * ratio for ratio in ratios],
            None: [*lengths_mm, *ratios] if figure[2] else lengths_mm,
        }[unit]
        return any(abs(value - float(figure[1])) <= tolerance for value in values)

    data = result.for_model()
    lengths_mm = (result.size_mm or []) if isinstance(result, MeasureResult) else []
    if among(lengths_mm, list(_numbers({k: v for k, v in data.items() if k not in (*_BY_FINDING, "size_mm")}))):
        return True
    scores = [(o.finding, [o.score]) for o in result.observations if o.score is not None]
    keys = ("scores",) if _AS_A_SCORE.search(figure.string[: figure.start()]) else _BY_FINDING
    scores += [(finding, list(_numbers(own))) for key in keys for finding, own in data.get(key, {}).items()]
    if _OF_THE_RATIO.search(figure.string[: figure.start()]):
        return any(is_written(figure, line) and "ratio" in line for line in result.own_lines)
    if holders := [finding for finding, own in scores if among([], own)]:
        if unit == "%" and not _OF_A_SCORE.search(figure.string):
            return is_written(figure, result.summary)
        return not owners or any(one_shadow(holder, owner) for holder in holders for owner in owners)
    own = not (scores and owners and figure[2]) or any(one_shadow(f, owner) for f, _ in scores for owner in owners)
    if isinstance(result, MeasureResult) and result.ratio and float(figure[1]) == CTR_LIMIT:
        return bool(_OF_A_LIMIT.search(figure.string))
    return own and is_written(figure, result.summary)


def _numbers(value: object) -> Iterator[float]:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        for item in value:
            yield from _numbers(item)
    elif isinstance(value, int | float) and not isinstance(value, bool):
        yield value
