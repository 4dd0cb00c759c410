#include "core/io/decode/arrays/LentPlane.h"

#include "core/image/TileWalk.h"
#include "core/io/decode/blocks/DecodeQueue.h"
#include "core/threads/Background.h"

#include <atomic>
#include <cstring>

namespace pixtally {
namespace {

// Up to so many tiles take less time to copy than other threads take to start.
constexpr int lentTilesCopied = 4;

// The tiles that are asked for at a time take at most this.
std::size_t lotBytes() {
    static const std::size_t bytes = std::size_t{2} * std::clamp(coreCount(), 2, 8) << 20;
    return bytes;
}

// Aligned, so that a CPU device reads it in place.
std::shared_ptr<std::byte[]> alignedBytes(std::size_t count) {
    static constexpr std::align_val_t alignment{4096};
    return {static_cast<std::byte*>(::operator new(count, alignment)),
            [](std::byte* start) { ::operator delete(start, alignment); }};
}

// A few lots are used over and over, as fresh pages would cost more than the copying. A program can have its allocator
// keep them, but a library cannot.
std::shared_ptr<std::byte[]> memoryForLot(std::size_t bytes) {
    struct Lot {
        std::atomic<bool> isInUse = false;
        std::shared_ptr<std::byte[]> memory = alignedBytes(lotBytes());
    };
    static const auto lots = std::make_shared<std::array<Lot, slicesAhead + 2>>();
    for (Lot& lot : *lots) {
        if (bytes <= lotBytes() && !lot.isInUse.exchange(true))
            return {lot.memory.get(), [owner = lots, &lot](std::byte*) { lot.isInUse = false; }};
    }
    return alignedBytes(bytes);
}

// Rows and columns of samples, anywhere in memory.
struct SampleGrid {
    const std::byte* first;
    std::int64_t down; // Strides in bytes.
    std::int64_t across;
};

template <std::size_t Bytes>
void copyGridOf(const SampleGrid& from, Size size, std::byte* target, std::size_t rowBytes) {
    const bool areWholeSteps = from.across > 0 && from.across <= 64 && from.across % Bytes == 0;
    for (int y = 0; y < size.height; ++y, target += rowBytes) {
        const std::byte* row = from.first + y * from.down;
        if (areWholeSteps)
            gatherSamples(target, row, size.width, Bytes, static_cast<int>(from.across / Bytes));
        for (int x = 0; !areWholeSteps && x < size.width; ++x)
            std::memcpy(target + x * Bytes, row + x * from.across, Bytes);
    }
}

// Into rows as long as a tile's.
void copyGrid(SampleGrid from, Size size, std::size_t bytes, std::byte* target) {
    const auto copy = bytes == 1   ? copyGridOf<1>
                      : bytes == 2 ? copyGridOf<2>
                      : bytes == 4 ? copyGridOf<4>
                                   : copyGridOf<8>;
    // Columns that lie far apart often compete for the same few lines of the cache, so they are first brought together.
    std::unique_ptr<std::byte[]> columns;
    if (std::abs(from.across) > std::max<std::int64_t>(std::abs(from.down), 64)) {
        const std::size_t columnBytes = tileSide * bytes + 64;
        columns = std::make_unique_for_overwrite<std::byte[]>(columnBytes * size.width);
        copy({from.first, from.across, from.down}, {size.height, size.width}, columns.get(), columnBytes);
        from = {columns.get(), static_cast<std::int64_t>(bytes), static_cast<std::int64_t>(columnBytes)};
    }
    copy(from, size, target, tileSide * bytes);
}

void convertLentRow(const LentArray& array, const std::byte* stored, int count, std::byte* target) {
    std::array<double, tileSide> values;
    const auto widen = [&]<typename Sample>(Sample sample) {
        for (int x = 0; x < count; ++x) {
            std::memcpy(static_cast<void*>(&sample), stored + x * sizeof sample, sizeof sample);
            values[x] = static_cast<double>(sample);
        }
    };
    if (array.packing == Packing::Int64)
        widen(std::int64_t{});
    else if (array.packing == Packing::UInt64)
        widen(std::uint64_t{});
    else
        visitSampleType(array.storedType, widen);
    // Only a masked value can be beyond the type.
    for (int x = 0; array.masked && array.type == SampleType::Int32 && x < count; ++x)
        values[x] = std::clamp<double>(values[x], INT32_MIN, INT32_MAX);
    storeSamples({values.data(), static_cast<std::size_t>(count)}, array.type, target);
}

class LentSource : public TileSource, public std::enable_shared_from_this<LentSource> {
public:
    LentSource(std::shared_ptr<Loan> loan, const LentArray::PerAxis& place, LentPart part);

