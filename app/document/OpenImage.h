#pragma once

#include "app/display/DisplayChannel.h"
#include "core/io/decode/FileStamp.h"
#include "core/regions/MaskFileCache.h"

namespace pixtally {

// The frame on show and the file that it is from.
struct OpenImage {
    QString path; // Absolute.
    FileStamp stamp;
    ReadOptions readOptions;
    QString formatName;
    int frameCount = 1;
    std::vector<StackAxis> axes;
    int frameIndex = 0;
    FramePtr frame;
    std::vector<DisplayChannel> display;
    MaskFrames maskFrames;

    FrameLayout layout() const { return FrameLayout::of(*frame, frameIndex, axes); }
    // A file that is gone has not changed: what was read of it still holds.
    bool hasChangedOnDisk() const {
        const FileStamp now = FileStamp::of(path);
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
