"""Times `pixtally stats` over a folder against a Python loop over OpenCV, and its start-up. Exits 1 on a miss."""

import argparse
import csv
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

SIDE = 1000
# The other files are links to these, which together are still far larger than a processor's caches.
DISTINCT_FILES = 100
COMPRESSIONS = {"none": 1, "lzw": 5}


@dataclass
class Run:
    seconds: float
    megabytes: float
    output: str


def run(command: list[str | Path], scratch: Path) -> Run:
    # GNU time gives the command's own peak; a child of this process would inherit Python's.
    peak = scratch / "peak"
    start = time.perf_counter()
    done = subprocess.run(["time", "-f", "%M", "-o", peak, *command], stdout=subprocess.PIPE, text=True, check=True)
    return Run(time.perf_counter() - start, int(peak.read_text()) * 1024 / 1e6, done.stdout)


def make_images(folder: Path, compression: int) -> list[Path]:
    folder.mkdir()
    random = np.random.default_rng(1)
    y, x = np.mgrid[:SIDE, :SIDE]
    scene = 20000 + 15000 * np.sin(x / 170) * np.cos(y / 230) + random.normal(0, 40, (SIDE, SIDE))
    paths = [folder / f"{index}.tif" for index in range(DISTINCT_FILES)]
    for index, path in enumerate(paths):
        cv2.imwrite(str(path), (scene + 100 * index).astype(np.uint16), [cv2.IMWRITE_TIFF_COMPRESSION, compression])
    return paths


def link_folder(folder: Path, images: list[Path], count: int) -> Path:
    folder.mkdir()
    for index in range(count):
        os.link(images[index % len(images)], folder / f"{index:06}.tif")
    return folder


def check(ours: Run, peer: Run) -> None:
    rows = csv.DictReader(ours.output.splitlines())
    for row, (file, count, mean, stddev) in zip(rows, csv.reader(peer.output.splitlines()), strict=True):
        same = (row["file"], row["count"]) == (file, count) and math.isclose(float(row["mean"]), float(mean))
        if not same or not math.isclose(float(row["stddev"]), float(stddev), rel_tol=1e-6):
            sys.exit(f"The results for {file} differ.")


def verdict(text: str, met: bool) -> bool:
    print(f"{text}: {'met' if met else 'MISSED'}", flush=True)
    return met


def bench_folder(program: Path, scratch: Path, kind: str, files: int, repeats: int) -> bool:
    images = make_images(scratch / kind, COMPRESSIONS[kind])
    folder = link_folder(scratch / f"{kind}-few", images, files)
    loop: list[str | Path] = [sys.executable, Path(__file__).with_name("opencv_loop.py"), folder]
    run([program, "stats", *images], scratch)  # Fills the driver's kernel cache.
    pairs = [(run([program, "stats", folder], scratch), run(loop, scratch)) for _ in range(repeats)]
    for pair in pairs:
        check(*pair)
    ours, peer = (min(runs, key=lambda each: each.seconds) for runs in zip(*pairs))
    ratio = peer.seconds / ours.seconds
    text = f"{files} files, compression {kind}: {ours.seconds:.2f} s, OpenCV {peer.seconds:.2f} s, {ratio:.2f}x"
    fast = verdict(f"{text} (at least 2x)", ratio >= 2)
    if kind != "none":
        return fast
    many = run([program, "stats", link_folder(scratch / "many", images, 10 * files)], scratch)
    growth = many.seconds / ours.seconds / 10
    text = f"{10 * files} files: {growth:.2f}x the time a file, {many.megabytes:.0f} MB against {ours.megabytes:.0f} MB"
    return verdict(f"{text} (at most 1.2x each)", max(growth, many.megabytes / ours.megabytes) <= 1.2) and fast


def bench_start(program: Path, scratch: Path) -> bool:
    small = scratch / "small.png"
    cv2.imwrite(str(small), np.random.default_rng(2).integers(0, 256, (200, 300, 3), np.uint8))
    seconds = statistics.median(run([program, "stats", small], scratch).seconds for _ in range(9))
    return verdict(f"A small PNG: {seconds:.3f} s (under 0.3 s)", seconds < 0.3)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the pixtally to measure")
    parser.add_argument("--files", type=int, default=1000)
    parser.add_argument("--repeats", type=int, default=3, help="the fastest run counts")
    parser.add_argument("--compression", choices=COMPRESSIONS, nargs="+", default=list(COMPRESSIONS))
    options = parser.parse_args()
    program = options.program.resolve()
    with tempfile.TemporaryDirectory() as folder:
        met = [bench_start(program, Path(folder))]
        met += [bench_folder(program, Path(folder), kind, options.files, options.repeats) for kind in options.compression]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
