"""What wasn't measured, or was left out of the question, is never passed as normal."""

from tests.agents.aura.films import RIGHT_BASE, SURE, asked, whether
from tools.text.questions.request import Part
from tools.vision.quality import Quality


def test_a_film_whose_lungs_were_not_found_is_not_called_adequate(showing):
    study = showing()
    study.quality = lambda: Quality("PA", "header")
    for part in (Part("quality"), whether(act="quality", aspects=("coverage",), asks_normal=True)):
        exchange = asked(study, part)
        assert exchange.verdict is None
        assert "I can't outline both lungs" in exchange.answer


def test_leaving_out_the_only_finding_does_not_make_the_film_normal(showing):
    said = asked(showing(effusion=(SURE, RIGHT_BASE)), Part("plain_language", excluded=("effusion",))).answer
    assert "right pleural effusion" in said
    assert "nothing wrong" not in said
