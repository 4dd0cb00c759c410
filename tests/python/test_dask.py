"""Dask arrays, against the same call on the whole array."""

import warnings

import numpy as np
import pixtally
import pytest
from support import assert_figures, assert_same, noise, run_script

dask = pytest.importorskip("dask")
da = pytest.importorskip("dask.array")

SHAPE = (300, 411)
CHUNKS = ((131, 2, 167), (270, 141))  # Odd, off the tiles, and one thinner than a filter's margin.
INSIDE = noise(SHAPE, "?", seed=2)
LABELS = np.add.outer(np.arange(300) // 140 * 3, np.arange(411) // 200)


def compare(command, array, chunks=CHUNKS, **keywords):
    measure = getattr(pixtally, command)
    whole = {key: value.compute() if isinstance(value, da.Array) else value for key, value in keywords.items()}
    assert_same(measure(da.from_array(array, chunks, asarray=False), **keywords), measure(array, **whole))


@pytest.mark.parametrize("dtype", ["?", "u1", ">i2", "i4", "i8", "f2", "f4", "f8"])
def test_types(dtype):
    array = noise(SHAPE, dtype)
    table = pixtally.stats(da.from_array(array, CHUNKS), percentiles=[25])
    assert_figures(table, array)
    assert table["p25"][0] == np.percentile(array.astype("f8"), 25)
    compare("stats", array, percentiles=[0.1, 99])
    compare("histogram", array)


@pytest.mark.parametrize("dtype", ["u2", "f4"])
@pytest.mark.parametrize("keywords", [
    dict(mask=INSIDE, invert=True),
    dict(mask=da.from_array(INSIDE, 77), rect=(0, 0, 50, 50), name="sky", background="sky", area=True),
    dict(labels=da.from_array(LABELS, 100), add="min_x,min_y,max_x,max_y"),
    dict(ellipse=(100.5, 20, 250, 200), angle=33, polygon=(0, 0, 400, 130, 20, 290), rect=(900, 0, 5, 5)),
    dict(rect=[(200, 100, 60, 20), (5, 5, 9, 9), (269.6, 130.4, 1, 3)], angle=[80, None, None],
         invert=[None, True, None]),
    dict(threshold=(90, 30000), add="mad,clipped_mean,clipped_median,fraction", saturation=120, nodata=100),
    dict(threshold="otsu", rect=(10, 10, 380, 200), add="threshold"),
    dict(filter="gaussian:3"),
    dict(filter="box:9", border="valid"),
    dict(filter="sobel-x", border="nearest", threshold="triangle"),
    dict(bayer="GRBG", filter="box:5", add="max_x,max_y"),
    dict(input={"dark": noise(SHAPE, "u1", seed=3)}, define="v = dilate(median(c0, 3) - dark, 5) + x",
         exclude="y % 7 == 0"),
], ids=lambda keywords: "-".join(keywords))
def test_options(keywords, dtype):
    compare("stats", noise(SHAPE, dtype), **keywords)


def test_histograms_of_regions_have_the_range_of_the_frame():
    array = noise(SHAPE, "f4")
    array[0, :3] = np.nan, np.inf, -1000
    compare("histogram", array, rect=(200, 100, 150, 150), filter="laplacian")
    compare("histogram", array, labels=LABELS, bins=10, range=(80, 120))


@pytest.mark.parametrize("dtype", ["u2", "i8", "f4"])
def test_masked_arrays(dtype):
    compare("stats", np.ma.array(noise(SHAPE, dtype), mask=noise(SHAPE, "?") & INSIDE & (LABELS == 4)), filter="box:3",
            mask=np.ma.array(LABELS, mask=INSIDE))
    compare("stats", np.ma.array(noise((2, 40, 50), dtype), mask=noise((2, 40, 50), "?")), (1, 30, 30), axes="cyx")


@pytest.mark.parametrize("keywords", [
    {}, dict(frame=4), dict(frame="all", add="z,t"), dict(frame={"z": 1}), dict(pool=True, add="max_x,max_y,t"),
    dict(pool=True, threshold="otsu"), dict(frame="all", threshold="otsu-dark", add="threshold"),
    dict(pool=True, frame="t=1", mask=noise((2, 3, 40, 50), "?")),
    dict(frame="all", labels=np.arange(6).reshape(2, 3, 1, 1) + (np.arange(50) > 30) + np.zeros((40, 1), int)),
], ids=lambda keywords: "-".join(keywords))
@pytest.mark.parametrize("dtype", ["u1", "f4"])
def test_stacks(keywords, dtype):
    compare("stats", noise((2, 3, 2, 40, 50), dtype), (1, 2, 1, 25, 50), axes="tzcyx", **keywords)


def test_more_frames_than_are_measured_at_once():
    compare("stats", noise((300, 4, 5), "u1"), (100, 4, 5), axes="tyx", frame="all")


def test_files_of_regions(tmp_path):
    np.save(tmp_path / "mask.npy", INSIDE)
    np.save(tmp_path / "labels.npy", LABELS)
    compare("stats", noise(SHAPE), mask=tmp_path / "mask.npy", labels=tmp_path / "labels.npy")


def test_only_the_chunks_of_the_frame_are_read_and_tallies_merge_in_a_tree():
    read, merged = [], []

    def note(block, block_id):
        read.append(block_id)
        return block

    def scheduler(graph, keys, **options):
        graph = dict(graph.__dask_graph__() if hasattr(graph, "__dask_graph__") else graph)
        merged.extend(len(dask.core.get_dependencies(graph, key)) for key in graph if "merge" in str(key))
        return dask.get(graph, keys)

    stack = noise((3, 50, 50))
    with dask.config.set(scheduler=scheduler):
        table = pixtally.stats(da.from_array(stack, (1, 10, 10)).map_blocks(note, meta=stack[:0]), axes="zyx", frame=1)
    assert_figures(table, stack[1])
    assert sorted(read) == [(1, *place) for place in np.ndindex(5, 5)]
    assert len(merged) == 5 and max(merged) == 8


def test_what_cannot_be_done_by_chunks_is_refused():
    stack = da.from_array(noise((3, 20, 20)), 10)
    for formula in "m = mean_over(c0, z)", "d = c0 - c0[0]":
        with pytest.raises(ValueError, match="other frames"):
            pixtally.stats(stack, axes="zyx", define=formula)
    with pytest.raises(ValueError, match="Dask"):
        pixtally.objects(stack[0], threshold="otsu")
    with pytest.raises(ValueError, match="Dask"):
        pixtally.stats([stack[0], stack[1]])
    with pytest.raises(ValueError, match="known length"):
        pixtally.stats(stack[0][stack[0, 0] > 5])
    with pytest.raises(pixtally.Error, match="300"):
        pixtally.stats(stack[0], mask=INSIDE)
    with pytest.raises(pixtally.Error, match="Q"):
        pixtally.stats(stack[0], channel="Q")


def test_a_failing_chunk_raises_its_own_exception():
    def fail(block):
        raise KeyError("lost")

    array = noise((20, 20))
    with pytest.raises(KeyError, match="lost"):
        pixtally.stats(da.from_array(array, 10).map_blocks(fail, meta=array[:0]))
    assert_figures(pixtally.stats(array), array)


def test_worker_processes():
    distributed = pytest.importorskip("distributed")
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)
        with distributed.Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None):
            compare("stats", noise(SHAPE, "f4"), mask=INSIDE, filter="gaussian:2", percentiles=[1, 99])


def test_dask_is_imported_only_for_its_arrays():
    assert run_script("import sys; pixtally.stats(np.eye(3)); print('dask' in sys.modules)") == ["False"]
