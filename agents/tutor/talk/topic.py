"""One thing that the learner has asked, with what it may refer back to."""

from dataclasses import dataclass
from functools import cached_property

from agents.tutor.messages import CaseShelf, Marked
from tools.cases.case import Case
from tools.film.geometry import Box
from tools.findings.vocabulary import same_family, urgency_rank
from tools.teaching.answer_search import ANSWERS, SURELY_ANSWERS, Found, nearest_answers
from tools.teaching.case_answers import CaseAnswer, answers_of
from tools.teaching.parsing.aims import Aim
from tools.teaching.parsing.clauses import Clause
from tools.teaching.parsing.stems import as_asked, stems
from tools.teaching.subjects import Kind, Subject, findings_named, subjects_in, subjects_of, without_subjects
from tools.text.spelling import any_of

SURE_OF_THE_AIM = 0.6
TURNS_REMEMBERED = 1
_POINTS_BACK = any_of(
    r"it|its|that|thats|this(?! (?:film|one|case|patient|man|lady))|those|these|they|them|the (?:tip|position|end)"
)
_OF_A_DEVICE = any_of(r"tips?|tubes?|lines?|use|using")
_IS_THERE_ANY = any_of(r"(?:is|was) there (?:any|one)(?= on| here| in|\W*$)|(?:have|got) (?:that|one|any)\W*$")
_ALARMING = any_of(r"tearing|ripping|shock\w*|hypotensive|hypoxic|desat\w*|stridor|septic|worse|deteriorat\w+")
_SENDS_HOME = any_of(r"(?:can|could|may) (?:\w+ )?(?:go home|be discharged|be treated at home)")
_OF_THIS_CASE = any_of(r"here|this (?:film|one|x ?ray|cxr|patient|case)|on this|s?he|shes|hes|his|her|him")
_OF_ANY_FILM = any_of(
    r"how (?:\w+ ){0,2}(?:i|you|u|we|to)|what(?:'?s| is| are) (?:an?|meaning)|means?|meaning",
    r"usually|normally|typically|what an? .* is|can (?:you|u|we) (?:see|tell|diagnose)(?! me)|(?:does|can) an?",
    r"in general|should (?:\w+ ){1,4}(?:be|sit|end|lie)|difference|same as|define|if (?:it|there) (?:was|were|had)",
)


