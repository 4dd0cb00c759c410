"""Arrays of every type and layout, against NumPy."""

import numpy as np
import pixtally
import pytest
from support import assert_figures, assert_printed, assert_same, noise, run_script

# The first is copied, and the second is read in place.
SIZES = [(37, 53), (600, 777)]


@pytest.mark.parametrize("shape", SIZES)
@pytest.mark.parametrize("dtype", "? u1 i1 u2 i2 u4 i4 u8 i8 f2 f4 f8 >u2 >i4 >i8 >f2 >f4 >f8".split())
def test_types(dtype, shape):
    array = noise(shape, dtype)
    assert_figures(pixtally.stats(array), array)


def unaligned(array):
    records = np.zeros(array.shape, [("pad", "u1"), ("value", array.dtype)])
    records["value"] = array
    return records["value"]


@pytest.mark.parametrize("shape", SIZES)
@pytest.mark.parametrize("dtype", ["u1", ">u2", "f8"])
@pytest.mark.parametrize("view", [
    np.asfortranarray, unaligned, lambda a: a[::-1, ::-1], lambda a: a[1::2, ::3], lambda a: a.T[::-1, ::-2],
    lambda a: np.broadcast_to(a[0], a.shape), lambda a: np.broadcast_to(a[:, :1], a.shape),
], ids=["fortran", "unaligned", "reversed", "stepped", "turned", "same rows", "same columns"])
def test_strides(view, dtype, shape):
    array = view(noise(shape, dtype))
    inside = noise(array.shape, "?", seed=2)
    assert_figures(pixtally.stats(array, mask=inside), array[inside])


@pytest.mark.parametrize("dtype, scale", [("?", 1), ("i8", 1), ("i8", 2**33), ("u8", 2**20), ("f2", 1)])
def test_an_array_is_measured_as_its_file_is(tmp_path, dtype, scale):
    array = (noise((40, 50), dtype) * scale).astype(dtype)
    np.save(tmp_path / "a.npy", array)
    assert_printed(pixtally.stats(array), "stats", tmp_path / "a.npy")
    assert_printed(pixtally.histogram(array), "histogram", tmp_path / "a.npy")


def test_integers_that_a_double_would_round_are_refused():
    with pytest.raises(pixtally.Error, match="2\\^53"):
        pixtally.stats(np.array([[1, 2**53 + 1]]))


@pytest.mark.parametrize("shape", SIZES)
@pytest.mark.parametrize("dtype", ["u2", "i8", "f2", "f4", "f8"])
def test_masked_samples_are_excluded(dtype, shape):
    array = np.ma.array(noise(shape, dtype), mask=noise(shape, "?", seed=2))
    if dtype == "i8":
        array.data[array.mask] = 2**62
    table = pixtally.stats(array[::-1])
    assert_figures(table, array.compressed())
    assert table["excluded"][0] == array.mask.sum()


@pytest.mark.parametrize("dtype", ["u1", "i4", "f4"])
def test_each_channel_has_its_own_masked_samples(dtype):
    array = np.ma.array(noise((3, 40, 50), dtype), mask=noise((3, 40, 50), "?", seed=2))
    table = pixtally.stats(array, axes="cyx")
    for channel in range(3):
        assert_figures(table, array[channel].compressed(), channel)


def test_a_masked_array_may_mask_nothing_or_be_a_mask():
    array = noise((40, 50))
    assert_figures(pixtally.stats(np.ma.array(array)), array)
    inside = np.ma.array(array > 1000, mask=array > 50000)
    assert_figures(pixtally.stats(array, mask=inside), array[(array > 1000) & (array <= 50000)])


@pytest.mark.parametrize("axes", ["tzcyx", "zcxyt", "cyxzt"])
def test_frames_run_through_slices_first(axes):
    stack = noise((2, 3, 2, 20, 30))
    table = pixtally.stats(stack.transpose(["tzcyx".index(axis) for axis in axes]), axes=axes, frame="all", add="z,t")
    assert list(table["frame"]) == sorted([*range(6)] * 2)
    for row, (t, z, channel) in enumerate(np.ndindex(2, 3, 2)):
        assert (table["t"][row], table["z"][row], table["channel"][row]) == (t, z, str(channel))
        assert_figures(table, stack[t, z, channel], row)


def test_three_channels_at_the_end_are_colours():
    photo = noise((20, 30, 3), "u1")
    assert list(pixtally.stats(photo, axes="yxc")["channel"]) == ["R", "G", "B"]
    assert_figures(pixtally.stats(photo, axes="yxc", channel="luma"), (photo @ [299, 587, 114] + 500) // 1000)


def test_a_stack_of_masks_is_paired_with_the_frames():
    stack, inside = noise((4, 2, 20, 30), "f4"), noise((4, 20, 30), "?")
    table = pixtally.stats(stack, axes="tcyx", mask=inside, pool=True, channel=1)
    assert list(table["frame"]) == ["all"]
    assert_figures(table, stack[:, 1][inside])


def test_a_mask_has_x_and_y_in_the_images_order():
    array, inside = noise((2, 30, 30)), noise((30, 30), "?")
    assert_figures(pixtally.stats(array, axes="cxy", mask=inside), array[0][inside])


def test_a_list_is_several_images_or_a_stack():
    frames = list(noise((12, 20, 30)))
    for table in pixtally.stats(frames), pixtally.stats(frames, stack=True, frame="all"):
        assert list(table["max"]) == [frame.max() for frame in frames]


@pytest.mark.parametrize("shape", SIZES)
@pytest.mark.parametrize("measure", [
    pixtally.stats, lambda a: pixtally.objects(a, threshold=(150, np.inf)), lambda a: pixtally.profile(a, along="x"),
    lambda a: pixtally.stats(a, mask=a > 100), lambda a: pixtally.stats(a * 0, input={"a": a}, define="d = a"),
])
def test_a_changed_array_is_measured_anew(measure, shape):
    array = noise(shape, "f4")
    other = noise(shape, "f4", seed=2)
    expected = measure(other)
    measure(array)
    array[:] = other
    assert_same(measure(array), expected, rounded=())


def test_a_large_array_is_not_copied():
    before, after, count = map(int, run_script("""
        import resource
        peak = lambda: resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
        row = np.arange(2**14, dtype="u2")
        pixtally.stats(np.broadcast_to(row, (2048, 2**14)))
        before = peak()
        count = pixtally.stats(np.broadcast_to(row, (2**15, 2**14)))["count"][0]
        print(before, peak(), count)"""))
    assert count == 2**29
    assert after - before < 256  # Megabytes, of the array's 1024.


@pytest.mark.parametrize("array, axes", [
    (np.zeros((2, 3, 4)), "yx"), (np.zeros(5), "yx"), (np.zeros((0, 4)), "yx"), (np.zeros((2, 2), complex), "yx"),
    (np.zeros((2, 2), object), "yx"), (np.zeros((2, 2)), "yy"), (np.zeros((2, 2, 2)), "qyx"), ([[1, 2], [3, 4]], "yx"),
    (np.zeros((2, 2), np.longdouble), "yx"), (None, "yx"),
])
def test_what_is_no_image_is_wrong_usage(array, axes):
    with pytest.raises(ValueError):
        pixtally.stats(array, axes=axes)
