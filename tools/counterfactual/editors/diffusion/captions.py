"""The only words that PRISM knows: it was tuned on captions made of CheXpert's labels."""

from collections.abc import Iterable

from tools.errors import InputError
from tools.findings.bundled import FINDINGS
from tools.findings.vocabulary import name_of
from tools.models.edit import EditRequest
from tools.text.reports.reader import read_text

CHEXPERT_ORDER = (
    *("Enlarged Cardiomediastinum", "Cardiomegaly", "Lung Opacity", "Lung Lesion", "Edema", "Consolidation"),
    *("Pneumonia", "Atelectasis", "Pneumothorax", "Pleural Effusion", "Pleural Other", "Fracture", "Support Devices"),
)
LABEL_OF = {finding.id: finding.chexpert for finding in FINDINGS.values() if finding.chexpert}


def captions(present: Iterable[str], request: EditRequest) -> tuple[str, str]:
    """Captions the film as it is, and as it should be. The two always differ in the request's finding."""
    mentions = read_text(request.prompt).observations
    wanted = {LABEL_OF[said.finding]: said.asserted for said in mentions if said.finding in LABEL_OF}
    # A prompt that names no finding asks for a normal film.
    others_stay = bool(mentions or (request.finding and not request.prompt))
    if request.finding:
        if request.finding not in LABEL_OF:
            raise InputError(f"PRISM has no word for {name_of(request.finding)}, so it can't edit it.")
        wanted[LABEL_OF[request.finding]] = request.action == "add"
    others = {LABEL_OF[finding] for finding in present if finding in LABEL_OF} - wanted.keys()
    source = others | {label for label, shown in wanted.items() if not shown}
    target = (others if others_stay else set()) | {label for label, shown in wanted.items() if shown}
    return _caption(source), _caption(target)


def _caption(labels: set[str]) -> str:
    return "Chest X-ray showing " + (", ".join(label for label in CHEXPERT_ORDER if label in labels) or "No Finding")
