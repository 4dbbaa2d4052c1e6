"""Once the case is over: whether a finding is on this film, and why it isn't another."""

from agents.tutor.messages import Discussed
from agents.tutor.phrases import Remark, of_this_film, retell, say
from agents.tutor.talk import notes
from agents.tutor.talk.case_words import sentence_with
from agents.tutor.talk.things import could_lie
from agents.tutor.talk.topic import Talk
from tools.cases.similarity import example_of
from tools.findings.vocabulary import finding_of, is_kind_of, name_of, same_family
from tools.reporting.wording import names
from tools.teaching.marking import feedback
from tools.teaching.notes import contrast_topic
from tools.teaching.parsing.stems import as_asked
from tools.text.prose import listed
from tools.text.spelling import any_of

_UNSEEN = any_of(r"still|not show\w*|hid\w+|miss\w*|early|tiny|occult|exclude\w*|rules? out")


def not_keyed(talk: Talk) -> list[str]:
    """The findings that the learner names, and that weren't theirs to find."""
    return [name for name in talk.named if not any(is_kind_of(own, name) for own in talk.case.findings)]


def is_it_there(talk: Talk) -> Discussed:
    """Of the findings that the question names."""
    case, others = talk.case, not_keyed(talk)
    if case.normal and _UNSEEN.search(talk.words):
        return notes.on_the_question(talk) or Discussed((say("normal, so nothing next"),))
    keyed = [entry for entry in case.key if any(is_kind_of(entry.finding, name) for name in talk.named)]
    answered = Discussed(tuple(_standing(talk, other) for other in others[: notes.MOST_NOTES]))
    if keyed:
        there = [entry for entry in keyed if could_lie(entry, as_asked(talk.words))]
        phrase = "it is" if there else "it is elsewhere"
        words = listed(entry.words for entry in there or keyed)
        answered += Discussed((say(phrase, key=words),), shows=tuple(entry.box for entry in there or keyed))
    if keyed and talk.aim == "others":
        answered += Discussed((say("key is complete" if case.fully_keyed else "key is partial"),))
    adds = talk.stored and (talk.stored.sure or talk.stored.of_a_finding)
    return answered + (notes.on_the_question(talk) if adds else notes.difference(talk))


def why_not(talk: Talk, other: str) -> Discussed:
    """With a film of the other finding beside this one."""
    turn, case = talk.marked.turn, talk.case
    difference = next(filter(None, (contrast_topic(finding, other) for finding in case.findings)), None)
    surely = notes.on_the_question(talk) if talk.stored and talk.stored.sure else None
    told = surely or notes.taught(talk, [difference]) or notes.on_findings(talk, [other], "signs")
    answered = Discussed((_standing(talk, other),)) + told
    remarks = [
        say("place, once", names=names(lesion.names, "or"), place=place)
        for lesion, known in zip(turn.lesions, turn.facts.lesions, strict=True)
        if (place := feedback.place_words(known)) and not case.description
    ]
    if finding_of(other).of_heart and turn.facts.ctr:
        remarks.append(retell(feedback.ratio_words(case, turn.facts)))
    elif case.key and (own := sentence_with(case, bool, f"{names(case.findings)} {talk.words}")):
        remarks.append(of_this_film(own))
    answered += Discussed(tuple(remarks))
    pool = [*talk.shelf.samples(), *talk.shelf.tutor_cases()]
    erect = [each for each in pool if each.view == "PA"]  # a portable film seldom shows a sign at its plainest
    example = example_of(other, case, erect) or example_of(other, case, pool)
    if example is None:
        return answered
    return answered + Discussed(done=(say("film beside", name=name_of(other)),), beside=example.id)


def _standing(talk: Talk, other: str) -> Remark:
    case, name = talk.case, name_of(other)
    if seen := [each.words for each in case.whole_key.of_kind("finding") if is_kind_of(each.id, other)]:
        return say("also there", names=listed(seen))
    if other in case.unboxed:
        return say("reported too", names=name)
    if any(same_family(other, finding) and not finding_of(other).parent for finding in case.findings):
        return say("would have counted", name=name)
    if case.normal or case.fully_keyed:
        return say("not on this film", name=name)
    return say("not in the key", name=name, names=names(case.findings))
