import pytest

from tools.findings.comparison import compare
from tools.findings.observation import Observation


def seen(*descriptions):
    """Observations from "finding state side zone size", where - stands for unknown."""
    observations = []
    for description in descriptions:
        words = [None if word == "-" else word for word in description.split()]
        finding, state, side, zone, size = words + [None] * (5 - len(words))
        observations.append(Observation(finding, state.replace("_", " "), side, (zone,) if zone else (), size))
    return observations


@pytest.mark.parametrize(
    ("claims", "reference", "kinds"),
    [
        (["effusion present left lower"], ["effusion present left lower"], []),
        (["effusion present"], ["effusion present left lower"], []),
        (["effusion uncertain"], ["effusion present"], []),
        (["pneumonia present"], ["consolidation present"], []),
        (["effusion absent right"], ["effusion present left"], ["missed"]),
        (["effusion absent right", "effusion present left"], ["effusion present left"], []),
        (["effusion present right", "effusion present left"], ["effusion present bilateral"], []),
        (["effusion present bilateral"], ["effusion present right", "effusion present left"], []),
        (["effusion present right"], ["effusion present left"], ["side"]),
        (["effusion present bilateral"], ["effusion present left"], ["side"]),
        (["effusion present right"], ["effusion present bilateral"], ["side"]),
        (["effusion present right", "effusion absent left"], ["effusion present bilateral"], ["side", "missed"]),
        (["mass present left upper"], ["mass present left lower"], ["zone"]),
        (["effusion present left - large"], ["effusion present left - small"], ["size"]),
        (["mass present"], ["mass uncertain"], ["overstated"]),
        (["mass absent"], ["mass present"], ["missed"]),
        ([], ["mass present"], ["missed"]),
        (["mass present"], ["mass absent"], ["false"]),
        (["mass present right"], ["mass absent left"], ["unconfirmed"]),
        (["mass present"], [], ["unconfirmed"]),
        (["emphysema present"], ["emphysema not_assessed"], ["unconfirmed"]),
        (["emphysema absent"], ["emphysema not_assessed"], ["unconfirmed denial"]),
        (["emphysema not_assessed"], [], []),
    ],
)
def test_each_difference_has_its_kind(claims, reference, kinds):
    assert [difference.kind for difference in compare(seen(*claims), seen(*reference)).differences] == kinds


def test_a_complete_reference_denies_what_it_leaves_out():
    comparison = compare(seen("mass present", "effusion absent"), [], complete=True)
    assert [(difference.kind, difference.finding) for difference in comparison.differences] == [("false", "mass")]


def test_a_family_can_be_told_apart():
    comparison = compare(seen("nodule present"), seen("mass present"), by_family=False)
    assert not comparison.matches
    assert [difference.kind for difference in comparison.differences] == ["unconfirmed", "missed"]


def test_a_miss_keeps_the_denial_that_made_it():
    claims = seen("mass absent")
    (miss,) = compare(claims, seen("mass present")).of_kind("missed")
    assert miss.claim == claims[0]
