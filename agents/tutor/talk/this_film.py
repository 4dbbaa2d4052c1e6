"""Once the case is over: what it says of the thing, the device or the part of the chest that a question is about.

The question's subject chooses these, and not its aim, which is the less surely read.
"""

from collections.abc import Sequence
from dataclasses import replace

from agents.tutor.messages import Discussed
from agents.tutor.phrases import Remark, of_this_film, quote, retell, say
from agents.tutor.talk import notes
from agents.tutor.talk.boxes import sighting_under
from agents.tutor.talk.case_words import likeness, sentence_on, sentence_with
from agents.tutor.talk.things import EVERYWHERE, Thing, could_lie, finding_in, is_device, is_of, thing_meant, things_of
from agents.tutor.talk.topic import Talk
from tools.cases.key import KeyBox, Sighting
from tools.findings.devices import DEVICE_KINDS
from tools.findings.vocabulary import name_of
from tools.teaching.marking import feedback
from tools.teaching.parsing.aims import OF_A_FINDING
from tools.teaching.parsing.stems import as_asked, stems
from tools.teaching.subjects import Subject, answer_to, subjects_in, subjects_of
from tools.text.prose import listed
from tools.text.spelling import any_of, normalise

LEAST_NEW_WORDS, ON_THE_THING = 2, 0.55  # for a sentence to be worth saying after a thing's name; a cosine
THE_SAME = 0.7  # a cosine
_OF_WHAT_WAS_SHOWN = any_of(r"(?:is|are|does|do|could|should|will|would|was|what'?s) (?:it|that|they|those)")
_SEVERAL = any_of(r"and the|all|they|lines|tubes")
_OF_A_CAUSE = any_of(r"why|caus\w+|because|cos|due to")
_OF_THE_PATIENT = any_of(r"s?he|her|him")
_UNSEEN_TIP = any_of(
    r"off the film|poorly|indistinct|lost|not (?:seen|visible|shown)|traceable|high|short|probabl\w+|close to"
)
_OF_POSITION = any_of(
    r"position\w*|sitting|placed?|tip|ends?|ok|okay|alright|fine|good"
    r"|us(?:e|ing)|low|high|safe|correct\w*|far|deep|meant to be"
)
_OF_WORRY = any_of(r"worr\w+|matter\w*|anything|relevant|significan\w+|bad|important|concern\w*|problem|real|serious")


def from_the_case(talk: Talk) -> Discussed | None:
    sentence = sentence_on(talk.case, talk.with_preamble)
    return Discussed((retell(sentence),)) if sentence else None


def thing_asked_about(talk: Talk) -> Thing | None:
    """By the question's words, or else what the tutor has just pointed at."""
    turn = talk.marked.turn
    if (
        turn.pointed_at
        and talk.clause.aim not in ("next_step", "treatment")
        and (boxed := sighting_under(talk.case, turn.pointed_at[0]))
    ):
        return boxed
    if thing := thing_meant(talk.case, talk.words) or thing_meant(talk.case, talk.with_preamble):
        return thing
    if talk.aim == "show" and turn.earlier:  # "where are those small ones?"
        named = [each for each in talk.case.sightings if each.words in turn.earlier[-1].message]
        if shared := [each for each in named if len(stems(each.words) & stems(talk.words)) >= LEAST_NEW_WORDS]:
            return shared[0]
    of_the_last = _OF_WHAT_WAS_SHOWN.search(talk.words) and not _OF_THE_PATIENT.search(talk.words)
    if (
        not (of_the_last and turn.earlier)
        or talk.marked.judged
        or talk.subjects
        or talk.aim in ("structure", "device")
    ):
        return None
    return next((each for each in talk.case.sightings if [each.box.as_list()] == turn.earlier[-1].shows), None)


def about_a_sighting(talk: Talk, thing: Sighting) -> Discussed:
    """Something that is on the film, and wasn't to be found."""
    answered = _showing([thing], say(f"sighting: {thing.kind}", name=thing.words)) + _said_of(talk, thing)
    finding = finding_in(thing)
    talk = replace(talk, about=subjects_of(finding) if finding else subjects_in(thing.words))
    if finding and finding in talk.named and talk.aim == "is_it" and name_of(finding) not in thing.words:
        answered += Discussed((say("accepted as", name=name_of(finding)),))
    if general := notes.in_general(talk, [finding] if finding else []):
        return answered + general
    worried = _OF_WORRY.search(talk.words) or talk.aim in OF_A_FINDING
    if finding and _OF_A_CAUSE.search(talk.words):
        return answered + notes.on_findings(talk, [finding], "causes")
    if finding and worried:
        return answered + notes.on_findings(talk, [finding], "urgency")
    own = [each for each in subjects_in(thing.words) if each.kind != "findings" and each.title not in EVERYWHERE]
    return answered + (notes.on_subjects(talk, own) if thing.kind != "finding" else None)


