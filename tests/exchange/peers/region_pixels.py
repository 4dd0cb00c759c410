"""region_pixels.py FILE WIDTH HEIGHT [FITS]: each region's name, and the count and sum of x + WIDTH y of its pixels.

The package regions reads DS9's files, and Shapely GeoJSON. If FITS is given, it is the image whose sky is meant.
"""

import json
import sys

import numpy as np

path, width, height = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
y, x = np.mgrid[:height, :width]


def report(name, inside):
    print(name, inside.sum(), (x + width * y)[inside].sum())


if path.endswith(".reg"):
    from astropy.io import fits
    from astropy.wcs import WCS
    from regions import PixCoord, Regions

    for region in Regions.read(path, format="ds9"):
        name = region.meta["text"]
        if len(sys.argv) > 4:
            region = region.to_pixel(WCS(fits.getheader(sys.argv[4])))
        report(name, region.contains(PixCoord(x, y)))
else:
    from shapely.geometry import shape
    from shapely.validation import explain_validity
    from shapely.vectorized import contains

    with open(path, encoding="utf-8") as file:
        for feature in json.load(file)["features"]:
            geometry = shape(feature["geometry"])
            assert geometry.is_valid, explain_validity(geometry)
            report(feature["properties"]["name"], contains(geometry, x + 0.5, y + 0.5))
