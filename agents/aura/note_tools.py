"""The tools that need no film. Their docstrings are what a language model is told about them."""

from agents.aura.answer import paragraph
from agents.aura.results import NoteSearchResult, ToolResult
from tools.errors import InputError
from tools.findings.vocabulary import finding_id, name_of
from tools.teaching.answer_search import find_answer
from tools.teaching.note_search import search_notes
from tools.teaching.notes import TeachingNote, teaching_notes
from tools.teaching.subjects import subjects_of

BACKEND = "teaching notes"
_HEADINGS = {"signs": "Signs", "differential": "Differential", "urgency": "Urgency", "next_step": "Next step"}


class NoteTools:
    def teaching_note(self, finding: str, topic: str = "all") -> ToolResult:
        """General signs, differential, urgency and next step for a finding.

        Args:
            finding: its name
            topic: "signs", "differential", "urgency", "next_step", or "plain" for a patient.
        """
        if topic not in (*_HEADINGS, "plain", "all"):
            raise InputError(f"The topics are: {', '.join(_HEADINGS)} and plain.")
        finding = finding_id(finding)
        note = teaching_notes().get(finding, TeachingNote())
        headed = [
            f"{heading}: {words}"
            for field, heading in _HEADINGS.items()
            if topic in (field, "all") and (words := getattr(note, field))
        ]
        said = [note.plain] if topic == "plain" else headed
        if not any(said):
            return ToolResult(f"I have no note on that for {name_of(finding)}.", BACKEND)
        return ToolResult.saying(paragraph(*said), paragraph(note.credit, tone="aside"), backend=BACKEND)

    def search_notes(self, question: str, finding: str = "") -> NoteSearchResult:
        """Looks up a general question, a sign or a technique in the teaching notes.

        Args:
            question: a general one.
            finding: its name
        """
        stored = find_answer(question, subjects_of(finding_id(finding)) if finding else ())
        topics = [stored.note] if stored else search_notes(question, most=1)
        if not topics:
            return NoteSearchResult("I have no note on that.", BACKEND, found=False)
        said = paragraph(f"{topics[0].title.rstrip('?')}: {topics[0].text}"), paragraph(topics[0].credit, tone="aside")
        return NoteSearchResult.saying(*said, found=True, backend=BACKEND)
