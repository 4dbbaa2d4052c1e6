from types import SimpleNamespace

from tools.errors import ModelError
from tools.models.manager import Served
from tools.models.results import Classification
from tools.vision.study import Study


class Classifiers:
    """Two backends, in order. Those in `down` fail."""

    def __init__(self, *down):
        self.down, self.runs = set(down), 0
        self.adoptions = SimpleNamespace(current=None, trusted=lambda _backend: [])

    def available(self, _role):
        return [SimpleNamespace(id=name, start="bundled") for name in ("first", "second")]

    def serves_alone(self, _role, _backend):
        return False

    def served(self, _role, _work, only, film):
        self.runs += 1
        wanted = [only] if only else ["first", "second"]
        for name in (name for name in wanted if name not in self.down):
            return Served(Classification({}, True, name), name, stood_in=name != wanted[0])
        raise ModelError("No model could fill the role.")


def test_a_second_opinion_is_another_backend_s_or_none(rg1):
    assert Study(rg1, Classifiers()).second_opinion().backend == "second"
    assert Study(rg1, Classifiers("second")).second_opinion() is None
    assert Study(rg1, Classifiers("first")).second_opinion() is None


def test_a_stand_in_s_result_lasts_only_until_a_retry(rg1):
    models = Classifiers("first")
    study = Study(rg1, models)
    assert study.classify().backend == "second"
    models.down.clear()
    assert study.classify().backend == "second"
    study.forget_stand_ins()
    assert study.classify().backend == "first"
    study.forget_stand_ins()
    assert study.classify("first") is study.classify()
    assert models.runs == 2
