"""The knowledge agent: the bundled note, with PubMed or else a guarded model summary. Alike on every film."""

from agents.tutor import disclosure
from agents.tutor.messages import LookUp, Sources
from agents.tutor.writer import write
from tools.findings.bundled import FINDINGS
from tools.findings.vocabulary import name_of
from tools.teaching.notes import NOTE_CREDIT, teaching_notes
from tools.teaching.schema import Reference
from tools.text.advice import advice_in
from tools.text.prose import capitalised
from tools.text.sentences import sentences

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


def look_up(request: LookUp) -> Sources:
    return Sources(tuple(each for topic in request.topics for each in _on(topic, request)))


def _on(topic: str, request: LookUp) -> list[Reference]:
    if topic in SKILL_NOTES:
        title, text = SKILL_NOTES[topic]
        return [Reference(title=title, text=text, source=NOTE_CREDIT)]
    asked, over = topic in request.asked, request.marked.state.outcome is not None
    title, note = capitalised(name_of(topic)), teaching_notes()[topic]
    papers = [
        Reference(
            title=paper.title,
            text=disclosure.release_general(paper.snippet, topic, over),
            source=paper.source,
            url=paper.url,
        )
        for paper in (request.pubmed.articles(topic) if topic in FINDINGS else ())
        if over or disclosure.names_only(f"{paper.title}. {paper.source}", [topic])
    ]
    if not papers and asked and request.language:
        written = disclosure.whole_sentences(write(request.language, "knowledge", {"finding": name_of(topic)}))
        unadvised = " ".join(sentence for sentence in sentences(written) if not advice_in(sentence))
        if summary := disclosure.release_general(unadvised, topic, over):
            papers = [Reference(title=title, text=summary, source="Language-model summary, with no source.")]
    signs = disclosure.release_general(note.signs, topic, over)
    # An abstract seldom answers "what does it look like?"; and at the end of a case the debrief has the note.
    if signs and (asked or not (papers or over)):
        return [Reference(title=title, text=signs, source=note.credit, quoted=asked), *papers]
    return papers
