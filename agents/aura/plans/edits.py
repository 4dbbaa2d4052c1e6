"""Counterfactuals. Each is made only on request; a doubtful request gets an offer."""

from collections.abc import Sequence
from dataclasses import replace

from agents.aura.answer import Paragraph, paragraph
from agents.aura.editing_tools import EditingTools
from agents.aura.plans.inquiry import Inquiry, Plan, call
from agents.aura.plans.presence import film_in_brief, presence
from agents.aura.reading_tools import ReadingTools
from tools.findings.vocabulary import finding_of, name_of
from tools.reporting.wording import finding_line, finding_words, names, summary_line
from tools.text.questions.request import Part


def remove(part: Part, inquiry: Inquiry) -> Plan:
    reading = yield from inquiry.read()
    findings = part.findings or ((inquiry.focus,) if inquiry.focus and part.refers_back else ())
    if not findings and part.in_box:
        look = yield from inquiry.once("See what is in your box.", ReadingTools.inspect_box)
        findings = tuple(look.findings[:1])
        if not findings:
            return [
                paragraph("I place no finding in your box, so there is nothing to remove. Name one to try anyway.")
            ]
    if not findings:
        return (yield from _normalise(part, inquiry))
    found = reading.answering(findings[0])
    if not found.asserted:
        return [paragraph(finding_line(reading, found, scored=True), "So there is nothing to remove.")]
    yield from inquiry.mark(found, outline=True)
    return [*(yield from _edit("remove", found.finding, part)), *_one_at_a_time(findings[1:])]


def _normalise(part: Part, inquiry: Inquiry) -> Plan:
    """AURA's section 3.3: a vague request gets a report first, and the report gives the prompt and the region."""
    reading = yield from inquiry.read()
    yield from call("The request names no finding, so get a report first.", ReadingTools.report)
    if not reading.present:
        return [paragraph(summary_line(reading), "Nothing is called present, so there is nothing to remove.")]
    main, *others = sorted(reading.present, key=lambda o: reading.scores.called("present").index(o.finding))
    plain = replace(main, score=None)
    prompt = f"No {finding_words(reading, plain)}"
    edited = yield from _edit("remove", main.finding, part, prompt=prompt)
    return [paragraph(finding_line(reading, main)), *edited, *_one_at_a_time([other.finding for other in others])]


def add(part: Part, inquiry: Inquiry) -> Plan:
    findings = part.findings or ((inquiry.focus,) if inquiry.focus and part.refers_back else ())
    if not findings:
        return [paragraph("Which finding shall I add, and where?")]
    return [*(yield from _edit("add", findings[0], part)), *_one_at_a_time(findings[1:])]


def _edit(action: str, finding: str, part: Part, **first: str) -> Plan:
    asked = {"finding": finding, "action": action}
    if finding_of(finding).sided and (place := " ".join(filter(None, [part.side, part.zone]))):
        first["place"] = place
    made = yield from call(
        f"Make a first candidate to {action} it, and score it.", EditingTools.make_candidate, **asked, **first
    )
    while following := made.next:
        settings = {"editor": following.editor, "strength": following.strength, "margin": following.margin}
        made = yield from call(following.reason, EditingTools.make_candidate, **asked, **settings)
    chosen = yield from call(
        "Weigh each gain against the change to the film, and ask the judge.", EditingTools.select_candidate
    )
    if chosen.image:
        yield from call("Show what changed.", EditingTools.difference_map, image=chosen.image)
    return chosen.paragraphs


def _one_at_a_time(left: Sequence[str]) -> list[Paragraph]:
    return [paragraph(f"I edit one finding at a time, so I left the {names(left)} alone.")] if left else []


def offer(part: Part, inquiry: Inquiry) -> Plan:
    """Offers an edit, where the words may or may not ask for one."""
    if not part.findings:
        said = yield from film_in_brief(inquiry)
        return [*said, paragraph("I haven't edited the film. If you want an edit, say what to remove or add.")]
    name = name_of(part.findings[0])
    if part.act == "add":
        inquiry.offers.append(f"Add a simulated {part.side or ''} {name} to this film".replace("  ", " "))
    else:
        inquiry.offers.append(f"Show this film without the {name}")
    said = yield from presence(replace(part, form="open", in_box=False), inquiry)
    wanted = "with" if part.act == "add" else "without"
    return [*said, paragraph(f"I haven't changed the film. Do you want a simulated version {wanted} the {name}?")]


def show_withheld(part: Part, inquiry: Inquiry) -> Plan:
    return (yield from call("Show the nearest miss, under its warning.", EditingTools.show_withheld)).paragraphs


def variation(part: Part, inquiry: Inquiry) -> Plan:
    listing = yield from call("See how many images exist, for a fresh seed.", ReadingTools.list_images)
    seed = len(listing.handles)
    return (
        yield from call("Make a low-strength variation and classify it.", EditingTools.variation, seed=seed)
    ).paragraphs


def difference(part: Part, inquiry: Inquiry) -> Plan:
    return (yield from call("Subtract the original from the edit.", EditingTools.difference_map)).paragraphs


def images(part: Part, inquiry: Inquiry) -> Plan:
    return (yield from call("List the images.", ReadingTools.list_images)).paragraphs
