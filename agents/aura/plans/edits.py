"""Counterfactuals. Each is made on request, or to answer a "why"; a doubtful request gets an offer."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from agents.aura.answer import Paragraph, paragraph
from agents.aura.editing_tools import EditingTools
from agents.aura.plans.inquiry import Inquiry, Plan, Steps, call
from agents.aura.plans.presence import film_in_brief, presence
from agents.aura.reading_tools import ReadingTools
from agents.aura.region_tools import RegionTools
from agents.aura.results import EditResult
from agents.aura.sign_tools import SignTools
from tools.counterfactual.additions.catalogue import ADDITIONS
from tools.findings.bundled import FINDINGS
from tools.findings.vocabulary import finding_of, name_of
from tools.reporting.wording import finding_line, finding_words, names, summary_line
from tools.text.additions import read_addition
from tools.text.prose import listed
from tools.text.questions.request import Part


def remove(part: Part, inquiry: Inquiry) -> Plan:
    reading = yield from inquiry.read()
    findings = part.findings or ((inquiry.focus,) if inquiry.focus and part.refers_back else ())
    if part.in_box:
        return (yield from _remove_boxed(findings, part, inquiry))
    if not findings:
        return (yield from _normalise(part, inquiry))
    found = reading.answering(findings[0])
    if not found.asserted:
        nothing = "So there is nothing to remove. If you see it, box it and ask again."
        return [paragraph(finding_line(reading, found, scored=True), nothing)]
    yield from inquiry.mark(found)
    real = yield from real_counterfactual(found.finding, inquiry)
    return [*real, *(yield from _edit("remove", found.finding, part)), *_one_at_a_time(findings[1:])]


def _remove_boxed(findings: Sequence[str], part: Part, inquiry: Inquiry) -> Plan:
    """What the user has boxed is always tried, under the same checks, whether or not the classifier calls it."""
    if not findings:
        look = yield from inquiry.once("See what is in your box.", RegionTools.inspect_box)
        findings = look.findings[:1]
    if findings:
        return [*(yield from _edit("remove", findings[0], part)), *_one_at_a_time(findings[1:])]
    for finding in ("mass", "infiltration"):  # as a lump, and failing that as a patch
        chosen = yield from search("remove", finding, part)
        if chosen.image:
            break
    return [paragraph("I call no finding in your box, but I have tried to lift its shadow."), *chosen.paragraphs]


def real_counterfactual(finding: str, inquiry: Inquiry) -> Plan:
    """A prior from before the finding appeared is better than any edit."""
    if not inquiry.has_prior:
        return []
    shown = yield from inquiry.once("Look for it on the prior.", SignTools.show_prior_without, finding=finding)
    return shown.paragraphs if shown.figure else []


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
    asked = read_addition(part.text)
    if asked.undrawn:
        return [paragraph(f"I can't draw {asked.undrawn}, so I haven't changed the film.")]
    kind = asked.kind or ("tension_pneumothorax" if part.tension else "")
    if not (kind or findings):
        unknown = f"I can't draw {listed(part.not_assessed)}." if part.not_assessed else ""
        return [paragraph(unknown, "Which finding shall I add, and where?")]
    if not kind and findings[0] == "atelectasis":
        kind = f"{part.zone or 'lower'}_lobe_collapse"
    size: str | None = part.size
    if asked.more and not kind and (found := (yield from inquiry.read()).answering(findings[0])).state == "present":
        findings, size = (found.finding, *findings[1:]), "more"
    shown = ADDITIONS[kind].findings if kind else findings[:1]
    left = [finding for finding in findings if finding not in shown and finding in FINDINGS]
    said = yield from _edit("add", kind or findings[0], part, **({"size": size} if size else {}))
    if part.not_assessed and not kind:
        said.append(paragraph(f"I can't draw {listed(part.not_assessed)}, so that is left out."))
    return [*said, *_one_at_a_time(left)]


def _edit(action: str, finding: str, part: Part, **first: Any) -> Plan:
    return (yield from search(action, finding, part, **first)).paragraphs


def search(action: str, finding: str, part: Part, **first: Any) -> Steps[EditResult]:
    """Makes candidates for as long as the search suggests another, and then chooses."""
    asked = {"finding": finding, "action": action}
    if finding_of(finding).sided or finding in ADDITIONS:
        first |= {"place": place} if (place := " ".join(filter(None, [part.side, part.zone]))) else {}
    if part.count:
        first["count"] = part.count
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
    return chosen


def _one_at_a_time(left: Sequence[str]) -> list[Paragraph]:
    return [paragraph(f"I edit one finding at a time, so I left the {names(left)} alone.")] if left else []


def offer(part: Part, inquiry: Inquiry) -> Plan:
    """Offers an edit, where the words may or may not ask for one."""
    if part.act == "add" and (addition := ADDITIONS.get(read_addition(part.text).kind)):
        side = f", on the {part.side}" if part.side in addition.sides else ""
        inquiry.offers.append(f"Add a simulated {addition.name} to this film{side}")
        return [paragraph(f"I haven't changed the film. Do you want a simulated version with the {addition.name}?")]
    if part.refers_back and not part.findings and inquiry.focus:
        part = replace(part, findings=(inquiry.focus,))
    if not part.findings:
        said = yield from film_in_brief(inquiry)
        return [*said, paragraph("I haven't edited the film. If you want an edit, say what to remove or add.")]
    name = name_of(part.findings[0])
    if part.findings[0] not in inquiry.editable.get(part.act, ()):
        return (yield from presence(replace(part, form="open", in_box=False), inquiry))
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
