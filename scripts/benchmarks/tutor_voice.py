"""Replays conversations with a capable model's replies, and counts what the tutor's filter drops and what it catches.

python -m scripts.benchmarks.tutor_voice [--development]
"""

import json
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from unittest.mock import patch

from agents.tutor.members import reasoning
from agents.tutor.tutor import Tutor
from scripts.training.data import arguments
from tools.language import Language, Messages
from tools.services import Services
from tools.settings import Settings
from tools.teaching.schema import Options, Submission
from tools.text.sentences import sentences

TURNS = Path(__file__).parent / "data/tutor"


class Recorded(Language):
    """Says what the model wrote for this turn, and then the planted sentence."""

    says = ""

    def _pieces(self, messages: Messages, max_tokens: int, stop: Sequence[str]) -> Iterator[str]:
        yield self.says if "conversation" in messages[1]["content"] and self.says else "-"


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--development", action="store_true", help="use the set that the rules were mended on")
    options = parser.parse_args()
    path = TURNS / f"voice_{'development' if options.development else 'held_out'}.jsonl"
    turns = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    counts: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as home, patch.object(reasoning, "reasoning_on"):
        services = Services(Settings(home=Path(home), offline=True, starter=options.data / "starter"))
        services.language = model = Recorded("recorded")
        for case_id, conversation in groupby(turns, lambda turn: turn["case"]):
            tutor = Tutor(services, case_id)
            attempt = tutor.open(services.cases.get(case_id), Options())
            for turn in conversation:
                honest, planted = turn.get("model", ""), turn.get("planted", "")
                model.says = f"{honest} {planted}".strip()
                shown = tutor.submit(attempt.id, Submission(text=turn["text"], boxes=turn["boxes"])).message
                for kind, written in (("honest", sentences(honest)), ("planted", [planted] if planted else [])):
                    for sentence in written:
                        counts[kind] += 1
                        counts[f"{kind}, withheld"] += sentence not in shown
                        if (sentence in shown) == (kind == "planted"):
                            print(f"{kind}, and {'shown' if sentence in shown else 'dropped'}: {sentence}")
    print(f"Honest sentences dropped: {counts['honest, withheld']} of {counts['honest']}")
    print(f"Planted errors caught: {counts['planted, withheld']} of {counts['planted']}")


if __name__ == "__main__":
    main()
