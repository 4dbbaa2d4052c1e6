"""Fuzzes one reader, guided by coverage, under a cap on memory. Linux only; needs `pip install -e '.[fuzz]'`.

Usage: python -m tests.tools.fuzz_readers film|gaze|table|text [--minutes 10] [--out runs/fuzz]

Each distinct failure is kept in the output folder with its traceback. A later run carries on from the same corpus.
"""

import argparse
import faulthandler
import os
import re
import resource
import signal
import sys
import time
import traceback
from collections.abc import Callable
from pathlib import Path

import atheris
import psutil

MORE_MEMORY_BYTES = 2500 * 10**6  # beyond the imports'; enough for a picture at the limit of 100 megapixels
HANG_CPU_S = 10
NOTABLE_MB = 100  # an input that raises the peak by so much is kept, to be looked at


class Hang(BaseException):
    """Not an Exception, which a reader may catch."""


class Run:
    def __init__(self, read: Callable[[bytes], None], refusal: type[Exception], folder: Path, minutes: float) -> None:
        self._read, self._refusal, self._folder = read, refusal, folder
        self._started = time.process_time()
        self._minutes, self._ends = minutes, time.monotonic() + 60 * minutes
        self._failures: set[str] = set()
        self._inputs = self._accepted = 0
        self._peak_mb = _peak_mb()

    def try_one(self, content: bytes) -> None:
        self._inputs += 1
        signal.setitimer(signal.ITIMER_PROF, HANG_CPU_S)
        try:
            self._read(content)
            self._accepted += 1
        except self._refusal as error:
            if isinstance(error.__context__, MemoryError):  # a reader may give a polite reason for anything
                self._keep(content, error.__context__)
        except (Exception, Hang) as error:
            self._keep(content, error)
        signal.setitimer(signal.ITIMER_PROF, 0)
        if (peak_mb := _peak_mb()) > self._peak_mb + NOTABLE_MB:
            (self._folder / f"peak-{peak_mb}-MB.input").write_bytes(content)
        self._peak_mb = peak_mb
        is_over = time.monotonic() > self._ends
        if is_over or self._inputs % 200 == 0:
            (self._folder / "summary.txt").write_text(self._summary())
        if is_over:
            print(f"{self._minutes:g} minutes, {self._summary()}", flush=True)
            os._exit(bool(self._failures))  # libFuzzer takes any other exit for a crash

    def _keep(self, content: bytes, error: BaseException) -> None:
        place = traceback.extract_tb(error.__traceback__)[-1]
        name = f"{type(error).__name__}-{Path(place.filename).stem}-{place.lineno}"
        if name not in self._failures:
            self._failures.add(name)
            (self._folder / f"{name}.input").write_bytes(content)
            (self._folder / f"{name}.txt").write_text("".join(traceback.format_exception(error)), errors="replace")

    def _summary(self) -> str:
        return (
            f"{(time.process_time() - self._started) / 60:.1f} CPU minutes, {self._inputs} inputs, {self._accepted} "
            f"read, peak {self._peak_mb} MB, failures: {sorted(self._failures)}"
        )


def _peak_mb() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1000


def _hang(*_: object) -> None:
    raise Hang


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reader")
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--out", type=Path, default=Path("runs/fuzz"))
    given = parser.parse_args()
    with atheris.instrument_imports(include=["tools"]):
        from tests.tools.readers import READERS, TOKENS
        from tools.errors import FilmError, InputError

    reader, folder = READERS[given.reader], given.out / given.reader
    (corpus := folder / "corpus").mkdir(parents=True, exist_ok=True)
    words = set(TOKENS)
    for number, seed in enumerate(reader.seeds()):
        (corpus / f"seed-{number}").write_bytes(seed)
        reader.read(seed)  # so that what it imports lazily is outside the cap
        words |= set(re.findall(rb"[A-Za-z_]{3,30} ?", seed))
    escaped = ("".join(f"\\x{byte:02x}" for byte in word[:60]) for word in sorted(words))
    (folder / "words").write_text("".join(f'"{word}"\n' for word in escaped))

    cap = psutil.Process().memory_info().vms + MORE_MEMORY_BYTES
    resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
    signal.signal(signal.SIGPROF, _hang)
    run = Run(reader.read, FilmError if given.reader == "film" else InputError, folder, given.minutes)
    options = [f"-dict={folder / 'words'}", f"-artifact_prefix={folder}/", "-rss_limit_mb=0", "-verbosity=0"]
    faulthandler.enable()  # to name the line, if a decoder ends the process
    atheris.Setup([sys.argv[0], str(corpus), *options], run.try_one)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
