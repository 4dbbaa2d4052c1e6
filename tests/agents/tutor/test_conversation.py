"""What the tutor makes of a learner's words, and what it says back."""

import re

import pytest

from agents.tutor.debrief import lessons, mistakes, review
from agents.tutor.members import socratic
from scripts.driving.playing import NOWHERE, Game, elsewhere
from tools.errors import InputError
from tools.text.sentences import sentences


@pytest.fixture
def urgency_first(monkeypatch):
    monkeypatch.setattr(socratic, "_rotation", lambda _: 0)


def kinds(play):
    return [fault.kind for fault in play.attempt.state.faults]


@pytest.mark.parametrize(
    "text",
    [
        "no mass",
        "Is it a mass?",
        "effusion",
        "left mass",
        "effusion or pneumothorax or mass",
        "mass effusion pneumothorax cardiomegaly atelectasis",
        "mass, and a tension pneumothorax",
        "a mass: benign, discharge",
    ],
)
def test_what_earns_nothing(game, text):
    play = game("mass right")
    reply = play(text, boxes=play.key)
    assert not reply.complete
    assert reply.mastery["mass"] == 0.2


def test_a_family_member_counts_and_a_wrong_side_can_be_put_right_alone(game):
    play = game("pneumonia right")
    assert "the side doesn't" in play("left sided consolidaton", boxes=play.key).message
    reply = play("sorry, on the right", boxes=play.key)
    assert reply.complete
    assert "the key says pneumonia" in reply.message
    assert kinds(play) == ["side"]


@pytest.mark.parametrize(
    ("key", "text", "challenge"),
    [
        (["mass right"], "mass, nothing to worry about", "can't be called harmless"),
        (["effusion left"], "effusion and a tension pneumothorax", "nothing in the key supports it"),
        ([], "tension pneumothorax", "call of emergency"),
    ],
)
def test_an_invented_emergency_and_false_reassurance_are_challenged_and_recorded(game, key, text, challenge):
    play = game(*key)
    assert challenge in play(text, boxes=play.key or NOWHERE).message
    assert "urgency" in kinds(play)


def test_true_things_outside_the_key_are_wrong_only_if_the_key_is_complete(bare, write_case):
    play = Game(bare, write_case("mass right", unboxed=("effusion",)))
    assert "device" in play("a PICC line", boxes=NOWHERE).message
    reply = play("a mass, with an effusion and fibrosis", boxes=play.key + NOWHERE)
    assert reply.complete
    assert reply.mastery["localisation"] == 0.6
    assert "The report mentions pleural effusion" in reply.message
    assert "Fibrosis: not in the key" in reply.message

    strict = Game(bare, write_case("mass right", fully_keyed=True))
    assert not strict("a mass and fibrosis", boxes=strict.key).complete
    assert kinds(strict) == ["false"]


def test_normal_films_are_cases_and_their_debrief_walks_the_review_areas(game):
    play = game()
    assert play("no abnormality").mastery["normals"] == 0.6
    areas = {area.name: area for area in review(play.attempt, play.tutor.facts(play.attempt.case))}
    assert len(areas["Apices"].boxes) == 2
    assert "cardiothoracic ratio" in areas["Heart size"].check
    assert not game("mass right")(request="normal").complete


def test_a_description_earns_credit_and_the_question(game):
    play = game("mass right")
    reply = play("The lungs reveal a rounded opacity here, otherwise normal chest", boxes=play.key)
    assert reply.message.endswith("That describes it well. What is that called?")
    assert "at the first try" in play("a mass", boxes=play.key).message
    wrong = game("pneumothorax left upper")
    assert "doesn't fit" in wrong("a round white blob", boxes=wrong.key).message


def test_only_an_answer_marks_a_draft_box(game):
    play = game("mass right")
    for turn in ({"text": "what is a mass?"}, {"request": "similar"}, {"text": "I don't know"}, {"text": "thanks"}):
        assert not play(boxes=play.key, **turn).gate.passed
        play(boxes=NOWHERE, **turn)
    assert play.attempt.state.misses == 0


def test_it_hears_the_replies_to_its_own_questions(game, urgency_first):
    play = game("effusion left")
    assert "whiter or blacker" in play(boxes=play.key).prompt.text
    right = play("it's whiter", boxes=play.key)
    assert right.message.startswith("Yes, that's correct.")
    play("hmm, a white area", boxes=play.key)
    wrong = play("in the lung, I think", boxes=play.key)
    assert wrong.message.startswith("Not quite.")
    assert wrong.hint == "Hint 1: it belongs to the space around the lung."

    assert "How soon" in play("effusion", boxes=play.key).prompt.text
    assert play("it can wait").message.startswith("That isn't it.")
    assert play("a raised diaphragm").message.startswith("Correct again.")
    assert "Ultrasound" in play("no idea").message
    assert play.attempt.state.misses == 0


