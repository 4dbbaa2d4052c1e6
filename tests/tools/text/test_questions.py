"""The shipped reader of questions. `scripts.benchmarks.answers` measures it on words that it hasn't met."""

import pytest

from tools.text.questions.reader import read_request


@pytest.mark.parametrize(
    ("question", "parts"),
    [
        ("any ptx", [("presence", "pneumothorax")]),
        ("Is there air in the pleural cavity?", [("presence", "pneumothorax")]),
        ("we're going to add furosemide, is he wet", [("presence", "edema")]),
        ("are the lungs hyperinflated?", [("presence", "emphysema")]),
        ("is there an effusion, and how big is it?", [("presence", "effusion"), ("size",)]),
        ("Which lung is the pneumonia in?", [("location", "pneumonia")]),
        ("is the pacemaker lead ok", [("not_assessed",)]),
        ("Any subcutaneous emphysema?", [("not_assessed",)]),
        ("Does she need antibiotics?", [("treatment",)]),
        ("Is the effusion worse than yesterday?", [("change", "effusion")]),
        ("Is there a mass? Show me the film without it", [("presence", "mass"), ("remove",)]),
        ("Why do you call mass?", [("why", "mass")]),
        ("and on the right?", [("follow_up",)]),
        ("Show this film without the effusion", [("remove", "effusion")]),
    ],
)
def test_each_part_has_its_act_and_its_subject(question, parts):
    assert [(part.act, *part.findings) for part in read_request(question).parts] == parts


def test_the_history_is_kept_apart_from_what_is_asked():
    request = read_request("Known lung cancer, treated for pneumonia last month. Is the heart normal in size?")
    [part] = request.parts
    assert (part.findings, part.closed, part.asks_normal) == (("cardiomegaly",), True, True)
    assert "lung cancer" in request.history


@pytest.mark.parametrize(
    "question",
    [
        "post CABG day 2, drains removed this morning, sats dropping",
        "pt had a lobectomy to remove the mass last yr, any recurrence",
        "We took out 1.5 L yesterday. how much is left?",
        "take the mass off the problem list",
        "if there were a nodule, would you pick it up?",
        "Would a poor breath in simulate oedema?",
        "Should we remove the effusion tomorrow?",
        "Don't edit anything, just tell me if there is a nodule",
    ],
)
def test_a_history_or_a_plan_never_orders_an_edit(question):
    assert not read_request(question).edits


@pytest.mark.parametrize("question", ["", "???", "\ud83d", "胸水", "a, " * 330])
def test_anything_gives_a_request(question):
    assert read_request(question).parts


@pytest.mark.parametrize(
    ("question", "closed", "asks_normal"),
    [
        ("Good enough inspiration?", True, True),
        ("Is the film underexposed?", True, False),
        ("Was this taken on expiration?", False, False),
    ],
)
def test_a_question_about_quality_is_closed_only_if_it_says_what_yes_means(question, closed, asks_normal):
    [part] = read_request(question).parts
    assert (part.act, part.closed, part.asks_normal) == ("quality", closed, asks_normal)


@pytest.mark.parametrize(("question", "act"), [("ok what now", "next_step"), ("sure?", "confidence")])
def test_a_bare_follow_up_is_about_the_last_subject(question, act):
    assert [(part.act, part.refers_back) for part in read_request(question).parts] == [(act, True)]


@pytest.mark.parametrize("question", ["Is there fluid in the lung?", "any water on his left lung"])
def test_fluid_on_the_lung_may_be_an_effusion_or_oedema(question):
    [part] = read_request(question).parts
    assert (part.act, part.findings) == ("presence", ("effusion", "edema"))


@pytest.mark.parametrize(
    ("question", "subject"),
    [
        ("is there a mass on the old film?", "prior"),
        ("Is the prior normal?", "prior"),
        ("Is the lateral normal?", "lateral"),
        ("What is the CTR on the edited film?", "edit"),
        ("Any effusion at the left lateral chest wall?", None),
        ("drain came out yesterday, any ptx?", None),
    ],
)
def test_a_part_has_the_film_that_it_names(question, subject):
    assert [part.subject for part in read_request(question).parts] == [subject]


@pytest.mark.parametrize("question", ["No effusion, right?", "isn't the heart big?", "Can you rule out a ptx?"])
def test_a_question_whose_yes_could_mean_either_is_not_closed(question):
    assert not any(part.closed for part in read_request(question).parts)


@pytest.mark.parametrize(
    ("message", "concerns"),
    [
        ("sats 88% on 4L, BP 82/50. anything?", ("shock", "hypoxia")),
        ("sats 97, no haemoptysis or weight loss, never smoked. Is it normal?", ()),
        ("Does a smoker with hemoptysis need a CT?", ("haemoptysis", "smoking")),
        ("vent alarming high pressure, sats 81. ptx?", ("hypoxia", "ventilator trouble")),
        ("What causes haemoptysis?", ()),
        ("she drops to 88 when she walks. anything?", ("hypoxia",)),
        ("pulse drops to 88 after a walk. anything?", ()),
    ],
)
def test_concerns_are_read_with_their_numbers_and_denials(message, concerns):
    assert read_request(message).told.concerns == concerns


@pytest.mark.parametrize(
    ("question", "acts"),
    [
        ("ptx? ctr? and any consol L base", ["presence", "ratio", "presence"]),
        ("draft a report and then a simple version for the family", ["report", "plain_language"]),
        ("undo the edit", ["original"]),
        ("show me the lung edge", ["sign"]),
        ("I think it's just projection", ["mimic"]),
        ("bronch or ultrasound first?", ["next_step"]),
        ("Outline the anatomy of the original film", ["outline"]),
        ("Write the CT request", ["imaging_request"]),
        ("sbar please", ["handover"]),
        (
            "Generate three counterfactuals without the mass using different settings, test each with the classifier, "
            "and pick the one that best preserves the patient's identity.",
            ["remove"],
        ),
    ],
)
def test_a_conversations_turns_have_their_acts(question, acts):
    assert [part.act for part in read_request(question).parts] == acts


@pytest.mark.parametrize(
    "question",
    [
        "Is there anything hiding behind the mass?",
        "Is the effusion the cause of the trouble?",
        "Has the ward clerk seen the pneumothorax?",
        "it looks whiter than the other side to me",
    ],
)
def test_a_word_that_is_not_accounted_for_rules_out_a_bare_yes_or_no(question):
    judged = ("presence", "overview", "place", "compare_sides")
    assert not any(part.closed and part.act in judged for part in read_request(question).parts)


def test_a_question_about_the_old_film_never_gets_the_verdict_of_any_change():
    parts = read_request("Were these on the old film or not?").parts
    assert not any(part.closed and part.act == "change" and part.change is None for part in parts)


def test_a_red_flag_is_found_in_roundabout_words():
    assert read_request("He came off his dirt bike. Any ptx?").told.has("trauma")
