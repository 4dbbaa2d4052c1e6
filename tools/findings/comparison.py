"""The one comparison of two sets of Observations. It verifies an answer, and marks a report."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from tools.findings.observation import Observation, joint_side
from tools.findings.vocabulary import same_family

DifferenceKind = Literal[
    "missed",  # the reference has it, and the claims are silent on it or deny it
    "false",  # claimed, and the reference denies it
    "unconfirmed",  # claimed, and the reference is silent on it or didn't assess it
    "unconfirmed denial",  # denied, and the reference is silent on it or didn't assess it
    "side",
    "zone",
    "size",
    "overstated",  # claimed as present, where the reference is uncertain
]


@dataclass(frozen=True)
class Match:
    """The same finding on both sides of the comparison. Its details may still differ."""

    claim: Observation
    reference: Observation


@dataclass(frozen=True)
class Difference:
    kind: DifferenceKind
    finding: str
    claim: Observation | None = None
    reference: Observation | None = None


@dataclass(frozen=True)
class Comparison:
    matches: tuple[Match, ...]
    differences: tuple[Difference, ...]

    def of_kind(self, *kinds: DifferenceKind) -> tuple[Difference, ...]:
        return tuple(difference for difference in self.differences if difference.kind in kinds)


def compare(
    claims: Iterable[Observation], reference: Iterable[Observation], complete: bool = False, by_family: bool = True
) -> Comparison:
    """How the claims stand against the reference.

    `complete` says that whatever the reference leaves out is absent, as in a normal film's key. With `by_family`,
    findings that look alike on a film, such as consolidation and pneumonia, stand for one another.
    """
    claims, reference = list(claims), list(reference)
    matches: list[Match] = []
    differences: list[Difference] = []

    def alike(observation: Observation, others: Sequence[Observation]) -> list[Observation]:
        """Those of the very same finding come first."""
        same = [other for other in others if other.finding == observation.finding]
        if not by_family:
            return same
        return same + [o for o in others if o not in same and same_family(o.finding, observation.finding)]

    for claim in claims:
        known = alike(claim, reference)
        found = [other for other in known if other.asserted]
        if claim.asserted and found:
            partners = [other for other in found if _sides_meet(claim, other)] or found
            matches += [Match(claim, partner) for partner in partners]
            differences += _details(claim, partners, [other for other in alike(claim, claims) if other.asserted])
        elif claim.asserted:
            denial = next((other for other in known if other.state == "absent" and _covers(other, claim)), None)
            kind: DifferenceKind = "false" if denial or (complete and not known) else "unconfirmed"
            differences.append(Difference(kind, claim.finding, claim, denial))
        elif claim.state == "absent":
            same = [other for other in known if other.finding == claim.finding]
            if not any(_assessed_for(other, claim) for other in same) and (same or not complete):
                differences.append(Difference("unconfirmed denial", claim.finding, claim))

    for known_finding in (other for other in reference if other.asserted):
        denial = next((claim for claim in claims if _denies(claim, known_finding)), None)
        matched = any(match.reference is known_finding for match in matches)
        # "A right effusion, and none on the left" is half right of a bilateral one, and half wrong.
        if not matched or (denial and denial.side and known_finding.side):
            differences.append(Difference("missed", known_finding.finding, denial, known_finding))
    return Comparison(tuple(matches), tuple(dict.fromkeys(differences)))


def _details(claim: Observation, partners: Sequence[Observation], kin: Sequence[Observation]) -> list[Difference]:
    """Compares a claim's details. `kin` are all the finding's claims, as right and left make bilateral."""
    partner = partners[0]
    kinds: list[DifferenceKind] = []
    true_side = joint_side(other.side for other in partners)
    true_zones = {zone for other in partners for zone in other.zones}
    true_sizes = {other.size for other in partners if other.size}
    if claim.side and true_side and true_side not in (claim.side, joint_side(other.side for other in kin)):
        kinds.append("side")
    elif claim.zones and true_zones and not true_zones & set(claim.zones):
        kinds.append("zone")
    if claim.size and true_sizes and claim.size not in true_sizes:
        kinds.append("size")
    if claim.state == "present" and all(other.state == "uncertain" for other in partners):
        kinds.append("overstated")
    return [Difference(kind, partner.finding, claim, partner) for kind in kinds]


def _sides_meet(first: Observation, second: Observation) -> bool:
    return {first.side, second.side} != {"right", "left"}


def _covers(denial: Observation, other: Observation) -> bool:
    """A denial on one side says nothing of the other."""
    return denial.side in (None, "bilateral", other.side)


def _assessed_for(known: Observation, denial: Observation) -> bool:
    return known.asserted or (known.state == "absent" and _covers(known, denial))


def _denies(claim: Observation, known: Observation) -> bool:
    if claim.state != "absent" or claim.finding != known.finding:
        return False
    elsewhere = bool(claim.zones and known.zones) and not set(claim.zones) & set(known.zones)
    return _sides_meet(claim, known) and not elsewhere