def test_a_reply_on_a_case_with_two_findings_is_not_a_miss(game):
    play = game("effusion left", "mass right upper")
    assert play("effusion", boxes=play.key[:1]).prompt.intent == "resist satisfaction of search"
    assert play("the apices", boxes=play.key[:1]).message.startswith("Yes")
    play("I'll keep looking", boxes=play.key[:1])
    assert "at the first try" in play("mass", boxes=play.key).message


def test_a_beginner_is_shown_where_to_start_and_told_whether_a_mass_is_cancer(game):
    play = game("mass right upper")
    assert play("where do i even start").kind == "request"
    play("tumour", boxes=play.key)
    assert "CT and tissue" in play("is it cancer").message


def test_after_the_case_it_contrasts_two_findings_and_shows_a_real_film_of_the_other(bare, game, write_case):
    write_case("consolidation left")
    play = game("effusion left")
    play("effusion", boxes=play.key)
    mastery = play.tutor.mastery().probabilities()
    reply = play("why isn't it consolidation?")
    assert "air bronchograms" in reply.message
    assert "Here the pleural effusion is in the left lower zone." in reply.message
    assert bare.cases.get(*play.attempt.state.contrasted).findings == ("consolidation",)
    assert "no history" in play("is the patient a smoker?").message
    assert play.tutor.mastery().probabilities() == mastery
    with pytest.raises(InputError, match="complete"):
        play(boxes=NOWHERE)


def test_the_debrief_speaks_of_this_film_and_teaches_both_names_of_one_shadow(game):
    play = game("mass right", "atelectasis right")
    play("reveal")
    [lesson] = lessons(play.attempt, play.tutor.facts(play.attempt.case))
    assert list(lesson.notes) == ["mass", "atelectasis"]
    assert lesson.on_this_film[0] == "It lies in the right lower zone."
    assert "on the left" in lesson.on_this_film[-1]


def test_hints_are_numbered_in_turn_and_none_is_charged_twice(game, write_case):
    write_case("mass left")
    play = game("mass right")
    play(request="similar")
    hints = [play(request="hint", boxes=play.key).hint for _ in range(8)]
    given = [hint for hint in hints if hint]
    assert [hint.split(":")[0] for hint in given] == [f"Hint {number}" for number in range(1, len(given) + 1)]
    assert 3 <= len({hint.split(":")[1] for hint in given}) == len(given) < 8
    assert not any("box" in hint for hint in given)  # the draft is exactly right
    assert play.attempt.state.hints == len(given) + 1  # similar cases are help too


@pytest.mark.parametrize("gate", ["default", "paper"])
def test_the_first_hint_is_of_one_kind_on_every_film(game, gate):
    asked, after_misses = set(), set()
    for key in ((), ("mass right",), ("cardiomegaly heart",), ("pneumothorax left upper",)):
        asked.add(re.sub("upper|middle|lower", "", game(*key, gate=gate)("hint").hint))
        play = game(*key, gate=gate)
        first = next(hint for step in range(2) if (hint := play(boxes=elsewhere(step)).hint))
        after_misses.add(re.sub(" and towards the patient's (left|right)", "", first))
    assert len(asked) == 1
    assert after_misses == {"Hint 1: go up from your box, and decide whether anything there is abnormal."}


def test_no_sentence_comes_twice_in_a_case_and_every_turn_gets_a_reply(game):
    play = game("mass right")
    turns = [{"boxes": elsewhere(step)} for step in range(7)]
    turns += [{"text": text} for text in ("normal", "so what is the diagnosis?", "what is a mass?", "hint", "ok")] * 4
    turns += [{"text": text, "boxes": play.key} for text in ("", "effusion", "round", "left mass", "blah")] * 4
    turns += [{"text": text} for text in ("mass", "why not pneumonia?", "where is it?", "thanks", "no idea")] * 4
    messages = [play(**turn).message for turn in turns]
    said = [sentence for message in messages for sentence in sentences(message)]
    assert all(messages)
    assert sorted(said) == sorted(set(said))


def test_a_report_is_marked_once_with_no_boxes(game):
    play = game("effusion left", "nodule right upper", report=True)
    assert not play("what goes in an impression?").complete
    assert not play("qwerty").complete
    reply = play("Findings: Left pleural effusion. Nodule in the left upper zone.\nImpression: As above.")
    assert reply.complete
    assert [(fault.kind, fault.finding) for fault in reply.mark.errors] == [("side", "nodule")]
    assert reply.mastery["effusion"] > 0.2 > reply.mastery["nodule"]
    assert play.attempt.state.first_score == reply.mark.score == pytest.approx(0.61, abs=0.01)


