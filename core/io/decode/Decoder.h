#pragma once

#include "core/io/decode/Calibration.h"
#include "core/io/decode/ImageFile.h"

namespace pixtally {

// One format's reader. It borrows a SourceFile, and its errors leave the file's name to ImageFile.
class Decoder {
public:
    Decoder() = default;
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;
    virtual ~Decoder() = default;

    virtual const char* formatName() const = 0;
    // The first varies fastest. Axes of length 1 are allowed.
    virtual std::vector<StackAxis> axes() const { return {}; }
    // The index is valid. A call that threw may be repeated.
    virtual Frame readFrame(int index, const Progress& progress) = 0;
    // How many resolutions of a frame are stored, the full one included.
    virtual int levelCount(int /*frame*/) { return 1; }
    // For a valid level from 1 on: the frame with smaller planes, which read on demand, and with its fullSize.
    virtual Frame readLevel(int /*index*/, int /*level*/, const Progress&) { throw Error(ErrorCode::Unexpected); }
    // The names of all images of a plate or a store. A decoder that has any applies ReadOptions::image.
    virtual std::vector<std::string> imageNames() const { return {}; }
    virtual Description describe() { return descriptionOf(readFrame(0, {})); }
    virtual Metadata metadataOf(int /*frame*/) { return describe().metadata; }
    // Most readers fill in a StackCoordinates, and ask that.
    virtual FrameCoordinates coordinatesOf(int /*frame*/) { return {}; }
    virtual std::shared_ptr<const SkyTransform> skyOf(int /*frame*/) { return {}; }
    virtual std::vector<FramePart> parts() const { return {{{}, frameCountOf(axes())}}; }
    // ImageFile applies it to what readFrame() gave, or names it in a notice and takes the channels' units away.
    virtual std::optional<Calibration> calibration(int /*frame*/) { return {}; }
    // For a file that version 1.0 read in another way. The index is any that is not negative.
    virtual FormerFrame formerFrame(int index) { return {.frame = index}; }
};

// An object of a C library, with the function that frees it.
template <typename Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

inline Error damaged(const char* format, std::string detail = {}) {
    return Error(ErrorCode::FileDamaged, {format}, std::move(detail));
}

inline Error unsupported(const char* format, std::string detail) {
    return Error(ErrorCode::UnsupportedVariant, {format}, std::move(detail));
}

// For a message: the first few, with commas.
std::string shortList(const std::vector<std::string>& names);

// For one of so many equal parts of a task. It borrows the whole's progress.
inline Progress partOf(const Progress& whole, int part, int partCount) {
    return [&whole, part, partCount](double fraction) {
        return !whole || whole((part + std::min(fraction, 1.0)) / partCount);
    };
}

// For loops over rows: reports often enough to cancel at once, and seldom enough to cost nothing.
inline void reportRow(const Progress& progress, int row, int rowCount) {
    if (row % 32 == 0)
        reportProgress(progress, static_cast<double>(row) / rowCount);
}

} // namespace pixtally
