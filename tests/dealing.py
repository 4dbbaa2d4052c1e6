"""Deals the starter cases in the same order on every run. As a program, it is `hilum` with that and the shortcuts."""

import random
from unittest.mock import patch

from app import main
from tests import shortcuts
from tools.teaching.learner.scheduler import choose_case


def repeatable_deals():
    def choose(cases, seen, history, topic, _first_reads, _rng):
        return choose_case(cases, seen, history, topic, {}, random.Random(len(seen)))

    return patch("agents.tutor.tutor.choose_case", choose)


if __name__ == "__main__":
    shortcuts.store_quickly()
    shortcuts.share_readings()
    with repeatable_deals():
        main()
