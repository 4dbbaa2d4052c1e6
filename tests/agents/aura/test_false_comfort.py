"""What wasn't measured, or was left out of the question, is never passed as normal."""

from agents.aura.agent import Conversation
from agents.aura.plans.study import _new_words
from tests.agents.aura.films import RIGHT_BASE, SURE, asked, whether
from tools.reporting.concerns import CONCERNS
from tools.text.questions.history import read_history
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


def test_a_plan_for_the_film_does_not_replace_the_check_of_a_feeding_tube(showing):
    conversation = Conversation(showing(edema=(SURE, RIGHT_BASE)))
    history = "NG tube passed an hour ago"
    conversation.workspace.history = read_history([history], history)
    said = asked(conversation, Part("next_step")).answer
    assert "heart failure" in said
    assert CONCERNS["feeding tube"].next_step in said


def test_what_was_doubtful_on_the_prior_may_be_new():
    assert _new_words({"effusion": "unsure"}, {"effusion": "uncertain"}).endswith("may be new.")
