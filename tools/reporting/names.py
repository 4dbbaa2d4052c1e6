"""What a clinician calls each finding, where a data set's label won't do."""

from tools.findings.vocabulary import name_of

_CLINICAL = {"infiltration": "airspace opacity"}


def clinical_name(finding: str) -> str:
    return _CLINICAL.get(finding) or name_of(finding)
