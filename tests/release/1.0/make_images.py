#!/usr/bin/env python3
"""Wrote the images in inputs/, which are kept so that no change of a library can alter them. Run it in an empty folder.

Needs NumPy, tifffile, Pillow, astropy and pydicom.
"""
import struct
import zipfile
from pathlib import Path

import numpy as np
import pydicom
import tifffile
from astropy.io import fits
from PIL import Image


def pattern(top, dtype, planes=()):
    """Planes of 12 x 8 uneven values below top."""
    k, y, x = np.indices((int(np.prod(planes)), 8, 12))
    return ((37 * x + 101 * y + 13 * x * y + (59 + 7 * x) * k + 5) % top).astype(dtype).reshape(*planes, 8, 12)


def write_exr(name, plane):
    height, width = plane.shape
    box = struct.pack("<4i", 0, 0, width - 1, height - 1)
    header = b"\x76\x2f\x31\x01\2\0\0\0"
    for key, kind, value in [
        ("channels", "chlist", b"Y\0" + struct.pack("<4i", 2, 0, 1, 1) + b"\0"),
        ("compression", "compression", b"\0"),
        ("dataWindow", "box2i", box),
        ("displayWindow", "box2i", box),
        ("lineOrder", "lineOrder", b"\0"),
        ("pixelAspectRatio", "float", struct.pack("<f", 1)),
        ("screenWindowCenter", "v2f", bytes(8)),
        ("screenWindowWidth", "float", struct.pack("<f", 1)),
    ]:
        header += f"{key}\0{kind}\0".encode() + struct.pack("<i", len(value)) + value
    rows = [struct.pack("<2i", y, 4 * width) + row.astype("<f4").tobytes() for y, row in enumerate(plane)]
    offsets = len(header) + 1 + 8 * height + len(rows[0]) * np.arange(height)
    Path(name).write_bytes(header + b"\0" + offsets.astype("<u8").tobytes() + b"".join(rows))


def write_dicom(name, plane):
    meta = pydicom.dataset.FileMetaDataset()
    meta.MediaStorageSOPClassUID = "1.2.840.10008.5.1.4.1.1.2"
    meta.MediaStorageSOPInstanceUID = "2.25.1"
    meta.TransferSyntaxUID = pydicom.uid.ExplicitVRLittleEndian
    image = pydicom.FileDataset(name, {}, file_meta=meta, preamble=bytes(128), is_implicit_VR=False)
    image.update(dict(Modality="CT", Rows=8, Columns=12, SamplesPerPixel=1, PhotometricInterpretation="MONOCHROME2",
                      BitsAllocated=16, BitsStored=12, HighBit=11, PixelRepresentation=0, RescaleSlope=1,
                      RescaleIntercept=-1024, PixelSpacing=[0.5, 0.25], PixelData=plane.tobytes()))
    image.save_as(name, write_like_original=False)


def imagej_roi(kind, left, top, right, bottom, xs=(), ys=()):
    header = b"Iout" + struct.pack(">hbb5h", 227, kind, 0, top, left, bottom, right, len(xs))
    return header.ljust(64, b"\0") + struct.pack(f">{2 * len(xs)}h", *xs, *ys)


gray, deep, real = pattern(256, "u1"), pattern(4096, "u2"), pattern(1000, "f4") / 8 - 20
colour = np.dstack(pattern(256, "u1", (3,)))
real[2, 3], real[5, 7] = np.nan, np.inf

tifffile.imwrite("gray.tif", deep, metadata=None)
tifffile.imwrite("float.tif", real, metadata=None, extratags=[(42113, "s", 0, "-19.375")])
tifffile.imwrite("cells.tif", pattern(4096, "u2", (3, 2)), imagej=True, resolution=(2, 4),
                 metadata={"axes": "TCYX", "unit": "um", "Labels": ["DAPI", "GFP"] * 3})
tifffile.imwrite("cells.ome.tif", pattern(4096, "u2", (2, 2)), photometric="minisblack",
                 metadata={"axes": "CZYX", "PhysicalSizeX": 0.5, "PhysicalSizeY": 0.5, "Channel": {"Name": ["a", "b"]}})
y, x = np.indices((260, 520))
Image.fromarray(((x + 2 * y) % 256).astype("u1")).save("wide.png")
for ending in "png", "jpg", "bmp", "webp", "ppm":
    Image.fromarray(colour).save(f"colour.{ending}", lossless=True)
Image.fromarray(colour).quantize(16).save("colour.gif")
write_exr("light.exr", real)
write_dicom("scan.dcm", deep)
fits.PrimaryHDU(deep, fits.Header({"CDELT1": -0.25, "CDELT2": 0.25, "CUNIT1": "deg", "CUNIT2": "deg"})).writeto("sky.fits")
np.savetxt("grid.csv", pattern(1000, "f8") / 10, "%g", ",")
Path("either.txt").write_text("3 10\n20 30\n")

Image.fromarray((gray > 128).astype("u1") * 255).save("mask.png")
tifffile.imwrite("masks.tif", (pattern(256, "u1", (3,)) > 100).astype("u1") * 255, photometric="minisblack", metadata=None)
Image.fromarray(np.array([0, 2, 7], "u1")[gray % 3]).save("labels.png")
Path("oval.roi").write_bytes(imagej_roi(2, 1, 1, 10, 7))
with zipfile.ZipFile("RoiSet.zip", "w") as rois:
    rois.writestr("box.roi", imagej_roi(1, 2, 1, 6, 5))
    rois.writestr("line.roi", imagej_roi(3, 0, 0, 4, 4))
    rois.writestr("wedge.roi", imagej_roi(0, 1, 1, 11, 7, (0, 10, 3), (0, 1, 6)))

Path("plates").mkdir()
for number in 2, 10:
    Image.fromarray(gray // number).save(f"plates/well{number}.png")
Image.fromarray(gray).save("plates/.hidden.png")
Path("plates/notes.txt").write_text("Stained on Monday.\n")
tifffile.imwrite("plates/well3.lsm", deep, metadata=None)
