"""Times a peer on an image of discs, and prints its seconds, its number of objects and the sum of their means."""

import sys
import time

import cv2
import numpy as np
import tifffile
from skimage.measure import regionprops_table


def regionprops(image_path: str, labels_path: str) -> tuple[float, int, float]:
    start = time.perf_counter()
    wanted = ("area", "centroid", "bbox", "intensity_mean", "intensity_min", "intensity_max")
    table = regionprops_table(tifffile.imread(labels_path), tifffile.imread(image_path), wanted)
    return time.perf_counter() - start, len(table["area"]), float(table["intensity_mean"].sum())


def components(image_path: str, level: str) -> tuple[float, int, float]:
    inside = (tifffile.imread(image_path) >= int(level)).astype(np.uint8)
    seconds = []
    for _ in range(5):
        start = time.perf_counter()
        count = cv2.connectedComponentsWithStats(inside, connectivity=8)[0]
        seconds.append(time.perf_counter() - start)
    return float(np.median(seconds)), count - 1, 0.0


if __name__ == "__main__":
    print(*{"regionprops": regionprops, "components": components}[sys.argv[1]](*sys.argv[2:]))
