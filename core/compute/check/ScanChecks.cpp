#include "core/compute/check/Checks.h"

#include <cmath>
#include <numeric>

namespace pixtally {
namespace {

// One full tile, and part of another.
constexpr Size scannedSize{300, tileSide};

// Scans of a whole check image, and their answers from how often each level occurs.
class ScanCheck {
public:
    ScanCheck(CheckEngine& engine, SampleType type, bool hasGaps, Size size = scannedSize, bool isBunched = false)
        : m_engine(engine), m_image(type, size, hasGaps, 1, isBunched) {
        const Settings settings{.saturation = hasGaps ? std::optional(value(240)) : std::nullopt};
        m_view = makeView(m_image.frame, settings, findChannel(m_image.frame, {}, "0"));
        std::array<std::uint32_t, CheckImage::levelCount> counts{};
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x)
                ++counts[CheckImage::levelAt(x, y)];
        }
        for (int level = 0; level < CheckImage::levelCount; ++level) {
            if (!std::isnan(value(level)))
                m_levels.push_back({value(level), counts[level]});
        }
    }

    double value(int level) const { return m_image.values[level]; }

    bool givesRightTally(const Binning& binning, bool summarise) const {
        Scan scan(m_view, std::nullopt, binning, summarise);
        scan.setMask(Mask::full(m_image.frame.size()));
        const Progress none;
        ProgressPacer pacer(none);
        m_engine.scanner.run({&scan}, pacer);
        Tally valid;
        valid.addFrame(scan.tally, m_view->rules);
        return areRight(valid.counts, binning) && (!summarise || isRight(valid.summaries.total()));
    }

private:
    struct Level {
        double value;
        std::uint32_t count;
    };

    std::optional<int> slotOf(double sample, const Binning& binning) const {
        if (const auto* keys = std::get_if<BinKeysPtr>(&binning)) {
            const Bins& bins = (*keys)->bins;
            return bins.binOf(sample).value_or(sample < bins.range.low ? -1 : bins.count) + 1;
        }
        const auto* window = std::get_if<KeyWindow>(&binning);
        const Key key = nearestKey(m_view->info.type, sample);
        if (window == nullptr || key < window->keys.low || key > window->keys.high)
            return std::nullopt;
        return static_cast<int>((key - window->keys.low) >> window->shift);
    }

    bool areRight(const Histogram& counts, const Binning& binning) const {
        Histogram expected;
        for (const Level& level : m_levels) {
            if (const std::optional<int> slot = slotOf(level.value, binning))
                expected.add(*slot, {&level.count, 1});
        }
        return counts.first == expected.first && counts.counts == expected.counts;
    }

    long double sumOfPowers(long double about, int power) const {
        return std::accumulate(m_levels.begin(), m_levels.end(), 0.0L, [&](long double sum, const Level& level) {
            return sum + level.count * std::pow(level.value - about, power);
        });
    }

    bool isRight(const Summary& summary) const {
        const long double count = sumOfPowers(0, 0);
        const long double mean = sumOfPowers(0, 1) / count;
        const long double spread = std::sqrt(sumOfPowers(mean, 2) / count);
        const auto isNear = [&](long double got, long double about, int power) {
            return std::abs(got - sumOfPowers(about, power)) <= 1e-9L * count * std::pow(spread, power);
        };
        if (summary.count != count || summary.min != m_levels.front().value || summary.max != m_levels.back().value ||
            !isNear(summary.sum, 0, 1) || !isNear(summary.m2, mean, 2))
            return false;
        const SampleRules& rules = m_view->rules;
        if (isNarrow(rules.type) && isInteger(rules.type))
            return true; // Their other figures come from the histogram.
        std::uint64_t saturated = 0;
        for (const Level& level : m_levels)
            saturated += rules.saturation && level.value >= *rules.saturation ? level.count : 0;
        return summary.saturated == saturated && isNear(summary.m3, mean, 3) && isNear(summary.m4, mean, 4);
    }

    CheckEngine& m_engine;
    CheckImage m_image;
    ChannelViewPtr m_view;
    std::vector<Level> m_levels; // Without the gaps.
};

} // namespace

bool checkHistogram(CheckEngine& engine, const KernelProgram& program, bool hasGaps) {
    const SampleType type = program.type;
    const ScanCheck check(engine, type, hasGaps);
    if (isNarrow(type)) {
        // Each has two ways of counting: 8 bits by the image's size, and 16 bits by how far its values spread.
        const ScanCheck other =
            sampleBytes(type) == 1
                ? ScanCheck(engine, type, hasGaps, {scannedSize.width, tileSide * kernel::leastTilesByPairs})
                : ScanCheck(engine, type, hasGaps, scannedSize, true);
        return check.givesRightTally(everyKey(type), false) && other.givesRightTally(everyKey(type), false);
    }
    const ValueRange range{check.value(20), check.value(230)};
    const auto few = std::make_shared<const BinKeys>(Bins{range, 70}, type);
    const auto many = std::make_shared<const BinKeys>(Bins{range, 20'000}, type);
    const auto searched = std::make_shared<BinKeys>(*few);
    searched->doubt.reset();
    const KeyWindow window = KeyWindow::over({nearestKey(type, range.low), nearestKey(type, range.high)}, 16);
    return check.givesRightTally(few, true) && check.givesRightTally(many, true) &&
           check.givesRightTally(searched, false) && check.givesRightTally(window, false) &&
           ScanCheck(engine, type, hasGaps, scannedSize, true)
               .givesRightTally(KeyWindow::over(finiteKeys(type), 15), true);
}

bool checkMeanStdDev(CheckEngine& engine, const KernelProgram& program, bool hasGaps) {
    return ScanCheck(engine, program.type, hasGaps).givesRightTally({}, true);
}

bool checkSelectRange(CheckEngine& engine, const KernelProgram& program, bool hasGaps) {
    const CheckImage image(program.type, {300, 20}, hasGaps);
    const ChannelView view(image.frame, {}, findChannel(image.frame, {}, "0"));
    const ValueRange range{image.values[2], image.values[150]};
    const std::vector<MaskBits> found = engine.finder.inRange(view, range, {0, 1});
    Mask mask(view.frameSize);
    mask.setTile(0, found[0]);
    mask.setTile(1, found[1]);
    for (int y = 0; y < view.frameSize.height; ++y) {
        for (int x = 0; x < view.frameSize.width; ++x) {
            if (mask.contains(x, y) != (image.valueAt(x, y) >= range.low && image.valueAt(x, y) <= range.high))
                return false;
        }
    }
    return true;
}

} // namespace pixtally
