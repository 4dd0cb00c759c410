"""Data, and the references that the module is compared with."""

import csv
import io
import os
import subprocess
import sys
import textwrap
from pathlib import Path

import numpy as np
import pixtally
import pytest

PROGRAM = Path(pixtally.__file__).parents[2] / "bin" / "pixtally"
# Figures that are sums of floats, and so depend on the order of the terms.
ROUNDED = {"mean", "stddev", "stddev_sample", "sum", "skewness", "kurtosis", "corrected_mean", "snr", "clipped_mean",
           "clipped_stddev", "variance"}


def noise(shape, dtype="u2", seed=1):
    random = np.random.default_rng(seed)
    dtype = np.dtype(dtype)
    if dtype.kind == "b":
        return random.random(shape) < 0.3
    if dtype.kind == "f":
        return random.normal(100, 20, shape).astype(dtype)
    limits = np.iinfo(dtype)
    return random.integers(max(limits.min, -30000), min(limits.max, 60000), shape, endpoint=True).astype(dtype)


def assert_figures(table, samples, row=0):
    """Against NumPy, in doubles."""
    values = np.asarray(samples, "f8").ravel()
    assert table["count"][row] == values.size
    assert (table["min"][row], table["max"][row]) == (values.min(), values.max())
    assert table["median"][row] == np.median(values)
    assert table["mean"][row] == pytest.approx(values.mean(), rel=1e-11)
    assert table["stddev"][row] == pytest.approx(values.std(), rel=1e-9)


def assert_same(table, expected, rounded=ROUNDED):
    assert list(table) == list(expected)
    for name in expected.keys() - {"file"}:
        assert table[name].dtype == expected[name].dtype, name
        if name in rounded:
            np.testing.assert_allclose(table[name], expected[name], rtol=1e-9, atol=1e-10, err_msg=name)
        else:
            np.testing.assert_array_equal(table[name], expected[name], err_msg=name)


def command(*words):
    return subprocess.run([PROGRAM, *map(str, words)], check=True, capture_output=True, text=True).stdout


def measured(name, *words):
    """On the module's device. A command would give a short job to the CPU, whose last digits may differ."""
    return command(name, "--device=gpu" if "\tgpu\t" in command("devices") else "--device=cpu", *words)


def assert_printed(table, *words):
    """The table is the one that the command prints, to the last digit."""
    names, *rows = csv.reader(io.StringIO(measured(*words)))
    assert list(table) == names
    assert rows
    for name, cells in zip(names, zip(*rows)):
        if table[name].dtype != object:
            np.testing.assert_array_equal(table[name], [float(cell or "nan") for cell in cells], err_msg=name)
        elif name != "file":
            assert tuple(table[name]) == cells, name


def run_script(text, **environment):
    """In an interpreter of its own, which has to end well and say nothing on standard error."""
    done = subprocess.run([sys.executable, "-c", "import numpy as np, pixtally\n" + textwrap.dedent(text)],
                          capture_output=True, text=True, timeout=180, env={**os.environ, **environment})
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.split()
