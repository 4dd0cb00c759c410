#pragma once

#include "core/io/decode/ImageFile.h"
#include "core/mask/Region.h"

namespace pixtally {

// All that regions need to know of a frame: its grid, and its place in its file.
struct FrameLayout {
    Size size; // Of level 0, on which regions lie.
    Orientation orientation = Orientation::Normal;
    int index = 0;
    std::vector<StackAxis> axes;
    int imagesPerFrame = 1;           // As ImageJ counts a stack's images: one for each channel, or one for RGB.
    std::optional<Size> measuredSize; // Of the level that is measured; by default that is level 0.
    // For regions in other coordinates than the frame's pixels. Either may be null.
    std::shared_ptr<const SkyTransform> sky;
    std::shared_ptr<const Metadata> header;

    static FrameLayout of(const Frame& frame, int index, std::vector<StackAxis> axes);

    void readCoordinates(ImageFile& file);
    Size levelSize() const { return measuredSize.value_or(size); }
    int frameCount() const;
    // Whether an ROI with this position belongs to this frame, or to any frame of the file.
    bool holds(const StackPosition& position) const;
    bool fileHolds(const StackPosition& position) const;
};

} // namespace pixtally
