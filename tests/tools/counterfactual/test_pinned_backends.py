"""A film and its edit are scored by one backend, whatever becomes of the others in between."""

import pytest

from tools.counterfactual.controls import review
from tools.counterfactual.search import Search
from tools.errors import ModelError
from tools.models.manager import Models
from tools.models.registry import BACKENDS, Backend
from tools.models.results import Classification, FindingScore
from tools.settings import Settings
from tools.vision.study import Study


class Fickle:
    """Gives every film the same score, while it is working."""

    working = True

    def classify(self, study):
        if not self.working:
            raise ModelError("It has stopped.")
        return Classification({"mass": FindingScore(0.01, 0.3, 0.5)}, True, "fickle")

    judge = classify


@pytest.fixture
def study(film_with, tmp_path):
    fickle = [Backend(f"fickle-{role}", f"{__name__}:Fickle", (role,)) for role in ("classify", "judge")]
    return Study(film_with().film, Models(Settings(home=tmp_path, offline=True), (*fickle, *BACKENDS)))


def test_a_backend_that_fails_after_the_film_is_not_replaced_for_its_edit(study, monkeypatch):
    search = Search(study, "add", "mass")
    monkeypatch.setattr(Fickle, "working", False)
    with pytest.raises(ModelError, match="It has stopped"):
        search.run()


def test_a_better_backend_that_arrives_after_the_film_scores_no_edit(study, monkeypatch):
    monkeypatch.setattr(Fickle, "working", False)
    search = Search(study, "add", "mass")
    study.judge()
    monkeypatch.setattr(Fickle, "working", True)
    study.models._failures.clear("fickle-classify")
    study.models._failures.clear("fickle-judge")
    candidate = search.attempt("simulator", search.first)
    judge = review(candidate).judge
    assert candidate.study.classify().backend == "fickle"
    assert candidate.shift.cpg > 0.1
    assert judge.after != candidate.study.judge().findings["mass"].scaled
