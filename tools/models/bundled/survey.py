"""The bundled survey of the whole chest, for what a student would see from across the room."""

from typing import cast

import torch

from tools.film.film import Film
from tools.film.geometry import SIDES, square_frame
from tools.findings.alerts import Alert, AlertKind, Shift
from tools.models.bundled.views import padded_view
from tools.models.networks.survey import SurveyNet, SurveySpec
from tools.models.results import Survey
from tools.models.weights import load_spec, load_weights

# In logits: the extra evidence of mirroring that is needed where disease may have pushed the heart across. Of the
# gross validation films, the most misleading reached 3.3.
PUSHED_ACROSS = 4.5


class BundledSurveyor:
    name = "bundled survey"

    def __init__(self, device: str = "cpu") -> None:
        self._spec = load_spec(SurveySpec, "survey")
        self._network = load_weights(SurveyNet(self._spec), "survey").to(device)
        self._device = device

    @torch.inference_mode()
    def survey(self, film: Film) -> Survey:
        spec = self._spec
        view = torch.from_numpy(padded_view(film.working, square_frame(film.shape), spec.size_px)).to(self._device)
        seen = self._network.both_ways(view[None, None])
        alerts = []
        for (kind, limit), logits in zip(spec.signs_from.items(), seen.signs[0], strict=True):
            side = SIDES[int(logits.argmax())]
            if (margin := float(logits.max()) - limit) >= 0:
                away = float(seen.shift) * (1 if side == "right" else -1)
                alerts.append(Alert(cast(AlertKind, kind), side, self._shift(away), margin))
        # A side can't be both, and of the two, white is the surer sign.
        white = {alert.side for alert in alerts if alert.kind == "white_hemithorax"}
        alerts = [alert for alert in alerts if alert.kind != "black_hemithorax" or alert.side not in white]
        if (margin := float(seen.mirrored) - spec.mirrored_from - PUSHED_ACROSS * bool(alerts)) >= 0:
            alerts.append(Alert("mirrored", margin=margin))
        return Survey(tuple(alerts), self.name)

    def _shift(self, away: float) -> Shift | None:
        if abs(away) < self._spec.shifted_from:
            return None
        return "away" if away > 0 else "towards"
