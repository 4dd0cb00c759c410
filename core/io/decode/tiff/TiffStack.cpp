#include "core/io/decode/tiff/TiffStack.h"

#include "core/io/decode/ImageList.h"

namespace pixtally {

FramePages TiffStack::pagesOf(int frame) const {
    auto own = series.begin();
    for (; frame >= own->frameCount(); ++own)
        frame -= own->frameCount();
    return {*own, std::span(own->pages).subspan(frame * own->pagesPerFrame, own->pagesPerFrame)};
}

FrameCoordinates TiffStack::coordinatesOf(int frame) const {
    const auto [own, pages] = pagesOf(frame);
    const int place = static_cast<int>(pages.data() - own.pages.data()) / own.pagesPerFrame;
    return own.coordinates.at(place, series.size() == 1 ? axes : own.axes);
}

std::vector<FramePart> TiffStack::parts() const {
    if (series.size() == 1) // Its pages need not be listed.
        return {{series.front().name, frameCountOf(axes)}};
    std::vector<FramePart> all;
    all.reserve(series.size());
    for (const TiffSeries& each : series)
        all.push_back({each.name, each.frameCount()});
    return all;
}

std::vector<std::string> TiffStack::choose(const std::optional<std::string>& image) {
    std::vector<std::string> names;
    names.reserve(series.size());
    for (const TiffSeries& each : series)
        names.push_back(each.name);
    names = distinctImageNames(std::move(names));
    if (const std::size_t chosen = image ? chosenImage(names, *image) : 0; image && series.size() > 1) {
        series = {series[chosen]};
        axes = series.front().axes;
        formerFrames.clear();
    }
    return names;
}

} // namespace pixtally
