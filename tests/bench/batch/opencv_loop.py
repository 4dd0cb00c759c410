"""The peer: what people write to get a histogram, mean and spread for every file of a folder."""

import sys
from pathlib import Path

import cv2


def main(folder: Path) -> None:
    for path in sorted(folder.iterdir()):
        image = cv2.imread(str(path), cv2.IMREAD_UNCHANGED)
        counts = cv2.calcHist([image], [0], None, [256], [0, 65536])
        mean, stddev = cv2.meanStdDev(image)
        print(path, int(counts.sum()), mean[0, 0], stddev[0, 0], sep=",")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
