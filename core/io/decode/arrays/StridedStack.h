#pragma once

#include "core/io/decode/arrays/StridedPlanes.h"

namespace pixtally {

// An axis of a stack, and how far apart its frames are stored.
struct StridedAxis {
    StackAxis::Kind kind = StackAxis::Kind::Frame;
    std::int64_t length = 1;
    std::uint64_t stride = 0;
};

using StridedAxes = std::vector<StridedAxis>;

// Throws for too many frames.
std::vector<StackAxis> stackAxesOf(const StridedAxes& axes, const char* format);
// How far the frame is stored from the first.
std::uint64_t distanceOfFrame(const StridedAxes& axes, int frame);
// Frames run through slices first, then times, then the other axes.
inline int rankOf(StackAxis::Kind kind) {
    return kind == StackAxis::Kind::Slice ? 0 : kind == StackAxis::Kind::Time ? 1 : 2;
}

// An image whose frames are plain arrays.
struct StridedStack {
    StatedImage image;
    std::function<Strides(int frame)> stridesOf;
    // These may be empty.
    std::function<FrameCoordinates(int frame)> coordinatesOf;
    std::function<Metadata(int frame)> ownMetadataOf;
    std::vector<std::vector<std::string>> formerChannelNames;

    // For frames at even distances. Throws unless they all lie before the end.
    void layOut(const Strides& first, const StridedAxes& axes, std::uint64_t end);
};

std::unique_ptr<Decoder> openStridedStack(SourceFile& file, StridedStack stack, const ReadOptions& options);

} // namespace pixtally