    SampleType type() const { return m_part == LentPart::Samples ? m_array.type : SampleType::UInt8; }
    const TileGrid& grid() const { return m_grid; }
    bool isWhole() const { return m_inMemory == wholeRect(m_grid.size()); }
    void fill(int tile, std::byte* target) const;

    std::unique_ptr<PendingTiles> ask(std::vector<int> tiles, Urgency urgency) const override;
    int tilesAtOnce() const override { return static_cast<int>(lotBytes() / tilePixels / sampleBytes(type())); }
    int bandColumns() const override { return m_grid.columns(); }

private:
    SampleGrid gridAt(const LentArray::Memory& memory, PixelRect rect) const;
    void readSamples(PixelRect rect, std::byte* target) const;
    void readMask(PixelRect rect, std::byte* target) const;

    std::shared_ptr<Loan> m_loan;
    const LentArray& m_array;
    LentArray::PerAxis m_place;
    LentPart m_part;
    TileGrid m_grid;
    PixelRect m_inMemory;
};

LentSource::LentSource(std::shared_ptr<Loan> loan, const LentArray::PerAxis& place, LentPart part)
    : m_loan(std::move(loan)), m_array(m_loan->array), m_place(place), m_part(part) {
    using enum LentArray::Axis;
    const auto whole = [](std::int64_t number) { return static_cast<int>(number); };
    m_grid = TileGrid({whole(m_array.shape[Columns]), whole(m_array.shape[Rows])});
    m_inMemory = {whole(m_array.origin[Columns]), whole(m_array.origin[Rows]), whole(m_array.extent[Columns]),
                  whole(m_array.extent[Rows])};
    for (int axis = 0; axis < LentArray::Rows; ++axis) {
        if (place[axis] < m_array.origin[axis] || place[axis] >= m_array.origin[axis] + m_array.extent[axis])
            m_inMemory = {};
    }
}

SampleGrid LentSource::gridAt(const LentArray::Memory& memory, PixelRect rect) const {
    LentArray::PerAxis place = m_place;
    place[LentArray::Rows] = rect.y;
    place[LentArray::Columns] = rect.x;
    std::int64_t distance = 0;
    for (std::size_t axis = 0; axis < place.size(); ++axis)
        distance += (place[axis] - m_array.origin[axis]) * memory.strides[axis];
    return {memory.first + distance, memory.strides[LentArray::Rows], memory.strides[LentArray::Columns]};
}

void LentSource::readSamples(PixelRect rect, std::byte* target) const {
    const std::size_t bytes = packedBytes(1, m_array.storedType, m_array.packing);
    std::unique_ptr<std::byte[]> unconverted;
    if (m_array.packing != Packing::None || m_array.storedType != m_array.type)
        unconverted = std::make_unique_for_overwrite<std::byte[]>(tilePixels * bytes);
    std::byte* row = unconverted ? unconverted.get() : target;
    copyGrid(gridAt(m_array.samples, rect), rect.size(), bytes, row);
    for (int y = 0; y < rect.height; ++y, row += tileSide * bytes) {
        if (m_array.isBigEndian)
            swapBytes(row, rect.width, bytes);
        if (m_array.isBoolean)
            std::transform(row, row + rect.width, row, [](std::byte flag) { return std::min(flag, std::byte{1}); });
        if (unconverted)
            convertLentRow(m_array, row, rect.width, target + y * tileSide * sampleBytes(m_array.type));
    }
}

void LentSource::readMask(PixelRect rect, std::byte* target) const {
    const auto flags = std::make_unique_for_overwrite<std::byte[]>(tilePixels);
    copyGrid(gridAt(*m_array.masked, rect), rect.size(), 1, flags.get());
    const auto mark = [&]<typename Bits>(Bits, const auto& marked) {
        for (int y = 0; y < rect.height; ++y) {
            const std::byte* masked = &flags[y * tileSide];
            Bits* row = reinterpret_cast<Bits*>(target) + y * tileSide;
            for (int x = 0, width = rect.width; x < width; ++x)
                row[x] = static_cast<Bits>(marked(row[x], masked[x] != std::byte{}));
        }
    };
    // With all its bits set, a float of any width is NaN.
    const auto orNan = []<typename Bits>(Bits bits, bool isMasked) { return bits | -static_cast<Bits>(isMasked); };
    if (m_part == LentPart::Validity)
        mark(std::uint8_t{}, [](std::uint8_t, bool isMasked) { return !isMasked; });
    else if (type() == SampleType::Float16)
        mark(std::uint16_t{}, orNan);
    else if (type() == SampleType::Float32)
        mark(std::uint32_t{}, orNan);
    else
        mark(std::uint64_t{}, orNan);
}

void LentSource::fill(int tile, std::byte* target) const {
    const PixelRect rect = overlap(m_grid.tileRect(tile), m_inMemory);
    if (rect.size().area() < tilePixels)
        std::memset(target, 0, tilePixels * sampleBytes(type()));
    if (rect.isEmpty())
        return;
    target += (rect.y % tileSide * tileSide + rect.x % tileSide) * sampleBytes(type());
    const std::shared_lock lock(m_loan->reading);
    if (m_loan->isOver)
        throw Error(ErrorCode::Cancelled);
    if (m_part == LentPart::Samples)
        readSamples(rect, target);
    if (m_part == LentPart::Validity || (m_array.masked && !isInteger(type())))
        readMask(rect, target);
}

class LentTiles : public PendingTiles {
public:
    LentTiles(const std::shared_ptr<const LentSource>& source, std::vector<int> tiles, Urgency urgency)
        : m_tiles(std::move(tiles)), m_tileBytes(tilePixels * sampleBytes(source->type())),
          m_samples(memoryForLot(m_tiles.size() * m_tileBytes)),
          m_order(
              m_tiles.size(),
              [source, wanted = m_tiles, samples = m_samples, bytes = m_tileBytes](std::size_t step) {
                  source->fill(wanted[step], samples.get() + step * bytes);
              },
              urgency) {}

