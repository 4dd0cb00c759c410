#include "app/display/DisplayChannel.h"

#include <cmath>

namespace pixtally {

std::optional<double> DisplayChannel::valueAt(int x, int y) const {
    x = x / cell - detailX;
    y = y / cell - detailY;
    return detail && detail->size().contains(x, y) ? std::optional(detail->value(x, y)) : std::nullopt;
}

ValueRange automaticContrast(const Plane& plane, std::optional<double> nodata) {
    // Odd steps visit all four colours of a mosaic.
    const int stepX = plane.size().width / 200 | 1;
    const int stepY = plane.size().height / 200 | 1;
    std::vector<double> values;
    for (int y = 0; y < plane.size().height; y += stepY) {
        for (int x = 0; x < plane.size().width; x += stepX) {
            if (const double value = plane.value(x, y); std::isfinite(value) && value != nodata)
                values.push_back(value);
        }
    }
    if (values.empty())
        return {0, 1};
    const auto ranked = [&](std::size_t rank) {
        std::ranges::nth_element(values, values.begin() + static_cast<std::ptrdiff_t>(rank));
        return values[rank];
    };
    for (const std::size_t clipped : {values.size() / 1000, std::size_t{0}}) {
        if (const ValueRange range{ranked(clipped), ranked(values.size() - 1 - clipped)}; range.low < range.high)
            return range;
    }
    return values[0] > 0 ? ValueRange{0, values[0] * 1.5} : ValueRange{values[0], 1};
}

std::vector<DisplayChannel> displayChannelsOf(const Frame& frame, const Progress& progress) {
    const std::vector<ChannelInfo> infos = availableChannels(frame, {});
    const std::size_t count = frame.channels.size();
    std::vector<DisplayChannel> channels;
    for (std::size_t i = 0; i < count; ++i) {
        const PlanePtr& plane = frame.channels[i].plane;
        const auto part = [&](double done) { return !progress || progress((double(i) + done) / double(count)); };
        // A colour photograph is shown as its maker meant it.
        const bool asStored = frame.colorModel != ColorModel::Gray && frame.type() == SampleType::UInt8;
        channels.push_back({.info = infos[i],
                            .detail = plane,
                            .pyramid = buildPyramid(*plane, frame.nodata, part),
                            .automatic = asStored ? ValueRange{0, topValue(frame.type(), frame.bitDepth())}
                                                  : automaticContrast(*plane, frame.nodata)});
    }
    return channels;
}

} // namespace pixtally
