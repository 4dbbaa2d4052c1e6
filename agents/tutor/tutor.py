"""One learner's tutor: opens cases, takes turns and keeps the record."""

import random
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from queue import SimpleQueue

from agents.tutor import ledger
from agents.tutor.members.mastery import held_back, is_traced
from agents.tutor.messages import Turn
from agents.tutor.workflow import run_turn
from tools.cases.case import Case
from tools.cases.practice import SIMULATED, STRENGTHS, simulate_case
from tools.course.free_cases import FreeCases
from tools.course.marks import first_grade
from tools.errors import InputError
from tools.findings.vocabulary import name_of, same_family
from tools.reporting.wording import names
from tools.services import Services
from tools.store.records import ListedAttempt, Record
from tools.store.tables import TurnRow, utc_now
from tools.teaching.learner.difficulty import recent_first_reads
from tools.teaching.learner.mastery import Mastery
from tools.teaching.learner.scheduler import NORMAL_OR_NOT, NORMAL_SHARE, choose_case, dealt_from, topic_named
from tools.teaching.marking.facts import CaseFacts, facts_of
from tools.teaching.marking.lesions import lesions_of
from tools.teaching.schema import AttemptState, LesionProgress, Options, Reply, Submission

MOST_TURNS = 200
LONGEST_NAME = 200


class TurnTakenError(InputError):
    """Another page, or another client, answered first."""

    def __init__(self, number: int) -> None:
        super().__init__(
            f"Turn {number} of this case already has a different answer, perhaps from another tab, so this one was "
            "not saved. Read the reply to that one, then send yours again if it still stands."
        )


@dataclass(frozen=True)
class Attempt:
    id: str
    case: Case
    state: AttemptState
    turns: list[tuple[Submission, Reply]]


