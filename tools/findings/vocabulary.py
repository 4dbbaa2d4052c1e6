"""All the findings that a key, a report or a learner may name: the bundled ones, and those that educators define."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import get_args

from tools.errors import InputError
from tools.findings.bundled import AIRSPACE, BOXED, FINDINGS, KEYED_ONLY, UNASSESSED, Finding, Urgency

MOST_DEFINED, MOST_TERMS, LONGEST_TERM = 200, 30, 80  # findings that educators may add; names of each; characters


def _plain(label: str) -> str:
    return " ".join(re.split(r"[\s_-]+", label.lower())).strip()


def _labels(finding: Finding) -> dict[str, str]:
    """Maps each plain form of a finding's names to the name as it was written."""
    return {_plain(label): label for label in (finding.id, *finding.terms, *finding.spellings)}


def _beside_bundled(defined: Finding) -> Finding:
    """Keeps the entry of a finding that a model reads, and gives it the educator's names too."""
    bundled = FINDINGS.get(defined.id)
    return replace(bundled, synonyms=(*bundled.synonyms, *defined.terms)) if bundled else defined


class Vocabulary(Mapping[str, Finding]):
    """Findings by id. It never changes once made, so a reader on another thread sees all of one or all of the next."""

    def __init__(self, defined: Iterable[Finding] = ()) -> None:
        """Takes whatever educators have stored. Theirs keep any names that a bundled finding has since taken."""
        defined = tuple(map(_beside_bundled, defined))
        # An educator's entry takes the place of a bundled one with its id.
        self._findings = {finding.id: finding for finding in (*FINDINGS.values(), *UNASSESSED, *KEYED_ONLY, *defined)}
        self._by_label = {
            label: finding.id for finding in (*self._findings.values(), *defined) for label in _labels(finding)
        }

    def __getitem__(self, finding: str) -> Finding:
        return self._findings[finding]

    def __iter__(self) -> Iterator[str]:
        return iter(self._findings)

    def __len__(self) -> int:
        return len(self._findings)

    def __hash__(self) -> int:
        return hash(tuple(self._findings))

    def id_of(self, label: str) -> str | None:
        return self._by_label.get(_plain(label))

    def lineage(self, finding: str) -> tuple[str, ...]:
        """Lists a finding, then its parent, and so on up."""
        line = [finding]
        while line[-1] in self and (parent := self[line[-1]].parent) and parent not in line:
            line.append(parent)
        return tuple(line)


_current = Vocabulary()
_defined: tuple[Finding, ...] = ()


def vocabulary() -> Vocabulary:
    return _current


def check_defined(findings: Iterable[Finding]) -> None:
    """Raises InputError if these, as the whole of the educators' findings, can't join the vocabulary.

    The names of one that is in use already are not checked again.
    """
    defined = tuple(findings)
    if len(defined) > MOST_DEFINED:
        raise InputError(f"At most {MOST_DEFINED} findings can be added.")
    proposed = Vocabulary(defined)
    for finding in defined:
        if finding not in _defined:
            _check_names(finding, proposed, [other.id for other in defined])
        if finding.parent and finding.parent not in proposed:
            raise InputError(f"'{finding.name}' is a kind of '{finding.parent}', which is not a finding.")
        if finding.parent and finding.id in proposed.lineage(finding.parent):
            raise InputError(f"'{finding.name}' can't be a kind of itself, or of one of its own kinds.")


def _check_names(finding: Finding, proposed: Vocabulary, defined_ids: list[str]) -> None:
    in_use = {label for old in _defined if old.id == finding.id for label in _labels(old)}
    if (finding.id in FINDINGS and not in_use) or defined_ids.count(finding.id) > 1:
        raise InputError(f"There is already a finding called '{finding.name}'. Use that, or choose another name.")
    if len(finding.terms) > MOST_TERMS:
        raise InputError(f"Give '{finding.name}' at most {MOST_TERMS} names.")
    for term in finding.terms:
        if len(term) > LONGEST_TERM or len(re.findall(r"[^\W\d_]", term)) < 2:
            raise InputError(f"A finding's name needs two letters, and at most {LONGEST_TERM} characters.")
    fresh = {label: written for label, written in _labels(finding).items() if label not in in_use}
    for other in proposed.values():
        if other.id != finding.id and (shared := [fresh[label] for label in _labels(other) if label in fresh]):
            raise InputError(f"'{shared[0]}' already means {other.name}. Use that, or choose another name.")


def set_defined(findings: Iterable[Finding]) -> None:
    """Makes these the educators' findings, for the whole process."""
    global _current, _defined
    _defined = tuple(findings)
    _current = Vocabulary(_defined)


def finding_id(label: str) -> str:
    """Gives the id for any name, synonym or data set's spelling."""
    known = vocabulary()
    if found := known.id_of(label):
        return found
    raise InputError(f"'{label}' is not a finding that Hilum knows. Choose from: {', '.join(known)}.")


def finding_of(finding: str) -> Finding:
    """Gives the entry for an id. A record may outlive an educator's finding, and then gets a bare entry."""
    return vocabulary().get(finding) or Finding(finding, finding.replace("_", " "), finding, organ="other")


def name_of(finding: str) -> str:
    return finding_of(finding).name


def is_kind_of(finding: str, ancestor: str) -> bool:
    """Tells whether a finding is another, or a kind of it, as a tension pneumothorax is a pneumothorax."""
    return ancestor in vocabulary().lineage(finding)


def same_family(first: str, second: str) -> bool:
    return finding_of(first).family == finding_of(second).family


def one_shadow(first: str, second: str) -> bool:
    """Tells whether two findings are names for one shadow. A nodule and a mass are two lesions."""
    return first == second or finding_of(first).family == finding_of(second).family == AIRSPACE


def urgency_rank(finding: str) -> int:
    """Ranks a finding: 0 for an emergency, and more for what can wait longer."""
    return get_args(Urgency).index(finding_of(finding).urgency)


def locatable_as(finding: str) -> str | None:
    """Names the boxed finding whose map stands for this one."""
    if finding in BOXED:
        return finding
    return next((other for other in reversed(BOXED) if same_family(finding, other)), None)
