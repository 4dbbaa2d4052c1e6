"""Once the case is over: whether a finding is on this film, and why it isn't another."""

from agents.tutor.messages import Discussed
from agents.tutor.phrases import Remark, retell, say
from agents.tutor.talk import notes
from agents.tutor.talk.case_words import sentence_on
from agents.tutor.talk.topic import Talk
from tools.cases.similarity import example_of
from tools.findings.vocabulary import finding_of, is_kind_of, name_of, same_family
from tools.reporting.wording import names
from tools.teaching.background import note_on
from tools.teaching.marking import feedback
from tools.teaching.notes import contrast
from tools.text.prose import listed
from tools.text.spelling import any_of

_UNSEEN = any_of(r"still|not show\w*|hid\w+|miss\w*|early|tiny|occult")
_CANCER = any_of(r"cancer\w*|malignan\w+|benign")


def not_keyed(talk: Talk) -> list[str]:
    """The findings that the learner names, and that weren't theirs to find."""
    return [name for name in talk.named if not any(is_kind_of(own, name) for own in talk.case.findings)]


def is_it(talk: Talk) -> Discussed:
    case = talk.case
    if case.key and (_CANCER.search(talk.words) or not talk.named):
        return _of_a_cause(talk)
    if not case.key and (not talk.named or _UNSEEN.search(talk.words)):
        return Discussed((say("normal, so nothing next"),))
    if not_keyed(talk):
        return why_not(talk)
    keyed = [entry for entry in case.key if any(is_kind_of(entry.finding, name) for name in talk.named)]
    words = listed(entry.words for entry in keyed)
    return Discussed((say("it is", key=words),), shows=tuple(entry.box for entry in keyed))


def why_not(talk: Talk) -> Discussed:
    case = talk.case
    if others := not_keyed(talk):
        return _contrasted(talk, others[0])
    if note := notes.on_the_question(talk):
        return note
    tried = [name for name in talk.marked.state.ever_stated if name not in case.findings]
    if tried and not talk.named and not sentence_on(case, talk.words):
        return _contrasted(talk, tried[-1])
    own = sentence_on(case, talk.words) or case.description
    differential = notes.on_findings(talk, case.findings, "differential") or Discussed()
    return Discussed((retell(own),) if own else () if case.key else (say("read as normal"),)) + differential


def _of_a_cause(talk: Talk) -> Discussed:
    """Tuberculosis, cancer and heart failure are diagnoses, which no key holds."""
    case = talk.case
    if own := sentence_on(case, talk.words):
        return Discussed((retell(own),))
    impression = [say("with this history", text=case.report.impression)] if case.report else []
    causes = notes.on_the_question(talk) if not talk.named else None
    causes = causes or notes.on_findings(talk, case.findings, "causes") or Discussed()
    return Discussed((say("a film cannot prove"), *impression)) + causes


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


def _contrasted(talk: Talk, other: str) -> Discussed:
    turn, case = talk.marked.turn, talk.case
    remarks = [_standing(talk, other)]
    if difference := next(filter(None, (contrast(finding, other) for finding in case.findings)), None):
        remarks.append(retell(difference))
    elif signs := note_on(other, "signs"):
        remarks.append(say("signs of", name=name_of(other), text=signs.text))
    if own := sentence_on(case, talk.words):
        remarks.append(retell(own))
    else:
        for lesion, known in zip(turn.lesions, turn.facts.lesions, strict=True):
            if place := feedback.place_words(known):
                remarks.append(say("place, once", names=names(lesion.names, "or"), place=place))
    if finding_of(other).of_heart and turn.facts.ctr:
        remarks.append(retell(feedback.ratio_words(case, turn.facts)))
    pool = [*talk.shelf.samples(), *talk.shelf.tutor_cases()]
    erect = [each for each in pool if each.view == "PA"]  # a portable film seldom shows a sign at its plainest
    example = example_of(other, case, erect) or example_of(other, case, pool)
    if example is None:
        return Discussed(tuple(remarks))
    return Discussed(tuple(remarks), done=(say("film beside", name=name_of(other)),), beside=example.id)
