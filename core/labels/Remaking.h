#pragma once

#include "core/image/Progress.h"
#include "core/mask/LabelPlane.h"

// The ways in which one plane of labels is made from another, on all cores.
namespace pixtally {

// Calls work for each index below count, and reports after every so many of them.
void forEachIndex(std::size_t count, std::size_t atOnce, const Progress& progress,
                  const std::function<void(std::size_t)>& work);

// Is called on the caller's thread with one lot of tiles after another, and returns what makes each of them, by its
// place in the lot, on any thread.
using TileMaking = std::function<LabelTile(std::size_t place)>;
using LotMaking = std::function<TileMaking(std::span<const int> lot)>;
// In the order given. Throws as LabelSizeGuard does.
std::vector<LabelTile> makeTiles(std::span<const int> tiles, std::size_t lotSize, const Progress& progress,
                                 const LotMaking& making);

// As LotMaking, for pixels.
using BitsOfLot = std::function<std::function<MaskBits(int tile)>(std::span<const int> lot)>;
inline constexpr std::size_t bitsLotSize = 1024;
// Each object with only those of its pixels that are among the bits. The tiles are the used ones, in any order.
LabelPlane narrowed(const LabelPlane& plane, std::span<const int> tiles, const BitsOfLot& bits,
                    const Progress& progress);

using Spans = std::vector<Span>;
// Each object with the pixels that change gives it, on a plane of any size.
LabelPlane reshaped(const LabelPlane& plane, Size size, const Progress& progress,
                    const std::function<Spans(ObjectIndex)>& change);
// The pieces of each object follow one another. parents gets the object that each is from.
LabelPlane inPieces(const LabelPlane& plane, Size size, const Progress& progress,
                    const std::function<std::vector<Spans>(ObjectIndex)>& cut, std::vector<ObjectIndex>& parents);

// A share of the work that progress is told of.
Progress shareOf(const Progress& progress, double from, double to);

// For work with a step inside that cannot tell its own share: during that, the last share is repeated.
class NestedProgress {
public:
    explicit NestedProgress(Progress whole) : m_whole(std::move(whole)) {}
    NestedProgress(const NestedProgress&) = delete;
    NestedProgress& operator=(const NestedProgress&) = delete;

    const Progress outer = [this](double done) { return inner(m_done = done); };
    const Progress inner = [this](double) { return !m_whole || m_whole(m_done); };

private:
    Progress m_whole;
    double m_done = 0;
};

} // namespace pixtally
