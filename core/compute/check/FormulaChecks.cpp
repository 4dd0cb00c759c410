#include "core/compute/RecipeSteps.h"
#include "core/compute/check/Checks.h"
#include "core/formula/ValueKind.h"

#include <cmath>

namespace pixtally {
namespace {

// Each trial but 0 moves the results of the inexact steps a little, as a device may.
double resultAt(const Expression& expression, const std::vector<CheckImage>& inputs, int x, int y, unsigned trial) {
    std::vector<double> values;
    values.reserve(expression.steps.size());
    for (const auto& [op, from] : expression.steps) {
        if (op == Op::Input) {
            values.push_back(inputs[from[0]].valueAt(x, y, from[0] % 3));
        } else if (arityOf(op) == 0) {
            values.push_back(op == Op::Number ? expression.numbers[from[0]] : op == Op::X ? x : y);
        } else {
            const double value = applyOp(op, values[from[0]], values[from[1]], values[from[2]]);
            const bool goesUp = ((values.size() * 2654435761U >> (8 + trial / 2)) + trial) % 2 == 0;
            const bool isMoved = trial > 0 && isInexact(op) && (op != Op::WholePower || std::abs(value) > 0x1p40);
            values.push_back(isMoved ? value * (goesUp ? 1 + 0x1p-46 : 1 - 0x1p-46) : value);
        }
    }
    return values.back();
}

bool areClose(double a, double b) {
    return std::isnan(a) || std::isnan(b) ? std::isnan(a) == std::isnan(b)
                                          : std::abs(a - b) <= 1e-6 * std::abs(b) + 1e-37;
}

// Nothing where a device's last digits would decide, or where the made-up samples give what real ones could not.
std::optional<double> knownResult(const KernelProgram& program, const std::vector<CheckImage>& inputs, int x, int y) {
    const double result = resultAt(*program.expression, inputs, x, y, 0);
    const bool isExact = std::ranges::none_of(program.expression->steps, isInexact, &Expression::Step::op);
    for (unsigned trial = 1; trial <= 8 && !isExact; ++trial) {
        if (!areClose(resultAt(*program.expression, inputs, x, y, trial), result))
            return std::nullopt;
    }
    if (!isInteger(program.output))
        return program.output == SampleType::Float32 ? applyOp(Op::ToFloat, result) : result;
    const ValueKind room = ValueKind::ofSamples(program.output);
    if (std::isnan(result))
        return 0;
    return result >= room.low && result <= room.high && result == std::floor(result) ? std::optional(result)
                                                                                     : std::nullopt;
}

double rankedAt(const CheckImage& image, Rank rank, int side, bool isValidOnly, int x, int y) {
    const Size size = image.frame.size();
    std::vector<double> window;
    for (int tap = 0; tap < side * side; ++tap) {
        const int fromX = x + tap % side - side / 2;
        const int fromY = y + tap / side - side / 2;
        window.push_back(image.valueAt(std::clamp(fromX, 0, size.width - 1), std::clamp(fromY, 0, size.height - 1)));
        if (std::isnan(window.back()) || (isValidOnly && !size.contains(fromX, fromY)))
            return NAN;
    }
    std::ranges::sort(window);
    return window[rank == Rank::Lowest ? 0 : rank == Rank::Highest ? window.size() - 1 : window.size() / 2];
}

} // namespace

bool checkFormula(CheckEngine& engine, const KernelProgram& program, bool hasGaps) {
    constexpr Size size{261, 5};
    std::vector<CheckImage> images;
    std::vector<RecipePtr> inputs;
    for (const SampleType type : program.inputs) {
        // The kernel knows no nodata, so only floats have gaps.
        CheckImage& image = images.emplace_back(type, size, hasGaps && !isInteger(type), 3);
        image.values[7] = image.frame.nodata.value_or(image.values[7]);
        inputs.push_back(storedRecipe(image.frame, image.frame.channels[inputs.size() % 3].plane));
    }
    const ChannelRecipe shape{.grid = TileGrid(size), .pixelCount = size.area()};
    Plane made(size, program.output);
    engine.store.read(*pointwiseRecipe(*program.expression, inputs, program.output, shape), std::array{0, 1},
                      made.tile(0));
    for (int i = 0; i < size.area(); ++i) {
        const std::optional<double> known = knownResult(program, images, i % size.width, i / size.width);
        if (known && !areClose(orMissing(made.value(i % size.width, i / size.width)), *known))
            return false;
    }
    return true;
}

bool checkRankFilter(CheckEngine& engine, const KernelProgram& program, bool hasGaps) {
    for (const Size size : derivedSizes) {
        const CheckImage image(program.type, size, hasGaps);
        const RecipePtr input = storedRecipe(image.frame, image.frame.channels.front().plane, image.frame.nodata);
        for (const Rank rank : {Rank::Median, Rank::Lowest, Rank::Highest}) {
            const RecipePtr recipe = rankedRecipe(input, rank, 3, hasGaps ? Border::Valid : Border::Nearest);
            if (!makesRightTiles(engine, *recipe, image, 0,
                                 [&](int x, int y) { return rankedAt(image, rank, 3, hasGaps, x, y); }))
                return false;
        }
    }
    return true;
}

} // namespace pixtally