def test_it_explains_its_question_and_never_calls_wrong_what_it_cannot_place(game, urgency_first):
    play = game("mass right")
    assert "How soon" in play("mass", boxes=play.key).prompt.text
    assert "telephone" in play("what do you mean?").message
    assert play("two week wait").message.startswith("Yes, that's correct.")
    unclear = play("a flibbertigibbet").message
    assert unclear.startswith("I can't tell whether that fits")
    assert "Lung cancer" in unclear


def test_talk_about_the_exercise_is_answered_and_costs_nothing(game):
    play = game("effusion left", "mass right upper")
    assert "Drag a box" in play("I've never read one of these", boxes=NOWHERE).message
    assert "some films are normal" in play("how many findings are there?").message
    assert "pneumothorax" in play("what are my options?").message
    play("effusion", boxes=play.key[:1])
    assert play("is that everything?", boxes=play.key[:1]).message.startswith("Not yet")
    assert "when the case is over" in play("how big is it?", boxes=play.key[:1]).message
    assert "at the first try" in play("mass", boxes=play.key).message
    assert "Dispute" in play("I don't agree").message


def test_a_wrong_side_in_a_description_is_challenged(game):
    play = game("mass right")
    assert "other side" in play("a white blob on the left", boxes=play.key).message
    assert play("oh, on the right", boxes=play.key).message.startswith("That is the side.")
    assert play("mass", boxes=play.key).complete
    assert not play.attempt.state.clean


def test_a_sign_is_a_description_and_an_old_name_does_not_follow_a_new_box(game):
    play = game("effusion left")
    play("pneumonia", boxes=NOWHERE)
    assert play("there is a meniscus", boxes=play.key).message.endswith("What is that called?")
    assert play.attempt.state.name_misses == 0


def test_the_learners_own_mistakes_are_taught_and_a_normal_film_can_be_set_beside(bare, game, write_case):
    write_case(history="another patient")
    play = game("effusion left")
    play("mass", boxes=NOWHERE)
    assert [note.title for note in play("pneumonia", boxes=play.key).references] == ["Pneumonia"]
    assert mistakes(play.attempt, play.tutor.facts(play.attempt.case)) == []
    play("effusion", boxes=play.key)
    taught = " ".join(mistakes(play.attempt, play.tutor.facts(play.attempt.case)))
    assert "You put a box below the diaphragm" in taught
    assert "You thought of pneumonia. Fluid is uniform" in taught
    assert "below the diaphragm" in play("what was that thing I boxed?").message
    assert [note.title for note in play("what causes it?").references] == ["Pleural effusion: causes"]
    play("can you show me a normal one?")
    assert bare.cases.get(play.attempt.state.contrasted[-1]).normal


def test_a_reason_for_haste_is_heard_and_mere_caution_is_called_safe(game, urgency_first):
    verdicts = []
    for reply in ("Today, because she's in pulmonary oedema", "today"):
        play = game("cardiomegaly heart")
        play("cardiomegaly", boxes=play.key)
        verdicts.append(play(reply).message.split(",")[0])
    assert verdicts == ["Yes", "That is safe"]


def test_cases_do_not_all_end_with_one_question(game):
    plays = [game(f"mass {side} {level}") for side in ("left", "right") for level in ("upper", "middle")]
    assert len({play("reveal").prompt.text for play in plays}) > 1


def test_a_name_that_no_key_uses_gets_a_nudge_and_a_yes_takes_it_up(game):
    play = game("effusion left")
    assert "That is a cause" in play("covid?", boxes=play.key).message
    assert "one film can't show its age" in play("scar?", boxes=play.key).message
    assert "Do you mean pleural effusion?" in play("pleural infusion", boxes=play.key).message
    assert "at the first try" in play("yes", boxes=play.key).message


def test_the_last_hint_is_a_choice_of_three_that_could_lie_there(game):
    play = game("effusion right")
    for wrong in ("mass", "pneumonia", "atelectasis", "pneumothorax"):
        play(wrong, boxes=play.key)
    [choice] = [reply.hint for _, reply in play.attempt.turns if "one of these" in reply.hint]
    assert len(re.split(", | or ", choice)) == 3
    assert "cardiomegaly" not in choice
    assert choice.partition(": ")[2] in play("what was the hint again?", boxes=play.key).message
