#include "core/io/decode/ImageFile.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/Signatures.h"
#include "tests/fuzz/FuzzInput.h"

#include <set>

using namespace pixtally;

namespace {

// What Frame.h promises.
bool isSound(const Frame& frame) {
    std::set<std::string> names;
    for (const Channel& channel : frame.channels) {
        if (!names.insert(channel.name).second || channel.plane->size() != frame.size() ||
            channel.plane->type() != frame.type())
            return false;
    }
    const int least = frame.colorModel == ColorModel::Cmyk ? 4 : frame.colorModel == ColorModel::Rgb ? 3 : 1;
    return std::ssize(names) >= std::max(least, frame.alphaChannel.value_or(0) + 1) && frame.size().area() > 0 &&
           frame.bitDepth() <= static_cast<int>(8 * sampleBytes(frame.type()));
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) {
    capMemory(32e6);
    return fuzzAsFile(bytes, count, [](const QString& path) {
        contentOf(path);
        ImageFile file(path, {.calibrated = true});
        file.describe();
        for (const int index : std::set{0, file.frameCount() / 2, file.frameCount() - 1}) {
            if (!isSound(*file.readFrame(index)))
                std::abort();
            if (const int levels = file.levelCount(index); levels > 1 && !isSound(*file.readLevel(index, levels - 1)))
                std::abort();
            file.metadataOf(index);
            file.coordinatesOf(index);
            file.skyOf(index);
        }
    });
}
