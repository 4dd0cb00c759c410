#include "core/compute/check/Checks.h"

#include <cmath>

namespace pixtally {
namespace {

// Two made-up channels, under a mask with one full tile.
struct CheckPair {
    CheckPair(const KernelProgram& program, bool hasGaps)
        : images{CheckImage(program.type, size, hasGaps, 2), CheckImage(program.output, size, hasGaps, 2)} {
        for (int side = 0; side < 2; ++side) {
            const CheckImage& image = images[side];
            pair.views[side] = makeView(image.frame, {}, storedChannels(image.frame)[side]);
            pair.bins.push_back({{image.values[20], image.values[240]}, side == 0 ? 100 : 7});
            pair.thresholds[side] = image.values[100 + 50 * side];
        }
    }

    double valueAt(int side, int x, int y) const {
        return mask.contains(x, y) ? images[side].valueAt(x, y, side) : NAN;
    }
    std::optional<int> cellAt(int x, int y) const {
        const std::optional<int> a = pair.bins[0].binOf(valueAt(0, x, y));
        const std::optional<int> b = pair.bins[1].binOf(valueAt(1, x, y));
        return a && b ? std::optional(*a * pair.bins[1].count + *b) : std::nullopt;
    }

    static constexpr Size size{300, 256};
    std::array<CheckImage, 2> images;
    Mask mask = Mask::rectangle(size, {0, 0, 290, 256});
    ChannelPair pair;
};

} // namespace

bool checkJointHistogram(CheckEngine& engine, const KernelProgram& program, bool hasGaps) {
    const CheckPair check(program, hasGaps);
    PairSums sums;
    std::vector<std::uint32_t> cells(700);
    for (int i = 0; i < CheckPair::size.area(); ++i) {
        const int x = i % CheckPair::size.width;
        const int y = i / CheckPair::size.width;
        const double a = check.valueAt(0, x, y);
        const double b = check.valueAt(1, x, y);
        if (std::isnan(a + b))
            continue;
        sums.merge({.count = 1,
                    .centre = {a, b},
                    .whereOtherIsAbove = {b > check.pair.thresholds[1] ? a : 0, a > check.pair.thresholds[0] ? b : 0}});
        if (const std::optional<int> cell = check.cellAt(x, y))
            ++cells[*cell];
    }
    PairTally tally;
    engine.pairs.update(tally, check.pair, check.mask, {});
    const PairSums found = tally.total();
    const auto agree = [](long double a, long double b, long double scale) { return std::abs(a - b) <= 1e-9 * scale; };
    bool isRight =
        found.count == sums.count && agree(found.product, sums.product, std::sqrt(sums.squares[0] * sums.squares[1]));
    for (int side = 0; side < 2; ++side) {
        const double largest = check.images[side].values.back();
        isRight = isRight && agree(found.squares[side], sums.squares[side], sums.squares[side]) &&
                  agree(found.centre[side] + found.offset[side], sums.centre[side] + sums.offset[side], largest) &&
                  agree(found.whereOtherIsAbove[side], sums.whereOtherIsAbove[side], largest);
    }
    for (int cell = 0; cell < std::ssize(cells); ++cell)
        isRight = isRight && tally.cells.at(cell) == cells[cell];
    return isRight;
}

bool checkSelectCells(CheckEngine& engine, const KernelProgram& program, bool hasGaps) {
    const CheckPair check(program, hasGaps);
    std::vector<bool> gate(700);
    for (std::size_t cell = 0; cell < gate.size(); cell += 3)
        gate[cell] = true;
    const Mask found = engine.pairs.select(check.pair, gate, check.mask, {});
    for (int i = 0; i < CheckPair::size.area(); ++i) {
        const int x = i % CheckPair::size.width;
        const int y = i / CheckPair::size.width;
        if (found.contains(x, y) != (check.cellAt(x, y).value_or(1) % 3 == 0))
            return false;
    }
    return true;
}

} // namespace pixtally
