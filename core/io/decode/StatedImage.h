#pragma once

#include "core/io/decode/Decoder.h"

namespace pixtally {

// All that a header states about an image's frames, apart from where their samples are.
struct StatedImage {
    const char* format = "";
    std::string name;
    Size size;
    SampleType type = SampleType::UInt8;
    int significantBits = 0; // 0 for all of the type's.
    std::vector<StackAxis> axes;
    // One for each channel. Empty names get the standard ones.
    std::vector<std::string> channelNames{""};
    std::vector<std::optional<std::uint32_t>> channelColors;
    bool isRgb = false; // A fourth channel is then alpha.
    std::optional<PixelSize> pixelSize;
    std::optional<BayerPattern> bayer;
    Notices notices;
    Metadata metadata;

    int channelCount() const { return static_cast<int>(channelNames.size()); }
    int bitDepth() const;
    // The planes have bitDepth(), which is widened if their samples exceed it.
    Frame frameOf(const std::vector<PlanePtr>& planes) const;
    Description description() const;
};

// Throws for axes without frames, or with more than a stack can have.
void checkFrameCount(const std::vector<std::int64_t>& lengths, const char* format);
// Likewise for a frame's channels.
int checkedChannelCount(std::int64_t count, const char* format);

// For a channel that a colour camera took, beside others: "TL R", "TL G", "TL B" and "TL A".
std::string componentName(const std::string& channel, int component);

Notice noBayerPatternNotice();

} // namespace pixtally
