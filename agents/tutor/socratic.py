"""The Socratic agent: one open question that follows from the learner's error. None depends on the key."""

from typing import Literal

from agents.tutor import disclosure
from agents.tutor.turn import Need, Turn
from agents.tutor.writer import write
from tools.teaching.schema import Prompt

Difficulty = Literal["easy", "medium", "hard"]

# Each list runs from the most open question to the most concrete.
PROMPTS: dict[Need, tuple[str, tuple[tuple[Difficulty, str], ...]]] = {
    "describe": (
        "move from seeing to describing",
        (
            ("hard", "How would you put it in one line of a report?"),
            ("medium", "Is it whiter or blacker than it should be, and what could make it so?"),
            ("easy", "Describe its shape and its edge. Which finding fits that description?"),
        ),
    ),
    "name": (
        "test the diagnosis against the signs",
        (
            ("hard", "Which sign would have to be there for your answer to hold, and can you really see it?"),
            ("medium", "Is its edge sharp or fading, and has it pushed, pulled or hidden anything beside it?"),
            ("medium", "Which structure does it belong to, and what else goes wrong with that structure?"),
            ("easy", "Compare it with the same spot on a film that you trust. What exactly is different?"),
        ),
    ),
    "commit": (
        "commit to one reading",
        (
            ("medium", "If you could write only one finding, which would it be?"),
            ("easy", "Which single sign are you surest of, and what does it mean?"),
        ),
    ),
    "search": (
        "resist satisfaction of search",
        (
            ("hard", "Finding one thing makes it easy to stop. What haven't you checked yet?"),
            ("easy", "Cover what you have found with your hand. Would you pass the rest of the film?"),
        ),
    ),
}


def run(turn: Turn) -> str:
    if turn.state.outcome or turn.need not in PROMPTS or turn.reply.hint:
        return "no prompt"
    intent, ladder = PROMPTS[turn.need]
    # A learner who is struggling with the skill starts lower down the ladder.
    start = int(turn.mastery.skills["localisation"].probability < 0.3 and turn.state.gate_misses > 0)
    for difficulty, text in (*ladder[start:], *ladder[:start]):
        if turn.once(text):
            reworded = disclosure.release(
                write(turn, "socratic", disclosure.facts_for_writers(turn) | {"prompt": text}), turn
            )
            fresh = reworded.endswith("?") and turn.once(reworded)
            turn.reply.prompt = Prompt(text=reworded if fresh else text, difficulty=difficulty, intent=intent)
            return intent
    turn.asides += ["You can ask for a hint at any time."] * turn.once("hints exist")
    return "no prompt left"
