#include "core/compute/Pool.h"

#include "core/compute/EngineState.h"
#include "core/stats/BinRules.h"

#include <utility>

namespace pixtally {
namespace {

// Bounds the tallies of one frame that are held at once.
constexpr std::size_t pooledRegionsAtOnce = 16;

// One channel of one region, over all frames.
struct Pooled {
    Tally tally;
    // For wide channels. The first pass counts by the keys' top 16 bits, and each later one by 16 more.
    Summary summary;
    std::optional<RankSearch> ranks;
    std::vector<std::pair<KeyWindow, Histogram>> windows;
};

// A scan of one frame, and how its tally joins the pool.
struct Step {
    Scan scan;
    std::function<void(Tally&)> keep;
};

Scan aimed(Scan scan, const Mask& mask) {
    scan.aim(mask);
    return scan;
}

bool areAlike(const std::vector<ChannelInfo>& some, const std::vector<ChannelInfo>& others) {
    return std::ranges::equal(some, others, [](const ChannelInfo& a, const ChannelInfo& b) {
        return a.name == b.name && a.type == b.type && a.bitDepth == b.bitDepth;
    });
}

} // namespace

class Pool::State {
public:
    // Checks the frame against the first.
    std::vector<ChannelViewPtr> admit(const Request& request);
    void planExtremes(const ChannelViewPtr& view, std::vector<Step>& steps);
    void plan(const ChannelViewPtr& view, std::size_t region, std::size_t channel, const Mask& mask,
              std::vector<Step>& steps);
    bool endPass();
    Result result() const;

private:
    void chooseKeys();