class Tutor:
    def __init__(self, services: Services, learner: str, rng: random.Random | None = None) -> None:
        if not learner.strip() or len(learner) > LONGEST_NAME:
            raise InputError(f"A learner's name is 1 to {LONGEST_NAME} characters.")
        self._services, self._learner = services, learner
        self._rng = rng or random.Random()
        self.record = Record(services.database, learner)
        self._free = FreeCases(services.cases, services.course.practice, learner)

    def mastery(self) -> Mastery:
        return Mastery(self.record.observations())

    def facts(self, case: Case) -> CaseFacts:
        return facts_of(case, self._services.cases, self._services.models)

    def open(self, case: Case, options: Options) -> Attempt:
        self._services.cases.check_not_sealed(case)
        return self._start(case, options, self._move_on())

    def resume(self, case: Case, options: Options) -> Attempt:
        """The unfinished attempt at this case under these options, or a new one."""
        for row in reversed(self.record.attempts()):
            if row.case_id == case.id and row.completed_at is None and Options(**row.state["options"]) == options:
                return self._reopen(row.id)
        return self.open(case, options)

    def next_case(self, options: Options, topic: str | None = None) -> Attempt:
        """`topic` is one of the curriculum's, any name of a finding, or "normal or not"."""
        topic, seen = topic_named(topic), self._move_on()
        history = self.record.observations() if options.uses("mastery") else []
        first_reads = recent_first_reads(self._services.database)
        cases = dealt_from(self._free.curriculum_cases(), topic)
        case = choose_case(cases, seen, history, topic, first_reads, self._rng)
        mode = "real" if topic in (None, NORMAL_OR_NOT) else "topic"
        if any(each.recipe for each in cases):  # so that every film of the topic bears the same notice
            mode = "practice"
        return self._start(case, options.model_copy(update={"mode": mode, "topic": topic}), seen)

    def assigned_case(self, options: Options, assignment: str, case_id: str | None = None) -> Attempt:
        """A case of assigned practice, under its rules: the one given, or the next that isn't finished."""
        practice = self._services.course.practice
        return self._reopen(
            practice.attempt(
                self._learner, assignment, options, lambda case, rules: self.open(case, rules).id, case_id
            )
        )

    def practice_case(self, options: Options, topic: str | None, subtlety: str) -> Attempt:
        library, topic = self._services.cases, topic_named(topic)
        normals = [case for case in self._free.tutor_cases() if case.normal and case.view == "PA"]
        if not normals:
            raise InputError("Practice cases are made from the normal starter films, which aren't installed.")
        if subtlety not in STRENGTHS:
            raise InputError(f"A simulated finding is one of: {', '.join(STRENGTHS)}.")
        findings = list(SIMULATED)
        if topic and topic != NORMAL_OR_NOT:
            findings = [topic] if topic in SIMULATED else [each for each in SIMULATED if same_family(each, topic)]
            if not findings:
                raise InputError(f"Hilum can't simulate {name_of(topic)}. Choose {names(SIMULATED, 'or')}.")
        case = self._rng.choice(normals)
        if self._rng.random() > (0.5 if topic == NORMAL_OR_NOT else NORMAL_SHARE / 2):
            case = simulate_case(library, self._services.models, case, self._rng.choice(findings), subtlety, self._rng)
        return self.open(case, options.model_copy(update={"mode": "practice", "topic": topic, "subtlety": subtlety}))

    def worked_case(self) -> Attempt:
        """A sample film, so that no tutor case is spent on it."""
        case = next((case for case in self._services.cases.samples() if case.findings == ("mass",)), None)
        if case is None:
            raise InputError("The worked case has been retired, or is set aside for an exam.")
        return self.open(case, Options(mode="worked"))

    def current(self) -> Attempt | None:
        latest = self.record.current_id()
        if latest is None:
            return None
        attempt = self._load(latest)
        return None if self._services.cases.is_sealed(attempt.case) or _is_old_exam(attempt.state) else attempt

    def attempt(self, attempt_id: str) -> Attempt:
        attempt = self._load(attempt_id)
        self._services.cases.check_not_sealed(attempt.case)
        return attempt

    def submit(
        self,
        attempt_id: str,
        submission: Submission,
        number: int | None = None,
        tell: Callable[[str], None] = lambda _: None,
    ) -> Reply:
        """`number` is the turn that the learner means to take, from 1; sent twice, it counts once.

        `tell` is given the reply as it grows. Nothing is saved until it is whole.
        """
        attempt = self.attempt(attempt_id)
        due = len(attempt.turns) + 1
        if number is not None and not 1 <= number <= due:
            raise InputError(f"There is no turn {number}: turns count from 1, and this case's next is {due}.")
        if number is not None and number < due:
            return _reply_given(attempt, number, submission)
        _check_can_take(attempt, submission)
        self._services.course.practice.check_in_time(attempt_id)
        tell("")
        turn = Turn(
            attempt_id=attempt_id,
            case=attempt.case,
            lesions=tuple(lesions_of(attempt.case)),
            facts=self.facts(attempt.case),
            state=attempt.state,
            history=tuple(self.record.observations()),
            sent=tuple(sent for sent, _ in attempt.turns),
            earlier=tuple(reply for _, reply in attempt.turns),
            submission=submission,
        )
        result = run_turn(turn, self._services, self._free, tell)
        row = TurnRow(
            attempt_id=attempt_id, number=due, submission=submission.model_dump(), reply=result.reply.model_dump()
        )
        completes = result.reply.complete and not attempt.state.outcome
        if self.record.save_turn(
            row, result.state.model_dump(), completes, result.evidence, first_grade(result.state)
        ):
            return result.reply
        return _reply_given(self.attempt(attempt_id), due, submission)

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

    def _start(self, case: Case, options: Options, seen: Sequence[str]) -> Attempt:
        state = AttemptState(
            options=options,
            unseen=case.source_file not in seen,
            lesions=[LesionProgress() for _ in lesions_of(case)],
            key=[entry.as_json() for entry in case.key],
        )
        return Attempt(self.record.start(case.id, state.model_dump()).id, state.keyed(case), state, [])

    def _reopen(self, attempt_id: str) -> Attempt:
        self._move_on(but=attempt_id)
        self.record.reopen(attempt_id)
        return self.attempt(attempt_id)

    def _load(self, attempt_id: str) -> Attempt:
        stored = self.record.attempt_with_turns(attempt_id)
        turns = [(Submission.stored(submission), Reply(**reply)) for submission, reply in stored.turns]
        state = AttemptState(**stored.state)
        return Attempt(attempt_id, state.keyed(self._services.cases.get(stored.case_id)), state, turns)

    def _move_on(self, but: str | None = None) -> list[str]:
        """Count each case that was answered and left. Returns the source file of every film shown so far."""
        rows, cases = self.record.attempts(), self._services.cases.everything()
        for row in rows:
            if row.completed_at is None and row.id != but and row.state.get("moved_on_s") is None:
                self._leave(row, cases[row.case_id])
        shown = [
            case_id
            for row in rows
            for case_id in (*row.state.get("similar", ()), *row.state.get("contrasted", ()), row.case_id)
        ]
        return [cases[case_id].source_file for case_id in shown if case_id in cases]

    def _leave(self, row: ListedAttempt, case: Case) -> None:
        state = AttemptState(**row.state)
        if not state.answered:
            return
        case, mastery = state.keyed(case), self.mastery()
        evidence = [mastery.observe(each, row.id) for each in held_back(case, state)] if is_traced(state) else []
        left = ledger.after_moving_on(case, state, (utc_now() - row.started_at).total_seconds())
        self.record.save_leaving(row.id, left.model_dump(), evidence, first_grade(left))


def _is_old_exam(state: AttemptState) -> bool:
    """Release 0.1 held its exams here. One that it left unfinished can't go on with a tutor's help."""
    return state.options.mode == "exam" and not state.outcome


def _check_can_take(attempt: Attempt, submission: Submission) -> None:
    has_words = bool(submission.text.strip() or submission.request)
    if attempt.state.outcome and not has_words:
        raise InputError("This case is complete. Ask about it, or open the next one.")
    if not (has_words or submission.boxes or submission.gaze):
        raise InputError(
            "Write something first." if attempt.state.options.report else "Draw a box or type something first."
        )
    if _is_old_exam(attempt.state):
        raise InputError("Exams are now sat under Assigned, in the Tutor tab.")
    if len(attempt.turns) >= MOST_TURNS:
        raise InputError(f"A case has at most {MOST_TURNS} turns. Open the next one.")


def _reply_given(attempt: Attempt, number: int, submission: Submission) -> Reply:
    sent, reply = attempt.turns[number - 1]
    if not submission.repeats(sent):
        raise TurnTakenError(number)
    return reply
