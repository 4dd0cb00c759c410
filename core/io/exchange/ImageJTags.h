#pragma once

// The TIFF tags in which ImageJ keeps a stack's shape, pixel size and labels. Numbers are in this machine's byte order.

#include "core/io/exchange/Raster.h"

#include <QByteArray>

#include <array>

namespace pixtally {

// Channels vary fastest from page to page, then slices, then times.
struct HyperstackShape {
    int channels = 1;
    int slices = 1;
    int times = 1;
    double spacing = 0; // Of the slices; 0 if that is not known. Likewise the interval, in seconds.
    double interval = 0;
    double firstPosition = 0;
    std::string spacingUnit;

    std::int64_t pageCount() const { return std::int64_t{channels} * slices * times; }
};

// For the ImageDescription tag, without its final zero. TIFF itself knows no units but inches and centimetres.
QByteArray imageJDescription(const std::optional<PixelSize>& size, const HyperstackShape& shape = {},
                             bool isRgb = false);

// Pixels per unit across and down, each as the numerator and denominator of TIFF's resolution tags, with as many digits
// as they can hold. Nothing for a size that is too small or too large for them.
std::optional<std::array<std::uint32_t, 4>> resolutionFractions(const PixelSize& size);

// ImageJ's two private tags: a series of parts, and the length of each.
struct ImageJLabels {
    QByteArray parts;
    std::vector<std::uint32_t> lengths;
};

// Labels every page with its channel's name.
ImageJLabels imageJLabels(const std::vector<std::string>& channelNames, std::int64_t pageCount);

} // namespace pixtally
