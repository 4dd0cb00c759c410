#pragma once

#include "core/io/decode/Calibration.h"
#include "core/io/decode/Metadata.h"
#include "core/io/decode/zarr/ZarrImages.h"
#include "core/io/decode/zarr/ZarrPlanes.h"

// What the attributes of OME-Zarr, and those of xarray, say of an image.
namespace pixtally {

// One for each dimension, or none.
QStringList zarrAxisNames(const ZarrImage& image, const ZarrArray& array);

// The planes with their names, colour model, pixel size and nodata value.
Frame zarrFrameOf(const ZarrImage& image, const ZarrLevel& full, const std::vector<PlanePtr>& planes);

StackCoordinates zarrCoordinates(const ZarrImage& image, const ZarrAxes& axes);

std::optional<Calibration> zarrCalibration(const ZarrArray& array);

Metadata zarrMetadata(const ZarrImage& image, const ZarrArray& array);

// How many samples of level 0 make one of a level along a dimension. NaN if that is not declared.
double zarrReduction(const ZarrImage& image, int level, std::size_t dimension);

} // namespace pixtally
