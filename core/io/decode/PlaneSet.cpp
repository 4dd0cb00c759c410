#include "core/io/decode/PlaneSet.h"

#include "core/image/DistinctNames.h"
#include "core/io/decode/Limits.h"

namespace pixtally {

PlaneSet::PlaneSet(Size size, SampleType type, int count, int bitDepth, double workingBytes) : PixelSink(type, count) {
    requireMemory(planeBytes(size, type, count) + workingBytes);
    m_planes.reserve(count);
    for (int i = 0; i < count; ++i)
        m_planes.push_back(std::make_shared<Plane>(size, type, bitDepth));
}

Frame PlaneSet::frame(ColorModel model, std::optional<int> alphaChannel) const {
    return makeFrame(planes(), model, alphaChannel);
}

Frame PlaneSet::pictureFrame() const {
    return frame(count() >= 3 ? ColorModel::Rgb : ColorModel::Gray,
                 count() % 2 == 0 ? std::optional(count() - 1) : std::nullopt);
}

void nameChannels(Frame& frame, const std::vector<std::string>& names) {
    DistinctNames distinct;
    for (std::size_t i = 0; i < frame.channels.size(); ++i) {
        std::string& name = frame.channels[i].name;
        name = distinct.take(i < names.size() && !names[i].empty() ? names[i] : name);
    }
}

} // namespace pixtally
