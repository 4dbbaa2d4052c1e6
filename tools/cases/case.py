"""A film with its answer key."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from pydantic import TypeAdapter

from tools.cases.key import Key, KeyBox, Sighting
from tools.errors import InputError
from tools.film.film import View
from tools.film.geometry import PatientSide
from tools.findings.observation import ZONES, Observation, Side, joint_side
from tools.findings.vocabulary import finding_of
from tools.gaze.fixations import Fixation
from tools.models.anatomy import Anatomy

# starter and added are tutor cases. sample: for Explain only. fallback: stands in for both until they arrive.
Origin = Literal["starter", "added", "sample", "fallback", "simulated"]
Grade = Literal["classic", "moderate", "subtle"]
FilmRole = Literal["frontal", "lateral", "prior"]
FILM_FIELDS: dict[FilmRole, str] = {"frontal": "film_sha256", "lateral": "lateral_sha256", "prior": "prior_sha256"}
LONGEST_TEXT = {"history": 500, "description": 2000, "teaching_point": 2000, "trap": 2000, "prior_interval": 60}
MOST_KEY_BOXES = 100
MOST_QUESTIONS = 6
LONGEST_NAME = 200  # of a thing in a key, in plain words
LONGEST_PART = 2000  # of a model report, or of a question with its answers
# What an educator can change about a case, and what to call it.
EDITABLE = {
    "key": "key",
    "sightings": "list of what else is on the film",
    "unboxed": "unboxed findings",
    "fully_keyed": "completeness",
    "history": "history",
    "history_invented": "history's source",
    "description": "description",
    "teaching_point": "teaching point",
    "trap": "trap",
    "report": "model report",
    "questions": "questions",
    "topics": "topics",
    "grade": "grade",
    "signed_by": "sign-off",
    "retired": "retirement",
    "published": "publication",
    "lateral_sha256": "lateral",
    "prior_sha256": "prior",
    "prior_interval": "prior's interval",
}


@dataclass(frozen=True)
class ModelReport:
    """What a good consultant would sign."""

    findings: str
    impression: str
    action: str = ""

    @property
    def text(self) -> str:
        return f"Findings: {self.findings}\nImpression: {self.impression} {self.action}".strip()


@dataclass(frozen=True)
class FilmQuestion:
    """About one film, for when its findings have been found. All of it gives the answer away."""

    ask: str
    right: tuple[str, ...]  # words and phrases of a right reply
    wrong: tuple[str, ...]
    answer: str


@dataclass(frozen=True)
class Recipe:
    """How a simulated case of the curriculum is drawn on a normal film, when it is first shown."""

    base: str  # the normal case's id
    addition: str
    side: PatientSide | None
    strength: float
    seed: int


@dataclass(frozen=True)
class ExpertReading:
    transcript: str
    fixations: tuple[Fixation, ...]


@dataclass(frozen=True)
class Case:
    id: str  # says nothing about the answer
    origin: Origin
    source_file: str
    film_sha256: str
    patient: str
    view: View | None
    history: str
    key: tuple[KeyBox, ...]  # empty on a normal film
    unboxed: tuple[str, ...]  # in the report but not boxed: neither required nor wrong
    devices: bool | None  # None where unknown
    labelled_by: str
    teaching_point: str = ""
    spacing_mm: tuple[float, ...] = ()
    retired: bool = False
    fully_keyed: bool = False  # the key lists all that is on the film, so any other claim is false
    lateral_sha256: str | None = None
    prior_sha256: str | None = None
    prior_interval: str = ""  # in the educator's words, such as "3 months earlier"; never a date
    published: bool = True  # for free practice; an assignment deals its cases either way
    film_deleted: bool = False  # for good; the key stays, for learners' records
    sightings: tuple[Sighting, ...] = ()  # accepted findings, devices and normal variants
    history_invented: bool = False  # but for the age and the sex
    description: str = ""  # of this film, as a teacher pointing at it would give it
    trap: str = ""
    report: ModelReport | None = None
    questions: tuple[FilmQuestion, ...] = ()
    topics: tuple[str, ...] = ()  # of the curriculum, which this film teaches well
    grade: Grade | None = None
    signed_by: str = ""  # the educator who has checked it as it now stands
    recipe: Recipe | None = None
    revision: int = field(default=1, compare=False)  # of the stored case that this was read from

    @property
    def film_hashes(self) -> set[str]:
        return {sha256 for sha256 in (self.film_sha256, self.lateral_sha256, self.prior_sha256) if sha256}

    @property
    def own_films(self) -> dict[str, FilmRole]:
        """By hash, those that this host's educators brought, which may be of their own patients."""
        roles = [role for role in FILM_FIELDS if role != "frontal" or self.origin == "added"]
        return {film: role for role in roles if (film := getattr(self, FILM_FIELDS[role])) and not self.film_deleted}

    @property
    def told_history(self) -> str:
        """As a learner is given it."""
        return f"{self.history} (Invented history.)" if self.history_invented and self.history else self.history

    @property
    def whole_key(self) -> Key:
        return Key(self.key, self.sightings, self.unboxed, self.fully_keyed)

    @property
    def accepted(self) -> tuple[str, ...]:
        return self.whole_key.accepted

    @property
    def findings(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(entry.finding for entry in self.key))

    @property
    def normal(self) -> bool:
        return not self.key

    def observations(self, anatomy: Anatomy | None = None) -> tuple[Observation, ...]:
        """The key, a finding at a time. Sides and zones need the film's anatomy. What is accepted is uncertain."""
        keyed = [self._observation(finding, anatomy) for finding in self.findings]
        return (*keyed, *(Observation(finding, "uncertain", source="key") for finding in self.accepted))

    def with_sign_off_if_true(self, signed: "Case") -> "Case":
        """A sign-off lapses when what it covered changes."""
        unchanged = set(differences(self, signed)) <= {"retired", "published", "signed_by"}
        return replace(self, signed_by=signed.signed_by if unchanged else "")

    def with_earlier_key(self, key: tuple[KeyBox, ...]) -> "Case":
        """As an attempt that began before the key changed sees it: partial, with what came later accepted."""
        if [entry.as_json() for entry in key] == [entry.as_json() for entry in self.key]:
            return self
        if _sites(key) == _sites(self.key):
            return replace(self, key=key)
        later = tuple(entry.accepted() for entry in self.key if _sites([entry])[0] not in _sites(key))
        sightings = (*later, *self.sightings)
        return replace(self, key=key, sightings=sightings, fully_keyed=False, report=None, questions=())

    def _observation(self, finding: str, anatomy: Anatomy | None) -> Observation:
        boxes = tuple(entry.box for entry in self.key if entry.finding == finding)
        if anatomy is None or not finding_of(finding).sided:
            return Observation(finding, "present", boxes=boxes, source="key")
        sides: list[Side] = [anatomy.side_of(box) or "bilateral" for box in boxes]
        zones = tuple(zone for zone in ZONES if any(zone in anatomy.zones_of(box) for box in boxes))
        return Observation(finding, "present", joint_side(sides), zones, boxes=boxes, source="key")


