"""The tools that show why a finding is called. Their docstrings are what a language model is told about them."""

from agents.aura.answer import paragraph
from agents.aura.results import SignResult
from agents.aura.workspace import Overlay, Workspace
from tools.counterfactual.signs.figures import prior_figure, sign_figure
from tools.counterfactual.signs.finder import place_to_show, signs_of
from tools.errors import InputError
from tools.findings.vocabulary import finding_id, name_of
from tools.reporting.wording import finding_line
from tools.text.prose import capitalised
from tools.vision.reading import read_study

MOST_SENTENCES = 2


class SignTools:
    def __init__(self, workspace: Workspace) -> None:
        self._space = workspace

    def show_signs(self, finding: str, side: str = "") -> SignResult:
        """Draws a finding's signs on the film, and shows the other side beside them.

        Args:
            finding: its name
            side: "right" or "left".
        """
        study = self._space.image()
        reading = read_study(study)
        found = reading.answering(finding_id(finding))
        if not found.asserted:
            raise InputError(f"{finding_line(reading, found).text} So I have no sign of it to show.")
        on_side = [each.boxes for each in reading.sides.get(found.finding, ()) if each.side == side]
        boxes = on_side[0] if on_side else found.boxes
        signs = signs_of(study, found.finding, boxes)
        sentences = list(dict.fromkeys(sign.words for sign in signs.found))[:MOST_SENTENCES] or list(signs.missing)
        if not study.sides_known:
            sentences = ["The film looks mirrored, so I mark what I measure and name no side."]
        return SignResult.saying(
            paragraph(*sentences),
            backend="measured in the pixels",
            observations=(found,),
            overlays=(Overlay(f"{capitalised(name_of(found.finding))} signs", signs=signs.found),),
            figure=sign_figure(study, signs.found, place_to_show(study, found.finding, boxes, signs)),
            signs=[sign.label for sign in signs.found],
            not_found=list(signs.missing),
        )

    def show_prior_without(self, finding: str) -> SignResult:
        """Lays the prior beside the film, if the finding is new since then.

        Args:
            finding: its name
        """
        figure = prior_figure(self._space.image(), finding_id(finding))
        shown = "The prior doesn't show it, so that film is the real counterfactual. It is laid out below to compare."
        said = shown if figure else "There is no prior from before it appeared."
        return SignResult(said, figure=figure, signs=[], not_found=[])
