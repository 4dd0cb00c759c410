#include "core/io/decode/tiff/TiffChannels.h"

#include "core/io/decode/Decoder.h"
#include "core/io/decode/tiff/TiffTags.h"

namespace pixtally {
namespace {

Frame frameOfSamples(const TiffHandle& tiff, const TiffEntries& entries, const TiffPage& page,
                     const std::vector<PlanePtr>& planes) {
    const auto count = static_cast<int>(planes.size());
    ColorModel model = ColorModel::Gray;
    if (page.photometric == PHOTOMETRIC_RGB && count >= 3)
        model = ColorModel::Rgb;
    else if (page.photometric == PHOTOMETRIC_SEPARATED && count >= 4 &&
             tiff.tag<std::uint16_t>(TIFFTAG_INKSET, INKSET_CMYK) == INKSET_CMYK)
        model = ColorModel::Cmyk;

    const int colors = model == ColorModel::Rgb ? 3 : model == ColorModel::Cmyk ? 4 : 1;
    std::uint16_t extraCount = 0;
    const std::uint16_t* extras = nullptr;
    std::optional<int> alpha;
    // OpenCV and other writers leave an RGBA file's fourth sample undeclared.
    if (model == ColorModel::Rgb && count == 4)
        alpha = 3;
    TIFFGetField(tiff.get(), TIFFTAG_EXTRASAMPLES, &extraCount, &extras);
    for (int i = extraCount - 1; i >= 0; --i) {
        const int channel = count - extraCount + i;
        if (extras[i] != EXTRASAMPLE_UNSPECIFIED && channel >= colors)
            alpha = channel;
    }

    Frame frame = makeFrame(planes, model, alpha);
    frame.minIsWhite = page.isInverted;
    std::vector<std::string> names;
    if (page.photometric == PHOTOMETRIC_YCBCR) {
        names = {"Y", "Cb", "Cr"};
    } else if (page.photometric == PHOTOMETRIC_LOGLUV) {
        names = {"X", "Y", "Z"};
    } else if (model == ColorModel::Gray) {
        for (const QString& name : gdalBandItems(entries, "description", count))
            names.push_back(name.toStdString());
    }
    nameChannels(frame, names);
    return frame;
}

} // namespace

Frame describeChannels(const TiffHandle& tiff, const TiffEntries& entries, const TiffPage& page,
                       const std::vector<PlanePtr>& planes) {
    Frame frame = page.palette ? page.palette->frame(planes) : frameOfSamples(tiff, entries, page, planes);
    frame.isLossy = page.isLossy;
    return frame;
}

Frame joinPages(const std::vector<Frame>& pages, const std::vector<std::string>& pageNames) {
    Frame frame = pages.front();
    if (pages.size() == 1) {
        if (frame.channels.size() == 1)
            nameChannels(frame, pageNames);
        return frame;
    }
    std::vector<PlanePtr> planes;
    std::vector<std::string> names;
    std::vector<std::string> units;
    for (std::size_t i = 0; i < pages.size(); ++i) {
        if (pages[i].size() != frame.size() || pages[i].type() != frame.type())
            throw unsupported(tiffFormat, "the pages of one frame differ in size or type");
        const std::string pageName = i < pageNames.size() ? pageNames[i] : "";
        for (const Channel& channel : pages[i].channels) {
            planes.push_back(channel.plane);
            units.push_back(channel.unit);
            names.push_back(pageName.empty() || pages[i].channels.size() == 1 ? pageName
                                                                              : pageName + ' ' + channel.name);
        }
    }
    frame.channels = makeFrame(planes).channels;
    for (std::size_t i = 0; i < units.size(); ++i)
        frame.channels[i].unit = units[i];
    frame.colorModel = ColorModel::Gray;
    frame.alphaChannel.reset();
    frame.palette.clear();
    frame.bayer.reset();
    nameChannels(frame, names);
    return frame;
}

} // namespace pixtally
