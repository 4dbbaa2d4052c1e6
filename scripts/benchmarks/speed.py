"""Measure speed and memory with the bundled models, through the real app. Run it on an otherwise idle machine."""

import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from statistics import median
from typing import Any

import httpx
import numpy as np
import psutil
import torch
from playwright.sync_api import sync_playwright

from agents.aura.agent import Conversation
from agents.tutor.tutor import Tutor
from scripts.benchmarks.answers import question_seconds
from scripts.benchmarks.classes import MISS, turns_for
from scripts.benchmarks.tutor import turn_seconds
from scripts.driving.callers import Caller
from scripts.driving.pages import Visit
from scripts.servers import HILUM, hilum_environment, language_server, running_app
from scripts.training.data import arguments
from tools.cases.fallback import packaged_film
from tools.cases.similarity import similar_cases
from tools.film.film import Film
from tools.services import Services
from tools.settings import Settings
from tools.teaching.schema import Options
from tools.vision.study import Study

PARTS = ("models", "turns", "demo", "app", "language", "memory", "library")
# IMACT-CXR's time for each agent's model call, by a phrase of that agent's instructions.
PAPER_DELAYS_S = {"JSON": 6.09, "in general": 5.22, "radiologist teaching": 8.16}
BATCH, FILMS, CASES, PEOPLE = 30, 500, 3000, 300
Row = tuple[str, str]


def seconds(work: Callable[..., object], *given: object) -> float:
    started = time.perf_counter()
    work(*given)
    return time.perf_counter() - started


def models_part(services: Services) -> Iterator[Row]:
    from tools.models.adapters import xrv

    densenet, pspnet = xrv.xrv.models.DenseNet(weights=None).eval(), xrv.chestx_det.pspnet(14).eval()

    @torch.inference_mode()
    def peer() -> None:
        densenet.features(torch.rand(1, 1, 224, 224))
        pspnet(torch.rand(1, 3, 512, 512))

    def read(film: Film) -> None:
        study = Study(Film(film.pixels), services.models)
        study.segment(study.locate("mass").boxes[0], "mass")
        study.classify()

    def explain(film: Film, finding: str) -> tuple[float, int]:
        talk = Conversation(Study(Film(film.pixels), services.models))
        taken = seconds(lambda: list(talk.ask(f"Show this film without the {finding}")))
        made = talk.exchanges[0].counterfactual
        return taken, len(made.search.candidates) if made else 0

    cases = [case for case in services.cases.tutor_cases() if case.findings in (("effusion",), ("atelectasis",))]
    films = [services.cases.film(case) for case in cases]
    peer()
    explain(films[0], cases[0].findings[0])
    peer_s, own_s = median(seconds(peer) for _ in range(5)), median(seconds(read, film) for film in films)
    yield "TorchXRayVision's DenseNet121 and PSPNet", f"{peer_s:.2f} s"
    yield "Classify, locate and segment", f"{own_s:.3f} s, {peer_s / own_s:.1f} times faster"
    yield from command_rows(services, peer_s)
    runs = [explain(film, case.findings[0]) for film, case in zip(films, cases, strict=True)]
    fullest = max(count for _, count in runs)
    whole_s = [taken for taken, count in runs if count == fullest]
    yield (
        f"An Explain run with {fullest} candidates (median of {len(whole_s)})",
        f"{median(whole_s):.1f} s, {median(whole_s) / peer_s:.2f} times the peer's two passes",
    )


def command_rows(services: Services, peer_s: float) -> Iterator[Row]:
    """Hilum's times hold its start, the loading of its models and the decoding of the files. The peer's hold none."""

    def read(files: list[Path]) -> None:
        command = [HILUM, "read", "--locate", "--json", *map(str, files)]
        subprocess.run(command, env=hilum_environment(services.home), check=True, stdout=subprocess.DEVNULL)

    files = starter_files(services)[:BATCH]
    one_s, batch_s = median(seconds(read, files[:1]) for _ in range(3)), seconds(read, files)
    further_s = (batch_s - one_s) / (BATCH - 1)
    yield "`hilum read --locate` on one film, from start to finish", f"{one_s:.1f} s"
    yield f"The same on {BATCH} films", f"{batch_s:.1f} s, {BATCH * peer_s / batch_s:.1f} times faster"
    yield "Each film after the first", f"{further_s:.2f} s, {peer_s / further_s:.1f} times faster"


def starter_files(services: Services) -> list[Path]:
    return sorted(Path(str(services.settings.starter)).glob("*.[pj][np]g"))


def turns_part(services: Services) -> Iterator[Row]:
    yield "A yes-or-no question on a film that has been read", f"{median(question_seconds(services)):.3f} s"
    yield "A tutor turn's CPU time, mean", f"{1000 * np.mean(turn_seconds(services)):.0f} ms"


