"""Keywords, tables and failures, against the command."""

import inspect
import json
import os
import pickle
import re
import shlex
import time
from pathlib import Path

import numpy as np
import pixtally
import pytest
from support import PROGRAM, assert_figures, assert_printed, command, measured, noise

IMAGE = noise((60, 80, 3), "u1")
INSIDE = noise((60, 80), "?", seed=2)
LABELS = np.add.outer(np.arange(60) // 20 * 4, np.arange(80) // 20)


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, array in ("image", IMAGE), ("mask", INSIDE), ("labels", LABELS), ("dark", IMAGE[..., 0] // 4):
        np.save(name, array)


@pytest.mark.parametrize("keywords, words", [
    ({}, "stats"),
    (dict(mask=INSIDE, percentiles=[1, 99.5], invert=True), "stats --mask mask.npy --invert --percentiles 1,99.5"),
    (dict(mask=[INSIDE, "mask.npy"], name=None, pool=False), "stats --mask mask.npy --mask mask.npy"),
    (dict(labels=LABELS, channel=["G", 2], add=["mad", "max_x"]),
     "stats --labels labels.npy --channel G --channel 2 --add mad,max_x"),
    (dict(ellipse=(5, 5, 30, 20), angle=30, rect=[[0, 0, 9, 9], "20,20,9.5,9"], name=["a", None, "sky"],
          background="sky"),
     "stats --ellipse 5,5,30,20 --angle 30 --name a --rect 0,0,9,9 --rect 20,20,9.5,9 --name sky --background sky"),
    (dict(polygon=[(0, 0), (50, 5), (9, 40)], area=True, pixel_size=(0.1, 0.2, "mm")),
     "stats --polygon 0,0,50,5,9,40 --area --pixel-size 0.1,0.2mm"),
    (dict(threshold=(-np.inf, np.float32(99)), threshold_channel="B", filter=("gaussian", 1.5)),
     "stats --threshold=-inf:99 --threshold-channel B --filter gaussian:1.5"),
    (dict(filter=np.array([[1, 1, 1], [1, 0, 1], [1, 2, 1]]), border="valid"),
     "stats --filter 1,1,1;1,0,1;1,2,1 --border valid"),
    (dict(input={"dark": IMAGE[..., 0] // 4}, define={"net": "G - dark"}, column=["cv = stddev / mean"]),
     "stats --input dark=dark.npy --define net=G-dark --column cv=stddev/mean"),
    (dict(rect=(500, 500, 5, 5)), "stats --rect 500,500,5,5"),
    (dict(bins=7, range=(10, 200), mask=INSIDE), "histogram --bins 7 --range 10:200 --mask mask.npy"),
    (dict(bins_per_channel=True, bins=4, range=[(0, 100), (50, 90), "auto"]),
     "histogram --bins-per-channel --bins 4 --range 0:100,50:90,auto"),
    (dict(channel=("R", "B"), pair_thresholds=(50, 60)), "pair --channel R --channel B --pair-thresholds 50,60"),
    (dict(channel=("R", "B"), joint=True, bins=8), "pair --channel R --channel B --joint --bins 8"),
    (dict(threshold=(200, 255), pixels=(3, np.inf), ring=(1, 3)),
     "objects --threshold 200:255 --pixels 3:inf --ring 1:3"),
    (dict(labels=LABELS, summary=True), "objects --labels labels.npy --summary"),
    (dict(along=("radius", 40, 30)), "profile --along radius:40,30"),
    (dict(along="x", channel="R", fit="line", points=True), "profile --along x --channel R --fit line --points"),
])
def test_a_call_gives_the_table_of_its_command(keywords, words):
    name, *options = shlex.split(words)
    for source in IMAGE, "image.npy":
        assert_printed(getattr(pixtally, name)(source, axes="yxc", **keywords), name, "image.npy", *options)


@pytest.mark.parametrize("name", ["stats", "histogram", "objects", "profile", "pair", "info"])
def test_the_help_has_the_options_of_the_command(name):
    options = {word.replace("-", "_") for word in re.findall(r"^  (?:-o, )?--([a-z-]+)", command(name, "--help"), re.M)}
    function = getattr(pixtally, name)
    keywords = set(inspect.signature(function).parameters) - {"source", "path", "axes"}
    assert keywords == options - {"watch", "timings", "title", "x_title", "y_title", "size", "dpi"}
    assert all(f"\n    {keyword}=" in function.__doc__ for keyword in keywords)


def test_columns_suit_pandas():
    pandas = pytest.importorskip("pandas")
    frame = pandas.DataFrame(pixtally.stats(IMAGE, axes="yxc", rect=(0, 0, 4, 4), name="=1+1"))
    assert (frame["count"].dtype, frame["mean"].dtype) == (np.int64, np.float64)
    assert frame.set_index(["region", "channel"]).loc[("=1+1", "G"), "sum"] == IMAGE[:4, :4, 1].sum()


def test_a_table_without_rows_has_its_columns():
    table = pixtally.stats("dark.npy", keep="mean < 0")
    assert list(table) == list(pixtally.stats("dark.npy"))
    assert all(column.shape == (0,) for column in table.values())


@pytest.mark.parametrize("ending", ["csv", "json"])
def test_the_table_is_also_written(tmp_path, ending, capfd):
    assert_printed(pixtally.histogram("dark.npy", output=tmp_path / f"rows.{ending}"), "histogram", "dark.npy")
    assert (tmp_path / f"rows.{ending}").read_text() == measured("histogram", "dark.npy", "--format", ending)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("keywords, message", [
    (dict(percentile=5), "Did you mean --percentiles"), (dict(along="x"), "pixtally profile"),
    (dict(percentiles=[101]), "--percentiles needs"), (dict(rect=(1, 2, 3)), "--rect needs"),
    (dict(pool="yes"), "switch"), (dict(bins=True), "needs a value"), (dict(bins=object()), "cannot take"),
    (dict(name="a"), "each region"), (dict(help=True), "no option"), (dict(watch=True), "command only"),
    (dict(format="json"), "without output"), (dict(input=IMAGE), "needs a name"), (dict(roi="a\0b"), "null"),
    (dict(plot=("mean", "frame"), output="chart.png"), "charts"),
])
def test_wrong_usage(keywords, message):
    with pytest.raises(ValueError, match=message):
        pixtally.stats("dark.npy", **keywords)


@pytest.mark.parametrize("keywords, message", [
    (dict(channel="Q"), "Q"), (dict(frame=3), "frame"), (dict(mask=INSIDE[1:]), "59"), (dict(mask="no.png"), "no.png"),
    (dict(device=99), "99"),
])
def test_failures(keywords, message):
    with pytest.raises(pixtally.Error, match=message) as raised:
        pixtally.stats(LABELS, **keywords)
    assert raised.value.table is None


def test_a_failure_keeps_the_other_rows():
    with pytest.raises(pixtally.Error, match="missing.tif") as raised:
        pixtally.stats(["missing.tif", "labels.npy"])
    assert_figures(pickle.loads(pickle.dumps(raised.value)).table, LABELS)
    with pytest.raises(pixtally.Error, match='"max < 5" is not met') as raised:
        pixtally.stats(LABELS, require="max < 5")
    assert_figures(raised.value.table, LABELS)


def test_a_notice_is_a_warning_at_the_callers_line():
    with pytest.warns(pixtally.Notice, match="selects no pixel") as caught:
        pixtally.stats(LABELS, mask=LABELS < 0)
    assert [(each.message.cause, each.filename) for each in caught] == [("mask-empty", __file__)]


def test_any_name_is_a_file():
    for name in "--bins", "help", os.fsdecode(b"\xb5m"):
        os.link("labels.npy", name)
        assert_figures(pixtally.stats(name), LABELS)


def test_read_and_info():
    np.testing.assert_array_equal(pixtally.read("image.npy"), np.moveaxis(IMAGE, -1, 0))
    assert pixtally.info("image.npy") == json.loads(command("info", "image.npy"))
    for dtype in "i1", ">u2", "i4", "f2", "f8":
        stack = noise((3, 300, 270), dtype)
        np.save("stack", stack)
        frame = pixtally.read("stack.npy", frame=2)
        assert frame.dtype == stack.dtype.newbyteorder("=") and frame.flags.writeable
        np.testing.assert_array_equal(frame, stack[2:])
    with pytest.raises(pixtally.Error, match="stack.npy"):
        pixtally.read("stack.npy", 3)
    with pytest.raises(ValueError):
        pixtally.read(IMAGE[0])


@pytest.mark.parametrize("array, axes", [
    (IMAGE, "yxc"), (noise((2, 3, 2, 30, 20), ">f4"), "tzcyx"), (np.ma.array(LABELS, mask=INSIDE), "yx"),
    (noise((2100, 2050), "u1"), "yx"),
])
def test_show_starts_the_program_on_a_copy(array, axes, tmp_path, monkeypatch):
    from pixtally import _window
    stand_in = tmp_path / "window"
    stand_in.write_text(f'#!/bin/sh\n"{PROGRAM}" stats --frame all --add z,t -o seen.csv "$@"\n')
    stand_in.chmod(0o755)
    (tmp_path / "copies").mkdir()
    assert _window.program() == str(PROGRAM.resolve())
    monkeypatch.setattr(_window, "program", lambda: str(stand_in))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "copies"))
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    pixtally.show(array, axes=axes)
    deadline = time.monotonic() + 120
    while os.listdir("copies") and time.monotonic() < deadline:
        time.sleep(0.02)
    assert os.listdir("copies") == []
    seen = np.atleast_1d(np.genfromtxt("seen.csv", delimiter=",", names=True, dtype=None, encoding="utf-8"))
    table = pixtally.stats(array, axes=axes, frame="all", add="z,t")
    for name in "count", "median", "max", "z", "t":
        np.testing.assert_array_equal(seen[name], table[name], name)


def test_show_says_that_it_has_no_display(monkeypatch):
    for name in "DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM":
        monkeypatch.delenv(name, raising=False)
    with pytest.raises(pixtally.Error, match="display"):
        pixtally.show(LABELS)


def test_the_examples_of_the_manual_run():
    pytest.importorskip("pandas")
    pytest.importorskip("dask.array")
    page = (Path(__file__).parents[2] / "docs/python.md").read_text()
    names = {}
    for example in re.findall(r"```python\n(.*?)```", page, re.S):
        exec(example, names)
        assert names.pop("table")["count"][0] > 0
    assert "chunked" in names


def test_a_fit_comes_with_the_table():
    x = np.arange(61) + 0.5
    ridge = np.tile(10 + 90 * np.exp(-(x - 28) ** 2 / (2 * 3.5 ** 2)), (9, 1))
    table = pixtally.profile(ridge, along="x", fit="gaussian")
    assert list(table) == list(pixtally.profile(ridge, along="x"))
    np.testing.assert_allclose(table["mean"], ridge[0])
    (fit,) = table.fits
    assert fit["parameters"]["fwhm"] == pytest.approx(3.5 * np.sqrt(8 * np.log(2)))
    assert pixtally.profile(ridge, along="x", fit="gaussian", points=True).fits == table.fits
    assert pixtally.stats(ridge).fits == []


def test_a_centre_may_be_a_pair():
    ramp = np.arange(400.0).reshape(20, 20)
    np.testing.assert_array_equal(pixtally.profile(ramp, along=("radius", (7, 9)))["mean"],
                                  pixtally.profile(ramp, along="radius:7,9")["mean"])


def test_wrong_shapes_are_told_as_numpy_tells_them():
    image = np.zeros((60, 80))
    with pytest.raises(pixtally.Error, match=r"mask.*\(80, 60\).*\(60, 80\)"):
        pixtally.stats(image, mask=image.T == 0)
    with pytest.raises(pixtally.Error, match=r"dark.*\(5, 80\)"):
        pixtally.stats(image, input={"dark": image[:5]}, define={"net": "c0 - dark"})
    with pytest.raises(ValueError, match="for each pixel"):
        pixtally.stats(image, input={"dark": 100})
    with pytest.raises(ValueError, match="first argument"):
        pixtally.stats()
