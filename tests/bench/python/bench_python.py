"""pixtally.stats against NumPy's mean, std, min, max and median, in turns, by the caller's clock."""

import time

import numpy as np
import pixtally


def with_numpy(array, inside):
    values = array if inside is None else array[inside]
    return values.mean(), values.std(), values.min(), values.max(), np.median(values)


def with_pixtally(array, inside):
    table = pixtally.stats(array, mask=inside)
    return tuple(table[name][0] for name in ("mean", "stddev", "min", "max", "median"))


def scene(side, dtype, is_smooth):
    random = np.random.default_rng(1)
    if not is_smooth:
        return (random.random((side, side)) * 65536).astype(dtype)
    wave = np.sin(np.linspace(0, 9, side))
    return (2000 + 1000 * np.outer(wave, wave) + random.normal(0, 20, (side, side))).astype(dtype)


def compare(title, array, inside=None):
    np.testing.assert_allclose(with_pixtally(array, inside), with_numpy(array, inside), rtol=1e-4)
    times = {with_numpy: [], with_pixtally: []}
    for _ in range(9 if array.size > 1e6 else 200):
        for measure, own in times.items():
            start = time.perf_counter()
            measure(array, inside)
            own.append(1000 * (time.perf_counter() - start))
    theirs, ours = map(min, times.values())
    print(f"{title:40}{theirs:10.2f}{ours:10.2f}{theirs / ours:8.1f}x{np.median(times[with_pixtally]):10.2f}")


def main():
    print(f"NumPy {np.__version__}; milliseconds, the best of several calls, and last our median")
    print(f"{'':40}{'NumPy':>10}{'Pixtally':>10}{'ratio':>9}{'median':>10}")
    for side in 4096, 256:
        for dtype in "uint16", "float32", "float64":
            for kind in "smooth", "noise":
                compare(f"{side} x {side} {dtype}, {kind}", scene(side, dtype, kind == "smooth"))
    smooth = scene(4096, "uint16", True)
    compare("4096 x 4096 uint16, under a mask", smooth, smooth > 2000)
    compare("4096 x 4096 uint16, Fortran order", smooth.T)
    compare("4096 x 4096 uint16, big-endian", smooth.astype(">u2"))


if __name__ == "__main__":
    main()
