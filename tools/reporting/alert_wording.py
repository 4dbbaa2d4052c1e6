"""Puts a film's alerts and devices into a clinician's words. The advice is model-written."""

from collections.abc import Sequence

from tools.findings.alerts import Alert, AlertKind
from tools.findings.devices import DEVICE_KINDS, Device
from tools.text.prose import capitalised, listed

MIRRORED = (
    "This film may be mirrored, as the heart lies on the unexpected side. It could also be dextrocardia. Check the "
    "side marker, then flip the film or confirm it as it is. Until then I name no side."
)
POSITION_NOT_JUDGED = "I don't judge where a tip lies, so nothing that I say clears a tube or line for use."
_LOOKS: dict[AlertKind, str] = {
    "black_hemithorax": "{side} hemithorax looks black, with its lung markings missing",
    "white_hemithorax": "{side} hemithorax is largely or wholly white",
    "air_fluid_level": "{side} hemithorax has a long air-fluid level",
}
_NAMES: dict[AlertKind, str] = {
    "black_hemithorax": "black hemithorax",
    "white_hemithorax": "opaque hemithorax",
    "air_fluid_level": "air-fluid level",
    "mirrored": "it may be mirrored",
}
_MEANS: dict[AlertKind, str] = {
    "black_hemithorax": "Take it for a large pneumothorax until shown otherwise, though a giant bulla looks alike.",
    "white_hemithorax": "That may be a massive effusion, a collapsed or consolidated lung, or a pneumonectomy.",
    "air_fluid_level": "Take it for a hydropneumothorax until shown otherwise, unless that side has had surgery.",
}
_CONCLUDES: dict[AlertKind, str] = {
    "black_hemithorax": "a large pneumothorax until shown otherwise",
    "white_hemithorax": "a large effusion, collapse or consolidation, unless the lung has been removed",
    "air_fluid_level": "a hydropneumothorax until shown otherwise",
}
_SHIFT_MEANS = {
    ("white_hemithorax", "away"): "which favours a massive effusion or a mass",
    ("white_hemithorax", "towards"): "which favours a collapsed lung or a pneumonectomy",
    ("black_hemithorax", "away"): "which warns of tension",
    ("air_fluid_level", "away"): "which warns of tension",
}


def alert_name(alert: Alert) -> str:
    """Such as "left opaque hemithorax"."""
    return f"{alert.side or ''} {_NAMES[alert.kind]}".lstrip()


def alert_conclusion(alert: Alert) -> str:
    """A gross alert, as a report's impression gives it."""
    return f"{capitalised(alert_name(alert))}: {_CONCLUDES[alert.kind]}."


def alert_sentences(alerts: Sequence[Alert]) -> list[str]:
    """Says what is seen and what it may mean, the shift, and what to do. Then a doubt about mirroring."""
    gross = [alert for alert in alerts if alert.gross]
    said = []
    for alert in gross:
        looks = _LOOKS[alert.kind].format(side=f"The {alert.side}" if alert.side else "One")
        said += [f"{looks}.", _MEANS[alert.kind]]
    if gross:
        said += [shift_words(gross[0]), "See the patient and tell a senior now."]
    return said + ([MIRRORED] if len(gross) < len(alerts) else [])


def shift_words(alert: Alert) -> str:
    if alert.shift is None:
        return "I can't tell whether the mediastinum has moved: check the trachea."
    means = _SHIFT_MEANS.get((alert.kind, alert.shift))
    way = "away from" if alert.shift == "away" else "towards"
    return f"The mediastinum seems to have moved {way} that side{f', {means}' if means else ''}."


def device_words(device: Device) -> str:
    """Such as "a possible chest drain on the left"."""
    name = f"possible {device.name}" if device.call == "uncertain" else device.name
    if device.kind == "sternotomy":
        return f"{name} wires"
    return f"{'an' if name[0] in 'aeiou' else 'a'} {name}{f' on the {device.side}' if device.side else ''}"


def device_sentences(devices: Sequence[Device]) -> list[str]:
    """Names those that are seen, for a report. An unseen one is never denied, as a thin line is easily missed."""
    seen = [device for device in devices if device.call != "absent"]
    if not seen:
        return ["None seen, though a thin tube or line can be missed."] if devices else []
    said = [f"{capitalised(listed(map(device_words, seen)))}."]
    unchecked = "Tip positions are not assessed, and need checking before use."
    return said + ([unchecked] if any(DEVICE_KINDS[device.kind].has_tip for device in seen) else [])