def about_devices(talk: Talk, thing: Thing | None) -> Discussed | None:
    case, guessed = talk.case, [each for each in subjects_in(talk.with_preamble) if each.kind == "devices"]
    devices = [each for each in things_of(case) if is_device(each)]
    boxed = bool(thing and talk.marked.turn.pointed_at)
    if boxed and thing:
        devices, talk = [thing], replace(talk, about=subjects_in(thing.words))
    if not (guessed or thing) and talk.points_back and talk.marked.turn.sent:
        spoken = subjects_in(f"{talk.marked.turn.submission.text} {talk.marked.turn.sent[-1].text}")
        guessed = [each for each in spoken if each.kind == "devices" and any(is_of(own, each) for own in devices)][:1]
    general = notes.in_general(talk)
    if not devices:
        known = case.fully_keyed or case.devices is False
        none = say("no device" if known else "device unnamed" if case.devices else "devices unknown")
        return Discussed((none,)) + general
    meant = [each for each in devices if any(is_of(each, subject) for subject in guessed)]
    if guessed and not (meant or boxed):
        likely = [thing] if thing and is_device(thing) else devices
        return _showing(likely, say("another device", names=_listed(likely))) + general
    if thing and thing in (meant or devices) and not _SEVERAL.search(talk.words):
        meant = [thing]
    meant = meant or (devices if _SEVERAL.search(talk.words) else _with_tips(devices) or devices)
    if talk.aim in (*OF_A_FINDING, "general") and not (
        boxed or general or isinstance(meant[0], KeyBox) or _OF_POSITION.search(talk.words)
    ):
        return None
    answered = _showing(meant, say("devices", names=_listed(meant)))
    if isinstance(meant[0], KeyBox) and talk.aim in OF_A_FINDING:
        return answered + (general or notes.on_findings(talk, [meant[0].finding], talk.aim))
    if _OF_POSITION.search(talk.words) and (talk.aim == "device" or not general):
        answered += _said_of(talk, meant[0]) + Discussed(tuple(_position(talk, meant)))
        if isinstance(meant[0], Sighting) and meant[0].id in ("central_line", "port"):
            general = notes.taught(talk, [answer_to("where should the line tip be")])
    own = (each for each in subjects_in(meant[0].words) if each.kind == "devices")
    return answered + (general or notes.taught(talk, [next((each.note for each in own), None)]))


def about_a_subject(talk: Talk, subject: Subject) -> Discussed | None:
    """A part of the chest, a sign or a diagnosis. None where the case is silent on it."""
    case, asked = talk.case, as_asked(talk.with_preamble)
    there = [each for each in things_of(case) if is_of(each, subject) and could_lie(each, asked)]
    there = [each for each in there if not is_device(each)] if subject.kind != "diagnoses" else []
    remarks = [say("listed there", names=_listed(there))] if there else []
    sentence = sentence_with(case, subject.is_told_of, talk.with_preamble)
    if sentence and not (there and likeness(sentence, _listed(there)) >= THE_SAME):
        remarks.append(of_this_film(sentence))
    if subject.title == "The heart" and talk.marked.turn.facts.ctr and talk.aim != "general":
        remarks.append(retell(feedback.ratio_words(case, talk.marked.turn.facts)))
    return _showing(there, *remarks) if remarks else None


def nothing_there(talk: Talk, kind: str) -> Discussed:
    """Of a part or a sign, where the case is silent. A partial key's silence says nothing."""
    if talk.case.key and talk.case.fully_keyed and kind == "anatomy":  # a finding's name needn't say what it involves
        return Discussed((say("nothing there: but the key", key=_listed(talk.case.key)),))
    if talk.case.normal or talk.case.fully_keyed:
        return Discussed((say(f"nothing there: {kind}"),))
    return Discussed((say("nothing there: unknown", key=_listed(talk.case.key)),))


def _said_of(talk: Talk, thing: Thing) -> Discussed:
    """The case's own sentence on it, if that adds to its name and hasn't been said."""
    own = stems(normalise(thing.words))

    def adds(sentence: str) -> bool:
        words = stems(sentence)
        return len(words & own) >= min(2, len(own)) and len(words - own) >= LEAST_NEW_WORDS

    sentence = sentence_with(talk.case, adds, thing.words)
    return Discussed((quote(sentence),) if sentence and likeness(sentence, thing.words) >= ON_THE_THING else ())


def _position(talk: Talk, devices: Sequence[Thing]) -> list[Remark]:
    if any(isinstance(each, KeyBox) for each in devices):
        return [say("device misplaced")]
    doubted = any(each.id.startswith("misplaced") for each in talk.case.whole_key.of_kind("finding"))
    if not _with_tips(devices) or doubted or any(_UNSEEN_TIP.search(each.words) for each in devices):
        return []
    return [say("device not misplaced" if talk.case.fully_keyed else "device not judged")]


def _with_tips(devices: Sequence[Thing]) -> list[Thing]:
    return [
        each
        for each in devices
        if isinstance(each, KeyBox)
        or each.id == "tracheostomy"
        or (each.id in DEVICE_KINDS and DEVICE_KINDS[each.id].has_tip)
    ]


def _showing(things: Sequence[Thing], *remarks: Remark) -> Discussed:
    return Discussed(remarks, shows=tuple(thing.box for thing in things))


def _listed(things: Sequence[Thing]) -> str:
    return listed(list(dict.fromkeys(thing.words for thing in things)))
