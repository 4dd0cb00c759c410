#pragma once

#include "core/image/Frame.h"
#include "core/io/decode/blocks/PixelSink.h"

namespace pixtally {

// The planes of a frame while a decoder fills them. Threads may write different pixels at once.
class PlaneSet : public PixelSink {
public:
    // Refuses before allocating unless the planes fit in memory beside the decoder's own workingBytes.
    PlaneSet(Size size, SampleType type, int count, int bitDepth = 0, double workingBytes = 0);

    Plane& operator[](int index) { return *m_planes[index]; }
    std::vector<PlanePtr> planes() const { return {m_planes.begin(), m_planes.end()}; }
    void writeRow(int plane, int x, int y, int count, const void* samples, int stride) override {
        m_planes[plane]->writeRow(x, y, count, samples, stride);
    }

    Frame frame(ColorModel model = ColorModel::Gray, std::optional<int> alphaChannel = {}) const;
    // By the number of planes: gray, gray and alpha, RGB, or RGB and alpha.
    Frame pictureFrame() const;

private:
    std::vector<std::shared_ptr<Plane>> m_planes;
};

// Gives the leading channels the names that are not empty, and keeps all names distinct.
void nameChannels(Frame& frame, const std::vector<std::string>& names);

} // namespace pixtally
