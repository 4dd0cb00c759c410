"""Opens the window, which is another process, on a temporary copy of an array."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import tempfile
import threading
from pathlib import Path

import numpy as np

from ._arrays import AXES, CHANNELS, Array
from ._outcome import Error

CHUNK_PIXELS = 2**22
KINDS = {"t": "time", "c": "channel", "z": "space", "y": "space", "x": "space"}


def program() -> str:
    """The one that was built with this package, or else the one on the path."""
    built = Path(__file__).resolve().parents[2] / "bin" / "pixtally"
    found = shutil.which(built) or shutil.which("pixtally")
    if found is None:
        raise Error("The program pixtally, which has the window, is not installed.")
    return str(found)


def write(array: Array, folder: Path) -> Path:
    """Colour goes into a NumPy file. All else goes into OME-Zarr, which keeps the axes."""
    loan = array.loan()
    samples = loan.samples.astype(loan.letter, copy=False)
    if loan.masked is not None and loan.masked.any():
        samples = np.where(loan.masked, np.nan, samples.astype(np.promote_types(loan.letter, "f")))
    if array.is_rgb and min(samples.shape[-2:]) > samples.shape[CHANNELS]:
        np.save(folder / "array.npy", np.moveaxis(samples, CHANNELS, -1))
        return folder / "array.npy"
    store = folder / "array.zarr"
    (store / "0").mkdir(parents=True)
    samples = samples.reshape(-1, *samples.shape[AXES.index("z"):]).swapaxes(1, 2)
    scales = {"version": "0.4", "axes": [{"name": name, "type": kind} for name, kind in KINDS.items()],
              "datasets": [{"path": "0"}]}
    rows = min(CHUNK_PIXELS // samples.shape[-1] + 1, samples.shape[-2])
    header = {"zarr_format": 2, "shape": samples.shape, "chunks": (1, 1, 1, rows, samples.shape[-1]), "order": "C",
              "dtype": samples.dtype.str, "compressor": None, "filters": None, "fill_value": None}
    for name, content in (".zgroup", {"zarr_format": 2}), (".zattrs", {"multiscales": [scales]}), ("0/.zarray", header):
        (store / name).write_text(json.dumps(content))
    for place in np.ndindex(samples.shape[:3]):
        for band, top in enumerate(range(0, samples.shape[-2], rows)):
            chunk = samples[place][top:top + rows].tobytes()
            name = ".".join(map(str, (*place, band, 0)))
            (store / "0" / name).write_bytes(chunk.ljust(rows * samples.shape[-1] * samples.itemsize, b"\0"))
    return store


def show(image: Array | str) -> None:
    if not any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")):
        raise Error("The window needs a display.")
    command = [program(), "--"]
    if isinstance(image, str):
        if not os.path.exists(image):
            raise Error(f'"{image}" does not exist.')
        command.append(image)
    else:
        folder = tempfile.mkdtemp(prefix="pixtally-")
        try:
            command.append(str(write(image, Path(folder))))
        except OSError as error:
            shutil.rmtree(folder)
            raise Error(f"The array could not be written for the window: {error}") from error
        # The window may outlive Python, so a shell removes the copy.
        command = ["sh", "-c", '"$@"; rm -rf -- "$0"', folder, *command]
    window = subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True)
    threading.Thread(target=window.wait, daemon=True).start()