def app_part(services: Services) -> Iterator[Row]:
    started = time.perf_counter()
    with app_of(services) as url, sync_playwright() as playwright:
        httpx.get(url, timeout=60).raise_for_status()
        yield "Start to first page", f"{time.perf_counter() - started:.1f} s"
        user = Visit(playwright.chromium.launch(executable_path=shutil.which("chromium")), url)

        def upload() -> None:
            user.page.locator("#film-upload input").set_input_files(packaged_film("RG1_UNCR.dcm"))
            user.log.locator(".first-look:not(.working)").wait_for()
            user.viewer.locator("canvas.original[data-ready=true]").wait_for()

        times = []
        for _ in range(6):
            times.append(seconds(upload))
            user.press("Remove film")
            user.log.locator(".first-look").wait_for(state="detached")
            time.sleep(1)
        yield "Upload of a 1,841 by 1,955 DICOM to first findings on screen", f"{median(times[1:]):.2f} s"
        user.page.close()
        learner = Caller(url)
        turns = [taken for _ in range(30) for taken in play(learner, services)]
        yield "A tutor turn with no language model, 95th percentile", f"{np.percentile(turns, 95):.2f} s"


def play(learner: Any, services: Services) -> Iterator[float]:
    """Two misses, a question and the right answer."""
    attempt = learner.next_case()
    for text, boxes in turns_for(services, attempt):
        yield seconds(turn, learner, attempt, text, boxes)


def turn(learner: Any, attempt: str, text: str, boxes: object) -> None:
    reply = learner.turn(attempt, text, None, boxes)
    if not isinstance(reply, dict):
        raise RuntimeError(reply)


def language_part(services: Services) -> Iterator[Row]:
    def slowly(messages: list[dict[str, str]]) -> Iterator[str]:
        delay_s = next((delay for word, delay in PAPER_DELAYS_S.items() if word in messages[0]["content"]), 5.22)
        for piece in ("That is a fair start. ", "Take your time. ", "How would you report it?"):
            time.sleep(delay_s / 3)
            yield piece

    with language_server(slowly) as language, app_of(services, llm_url=language, llm_model="delayed") as url:
        learner = Caller(url)
        while not (boxes := turns_for(services, attempt := learner.next_case())[-1][1]):
            pass
        started = time.perf_counter()
        shown: dict[bool, float] = {}
        for message in learner.messages(learner.index_of("tutor_turn"), [attempt, boxes, "hernia", None, None]):
            for words in ("on it", "on the findings", "fair start"):
                if words in str(message):
                    shown.setdefault(words == "fair start", time.perf_counter() - started)
        whole_s = time.perf_counter() - started
    yield (
        "A tutor turn with the paper's model delays",
        f"{whole_s:.1f} s, {whole_s / sum(PAPER_DELAYS_S.values()):.2f} of their sum; "
        f"verdict at {shown[False]:.2f} s, first model sentence at {shown[True]:.1f} s",
    )


def memory_part(services: Services) -> Iterator[Row]:
    files = starter_files(services)
    with app_of(services) as url:
        caller, process, resident_mb = Caller(url), psutil.Process(url.process.pid), []
        for number in range(FILMS):
            upload = caller.upload(files[number % len(files)].read_bytes())["id"]
            caller.call("explain", "What is abnormal?" if number % 25 else "Make this normal", upload, None, None)
            resident_mb.append(process.memory_info().rss / 1e6)
    yield (
        f"Memory over {FILMS} films",
        f"{median(resident_mb[50:100]):.0f} MB by film 100, {median(resident_mb[-50:]):.0f} MB by film {FILMS}, "
        f"{max(resident_mb):.0f} MB at most",
    )


def demo_part(services: Services) -> Iterator[Row]:
    """Each visitor uploads a film, asks about it, and takes a turn with the tutor. None leaves."""
    files, resident_mb = starter_files(services), []
    with app_of(services, arguments=["--demo"], demo_actions_per_minute=10**6) as url:
        for number in range(PEOPLE):
            visitor = Caller(url)
            visitor.call("explain", "What is abnormal?", visitor.upload(files[number % len(files)].read_bytes())["id"])
            turn(visitor, visitor.next_case(), "nodule", MISS)
            resident_mb.append(psutil.Process(url.process.pid).memory_info().rss / 1e6)
    yield f"Memory with {PEOPLE} demo visitors", f"{resident_mb[-1]:.0f} MB, {max(resident_mb):.0f} MB at most"


def library_part(services: Services) -> Iterator[Row]:
    library, real = services.cases, services.cases.tutor_cases()
    for number in range(CASES - len(real)):
        case = real[number % len(real)]
        name = f"copy{number}"
        library.add(replace(case, id=name, source_file=name, patient=name, film_sha256="0" * 64), b"")
    tutor = Tutor(services, "benchmark")
    next_s = median(seconds(tutor.next_case, Options()) for _ in range(20))
    similar_s = median(seconds(lambda case: similar_cases(case, library.tutor_cases()), case) for case in real[:20])
    yield f"With {len(library.tutor_cases())} cases", f"next case {next_s:.3f} s, similar cases {similar_s:.3f} s"


def app_of(services: Services, **settings: Any) -> Any:
    return running_app(services.home, starter=services.settings.starter, **settings)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    options = parser.parse_args()
    parts: list[Callable[[Services], Iterator[Row]]] = [models_part, turns_part, demo_part, app_part]
    parts += [language_part, memory_part, library_part]
    print("| what | measured |\n|---|---|")
    with tempfile.TemporaryDirectory() as home:
        services = Services(Settings(home=Path(home), offline=True, starter=options.data / "starter"))
        services.cases.everything()
        for name, part in zip(PARTS, parts, strict=True):
            for what, measured in part(services) if name in options.parts else ():
                print(f"| {what} | {measured} |", flush=True)


if __name__ == "__main__":
    main()
