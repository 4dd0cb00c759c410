#include "core/mask/Mask.h"

#include "core/image/Error.h"
#include "core/image/TileWalk.h"

#include <bit>
#include <span>

namespace pixtally {
namespace {

constexpr std::uint64_t allBits = ~std::uint64_t{0};

MaskBits bitsOfColumn(std::span<const Span> spans, int column) {
    MaskBits bits{};
    const int left = column * tileSide;
    for (const Span& span : spans)
        setBits(bits, span.y % tileSide, std::max(span.begin - left, 0), std::min(span.end - left, tileSide));
    return bits;
}

bool isSameInItsTile(const Span& one, const Span& other) {
    return one.y % tileSide == other.y % tileSide && one.begin == other.begin && one.end == other.end;
}

} // namespace

void checkMaskSize(Size mask, Size frame, const std::string& name) {
    if (mask != frame) {
        throw Error(ErrorCode::MaskSizeMismatch,
                    {std::to_string(mask.width), std::to_string(mask.height), std::to_string(frame.width),
                     std::to_string(frame.height)},
                    name);
    }
}

void MaskSizeGuard::check(const Mask& mask, std::size_t newTiles) {
    constexpr std::size_t mostMegabytes = 1000;
    if ((m_unchecked += newTiles) < 16384)
        return;
    m_unchecked = 0;
    if (mask.bytesNotSharedWith(Mask(mask.size())) > mostMegabytes * 1'000'000)
        throw Error(ErrorCode::MaskTooDetailed, {std::to_string(mostMegabytes)});
}

void setBits(MaskBits& bits, int y, int begin, int end) {
    while (begin < end) {
        const int run = std::min(end - begin, 64 - begin % 64);
        bits[y * maskWordsPerRow + begin / 64] |= allBits >> (64 - run) << (begin % 64);
        begin += run;
    }
}

Mask::Mask(Size size) : m_grid(size), m_rows(m_grid.rows()) {}

Mask Mask::full(Size size) {
    return rectangle(size, wholeRect(size));
}

Mask Mask::rectangle(Size size, PixelRect rect) {
    rect = overlap(rect, wholeRect(size));
    std::vector<Span> spans;
    spans.reserve(rect.height);
    for (int y = rect.y; y < rect.bottom(); ++y)
        spans.push_back({y, rect.x, rect.right()});
    return fromSpans(size, spans);
}

Mask Mask::firstPixels(Size size, std::int64_t count) {
    std::vector<Span> spans;
    for (int y = 0; y < size.height && count > 0; ++y, count -= size.width)
        spans.push_back({y, 0, static_cast<int>(std::min<std::int64_t>(count, size.width))});
    return fromSpans(size, spans);
}

Mask Mask::fromSpans(Size size, const std::vector<Span>& spans) {
    Mask mask(size);
    const int columns = mask.m_grid.columns();
    std::vector<Span> band;
    std::vector<Span> lastBand;
    const auto finishBand = [&] {
        // A rectangle's rows of tiles are all alike, and share their memory.
        if (std::ranges::equal(band, lastBand, isSameInItsTile)) {
            mask.m_rows[band.front().y / tileSide] = mask.m_rows[lastBand.front().y / tileSide];
            band.clear();
            return;
        }
        // Running sums of these steps count the spans that touch a column and those that cross all of it,
        // so that the inside of a large shape costs nothing per pixel.
        std::vector<int> touchSteps(columns + 1);
        std::vector<int> crossSteps(columns + 1);
        for (const Span& span : band) {
            ++touchSteps[span.begin / tileSide];
            --touchSteps[(span.end - 1) / tileSide + 1];
            const int firstCrossed = (span.begin + tileSide - 1) / tileSide;
            if (firstCrossed < span.end / tileSide) {
                ++crossSteps[firstCrossed];
                --crossSteps[span.end / tileSide];
            }
        }
        Row row(columns);
        for (int column = 0, touching = 0, crossing = 0; column < columns; ++column) {
            touching += touchSteps[column];
            crossing += crossSteps[column];
            if (crossing == tileSide)
                row[column] = sharedFullTile();
            else if (touching > 0)
                row[column] = makeTile(bitsOfColumn(band, column));
        }
        mask.setRow(band.front().y / tileSide, std::move(row));
        band.swap(lastBand);
        band.clear();
    };
    for (const Span& span : spans) {
        const Span clipped{span.y, std::max(span.begin, 0), std::min(span.end, size.width)};
        if (span.y < 0 || span.y >= size.height || clipped.begin >= clipped.end)
            continue;
        if (!band.empty() && band.front().y / tileSide != span.y / tileSide)
            finishBand();
        band.push_back(clipped);
    }
    if (!band.empty())
        finishBand();
    return mask;
}

const MaskTile* Mask::fullTile() {
    static const MaskTile full = [] {
        MaskTile made{{}, tilePixels};
        made.bits.fill(allBits);
        return made;
    }();
    return &full;
}

Mask::TilePtr Mask::sharedFullTile() {
    return {TilePtr(), fullTile()}; // Owns nothing, so copies touch no reference count.
}

Mask::TilePtr Mask::makeTile(const MaskBits& bits) {
    int count = 0;
    for (const std::uint64_t word : bits) {
        if (word != 0)
            count += word == allBits ? 64 : std::popcount(word);
    }
    if (count == 0)
        return nullptr;
    return count == tilePixels ? sharedFullTile() : std::make_shared<const MaskTile>(MaskTile{bits, count});
}

Mask::Row Mask::rowCopy(int row) const {
    return m_rows[row] ? *m_rows[row] : Row(m_grid.columns());
}

void Mask::setRow(int row, Row tiles) {
    if (std::ranges::all_of(tiles, [](const TilePtr& each) { return !each; }))
        m_rows[row] = nullptr;
    else if (!m_rows[row] || *m_rows[row] != tiles)
        m_rows[row] = std::make_shared<Row>(std::move(tiles));
}

const MaskTile* Mask::tile(int index) const {
    const auto& row = m_rows[index / m_grid.columns()];
    return row ? (*row)[index % m_grid.columns()].get() : nullptr;
}

// Changes a row in place once no other mask has it, so that filling a mask costs no more on a wide image.
void Mask::putTile(int index, TilePtr tile) {
    if (tile.get() == this->tile(index))
        return;
    const int row = index / m_grid.columns();
    // Copied before the count is read, as that orders the last other owner's reading before this writing.
    std::shared_ptr<Row> tiles = m_rows[row];
    if (tiles.use_count() != 2)
        tiles = m_rows[row] = std::make_shared<Row>(rowCopy(row));
    const bool isCleared = !tile;
    (*tiles)[index % m_grid.columns()] = std::move(tile);
    if (isCleared && std::ranges::all_of(*tiles, std::logical_not()))
        m_rows[row] = nullptr;
}

void Mask::setTile(int index, const MaskBits& bits) {
    const PixelRect rect = m_grid.tileRect(index);
    if (rect.size().area() == tilePixels) {
        putTile(index, makeTile(bits));
        return;
    }
    MaskBits inside{};
    for (int y = 0; y < rect.height; ++y)
        setBits(inside, y, 0, rect.width);
    std::ranges::transform(inside, bits, inside.begin(), std::bit_and());
    putTile(index, makeTile(inside));
}

void Mask::copyTile(int index, const Mask& other) {
    const auto& row = other.m_rows[index / m_grid.columns()];
    putTile(index, row ? (*row)[index % m_grid.columns()] : nullptr);
}

bool Mask::touches(PixelRect area) const {
    return std::ranges::any_of(tilesIn(m_grid, area), [&](int index) {
        const MaskTile* pixels = tile(index);
        if (pixels == nullptr)
            return false;
        const PixelRect part = overlap(m_grid.tileRect(index), area);
        MaskBits inside{};
        for (int y = part.y; y < part.bottom(); ++y)
            setBits(inside, y % tileSide, part.x % tileSide, part.x % tileSide + part.width);
        return !std::ranges::equal(inside, pixels->bits, [](auto a, auto b) { return (a & b) == 0; });
    });
}

bool Mask::contains(int x, int y) const {
    const MaskTile* holder = size().contains(x, y) ? tile(m_grid.tileAt(x, y)) : nullptr;
    return holder != nullptr && holder->test(x % tileSide, y % tileSide);
}

std::int64_t Mask::count() const {
    std::int64_t total = 0;
    std::int64_t ofRow = 0;
    for (int row = 0; row < m_grid.rows(); ++row) {
        if (!repeatsRowAbove(row)) {
            ofRow = 0;
            for (int column = 0; m_rows[row] && column < m_grid.columns(); ++column)
                ofRow += (*m_rows[row])[column] ? (*m_rows[row])[column]->count : 0;
        }
        total += ofRow;
    }
    return total;
}

bool Mask::isEmpty() const {
    return std::ranges::all_of(m_rows, [](const auto& row) { return !row; });
}

PixelRect Mask::bounds() const {
    int left = size().width;
    int top = size().height;
    int right = 0;
    int bottom = 0;
    std::vector<int> partial;
    for (int row = 0; row < m_grid.rows(); ++row) {
        if (repeatsRowAbove(row) && row + 1 < m_grid.rows() && repeatsRowAbove(row + 1))
            continue;
        for (int column = 0; m_rows[row] && column < m_grid.columns(); ++column) {
            const MaskTile* each = (*m_rows[row])[column].get();
            if (each == fullTile()) {
                left = std::min(left, column * tileSide);
                right = std::max(right, (column + 1) * tileSide);
                top = std::min(top, row * tileSide);
                bottom = (row + 1) * tileSide;
            } else if (each != nullptr) {
                partial.push_back(row * m_grid.columns() + column);
            }
        }
    }
    for (const int index : partial) {
        const PixelRect rect = m_grid.tileRect(index);
        if (rect.x >= left && rect.y >= top && rect.x + rect.width <= right && rect.y + rect.height <= bottom)
            continue;
        const MaskBits& bits = tile(index)->bits;
        for (int word = 0; word < static_cast<int>(bits.size()); ++word) {
            if (bits[word] == 0)
                continue;
            const int x = rect.x + word % maskWordsPerRow * 64;
            const int y = rect.y + word / maskWordsPerRow;
            left = std::min(left, x + std::countr_zero(bits[word]));
            right = std::max(right, x + 64 - std::countl_zero(bits[word]));
            top = std::min(top, y);
            bottom = std::max(bottom, y + 1);
        }
    }
    return right > left ? PixelRect{left, top, right - left, bottom - top} : PixelRect{};
}

Mask::TilePtr Mask::combined(const TilePtr& mine, const TilePtr& theirs, MaskOp op) {
    const bool adds = op == MaskOp::Add;
    const bool intersects = op == MaskOp::Intersect;
    if (!theirs)
        return intersects ? nullptr : mine;
    if (!mine)
        return adds ? theirs : nullptr;
    if (theirs.get() == fullTile())
        return adds ? theirs : intersects ? mine : nullptr;
    if (mine.get() == fullTile() && op != MaskOp::Subtract)
        return adds ? mine : theirs;

    MaskBits bits;
    const std::uint64_t flip = op == MaskOp::Subtract ? allBits : 0;
    for (std::size_t i = 0; i < bits.size(); ++i)
        bits[i] = adds ? mine->bits[i] | theirs->bits[i] : mine->bits[i] & (theirs->bits[i] ^ flip);
    return bits == mine->bits ? mine : makeTile(bits);
}

void Mask::combine(const Mask& other, MaskOp op) {
    const Mask before = *this;
    for (int row = 0; row < m_grid.rows(); ++row) {
        if (before.repeatsRowAbove(row) && other.repeatsRowAbove(row) && &other != this) {
            m_rows[row] = m_rows[row - 1];
        } else if (!other.m_rows[row]) {
            if (op == MaskOp::Intersect)
                m_rows[row] = nullptr;
        } else if (!m_rows[row]) {
            if (op == MaskOp::Add)
                m_rows[row] = other.m_rows[row];
        } else {
            Row tiles = rowCopy(row);
            for (std::size_t column = 0; column < tiles.size(); ++column)
                tiles[column] = combined(tiles[column], (*other.m_rows[row])[column], op);
            setRow(row, std::move(tiles));
        }
    }
}

Mask Mask::inverted() const {
    Mask result = full(size());
    result.combine(*this, MaskOp::Subtract);
    return result;
}

std::vector<int> Mask::tilesDifferentFrom(const Mask& other) const {
    std::vector<int> different;
    const int columns = m_grid.columns();
    for (int row = 0; row < m_grid.rows(); ++row) {
        const Row* mine = m_rows[row].get();
        const Row* theirs = other.m_rows[row].get();
        if (mine == theirs)
            continue;
        for (int column = 0; column < columns; ++column) {
            if ((mine ? (*mine)[column].get() : nullptr) != (theirs ? (*theirs)[column].get() : nullptr))
                different.push_back(row * columns + column);
        }
    }
    return different;
}

std::size_t Mask::bytesNotSharedWith(const Mask& other) const {
    if (other.size() != size())
        return bytesNotSharedWith(Mask(size()));
    std::size_t bytes = m_rows.size() * sizeof(TilePtr);
    for (int row = 0; row < m_grid.rows(); ++row) {
        if (!m_rows[row] || m_rows[row] == other.m_rows[row] || repeatsRowAbove(row))
            continue;
        bytes += m_rows[row]->size() * sizeof(TilePtr);
        for (int column = 0; column < m_grid.columns(); ++column) {
            const MaskTile* mine = (*m_rows[row])[column].get();
            if (mine != nullptr && mine != fullTile() && mine != other.tile(row * m_grid.columns() + column))
                bytes += sizeof(MaskTile);
        }
    }
    return bytes;
}

bool Mask::operator==(const Mask& other) const {
    if (size() != other.size())
        return false;
    const auto areAlike = [](const TilePtr& mine, const TilePtr& theirs) {
        return mine == theirs || (mine && theirs && mine->bits == theirs->bits);
    };
    return std::ranges::equal(m_rows, other.m_rows, [&](const auto& mine, const auto& theirs) {
        return mine == theirs || (mine && theirs && std::ranges::equal(*mine, *theirs, areAlike));
    });
}

} // namespace pixtally
