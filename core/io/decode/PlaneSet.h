#pragma once

#include "core/image/Frame.h"

namespace pixtally {

// The planes of a frame while a decoder fills them. Threads may write different pixels at once.
class PlaneSet {
public:
    // Refuses before allocating unless the planes fit in memory beside the decoder's own workingBytes.
    PlaneSet(Size size, SampleType type, int count, int bitDepth = 0, double workingBytes = 0);

    int count() const { return static_cast<int>(m_planes.size()); }
    Plane& operator[](int index) { return *m_planes[index]; }

    // Each pixel is stride samples, by default one for each plane; the leading ones are stored.
    void writePixels(int x, int y, int pixelCount, const void* pixels, int stride = 0);

    Frame frame(ColorModel model = ColorModel::Gray, std::optional<int> alphaChannel = {}) const;
    // By the number of planes: gray, gray and alpha, RGB, or RGB and alpha.
    Frame pictureFrame() const;

private:
    std::vector<std::shared_ptr<Plane>> m_planes;
};

// Gives the leading channels the names that are not empty, and keeps all names distinct.
void nameChannels(Frame& frame, const std::vector<std::string>& names);

} // namespace pixtally
