#include "core/io/decode/tiff/TiffRestore.h"

#include <QtEndian>

namespace pixtally {
namespace {

void swapBytes(std::span<std::uint8_t> rows, int bits) {
    const auto count = static_cast<qsizetype>(8 * rows.size() / bits);
    if (bits == 16)
        qbswap<2>(rows.data(), count, rows.data());
    else if (bits == 24)
        TIFFSwabArrayOfTriples(rows.data(), count);
    else if (bits == 32)
        qbswap<4>(rows.data(), count, rows.data());
    else if (bits == 64)
        qbswap<8>(rows.data(), count, rows.data());
}

// Each value is stored as its difference from the one a stride before.
template <typename Value>
void accumulate(std::span<std::uint8_t> row, std::size_t stride) {
    const std::span values(reinterpret_cast<Value*>(row.data()), row.size() / sizeof(Value));
    for (std::size_t first = 0; first < stride; ++first) {
        Value sum = 0;
        for (std::size_t i = first; i < values.size(); i += stride)
            values[i] = sum += values[i];
    }
}

// The row holds the highest bytes of all its samples, then the next lower ones, and so on.
void gatherBytes(std::span<std::uint8_t> row, std::size_t width) {
    const std::vector<std::uint8_t> planes(row.begin(), row.end());
    const std::size_t count = row.size() / width;
    for (std::size_t rank = 0; rank < width; ++rank) {
        const std::size_t byte = std::endian::native == std::endian::big ? rank : width - 1 - rank;
        for (std::size_t i = 0; i < count; ++i)
            row[i * width + byte] = planes[rank * count + i];
    }
}

} // namespace

bool canRestoreRows(const TiffPage& page) {
    const bool predictable = page.bits >= 8 && std::has_single_bit(0U + page.bits) &&
                             (page.predictor == PREDICTOR_HORIZONTAL || page.predictor == PREDICTOR_FLOATINGPOINT);
    return !page.reversedBits && (page.predictor == PREDICTOR_NONE || predictable);
}

void restoreRows(std::span<std::uint8_t> rows, const TiffPage& page) {
    const bool inBytePlanes = page.predictor == PREDICTOR_FLOATINGPOINT;
    if (page.byteSwapped && !inBytePlanes)
        swapBytes(rows, page.bits);
    if (page.predictor == PREDICTOR_NONE)
        return;
    const auto undo = inBytePlanes || page.bits == 8 ? accumulate<std::uint8_t>
                      : page.bits == 16              ? accumulate<std::uint16_t>
                      : page.bits == 32              ? accumulate<std::uint32_t>
                                                     : accumulate<std::uint64_t>;
    for (std::size_t at = 0; at < rows.size(); at += page.blockRowBytes()) {
        const std::span<std::uint8_t> row = rows.subspan(at, page.blockRowBytes());
        undo(row, page.blockSamplesPerPixel());
        if (inBytePlanes)
            gatherBytes(row, page.bits / 8);
    }
}

} // namespace pixtally
