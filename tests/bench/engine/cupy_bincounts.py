"""Prints the milliseconds that CuPy takes for the count, sum and squares of discs whose pixels are on the device."""

import statistics
import sys
import time

import cupy


def main(side: int) -> None:
    y, x = cupy.ogrid[:side, :side]
    inside = (x % 16 - 8) ** 2 + (y % 16 - 8) ** 2 <= 6.5**2
    labels = cupy.where(inside, y // 16 * (side // 16) + x // 16 + 1, 0).astype(cupy.int32).ravel()
    image = cupy.random.randint(0, 65536, side * side).astype(cupy.uint16)
    seconds = []
    for _ in range(4):
        cupy.cuda.Device().synchronize()
        start = time.perf_counter()
        values = image.astype(cupy.float64)
        counts, _, _ = (cupy.bincount(labels, weights).get() for weights in (None, values, values * values))
        seconds.append(time.perf_counter() - start)
        assert (counts[1:] == 137).all()
    print(1000 * statistics.median(seconds[1:]))


if __name__ == "__main__":
    main(int(sys.argv[1]))
