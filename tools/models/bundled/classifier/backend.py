"""The bundled classifier and locator: one pass of the networks serves both."""

from weakref import WeakKeyDictionary

from tools.film.film import Film
from tools.film.geometry import uncrop
from tools.models.bundled.calibration import Calibration
from tools.models.bundled.classifier.evidence import Evidence
from tools.models.bundled.classifier.features import ClassifierNetworks
from tools.models.bundled.classifier.localisation import placed, placed_device
from tools.models.results import Classification, Location
from tools.models.study_protocol import StudiedFilm


class BundledReader:
    name = "bundled classifier"

    def __init__(self, device: str = "cpu") -> None:
        self._networks = ClassifierNetworks(device)
        self._calibration = Calibration.load("classifier")
        self._seen: WeakKeyDictionary[Film, Evidence] = WeakKeyDictionary()

    def classify(self, study: StudiedFilm, fold: int | None = None) -> Classification:
        """For a patient that the heads learnt from, `fold` picks those that didn't."""
        evidence, anatomy = self._evidence(study) if fold is None else self._look(study, fold), study.bundled_anatomy()
        signals = evidence.signals(anatomy)
        findings = self._calibration.scores(signals, (study.film.view or study.check().projection) == "AP")
        devices = self._calibration.device_scores(signals).items()
        placed_devices = tuple(placed_device(kind, score, evidence, anatomy) for kind, score in devices)
        return Classification(findings, True, self.name, placed_devices)

    def locate(self, study: StudiedFilm, finding: str) -> Location:
        anatomy = study.bundled_anatomy()
        found = placed(finding, self._evidence(study), anatomy, self._calibration)
        heat = uncrop(found.heat / max(found.heat.max(), 1e-9), anatomy.frame, study.film.working.shape)
        return Location(finding, heat, found.boxes, "bundled locator", found.side_sure)

    def _evidence(self, study: StudiedFilm) -> Evidence:
        if study.film not in self._seen:
            self._seen[study.film] = self._look(study)
        return self._seen[study.film]

    def _look(self, study: StudiedFilm, fold: int | None = None) -> Evidence:
        return self._networks.evidence(self._networks.features(study.film, study.bundled_anatomy()), fold)
