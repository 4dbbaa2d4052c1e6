"""A red flag in the history is never answered with reassurance, whatever the film shows."""

from collections.abc import Sequence

from agents.aura.answer import Paragraph, paragraph
from tools.findings.vocabulary import finding_of
from tools.reporting.concerns import CONCERNS, acute_concerns, call_now_words, red_flags
from tools.text.questions.concerns import Concern
from tools.text.questions.history import History
from tools.text.questions.request import Act, Part
from tools.vision.reading import FilmReading

MOST_CAUTIONS = 2
_COVERED_BY: dict[Concern, tuple[Concern, ...]] = {
    "chest pain": ("tearing pain", "clot risk", "oesophageal rupture", "trauma"),
    "haemoptysis": ("major haemoptysis",),
    "tachycardia": ("clot risk", "shock", "hypoxia", "neutropenic fever"),
    "immunosuppression": ("neutropenic fever",),
    "faintness": ("bleeding", "shock", "tearing pain"),
    "trauma": ("bleeding",),
    "ventilator trouble": ("displaced tube",),
    "procedure": ("feeding tube",),
}
# An answer to one of these could be taken for an all-clear.
_CLEARING: tuple[Act, ...] = (
    "overview",
    "syndrome",
    "urgency",
    "plain_language",
    "differential",
    "tension",
    "explains",
    "limits",
)
# An answer to one of these repeats the call for help, and no lesser caution.
_REMINDING: tuple[Act, ...] = ("history", "watch_for", "clinical", "confidence", "unknown")
# These give the recommendations, which deal with the history themselves.
ADVISING: tuple[Act, ...] = ("summary", "report", "handover", "imaging_request", "next_step", "treatment")


def with_red_flags(
    said: Sequence[Paragraph], parts: Sequence[Part], reading: FilmReading, history: History, news: History
) -> list[Paragraph]:
    """Adds the call for help, and what a film that shows no cause leaves open. `news` came with this question."""
    acts = {part.act for part in parts}
    air = any(finding_of(found.finding).pleural_air for found in reading.present)
    hazards = paragraph(*(CONCERNS[concern].with_pleural_air for concern in news.concerns if air))
    if acts & set(ADVISING):
        return [*said, hazards] if hazards.lines else list(said)
    clearing = any(part.act in _CLEARING and part.subject in (None, "current") for part in parts)
    denied = [
        f for part in parts if part.act == "presence" for f in part.findings if not reading.answering(f).asserted
    ]

    def bears_on(concern: Concern) -> bool:
        return concern in news.concerns or clearing or any(finding in CONCERNS[concern].causes for finding in denied)

    # An emergency on the film has its own call, which the history can only sharpen.
    called_already = "urgency" in acts or (reading.gross and not news.concerns)
    reminds = bool(acts & set(_REMINDING))
    pressing = any(reminds or bears_on(each) for each in acute_concerns(history)) and not called_already
    cautions = [
        CONCERNS[concern].caution
        for concern in (acute_concerns(history) if pressing else red_flags(history))
        if (pressing or bears_on(concern))
        and CONCERNS[concern].caution
        and not _is_accounted_for(concern, reading, history)
    ]
    given = {line.text for each in said for line in each.lines}
    cautions = [each for each in cautions if each not in given]
    rest = [*cautions[: MOST_CAUTIONS if news.concerns else 1], *(line.text for line in hazards.lines)]
    if not pressing:
        return [*said, paragraph(*rest)] if rest else list(said)
    # The call opens the answer when the news comes, after only a yes or a no. Later it is a reminder.
    at = int(bool(said and said[0].verdict)) if acute_concerns(news) else len(said)
    return [*said[:at], paragraph(call_now_words(history, reading), *rest, tone="urgent"), *said[at:]]


def _is_accounted_for(concern: Concern, reading: FilmReading, history: History) -> bool:
    """By the film, or by the caution of a more particular concern."""
    shown = reading.gross or any(found.finding in CONCERNS[concern].causes for found in reading.present)
    return bool(shown) or any(history.has(other) for other in _COVERED_BY.get(concern, ()))
