#include "core/jobs/ChunkFrames.h"

#include "core/io/decode/arrays/LentArray.h"
#include "core/io/exchange/LabelFiles.h"

#include <cmath>

namespace pixtally {
namespace {

using MasksByValue = std::map<std::int64_t, Mask>;

// Empty unless the region comes from a lent array.
QString lentArrayOf(const Region& region) {
    const auto* file = std::get_if<MaskFile>(&region.geometry);
    const auto* label = std::get_if<LabelOfFile>(&region.geometry);
    const QString path = file != nullptr    ? QString::fromStdString(file->path)
                         : label != nullptr ? label->file->path()
                                            : QString();
    return LentArrays::find(path) ? path : QString();
}

// A mask has the one value 1.
template <typename Sample>
std::map<std::int64_t, MaskBits> bitsByValue(const Sample* samples, bool isMask) {
    const auto valueAt = [&](int index) {
        const auto value = static_cast<double>(samples[index]);
        return std::isnan(value) ? 0 : isMask ? value != 0 : value;
    };
    std::map<std::int64_t, MaskBits> bits;
    for (int y = 0; y < tileSide; ++y) {
        for (int begin = 0, end = 1; begin < tileSide; begin = end++) {
            const double value = valueAt(y * tileSide + begin);
            while (end < tileSide && valueAt(y * tileSide + end) == value)
                ++end;
            if (value != 0)
                setBits(bits[static_cast<std::int64_t>(value)], y, begin, end);
        }
    }
    return bits;
}

// The readers of masks and labels would go through every tile of the frame, for each of its chunks.
MasksByValue masksInChunk(const QString& array, bool isMask, int index, PixelRect chunk, const Progress& progress) {
    ImageFile file(array);
    const FramePtr frame = file.readFrame(file.frameCount() == 1 ? 0 : index, progress);
    MasksByValue masks;
    const auto addTile = [&](int tile, const std::byte* samples) {
        visitSampleType(frame->type(), [&]<typename Sample>(Sample) {
            for (auto& [value, bits] : bitsByValue(reinterpret_cast<const Sample*>(samples), isMask)) {
                Mask& mask = masks.try_emplace(value, frame->size()).first->second;
                if (const MaskTile* ofOtherChannels = mask.tile(tile))
                    std::ranges::transform(bits, ofOtherChannels->bits, bits.begin(), std::bit_or());
                mask.setTile(tile, bits);
            }
        });
    };
    for (const Channel& channel : frame->channels)
        forEachTile(*channel.plane, tilesIn(channel.plane->grid(), chunk), {addTile, progress});
    return masks;
}

bool missesChunk(const Region& region, PixelRect chunk) {
    const auto* shape = std::get_if<Shape>(&region.geometry);
    if (shape == nullptr || chunk.isEmpty() || region.origin.orientation > Orientation::Normal)
        return false;
    const Box box = boundsOf(*shape);
    return box.x > chunk.right() || box.x + box.width < chunk.x || box.y > chunk.bottom() ||
           box.y + box.height < chunk.y;
}

// The job whose lent masks and labels have become plain masks, with the pixels that they have in the chunk.
BatchJob withMasksOfChunk(BatchJob job, int frame, PixelRect chunk, const Progress& progress) {
    const Size size = ImageFile(job.files.first()).describe().size;
    std::map<QString, MasksByValue> read;
    for (Region& region : job.regions) {
        if (missesChunk(region, chunk))
            region.geometry = Mask(size); // Which saves filling it.
        const QString array = lentArrayOf(region);
        if (array.isEmpty())
            continue;
        const auto* label = std::get_if<LabelOfFile>(&region.geometry);
        if (!chunk.isEmpty() && !read.contains(array))
            read[array] = masksInChunk(array, label == nullptr, frame, chunk, progress);
        region.geometry = read[array].try_emplace(label != nullptr ? label->number : 1, size).first->second;
    }
    job.wantsHistograms = true; // So that each label of a file gets a mask.
    return job;
}

void forEachDecoded(const BatchJob& job, const Progress& progress, const std::function<void(Decoded)>& visit) {
    ReadAhead frames(job);
    for (bool isLast = false; !isLast;) {
        reportProgress(progress, 0);
        std::optional<Decoded> next = frames.take(pollingInterval);
        if (!next)
            continue;
        if (next->error)
            throw *next->error;
        isLast = next->place + 1 == next->placeCount;
        frames.release({.bytes = next->bytes});
        visit(std::move(*next));
    }
}

} // namespace

Decoded frameOfChunk(const BatchJob& job, int frame, PixelRect chunk, const Progress& progress) {
    BatchJob ofFrame = withMasksOfChunk(job, frame, chunk, progress);
    ofFrame.frame = frame;
    ofFrame.pool = false;
    Decoded decoded;
    forEachDecoded(ofFrame, progress, [&](Decoded only) { decoded = std::move(only); });
    return decoded;
}

std::vector<Decoded> framesWithoutPixels(const BatchJob& job, const Progress& progress) {
    std::map<RegionId, const LabelOfFile*> labels; // Those that have no row where a frame lacks them.
    for (const Region& region : job.regions) {
        const auto* label = std::get_if<LabelOfFile>(&region.geometry);
        if (label != nullptr && !job.pool && !region.inverted && !lentArrayOf(region).isEmpty())
            labels[region.id] = label;
    }
    std::vector<Decoded> frames;
    forEachDecoded(withMasksOfChunk(job, 0, {}, progress), progress, [&](Decoded decoded) {
        std::erase_if(decoded.masks, [&](const RegionMask& region) {
            const auto found = labels.find(region.id);
            if (found == labels.end())
                return false;
            LabelReader& file = *found->second->file;
            return !std::ranges::binary_search(*file.read(decoded.frame, file.frameCount()).numbers,
                                               found->second->number);
        });
        for (RegionMask& region : decoded.masks)
            region.mask = Mask();
        frames.push_back(std::move(decoded));
    });
    return frames;
}

} // namespace pixtally