    bool waitFor(std::chrono::milliseconds patience) override { return m_order.waitFor(patience); }
    const std::byte* tile(int index) const override {
        return m_samples.get() + m_tileBytes * (std::ranges::lower_bound(m_tiles, index) - m_tiles.begin());
    }
    std::vector<Error> gaps() const override { return {}; }

private:
    std::vector<int> m_tiles;
    std::size_t m_tileBytes;
    std::shared_ptr<std::byte[]> m_samples;
    DecodeOrder m_order;
};

std::unique_ptr<PendingTiles> LentSource::ask(std::vector<int> tiles, Urgency urgency) const {
    return std::make_unique<LentTiles>(shared_from_this(), std::move(tiles), urgency);
}

} // namespace

PlanePtr lentPlane(const std::shared_ptr<Loan>& loan, const LentArray::PerAxis& place, LentPart part) {
    const auto source = std::make_shared<LentSource>(loan, place, part);
    const TileGrid& grid = source->grid();
    const int bitDepth = part == LentPart::Samples && loan->array.isBoolean && isInteger(source->type()) ? 1 : 0;
    if (grid.tileCount() > lentTilesCopied || !source->isWhole())
        return std::make_shared<const Plane>(grid.size(), source->type(), bitDepth, source);
    const auto copy = std::make_shared<Plane>(grid.size(), source->type(), bitDepth);
    for (int tile = 0; tile < grid.tileCount(); ++tile)
        source->fill(tile, copy->tile(tile));
    return copy;
}

} // namespace pixtally
