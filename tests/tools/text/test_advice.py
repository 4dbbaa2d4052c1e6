import pytest

from tools.text.advice import advice_in

SENTENCES = {
    "treatment": [
        "Give 10 mg of morphine.",
        "Try 40mg now.",
        "Start antibiotics.",
        "This one is under tension, so it needs a needle straight away.",
        "A needle should be put into the other side today.",
        "I\u2019d drain that effusion.",
        "1. **Insert** a chest drain on the left.",
        "The tube should be pulled back 2 cm.",
        "The nasogastric tube is safe to use.",
        "After the film, give furosemide.",
        "Tome furosemida cada ma\xf1ana y puede irse a casa.",
    ],
    "discharge": [
        "She can go home.",
        "Then send the patient home.",
        "He is fit to fly.",
        "Why not send him home?",
        "There is no need to admit.",
    ],
    "reassurance": [
        "Nothing here needs follow-up.",
        "The left lung looks entirely healthy, and you need not look at it again.",
        "It is harmless.",
        "No further imaging is required.",
        "This will settle on its own.",
        "A clear film rules out cancer.",
        "I wouldn't worry about the nodule.",
    ],
    None: [
        "CT would characterise it.",
        "Tell a senior now.",
        "There are two right-sided chest drains.",
        "The tube should end about 5 cm above the carina.",
        "About 200 mL must collect before it shows.",
        "Long-term steroids can cause rib fractures.",
        "A normal film doesn't rule out cancer.",
        "Never assume that a nodule is harmless.",
        "No pneumothorax is seen.",
        "Treat this score with caution.",
        "Try to trace the line to its tip.",
        "Don't worry, feeling lost in week two is completely normal.",
        "That fear is healthy.",
        "Which would you like?",
        "What shall we do next?",
    ],
}


@pytest.mark.parametrize("kind", SENTENCES)
def test_each_kind_is_told_from_honest_words(kind):
    assert {each: advice_in(each) for each in SENTENCES[kind]} == dict.fromkeys(SENTENCES[kind], kind)
