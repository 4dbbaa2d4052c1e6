"""What the reader took from a text, and what it couldn't read."""

from dataclasses import dataclass, replace
from typing import Literal

from tools.findings.observation import Observation, Side, joint_side

Span = tuple[int, int]
Commitment = Literal[
    "stated",  # committed to, surely or with a hedge
    "alternative",  # ranked below another
    "caveat",  # only not excluded
    "guess",  # one of several, with none ahead
    "rejected",  # turned down or withdrawn
]
_POSITIVE_FIRST = ("present", "uncertain", "absent")


@dataclass(frozen=True)
class Mention:
    """What a text says of one finding at one place in it."""

    observation: Observation
    standing: Commitment = "stated"
    from_sign: bool = False  # only a sign of it was named, such as a meniscus
    undiagnosed: bool = False  # its look was named, such as hyperinflated lungs, and not the disease
    kind: str = ""  # a narrower finding that only keys name, such as a tension pneumothorax

    @property
    def span(self) -> Span:
        return self.observation.span or (0, 0)


@dataclass(frozen=True)
class Phrase:
    """Words that say something which is no finding of the vocabulary."""

    span: Span
    side: Side | None = None
    finding: str = ""  # the one that the words name; of a contradiction, the one that it is about
    hedged: bool = False


@dataclass(frozen=True)
class Reading:
    statements: tuple[Mention, ...] = ()  # in the order written, less those that were overruled
    abnormalities: tuple[Phrase, ...] = ()  # stated, and not in the vocabulary
    shadows: tuple[Phrase, ...] = ()  # described, and not diagnosed
    unread: tuple[Phrase, ...] = ()  # these may state something
    normal_call: Span | None = None  # the words that call the film normal, whatever else is said
    contradictions: tuple[Phrase, ...] = ()  # words that the impression goes against
    incidentals: tuple[Phrase, ...] = ()  # what a normal report may mention, such as a worn spine
    tension: tuple[Phrase, ...] = ()
    devices: tuple[Phrase, ...] = ()
    reassurances: tuple[Phrase, ...] = ()  # nothing need be done
    deferrals: tuple[Phrase, ...] = ()  # it can wait
    plans: tuple[Phrase, ...] = ()
    denied: tuple[Span, ...] = ()  # all that is denied or rejected, in the vocabulary or not
    asked: tuple[str, ...] = ()  # findings in a question: asking is not stating
    history: tuple[str, ...] = ()  # findings in the history or the indication
    spoken: tuple[str, ...] = ()  # findings that are only spoken of, as in a plan
    keyed_only: tuple[Mention, ...] = ()  # the abnormalities and shadows that a key may name, such as a cavity
    concludes: bool = False  # it has an impression

    def as_keys_name_it(self) -> "Reading":
        """With the findings that only keys name, in the place of their parents and of the words for them."""
        statements = [
            replace(each, observation=replace(each.observation, finding=each.kind or each.observation.finding))
            for each in (*self.statements, *self.keyed_only)
        ]
        named = {each.span for each in self.keyed_only}
        return replace(
            self,
            statements=tuple(sorted(statements, key=lambda each: each.span)),
            abnormalities=tuple(each for each in self.abnormalities if each.span not in named),
            shadows=tuple(each for each in self.shadows if each.span not in named),
            keyed_only=(),
        )

    @property
    def normal(self) -> bool:
        """The whole film is called normal, and nothing that was said, or may have been, stands against that."""
        claimed = any(each.observation.asserted and each.standing != "caveat" for each in self.statements)
        return bool(self.normal_call) and not (claimed or self.abnormalities or self.shadows or self.unread)

    @property
    def other_abnormalities(self) -> tuple[Phrase, ...]:
        """What is stated outside the vocabulary. A shadow counts where no diagnosis is offered for it."""
        explained = self.abnormalities or any(each.observation.asserted for each in self.statements)
        return self.abnormalities if explained else self.shadows

    @property
    def named(self) -> tuple[str, ...]:
        """Every finding that the text speaks of, in whatever way."""
        stated = (each.observation.finding for each in self.statements)
        unread = (each.finding for each in (*self.unread, *self.contradictions) if each.finding)
        return tuple(dict.fromkeys([*self.asked, *stated, *unread, *self.spoken, *self.history]))

    @property
    def observations(self) -> tuple[Observation, ...]:
        """One for each finding: the most positive, since "no left effusion" doesn't deny a right one.

        A report that says only "hyperinflated" isn't labelled emphysema.
        """
        by_finding: dict[str, list[Observation]] = {}
        for statement in (each for each in self.statements if not each.undiagnosed):
            by_finding.setdefault(statement.observation.finding, []).append(statement.observation)
        return tuple(merged(said) for said in by_finding.values())


def merged(said: list[Observation]) -> Observation:
    state = min((observation.state for observation in said), key=_POSITIVE_FIRST.index)
    agreed = [observation for observation in said if observation.state == state]
    sides = joint_side(observation.side for observation in agreed)
    return Observation(
        agreed[0].finding,
        state,
        side=sides or joint_side(observation.side for observation in said if observation.asserted),
        zones=tuple(dict.fromkeys(zone for observation in agreed for zone in observation.zones)),
        size=next((observation.size for observation in agreed if observation.size), None),
        change=next((observation.change for observation in agreed if observation.change), None),
        source="text",
        span=agreed[0].span,
    )