    Settings m_settings;
    std::vector<ChannelInfo> m_channels;
    std::vector<SampleRules> m_rules;
    std::vector<std::vector<Pooled>> m_regions;
    std::optional<ValueRange> m_extremes;
    Bins m_bins;
    std::vector<BinKeysPtr> m_binKeys;
    int m_pass = 0;
    int m_frame = 0; // Within the pass.
};

std::vector<ChannelViewPtr> Pool::State::admit(const Request& request) {
    checkBinSettings(request.settings.bins);
    for (const RegionMask& region : request.regions)
        checkMaskSize(region.mask.size(), request.frame->size());
    const std::vector<ChannelInfo> channels = measuredChannels(*request.frame, request.settings);
    std::vector<ChannelViewPtr> views;
    views.reserve(channels.size());
    for (const ChannelInfo& channel : channels)
        views.push_back(makeView(*request.frame, request.settings, channel));
    if (m_channels.empty()) {
        m_settings = request.settings;
        m_channels = channels;
        m_regions.assign(request.regions.size(), std::vector<Pooled>(channels.size()));
        // Each frame has its own nodata value, which is taken out as the frame is added.
        for (const ChannelViewPtr& view : views)
            m_rules.push_back({view->rules.type, std::nullopt, view->rules.saturation});
    }
    if (!areAlike(channels, m_channels) || request.regions.size() != m_regions.size())
        throw Error(ErrorCode::FramesDiffer, {std::to_string(m_frame)});
    ++m_frame;
    return views;
}

void Pool::State::planExtremes(const ChannelViewPtr& view, std::vector<Step>& steps) {
    if (m_pass == 0 && binsNeedExtremes(m_settings.bins, view->info))
        steps.push_back(
            {extremesScan(*view), [this](Tally& tally) { widen(m_extremes, tally.summaries.total().extremes()); }});
}

void Pool::State::plan(const ChannelViewPtr& view, std::size_t region, std::size_t channel, const Mask& mask,
                       std::vector<Step>& steps) {
    Pooled& pooled = m_regions[region][channel];
    if (isNarrow(view->info.type)) {
        const auto keep = [&pooled, view](Tally& tally) {
            Histogram storage;
            pooled.tally.selected += tally.selected;
            pooled.tally.counts.add(validCounts(tally.counts, view->rules, storage));
        };
        if (m_pass == 0) // Further passes are for wide channels beside this one.
            steps.push_back({fullScan(view, nullptr, mask), keep});
        return;
    }
    if (m_pass == 0 && pooled.windows.empty())
        pooled.windows.emplace_back(KeyWindow::over(finiteKeys(view->info.type), 16), Histogram());
    for (auto& window : pooled.windows) {
        const auto keep = [&pooled, &window, isFirstPass = m_pass == 0](Tally& tally) {
            window.second.add(tally.counts);
            pooled.summary.merge(tally.summaries.total());
            pooled.tally.selected += isFirstPass ? tally.selected : 0;
        };
        steps.push_back({aimed({view, window.first, m_pass == 0}, mask), keep});
    }
    if (m_pass == 1) {
        steps.push_back({aimed({view, m_binKeys[channel], false}, mask),
                         [&pooled](Tally& tally) { pooled.tally.counts.add(tally.counts); }});
    }
}

void Pool::State::chooseKeys() {
    m_bins = chooseBins(m_settings.bins, m_channels.front(), m_extremes);
    for (const ChannelInfo& channel : m_channels) {
        const bool isAsBefore = !m_binKeys.empty() && m_binKeys.back()->type == channel.type;
        m_binKeys.push_back(isAsBefore ? m_binKeys.back() : std::make_shared<const BinKeys>(m_bins, channel.type));
    }
}

bool Pool::State::endPass() {
    if (m_channels.empty())
        return false;
    if (m_pass == 0)
        chooseKeys();
    bool needsMore = false;
    for (std::vector<Pooled>& region : m_regions) {
        for (std::size_t channel = 0; channel < region.size(); ++channel) {
            Pooled& pooled = region[channel];
            if (m_pass == 0 && pooled.summary.count > 0) {
                pooled.ranks.emplace(pooled.summary.count, m_settings.percentiles,
                                     finiteKeys(m_channels[channel].type));
                needsMore = true; // For the bins.
            }
            const auto finished = std::exchange(pooled.windows, {});
            if (!pooled.ranks)
                continue;
            for (const auto& [window, counts] : finished)
                pooled.ranks->narrow(counts, window);
            for (const KeyWindow& window : pooled.ranks->windows(true))
                pooled.windows.emplace_back(window, Histogram());
            needsMore = needsMore || !pooled.windows.empty();
        }
    }
    ++m_pass;
    m_frame = 0;
    return needsMore;
}

Result Pool::State::result() const {
    Result result{m_channels, m_bins, {}};
    for (const std::vector<Pooled>& region : m_regions) {
        std::vector<ChannelResult> results;
        for (std::size_t channel = 0; channel < region.size(); ++channel) {
            const Pooled& pooled = region[channel];
            const SampleRules& rules = m_rules[channel];
            results.push_back(isNarrow(rules.type)
                                  ? resultOfValues(pooled.tally, rules, *m_binKeys.at(channel), m_settings.percentiles)
                                  : resultOfSlots(pooled.tally, pooled.summary, rules, m_bins,
                                                  pooled.ranks ? &*pooled.ranks : nullptr,
                                                  m_settings.percentiles.size()));
        }
        result.regions.push_back(std::make_shared<const std::vector<ChannelResult>>(std::move(results)));
    }
    return result;
}

Pool::Pool() : m_state(std::make_unique<State>()) {}

Pool::~Pool() = default;

void Pool::add(Engine& engine, const Request& request, const Progress& progress) {
    const std::vector<ChannelViewPtr> views = m_state->admit(request);
    const std::size_t regions = request.regions.size();
    Pace pace(progress);
    for (std::size_t first = 0; first == 0 || first < regions; first += pooledRegionsAtOnce) {
        // Nothing joins the pool before all scans are through, as a failing device has them run again.
        engine.m_state->run(needsDoubles(*request.frame, request.settings.processing), [&](Backend& backend) {
            std::vector<Step> steps;
            for (std::size_t channel = 0; channel < views.size(); ++channel) {
                if (first == 0)
                    m_state->planExtremes(views[channel], steps);
                for (std::size_t region = first; region < std::min(first + pooledRegionsAtOnce, regions); ++region) {
                    const RegionMask& wanted = request.regions[region];
                    m_state->plan(wanted.isBackground ? withoutThreshold(views[channel]) : views[channel], region,
                                  channel, wanted.mask, steps);
                }
            }
            std::vector<Scan*> scans(steps.size());
            std::ranges::transform(steps, scans.begin(), [](Step& step) { return &step.scan; });
            backend.scanner.run(scans, pace);
            for (Step& step : steps)
                step.keep(step.scan.tally);
        });
    }
}

bool Pool::needsAnotherPass() {
    return m_state->endPass();
}

Result Pool::result() const {
    return m_state->result();
}

} // namespace pixtally
