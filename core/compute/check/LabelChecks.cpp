#include "core/compute/RecipeSteps.h"
#include "core/compute/check/Checks.h"

namespace pixtally {

bool checkLabelSums(CheckEngine& engine, const KernelProgram& program, bool hasGaps) {
    const Size size{300, 40};
    const CheckImage image(program.type, size, hasGaps && !isInteger(program.type));
    // More objects in a tile than a group has items, some across the seam, and one over all the others.
    std::vector<std::vector<Span>> objects(1);
    for (int y = 0; y < size.height; ++y) {
        objects.front().push_back({y, y / 8, size.width - y % 3});
        for (int x = 0; y % 4 == 0 && x + 9 < size.width; x += 7)
            objects.push_back({{y, x, x + 2}, {y, x + 4, x + 9}, {y + 1, x + 4, x + 9}, {y + 3, x + 1, x + 2}});
    }
    LabelCutter cutter(size);
    for (ObjectIndex object = 0; object < objects.size(); ++object)
        cutter.add(object, objects[object]);
    const LabelPlane plane(size, objects.size(), cutter.finish());
    LabelSums sums(plane);
    const PlanePtr& samples = image.frame.channels.front().plane;
    engine.labels.sum(*storedRecipe(image.frame, samples), plane.usedTiles(), {}, sums);

    for (ObjectIndex object = 0; object < objects.size(); ++object) {
        double count = 0, sum = 0, squares = 0, sumX = 0, sumY = 0, min = HUGE_VAL, max = -HUGE_VAL;
        for (const Span& span : objects[object]) {
            for (int x = span.begin; x < span.end; ++x) {
                if (const double value = samples->value(x, span.y); !std::isnan(value)) {
                    ++count;
                    sum += value;
                    squares += value * value;
                    sumX += value * (x + 0.5);
                    sumY += value * (span.y + 0.5);
                    min = std::min(min, value);
                    max = std::max(max, value);
                }
            }
        }
        const ObjectSums found = sums.of(object);
        const auto agree = [&](double a, double b) { return std::abs(a - b) <= 1e-7 * count * image.values.back(); };
        if (found.count != count || found.min != min || found.max != max || found.sum != sum ||
            !agree(found.stddev * count, std::sqrt(std::max(squares * count - sum * sum, 0.0))) ||
            (sum != 0 && !(agree(found.weightedX * sum, sumX) && agree(found.weightedY * sum, sumY))))
            return false;
    }
    return true;
}

} // namespace pixtally
