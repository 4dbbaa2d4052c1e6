"""A language model's answer: checked, sent back once if it is flagged, and finished by rule."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar

from smolagents import Tool

from agents.aura.answer import Answer, Paragraph, paragraph
from agents.aura.editing_tools import EditingTools
from agents.aura.patient_tools import PatientTools
from agents.aura.planner import add_urgent, is_about_devices, plan_answer, rehearse
from agents.aura.plans import devices, general
from agents.aura.plans.inquiry import GaveUpError, Inquiry, Plan, Steps, call
from agents.aura.prose import advised, read_prose
from agents.aura.results import AdviceResult, EditResult, FailedResult
from agents.aura.toolbox import Toolbox
from agents.aura.verify import YES_OR_NO, Claim, Context, ToolEvidence, verify
from agents.aura.workspace import EDIT, FILM, PRIOR, Workspace
from tools.findings.vocabulary import one_shadow
from tools.language import whole_characters
from tools.text.questions.request import EDITS, OF_A_FILM, Act, Part, Request
from tools.text.spelling import is_english

LONGEST_ANSWER = 4000  # characters, of a language model's answer and of its background
# No Observation can verify urgency or treatment. The rest of these need no thought.
BY_RULE: tuple[Act, ...] = ("urgency", "tension", "treatment", "thanks", "original", "about_edit")


def is_for_the_model(part: Part) -> bool:
    return part.act not in BY_RULE and part.subject != "lateral"


class FinalAnswer(Tool):
    name = "final_answer"
    description = "Gives your answer."
    inputs: ClassVar[dict[str, Any]] = {
        "answer": {"type": "any", "description": "about this film, from the tools; it is checked."},
        "background": {"type": "any", "description": "general knowledge; it is shown as unchecked.", "nullable": True},
    }
    output_type = "any"

    def forward(self, answer: Any, background: Any = "") -> dict[str, str]:
        answer = answer.get("summary", answer) if isinstance(answer, dict) else answer
        said = {"answer": answer, "background": background or ""}
        return {name: whole_characters(str(words)).strip()[:LONGEST_ANSWER] for name, words in said.items()}


class Review:
    def __init__(
        self,
        request: Request,
        space: Workspace,
        toolbox: Toolbox,
        inquiry: Callable[[], Inquiry],
        earlier: ToolEvidence,
    ) -> None:
        self.sent_back = False
        self._request, self._space, self._toolbox = request, space, toolbox
        self._inquiry, self._earlier = inquiry, earlier
        self._parts = [part for part in request.parts if is_for_the_model(part)]
        self._in_english = True
        self._planned: dict[Part, Answer] = {}

    @property
    def context(self) -> Context:
        closed = [part for part in self._parts if part.closed and part.act in (*OF_A_FILM, "change")]
        verdicts = {self._plan_for(part).verdict for part in closed}
        if len(closed) < len(self._parts):  # nothing here says what a yes or a no to the others would mean
            verdicts |= {"yes", "no"}
        subjects = {part.subject for part in self._parts}
        image = PRIOR if "prior" in subjects else EDIT if "edit" in subjects or self._request.edits else FILM
        # A model may repeat the user's words, but not those that ask what the film shows.
        told = [part.text for part in self._parts if part.act not in (*OF_A_FILM, "change")]
        told.append(self._advice)
        told += re.findall(r"\d+(?:\.\d+)?", self._request.text) if self._request.told else []
        return Context(
            verdicts, " ".join([self._space.history.text, self._request.history, *told]), self._in_english, image
        )

    @cached_property
    def _advice(self) -> str:
        """What the rules recommend, which a model may say whether or not it asked them."""
        advice = self._toolbox.peek(PatientTools.next_steps.__name__)
        return " ".join(each.words for each in advice.advised) if isinstance(advice, AdviceResult) else ""

    def _flagged(self, final: dict[str, str]) -> list[Claim]:
        self._in_english = is_english(final["answer"])
        checked = verify(Answer(read_prose(final["answer"])), self._evidence(), context=self.context)
        return [claim for each in checked for claim in each.claims if claim.unsupported]

    def check(self, final: dict[str, str]) -> None:
        """Raises the flags, the first time that there are any."""
        if self.sent_back:
            return
        barred = advised(final["answer"], final["background"])
        faults = [
            f'"{claim.text}": no tool result supports {", or ".join(claim.unsupported)}.'
            for claim in self._flagged(final)
        ]
        if faults := faults + [f'"{each}": treatment and reassurance are left out.' for each in barred]:
            self.sent_back = True
            mend = "Call a tool that shows it, move it to background if it is general, or drop it. Then answer again."
            raise ValueError(" ".join([*faults, mend]))

    def finish(self, final: dict[str, str], inquiry: Inquiry) -> Steps[Answer]:
        """Does what the model left undone, and adds what only the rules may say."""
        faulty = self._flagged(final)
        said = list(read_prose(final["answer"], final["background"], {c.text for c in faulty if c.unaccounted}))
        flagged = bool(faulty) or not any(each.tone == "modelled" for each in said)
        added = yield from self._edits(inquiry)
        yield from self._mark(said, inquiry)
        added += yield from self._unread(inquiry)
        owed = [part for part in self._parts if self._is_owed(part, said, flagged)]
        if owed:
            own = yield from plan_answer(replace(self._request, parts=tuple(owed), question_back=None), inquiry)
            added += [paragraph("From the tools alone:" if flagged else ""), *own.paragraphs]
        if by_rule := [part for part in self._request.parts if not is_for_the_model(part) and part.act != "thanks"]:
            ruled = yield from plan_answer(replace(self._request, parts=tuple(by_rule), question_back=None), inquiry)
            added += ruled.paragraphs
        verdicts = {
            self._plan_for(part).verdict
            for part in self._request.parts
            if part.closed and part.act in (*OF_A_FILM, "change", "urgency")
        }
        paragraphs = sorted(
            dict.fromkeys(each for each in (*said, *added) if each.lines), key=lambda each: each.tone == "background"
        )
        answer = Answer(tuple(paragraphs), verdicts.pop() if len(verdicts) == 1 else None, tuple(inquiry.offers))
        return (yield from add_urgent(answer, self._request, inquiry))

    def _evidence(self) -> ToolEvidence:
        return [*self._earlier, *((None, result) for _, result in self._toolbox.log)]

    def _plan_for(self, part: Part) -> Answer:
        """The planner's answer, worked out unseen. It asks no other model."""
        if part not in self._planned:
            inquiry = replace(self._inquiry(), has_answerer=False)
            alone = replace(self._request, parts=(part,), question_back=None)
            self._planned[part] = rehearse(plan_answer(alone, inquiry), self._toolbox)
        return self._planned[part]

    def _is_owed(self, part: Part, said: list[Paragraph], flagged: bool) -> bool:
        """Whether the planner's answer must stand beside the model's. One that the planner is unsure of never does."""
        if part.act in EDITS:
            return part.unsure
        if part.unsure or part.act in ("unknown", "not_assessed", "help", "teach"):
            return False
        if flagged or part.act in ("why", "sign"):  # these are answered with pictures
            return True
        if not (part.closed and part.act in (*OF_A_FILM, "change") and (verdict := self._plan_for(part).verdict)):
            return False
        lines = [line for each in said if each.tone == "modelled" for line in each.lines]
        leads = {found[1].lower() for line in lines if (found := YES_OR_NO.match(line.text))}
        stated = [claim.finding for line in lines for claim in line.claims]
        named = part.findings and all(any(one_shadow(each, other) for other in stated) for each in part.findings)
        hedged = verdict == "uncertain" and lines[0].text.lower().startswith(
            ("uncertain", "possibl", "not sure", "maybe")
        )
        return not (verdict in leads or hedged or (named and part.act == "presence"))

    def _edits(self, inquiry: Inquiry) -> Plan:
        """An edit that was asked for is made, chosen and judged, and its caveat stands in the tool's own words."""
        asked = tuple(part for part in self._parts if part.edits)
        if not any(isinstance(result, EditResult) for _, result in self._toolbox.log) and asked:
            if any(name == "variation" for name, _ in self._toolbox.log):
                return []
            return list((yield from plan_answer(replace(self._request, parts=asked), inquiry)).paragraphs)
        if self._space.search and self._space.search.candidates:
            try:
                yield from call("Choose the best candidate, and ask the judge.", EditingTools.select_candidate)
            except GaveUpError as reason:
                return [paragraph(str(reason))]
        chosen = [result for name, result in self._toolbox.log if name in ("select_candidate", "show_withheld")]
        return [each for result in chosen if not isinstance(result, FailedResult) for each in result.paragraphs]

    def _mark(self, said: list[Paragraph], inquiry: Inquiry) -> Steps[None]:
        claimed = [claim.finding for each in said for claim in each.claims if claim.asserted]
        if claimed and inquiry.readable and self.context.image != PRIOR:
            try:
                reading = yield from inquiry.read()
                for found in dict.fromkeys(map(reading.answering, claimed)):
                    yield from inquiry.mark(found)
            except GaveUpError:
                return

    def _unread(self, inquiry: Inquiry) -> Plan:
        """Every answer of a vision model is shown under its name. Without one, what no tool reads is named."""
        heard = [each for _, result in self._toolbox.log if result.quotes for each in result.paragraphs]
        for part in self._parts if not heard else ():
            if part.act == "not_assessed" or (part.not_assessed and part.act != "add"):
                read_here = is_about_devices(part) and inquiry.readable
                heard += yield from (devices.devices if read_here else general.unread)(part, inquiry)
        return heard
