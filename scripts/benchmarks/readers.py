"""Time each reader at a usual size and at ten times that, each in a fresh process, with the memory that it adds."""

import io
import multiprocessing
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import psutil
from pydicom import Dataset, uid

from tools.cases.importers.sources import read_drafts
from tools.film.files import decode_film, encode_png
from tools.gaze.files import read_recording
from tools.text.reports.reader import read_text

REPORT = "Small left pleural effusion, unchanged. No pneumothorax or consolidation. The heart is not enlarged. "


def _pixels(megapixels: int) -> np.ndarray:
    side = int(1000 * megapixels**0.5)
    return np.add.outer(*[np.linspace(0, 0.45, side)] * 2) + np.random.default_rng(0).uniform(0, 0.1, (side, side))


def _dicom(megapixels: int) -> bytes:
    dataset, file = Dataset(), io.BytesIO()
    dataset.SOPClassUID, dataset.Modality = uid.DigitalXRayImageStorageForPresentation, "DX"
    dataset.set_pixel_data((4095 * _pixels(megapixels)).astype(np.uint16), "MONOCHROME2", 16)
    dataset.save_as(file, enforce_file_format=True)
    return file.getvalue()


def _samples(rows: int) -> bytes:
    lines = (f"{200 + 37 * (row // 300 % 16)},{300 + row % 3},{row}" for row in range(rows))
    return "\n".join(["x,y,time_ms", *lines]).encode()


def _boxes(rows: int) -> bytes:
    """Only one film is there, so nearly every row is looked for and reported."""
    lines = (f"{'a' if row == 0 else row}.png,mass,0.1,0.2,0.4,0.5" for row in range(rows))
    return "\n".join(["file,finding,x0,y0,x1,y1", *lines]).encode()


def _read_gaze(content: bytes) -> None:
    read_recording(content).fixations((1000, 1000), 1)


def _read_boxes(content: bytes) -> None:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "a.png").write_bytes(encode_png(np.random.default_rng(0).random((300, 400))))
        Path(folder, "list").write_bytes(content)
        with read_drafts(Path(folder, "list"), None, lambda _: None) as drafts:
            list(drafts)


def _read_report(content: bytes) -> None:
    read_text(content.decode())


Reader = Callable[[bytes], object]
# The reader, the input's unit, its usual size, and what makes one.
INPUTS: dict[str, tuple[Reader, str, int, Callable[[int], bytes]]] = {
    "DICOM": (decode_film, "megapixels", 6, _dicom),
    "PNG": (decode_film, "megapixels", 6, lambda size: encode_png(_pixels(size))),
    "raw gaze": (_read_gaze, "samples", 60_000, _samples),
    "a table of boxes": (_read_boxes, "rows", 2000, _boxes),
    "a report": (_read_report, "characters", 4000, lambda size: (REPORT * (size // len(REPORT))).encode()),
}


def _measure(read: Reader, small: bytes, content: bytes) -> tuple[float, float]:
    read(small)  # for its lazy imports
    Path("/proc/self/clear_refs").write_text("5")  # resets the peak
    before, started = psutil.Process().memory_info().rss, time.process_time()
    read(content)
    seconds = time.process_time() - started
    [peak_kb] = (line.split()[1] for line in Path("/proc/self/status").read_text().splitlines() if "VmHWM" in line)
    return seconds, (1024 * int(peak_kb) - before) / 1e6


def main() -> None:
    print("| input | usual | CPU time | memory | ten times that: CPU time | memory |" + "\n" + "|---" * 6 + "|")
    with multiprocessing.get_context("fork").Pool(1, maxtasksperchild=1) as pool:
        for name, (reader, unit, usual, make) in INPUTS.items():
            runs = (pool.apply(_measure, (reader, make(usual // 6), make(size))) for size in (usual, 10 * usual))
            cells = " | ".join(f"{seconds:.2f} s | {max(added_mb, 0):.0f} MB" for seconds, added_mb in runs)
            print(f"| {name} | {usual:,} {unit} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