@dataclass(frozen=True)
class Talk:
    marked: Marked
    clause: Clause
    shelf: CaseShelf
    about: tuple[Subject, ...] = ()  # what it is known to be about, from the film

    @property
    def case(self) -> Case:
        return self.marked.turn.case

    @property
    def over(self) -> bool:
        return self.marked.state.outcome is not None

    @property
    def words(self) -> str:
        return self.clause.words

    @property
    def aim(self) -> Aim:
        return self.clause.aim

    @property
    def sure(self) -> bool:
        return self.clause.probability >= SURE_OF_THE_AIM

    @property
    def gives_way(self) -> bool:
        """Whether a stored answer is likelier to be what is wanted than an answer to the aim."""
        if self.stored is None:
            return False
        return not self.sure or (self.aim == "patient" and self.stored.sure and not _OF_THIS_CASE.search(self.words))

    @property
    def by_aim(self) -> bool:
        """Whether the aim alone may choose the answer. A long question is seldom just what its aim suggests."""
        plain = self.sure or not self.clause.asks or len(stems(as_asked(without_subjects(self.words)))) <= 2
        return plain and not self.gives_way

    @property
    def of_any_film(self) -> bool:
        """Whether it asks how things are in general, and not how they are here."""
        return bool(_OF_ANY_FILM.search(self.words)) and not _OF_THIS_CASE.search(self.words)

    @property
    def before(self) -> Clause | None:
        earlier = [each for each in self.marked.heard.said.clauses if each.span[1] <= self.clause.span[0]]
        return earlier[-1] if earlier else None

    @property
    def follows_a_reply(self) -> bool:
        return bool(self.marked.judged and self.before in self.marked.judged.clauses)

    @cached_property
    def preamble(self) -> str:
        """The clause before, where this one leans on it: "there's a bump on the dome. is that anything?"."""
        if self.before is None or self.follows_a_reply or self.before.aim == "thanks":
            return ""
        incomplete = not subjects_in(self.words) and len(stems(as_asked(self.words))) <= 1
        points_back = bool(_POINTS_BACK.search(self.words))
        leans = incomplete and points_back if self.before.aim in ("complaint", "aside") else incomplete or points_back
        return self.before.words if leans else ""

    @property
    def lead_up(self) -> str:
        """What was told just before, which the search weighs whether or not this clause leans on it."""
        told = self.before and self.before.aim in ("statement", "aside", "normal", "dispute")
        if self.before and self.follows_a_reply and self.marked.turn.state.pending:
            return f"{self.marked.turn.state.pending.ask} {self.before.words}".strip()
        return self.before.words if self.before and told else self.preamble

    @property
    def with_preamble(self) -> str:
        return f"{self.preamble} {self.words}".strip()

    @cached_property
    def named(self) -> list[str]:
        """The findings in this clause, or those just spoken of where it asks "is there any here?"."""
        sent = self.marked.turn.sent
        if sent and _IS_THERE_ANY.search(self.words) and not subjects_in(self.words):
            return findings_named(sent[-1].text)
        return findings_named(self.words)

    @cached_property
    def subjects(self) -> tuple[Subject, ...]:
        """Those in this clause, or else in its preamble."""
        return subjects_in(self.words) or subjects_in(self.preamble)

    def of_kind(self, *kinds: Kind) -> list[Subject]:
        return [each for each in self.subjects if each.kind in kinds]

    @property
    def points_back(self) -> bool:
        """Whether its subject is in an earlier turn."""
        return not self.subjects and bool(_POINTS_BACK.search(self.words))

    @property
    def settled(self) -> list[str]:
        """The findings that the learner knows to be on the film."""
        if self.over:
            return list(self.case.findings)
        return [known.named_as for known in self.marked.state.lesions if known.named_as]

    @property
    def gravest(self) -> list[str]:
        """Those findings, the most urgent first, and one of each family."""
        ranked = sorted(self.settled, key=urgency_rank)
        return [each for at, each in enumerate(ranked) if not any(same_family(each, other) for other in ranked[:at])]

    @cached_property
    def spoken_of(self) -> tuple[Subject, ...]:
        """What "it" may stand for, the likeliest first. While the case is open, that never comes from the key."""
        turn, near = self.marked.turn, (*self.about, *subjects_in(self.with_preamble))
        texts = [turn.submission.text, *(sent.text for sent in turn.sent[::-1][:TURNS_REMEMBERED])]
        if turn.state.pending:
            texts.append(turn.state.pending.ask)
        if self.over:
            boxed = (thing for box in turn.pointed_at for thing in self.case.whole_key.at(box)[:1])
            texts += [thing.words for thing in (*boxed, *self.case.key)]
            texts += [each.words for each in self.case.whole_key.of_kind("device") if _OF_A_DEVICE.search(self.words)]
        # Once the key is shown, a wrong guess is no longer the subject.
        earlier = (each for text in texts for each in subjects_in(text) if each.kind != "findings" or not self.over)
        return tuple(dict.fromkeys((*near, *subjects_of(*self.settled), *earlier)))

    @property
    def own_answers(self) -> tuple[CaseAnswer, ...]:
        """They give the case away, so there are none until it is over."""
        return answers_of(self.case) if self.over else ()

    @cached_property
    def nearest(self) -> list[Found]:
        """The stored answers that come nearest, the best first, however poor. One that has just failed gives way."""
        if not ((self.clause.asks or self.over) and self.marked.state.options.uses("knowledge")):
            return []
        found = nearest_answers(self.words, self.spoken_of, self.lead_up, self.own_answers)
        if _ALARMING.search(self.marked.turn.submission.text.lower()):  # a near miss must not send that patient home
            found = [each for each in found if not _SENDS_HOME.search(each.note.text)]
        if self.marked.turn.earlier and any(each.aim == "complaint" for each in self.marked.heard.said.clauses):
            others = [each for each in found if each.note.text not in self.marked.turn.earlier[-1].message]
            return others if others and others[0].score >= ANSWERS else found
        return found

    @property
    def stored(self) -> Found | None:
        """What is only told, and asks nothing, gets an answer only if one is surely on that point."""
        least = ANSWERS if self.clause.asks else SURELY_ANSWERS
        return next((each for each in self.nearest if each.score >= least), None)

    @cached_property
    def last_named(self) -> list[str]:
        """The findings in this clause, or else the latest that the learner has spoken of."""
        turn = self.marked.turn
        texts = (self.words, turn.submission.text, *(sent.text for sent in reversed(turn.sent)))
        return next(filter(None, map(findings_named, texts)), [])

    @property
    def missed_boxes(self) -> list[Box]:
        """The learner's boxes that were on no finding that they had to find, the latest last."""
        state, turn = self.marked.state, self.marked.turn
        drawn = [corners for sent in (*turn.sent, turn.submission) for corners in sent.boxes]
        missed = [Box(*corners) for corners in drawn if corners in (*state.aside_boxes, *state.wrong_boxes)]
        return list(dict.fromkeys([*missed, *turn.pointed_at]))