CASE = TypeAdapter(Case)  # to and from JSON


def check_limits(fields: Mapping[str, Any], before: Case | None = None) -> None:
    """Of a case's fields. What `before` holds already may stay, as an earlier release's import could exceed them."""
    boxes = dict.fromkeys(("key", "sightings"), MOST_KEY_BOXES)
    for name, most in (boxes | LONGEST_TEXT).items():
        if len(fields.get(name, ())) > max(most, len(getattr(before, name, ()))):
            raise InputError(f"The {EDITABLE[name]} is at most {most} {'boxes' if name in boxes else 'characters'}.")
    if len(fields.get("questions", ())) > MOST_QUESTIONS:
        raise InputError(f"A case has at most {MOST_QUESTIONS} questions.")
    if any(len(thing.name) > LONGEST_NAME for name in boxes for thing in fields.get(name, ())):
        raise InputError(f"A name in a key is at most {LONGEST_NAME} characters.")
    parts = [*vars(fields["report"]).values()] if fields.get("report") else []
    parts += ["".join((each.ask, *each.right, *each.wrong, each.answer)) for each in fields.get("questions", ())]
    if any(len(part) > LONGEST_PART for part in parts):
        raise InputError(f"A question, or a part of the model report, is at most {LONGEST_PART} characters.")


def differences(first: Case, second: Case) -> list[str]:
    """The names of the editable fields that differ."""
    return [name for name in EDITABLE if _comparable(first, name) != _comparable(second, name)]


def marks_differently(first: Case, second: Case) -> bool:
    return not {"key", "sightings", "unboxed", "fully_keyed"}.isdisjoint(differences(first, second))


def _comparable(case: Case, name: str) -> object:
    if name in ("key", "sightings"):  # as it is stored, and in any order
        return sorted(repr(entry.as_json()) for entry in getattr(case, name))
    return getattr(case, name)


def _sites(key: Iterable[KeyBox]) -> list[tuple[str, list[float]]]:
    return sorted((entry.finding, entry.box.as_list()) for entry in key)
