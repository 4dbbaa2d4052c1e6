"""The knowledge agent: PubMed, else a guarded model summary, else the bundled note. It answers alike on every film."""

from agents.tutor import disclosure
from agents.tutor.turn import Turn
from agents.tutor.writer import write
from tools.findings.vocabulary import FINDINGS, name_of
from tools.teaching.notes import NOTE_CREDIT, teaching_notes
from tools.teaching.schema import Reference
from tools.vision.wording import capitalised

SKILL_NOTES = {
    "localisation": (
        "Marking a finding",
        (
            "Compare each part of the film with its partner on the other side. "
            "Box only what differs, and keep the box snug."
        ),
    ),
    "normals": (
        "Calling a film normal",
        (
            "Vessels seen end on, crossing ribs and breast shadows all mimic disease. "
            "Call it only if you can trace its edge."
        ),
    ),
    "search": (
        "Searching a film",
        "Any order will do, but finish it: most of what is missed was never looked at, or only in passing.",
    ),
}


def run(turn: Turn) -> str:
    if "knowledge" in turn.routes:
        terms = [Reference(title=term, text=text, source=NOTE_CREDIT) for term, text in turn.said.terms.items()]
        turn.reply.references = terms + [reference for topic in turn.topics for reference in _references(turn, topic)]
    return f"{len(turn.reply.references)} references"


def _references(turn: Turn, topic: str) -> list[Reference]:
    if topic not in FINDINGS:
        return [Reference(title=SKILL_NOTES[topic][0], text=SKILL_NOTES[topic][1], source=NOTE_CREDIT)]
    title, asked = capitalised(name_of(topic)), topic in turn.said.asked_about
    papers = [
        Reference(
            title=paper.title,
            text=disclosure.release_general(paper.snippet, topic, turn),
            source=paper.source,
            url=paper.url,
        )
        for paper in turn.services.pubmed.articles(topic)
        if turn.state.outcome or disclosure.names_only(f"{paper.title}. {paper.source}", [topic])
    ]
    if not papers and (
        summary := disclosure.release_general(write(turn, "knowledge", {"finding": name_of(topic)}), topic, turn)
    ):
        return [Reference(title=title, text=summary, source="Language-model summary, with no source.")]
    note = Reference(
        title=title, text=disclosure.release_general(teaching_notes()[topic].signs, topic, turn), source=NOTE_CREDIT
    )
    # An abstract seldom answers "what does it look like?"; and at the end of a case the debrief has the note.
    return [note, *papers] if asked or not (papers or turn.state.outcome) else papers
