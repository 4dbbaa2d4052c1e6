"""The packaged film with scripted calls, so that a test of wording doesn't hang on a classifier's score."""

import copy
from dataclasses import replace

from agents.aura.agent import Conversation
from tools.film.geometry import Box
from tools.findings.bundled import FINDINGS
from tools.models.results import Classification, FindingScore, Location, Survey
from tools.text.questions.request import Part, Request
from tools.vision.study import Study

RIGHT_APEX, LEFT_APEX = Box(0.22, 0.14, 0.40, 0.28), Box(0.60, 0.14, 0.78, 0.28)
RIGHT_BASE, LEFT_BASE = Box(0.06, 0.50, 0.36, 0.88), Box(0.72, 0.74, 0.92, 0.88)
HEART = Box(0.40, 0.50, 0.70, 0.80)
UNASSESSED = "hernia"
SURE, DOUBTFUL, NARROW = 0.9, 0.25, 0.35


class ScriptedStudy(Study):
    """`calls` gives a finding's score, then its boxes. The outlines and the quality are the real film's."""

    def __init__(self, real, alerts=(), devices=(), ratio=None, **calls):
        super().__init__(real.film, real.models)
        self.backend_ids["classify"] = "bundled-classifier"  # which scores its edits
        self._real, self._calls, self._alerts, self._devices = real, calls, alerts, devices
        self._anatomy, ctr = copy.copy(real.anatomy()), real.anatomy().ctr
        ratio = ratio or (0.62 if "cardiomegaly" in calls else 0.45)
        (left, y), (right, _) = ctr.chest
        vars(self._anatomy).update(
            regions=real.anatomy().regions, ctr=replace(ctr, heart=((left, y), (left + ratio * (right - left), y)))
        )

    def check(self):
        return self._real.check()

    def survey(self):
        return Survey(self._alerts, "scripted survey")

    def devices(self):
        return self._devices

    def anatomy(self, backend=None):
        return self._anatomy

    def quality(self):
        return self._real.quality() if self.sides_known else self._real.quality().without_sides()

    def edited(self, film):
        return self._real.edited(film)

    def second_opinion(self):
        return None

    def classify(self, backend=None):
        scores = {
            finding: FindingScore(self._calls.get(finding, (0.02,))[0], 0.2, 0.3, miss_rate=0.24)
            for finding in FINDINGS
            if finding != UNASSESSED
        }
        return Classification(scores, True, "scripted classifier")

    def locate(self, finding):
        _, *boxes = self._calls[finding]
        heat = sum(box.mask(self.film.working.shape).astype("float32") for box in boxes)
        return Location(finding, heat, tuple(boxes), "scripted locator")


def asked(subject, *parts, box=None):
    """The exchange for one question. `subject` is a study, or a conversation to carry on."""
    conversation = subject if isinstance(subject, Conversation) else Conversation(subject)
    *_, exchange = conversation.respond(Request("A question?", parts), box)
    assert not any(step.observation.startswith("Error") for step in exchange.steps)
    return exchange


def whether(*findings, act="presence", **details):
    return Part(act, findings=findings, form="yes_no", **details)


def tools_of(exchange):
    return [tool for step in exchange.steps for tool, _ in step.results]
