"""How two films relate by their headers. It is apart from them, so that a Study needn't import pydicom."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pairing:
    """What two films' headers say of them together. None where they don't say. It identifies nobody."""

    same_patient: bool | None = None
    interval_days: float | None = None  # negative where the prior is the later film
