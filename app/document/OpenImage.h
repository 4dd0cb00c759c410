#pragma once

#include "app/display/DisplayChannel.h"
#include "core/io/decode/FileStamp.h"
#include "core/io/report/FrameFacts.h"
#include "core/operands/FrameReach.h"
#include "core/regions/MaskFileCache.h"

namespace pixtally {

class Estimator;

// What settings need of files beside the frame's own samples.
struct FrameNeeds {
    static FrameNeeds of(const Settings& settings);

    Processing formulas;            // Only where they use operands.
    std::vector<std::string> facts; // The added columns that come from the file.

    bool operator==(const FrameNeeds&) const = default;
};

// The frame on show and the file that it is from.
struct OpenImage {
    QString path; // Absolute.
    FileStamp stamp;
    ReadOptions readOptions;
    QString formatName;
    int frameCount = 1;
    std::vector<StackAxis> axes;
    int frameIndex = 0;
    std::vector<std::string> imageNames; // Of a plate or a store.
    int levelCount = 1;
    FramePtr frame;                       // Level 0, which is shown and on which regions lie.
    FramePtr level;                       // The one that the options chose.
    FramePtr measured;                    // The same with the operands of formulas.
    std::vector<FramePtr> smallerLevels;  // Only where the frame is not in memory, and those that can be read.
    std::shared_ptr<Estimator> estimator; // For the engine's thread.
    std::vector<DisplayChannel> display;
    MaskFrames maskFrames;
    FrameNeeds needs; // What was read with it.
    std::optional<Error> operandFailure;
    FrameFacts facts;
    Projections projections; // Of the formulas in needs.
    FrameCoordinates coordinates;
    std::string partName;                    // Of the frame's extension, well or file, where there are several.
    std::shared_ptr<const Metadata> header;  // The frame's; null if it cannot be read.
    std::shared_ptr<const SkyTransform> sky; // Null if it has none.

    // For people: the name of the file or folder, or those of a stack's first and last file.
    QString title() const;
    FrameLayout layout() const {
        FrameLayout result = FrameLayout::of(*measured, frameIndex, axes);
        result.sky = sky;
        result.header = header;
        return result;
    }
    // The finest level, from the measured one on, on which an area of level 0 has at most so many tiles; else null. A
    // filter, a mosaic or an operand means something on the measured level only.
    FramePtr levelForGlance(PixelRect area, int mostTiles, const Processing& processing) const;
    // A file that is gone has not changed: what was read of it still holds.
    bool hasChangedOnDisk() const {
        const FileStamp now = imageStamp(path, readOptions.stack);
        return now.exists() && now != stamp;
    }
    // For whoever opens the file again, so that figures never mix two versions of it.
    void requireUnchanged() const {
        if (hasChangedOnDisk())
            throw Error(ErrorCode::FileChanged).inFile(path.toStdString());
    }
};

using OpenImagePtr = std::shared_ptr<const OpenImage>;

} // namespace pixtally
