"""One learner's tutor: opens cases, takes turns and keeps the record."""

import random
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from queue import SimpleQueue

from agents.tutor import grading
from agents.tutor.turn import Turn
from agents.tutor.utterance import Utterance
from agents.tutor.workflow import run_turn
from tools.cases.case import Case
from tools.cases.practice import SIMULATED, simulate_case
from tools.cases.similarity import similar_cases
from tools.errors import InputError
from tools.services import Services
from tools.store.records import Record
from tools.store.tables import AttemptRow, TurnRow
from tools.teaching.lesions import lesions_of
from tools.teaching.mastery import Mastery
from tools.teaching.scheduler import NORMAL_SHARE, choose_case
from tools.teaching.schema import AttemptState, LesionProgress, Options, Reply, Submission


@dataclass(frozen=True)
class Attempt:
    id: str
    case: Case
    state: AttemptState
    turns: list[tuple[Submission, Reply]]


class Tutor:
    def __init__(self, services: Services, learner: str, rng: random.Random | None = None) -> None:
        if not learner.strip() or len(learner) > 200:
            raise InputError("A learner's name is 1 to 200 characters.")
        self._services = services
        self._rng = rng or random.Random()
        self.record = Record(services.database, learner)

    def mastery(self) -> Mastery:
        return Mastery(self.record.observations())

    def open(self, case: Case, options: Options) -> Attempt:
        lesions = [LesionProgress() for _ in lesions_of(case)]
        state = AttemptState(
            options=options,
            unseen=case.source_file not in self._seen(),
            lesions=lesions,
            key=[entry.as_json() for entry in case.key],
        )
        return self._attempt(self.record.start(case.id, state.model_dump()))

    def resume(self, case: Case, options: Options) -> Attempt:
        """The unfinished attempt at this case under these options, or a new one."""
        for row in reversed(self.record.attempts()):
            if row.case_id == case.id and row.completed_at is None and AttemptState(**row.state).options == options:
                return self._attempt(row)
        return self.open(case, options)

    def next_case(self, options: Options, topic: str | None = None) -> Attempt:
        history = self.record.observations() if options.uses("mastery") else []
        case = choose_case(self._services.cases.tutor_cases(), self._seen(), history, topic, self._rng)
        return self.open(case, options.model_copy(update={"mode": "topic" if topic else "real"}))

    def assigned_case(self, options: Options, set_name: str) -> Attempt:
        """The set's next case that the learner hasn't finished. An exam's can't be skipped, or taken twice."""
        assigned = next(
            (found for found in self._services.case_sets.all() if found.name == set_name and found.assigned_as), None
        )
        if assigned is None:
            raise InputError(f"The set '{set_name}' is no longer assigned.")
        mode = "exam" if assigned.assigned_as == "exam" else "real"
        rows = [
            row
            for row in self.record.attempts()
            if (was := AttemptState(**row.state).options).case_set == set_name and was.mode == mode
        ]
        done, cases = {row.case_id for row in rows if row.completed_at}, self._services.cases.everything()
        left = [cases[case_id] for case_id in assigned.case_ids if case_id not in done and not cases[case_id].retired]
        if not left:
            raise InputError(f"You have finished every case in '{set_name}'.")
        if unfinished := [row for row in rows if row.case_id == left[0].id]:
            return self._attempt(self.record.reopen(unfinished[-1].id))
        return self.open(left[0], options.model_copy(update={"mode": mode, "case_set": set_name}))

    def practice_case(self, options: Options, topic: str | None, subtlety: str) -> Attempt:
        library = self._services.cases
        normals = [case for case in library.tutor_cases() if case.normal and case.view == "PA"]
        if not normals:
            raise InputError("Practice cases are made from the normal starter films, which aren't installed.")
        if topic and topic not in SIMULATED:
            raise InputError(f"That topic can't be simulated. Choose from: {', '.join(SIMULATED)}.")
        case = self._rng.choice(normals)
        if self._rng.random() > NORMAL_SHARE / 2:
            case = simulate_case(
                library, self._services.models, case, topic or self._rng.choice(SIMULATED), subtlety, self._rng
            )
        return self.open(case, options.model_copy(update={"mode": "practice"}))

    def worked_case(self) -> Attempt:
        """A sample film, so that no tutor case is spent on it."""
        case = next(case for case in self._services.cases.samples() if case.findings == ("mass",))
        return self.open(case, Options(mode="worked"))

    def current(self) -> Attempt | None:
        latest = self.record.current_id()
        return self.attempt(latest) if latest else None

    def attempt(self, attempt_id: str) -> Attempt:
        return self._attempt(self.record.attempt(attempt_id))

    def submit(
        self,
        attempt_id: str,
        submission: Submission,
        number: int | None = None,
        tell: Callable[[str], None] = lambda _: None,
    ) -> Reply:
        """`number` is the turn that the learner means to take; sent twice, it counts once.

        `tell` is given the reply as it grows. Nothing is saved until it is whole.
        """
        attempt = self.attempt(attempt_id)
        state = attempt.state
        if number is not None and 0 < number <= len(attempt.turns):
            return attempt.turns[number - 1][1]
        if state.outcome:
            raise InputError("This case is complete. Open the next one.")
        if not (submission.boxes or submission.text.strip() or submission.request or submission.gaze):
            raise InputError("Draw a box or type something first.")
        if state.clean:
            state.first_confidence = (
                submission.confidence if submission.confidence is not None else state.first_confidence
            )
        state.turns += 1
        said = Utterance.of(submission)
        if state.options.mode == "exam" and not (
            said.request == "normal" or (submission.boxes and said.asserted and not said.request)
        ):
            raise InputError(
                "In an exam you answer once, with no help: box and name every finding, or choose No abnormality."
            )
        turn = Turn(
            self._services,
            attempt_id,
            attempt.case,
            lesions_of(attempt.case),
            state,
            self.mastery(),
            submission,
            said,
            tell,
        )
        grading.remember(turn, said.asserted)
        tell("")
        run_turn(turn)
        row = TurnRow(
            attempt_id=attempt_id,
            number=state.turns,
            submission=submission.model_dump(),
            reply=turn.reply.model_dump(),
        )
        if self.record.save_turn(row, state.model_dump(), turn.reply.complete, turn.observations):
            return turn.reply
        return self.attempt(attempt_id).turns[state.turns - 1][1]

    def submit_aloud(self, attempt_id: str, submission: Submission, number: int | None) -> Iterator[str | Reply]:
        """Yields the message as it grows, then the saved reply. Walking away from a verdict doesn't undo it."""
        if self._services.language is None:  # there is nothing to wait for
            yield self.submit(attempt_id, submission, number)
            return
        told: SimpleQueue[str | None] = SimpleQueue()
        pool = ThreadPoolExecutor(1, "turn")
        taken = pool.submit(self.submit, attempt_id, submission, number, told.put)
        taken.add_done_callback(lambda _: told.put(None))
        pool.shutdown(wait=False)
        yield from iter(told.get, None)
        yield taken.result()

    def extend_debrief(self, attempt_id: str, with_similar: bool) -> Attempt:
        """Add similar cases, or else the model's reasoning, to a finished case."""
        attempt = self.attempt(attempt_id)
        if not attempt.state.outcome:
            raise InputError("Finish the case first.")
        if with_similar:
            attempt.state.similar = [
                case.id for case in similar_cases(attempt.case, self._services.cases.tutor_cases())
            ]
        else:
            attempt.state.reasoning_due = True
        self.record.save_state(attempt_id, attempt.state.model_dump())
        return attempt

    def _attempt(self, row: AttemptRow) -> Attempt:
        turns = [(Submission(**turn.submission), Reply(**turn.reply)) for turn in self.record.turns(row.id)]
        state = AttemptState(**row.state)
        return Attempt(row.id, state.keyed(self._services.cases.get(row.case_id)), state, turns)

    def _seen(self) -> list[str]:
        """The source file of every film shown so far, as a case or as a similar one."""
        shown = [case_id for row in self.record.attempts() for case_id in (*row.state.get("similar", ()), row.case_id)]
        cases = self._services.cases.everything()
        return [cases[case_id].source_file for case_id in shown]
