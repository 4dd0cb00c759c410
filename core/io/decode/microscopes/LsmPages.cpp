#include "core/io/decode/microscopes/LsmPages.h"

#include "core/io/decode/Limits.h"
#include "core/io/decode/Record.h"
#include "core/io/decode/tiff/TiffLzw.h"
#include "core/io/decode/tiff/TiffRestore.h"

#include <set>

namespace pixtally {

std::vector<LsmPage> readLsmPages(SourceFile& file, const StatedImage& image) {
    std::vector<LsmPage> pages;
    std::set<std::uint64_t> seen;
    for (std::uint64_t offset = TiffEntries(file).offset(); offset != 0;) {
        if (!seen.insert(offset).second)
            throw damaged(lsmFormat, "its directories form a loop");
        const TiffEntries entries(file, offset);
        offset = entries.link();
        if ((entries.offsetIn(TIFFTAG_SUBFILETYPE) & FILETYPE_REDUCEDIMAGE) != 0)
            continue;
        if (entries.number(TIFFTAG_IMAGEWIDTH) != image.size.width ||
            entries.number(TIFFTAG_IMAGELENGTH) != image.size.height ||
            entries.count(TIFFTAG_STRIPOFFSETS) != image.channelNames.size())
            throw damaged(lsmFormat, "its pages differ");
        const auto shortTag = [&](int tag) {
            return static_cast<int>(std::clamp<std::uint64_t>(entries.offsetIn(tag), 1, 0xffff));
        };
        LsmPage& page = pages.emplace_back(LsmPage{{}, shortTag(TIFFTAG_COMPRESSION), shortTag(TIFFTAG_PREDICTOR)});
        const Record strips(entries.bytes(TIFFTAG_STRIPOFFSETS), lsmFormat);
        for (std::uint64_t channel = 0; channel < image.channelNames.size(); ++channel)
            page.strips.push_back(strips.at<quint32>(4 * channel));
        if (page.compression != COMPRESSION_NONE && page.compression != COMPRESSION_LZW)
            throw unsupported(lsmFormat, "compression " + std::to_string(page.compression));
    }
    if (pages.empty())
        throw Error(ErrorCode::NoImageInFile, {lsmFormat});
    return pages;
}

SampleType lsmSampleType(SourceFile& file, const TiffEntries& first, int channelCount) {
    Record depths(first.bytes(TIFFTAG_BITSPERSAMPLE), lsmFormat);
    const auto isDepth = [](int bits) { return bits == 8 || bits == 16 || bits == 32; };
    if (depths.size() == 4 && !(isDepth(depths.at<quint16>(0)) && isDepth(depths.at<quint16>(2))))
        depths = Record(file, depths.at<quint32>(0), 4, lsmFormat);
    const int bits = depths.at<quint16>(0);
    for (std::uint64_t channel = 1; channel < std::min<std::uint64_t>(channelCount, depths.size() / 2); ++channel) {
        if (depths.at<quint16>(2 * channel) != bits)
            throw unsupported(lsmFormat, "channels of different depths");
    }
    if (!isDepth(bits))
        throw unsupported(lsmFormat, std::to_string(bits) + " bits");
    return bits == 8 ? SampleType::UInt8 : bits == 16 ? SampleType::UInt16 : SampleType::Float32;
}

void unwrapLsmOffsets(std::vector<LsmPage>& pages, const std::vector<int>& order) {
    std::uint64_t last = 0;
    for (const int page : order) {
        for (std::uint64_t& strip : pages[page].strips)
            last = strip = last + static_cast<std::uint32_t>(strip - last);
    }
}

Strides lsmStrides(SourceFile& file, const StatedImage& image, const LsmPage& page) {
    const std::size_t bytes = sampleBytes(image.type);
    Strides strides{.x = bytes, .y = bytes * image.size.width, .channels = page.strips};
    if (page.compression == COMPRESSION_NONE)
        return strides;
    const TiffPage rows{.size = image.size,
                        .bits = 8 * static_cast<int>(bytes),
                        .block = image.size,
                        .predictor = static_cast<std::uint16_t>(page.predictor)};
    if (!canRestoreRows(rows))
        throw unsupported(lsmFormat, "predictor " + std::to_string(page.predictor));
    const std::size_t stripBytes = strides.y * image.size.height;
    if (stripBytes > 1 << 27)
        throw unsupported(lsmFormat, "compressed planes of more than 128 MB");
    requireMemory(static_cast<double>(stripBytes) * (image.channelCount() + 3));
    const auto samples = std::make_shared<std::vector<std::byte>>();
    LzwDecoder lzw;
    for (std::uint64_t& strip : strides.channels) {
        // No stream is longer than this, and it is read only as far as it is needed.
        const std::uint64_t stored =
            std::min(file.size() - std::min(file.size(), strip), stripBytes * 3 / 2 + stripBytes / 64 + 16);
        const std::span<std::uint8_t> unpacked = lzw.decode(file, strip, stored, stripBytes, true);
        if (unpacked.empty())
            throw damaged(lsmFormat, "LZW");
        restoreRows(unpacked, rows);
        strip = samples->size();
        samples->insert(samples->end(), std::as_bytes(unpacked).begin(), std::as_bytes(unpacked).end());
    }
    strides.unpacked = samples;
    return strides;
}

} // namespace pixtally
