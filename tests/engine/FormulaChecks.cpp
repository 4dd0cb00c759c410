#include "tests/engine/Checks.h"

#include <cmath>
#include <cstring>
#include <numeric>

namespace pixtally::test {
namespace {

// A formula's text, and what it means, written down apart from the parser and the kernels.
struct Spelled {
    std::string text;
    std::function<double(int x, int y)> value;
};

double finiteOrMissing(double value) {
    return std::isfinite(value) ? value : std::nan("");
}

Spelled randomOperand(Random& random, const FramePtr& frame) {
    const int kind = below(random, 7);
    if (kind < 4)
        return {"c" + std::to_string(kind % 2),
                [=](int x, int y) { return finiteOrMissing(frame->channels[kind % 2].plane->value(x, y)); }};
    if (kind == 4)
        return {"(x - y)", [](int x, int y) { return x - y; }};
    const double number = below(random, 9) * (kind == 5 ? 1 : 0.25);
    return {std::to_string(number), [=](int, int) { return number; }};
}

// Only of operations that are rounded correctly, so that the result must be equal to the last bit.
Spelled randomFormula(Random& random, const FramePtr& frame, int depth) {
    if (depth == 0)
        return randomOperand(random, frame);
    using Binary = std::pair<std::string, double (*)(double, double)>;
    static const std::vector<Binary> forms{
        {"(@ + #)", [](double a, double b) { return a + b; }},
        {"(@ - #)", [](double a, double b) { return a - b; }},
        {"(@ * #)", [](double a, double b) { return a * b; }},
        {"(@ / #)", [](double a, double b) { return a / b; }},
        {"(@ % #)", [](double a, double b) { return std::fmod(a, b) + (std::fmod(a, b) * b < 0 ? b : 0); }},
        {"min(@, #)", [](double a, double b) { return std::min(a, b); }},
        {"max(-@, #)", [](double a, double b) { return std::max(-a, b); }},
        {"(abs(@) - floor(#))", [](double a, double b) { return std::abs(a) - std::floor(b); }},
        {"(sqrt(@) + #)", [](double a, double b) { return std::sqrt(a) + b; }},
        {"clip(@, 2, 50 + abs(#))", [](double a, double b) { return std::clamp(a, 2.0, 50 + std::abs(b)); }},
        {"(@ <= #)", [](double a, double b) { return a <= b ? 1.0 : 0.0; }},
        {"(not @ or # > 3)", [](double a, double b) { return a == 0 || b > 3 ? 1.0 : 0.0; }}};
    const Spelled a = randomFormula(random, frame, depth - 1);
    const Spelled b = randomFormula(random, frame, below(random, depth));
    if (below(random, 8) == 0) {
        return {"if(x > y, " + a.text + ", " + b.text + ")", [=](int x, int y) { return (x > y ? a : b).value(x, y); }};
    }
    const Binary& form = forms[below(random, static_cast<int>(forms.size()))];
    std::string text = form.first;
    text.replace(text.find('#'), 1, b.text);
    text.replace(text.find('@'), 1, a.text);
    return {text, [a, b, operation = form.second](int x, int y) {
                const double first = a.value(x, y);
                const double second = b.value(x, y);
                return std::isnan(first) || std::isnan(second) ? std::nan("")
                                                               : finiteOrMissing(operation(first, second));
            }};
}

void expectPixels(Engine& engine, const FramePtr& frame, const Spelled& formula, Border border = Border::Reflect) {
    Settings settings = defining("v = " + formula.text);
    settings.processing.border = border;
    const ChannelInfo channel = measuredChannels(*frame, settings).front();
    Plane made(channel.size, channel.tileType);
    std::vector<int> tiles(made.grid().tileCount());
    std::iota(tiles.begin(), tiles.end(), 0);
    engine.readTiles(frame, settings.processing, "v", tiles, {[&](int tile, const std::byte* samples) {
                         std::memcpy(made.tile(tile), samples, made.tileBytes());
                     }});
    std::vector<double> samples;
    for (int y = 0; y < channel.size.height; ++y) {
        for (int x = 0; x < channel.size.width; ++x) {
            const double exact = formula.value(x, y);
            const double wanted = samples.emplace_back(
                finiteOrMissing(channel.type == SampleType::Float32 ? static_cast<float>(exact) : exact));
            const double actual = finiteOrMissing(made.value(x, y));
            if (actual != wanted && !(std::isnan(actual) && std::isnan(wanted)))
                throw Mismatch(formula.text + " at " + std::to_string(x) + ", " + std::to_string(y) + " is " +
                               std::to_string(actual) + ", not " + std::to_string(wanted));
        }
    }
    const Result result = engine.measure(wholeFrame(frame, settings));
    expectSame(result.regions.front()->front(), referenceResult(samples, channel, settings, result.bins.front()),
               formula.text);
}

void randomFormulas(Engine& engine, const Setup& setup, Random& random) {
    for (const SampleType type : setup.derivedTypes) {
        const FramePtr frame = shared(randomFrame(random, {270, 21}, type, Texture::Smooth, 2));
        for (int round = 0; round < (setup.isThorough ? 6 : 3); ++round)
            during(labelOf(*frame), [&] { expectPixels(engine, frame, randomFormula(random, frame, 4)); });
    }
}

void rankFilters(Engine& engine, const Setup& setup, Random& random) {
    for (const SampleType type : setup.derivedTypes) {
        const FramePtr frame = shared(randomFrame(random, {261, 19}, type, Texture::AnyBits));
        const Plane& plane = *frame->channels.front().plane;
        for (const auto& [name, side, rank] :
             {std::tuple{"median", 3, 4}, {"median", 5, 12}, {"erode", 7, 0}, {"dilate", 5, 24}}) {
            const auto ranked = [&, side = side, rank = rank](int x, int y) {
                std::vector<double> window;
                for (int i = 0; i < side * side; ++i) {
                    window.push_back(plane.value(std::clamp(x + i % side - side / 2, 0, 260),
                                                 std::clamp(y + i / side - side / 2, 0, 18)));
                    if (!std::isfinite(window.back()))
                        return std::nan("");
                }
                std::ranges::sort(window);
                return window[rank];
            };
            expectPixels(engine, frame, {std::string(name) + "(c0, " + std::to_string(side) + ")", ranked},
                         Border::Nearest);
        }
    }
}

} // namespace

std::vector<Check> formulaChecks() {
    return {{"random formulas", randomFormulas}, {"rank filters", rankFilters}};
}

} // namespace pixtally::test
