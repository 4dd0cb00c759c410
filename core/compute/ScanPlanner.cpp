#include "core/compute/ScanPlanner.h"

#include "core/stats/BinRules.h"

#include <tuple>
#include <utility>

namespace pixtally {
namespace {

// The most memory that the tallies of finished regions may keep.
constexpr std::size_t tallyBudget = std::size_t{32} << 20;
// The most scans of one frame that are planned at once. This bounds the tallies of unfinished regions.
constexpr std::size_t scansAtOnce = 64;
constexpr std::size_t droppedRegionsKept = 4;

bool wantsBins(const Request& request) {
    return request.wantsHistograms || request.settings.bins.range || !request.settings.bins.ranges.empty();
}

bool isComplete(const std::vector<ChannelResult>& results) {
    return std::ranges::all_of(results, [](const ChannelResult& result) { return result.statistics.complete; });
}

} // namespace

void checkRequest(const Request& request) {
    const Settings& settings = request.settings;
    for (const RegionMask& region : request.regions)
        checkMaskSize(region.mask.size(), request.frame->size());
    checkBinSettings(settings.bins, measuredChannels(*request.frame, settings).size());
    if (settings.threshold && !settings.processing.bayer)
        findThresholdChannel(*request.frame, settings);
}

bool needsDoubles(const Request& request) {
    return request.isPair || needsDoubles(*request.frame, request.settings.processing);
}

void ScanPlanner::Region::dropResult() {
    result = nullptr;
    failure.reset();
    extras.clear();
}

void ScanPlanner::forget() {
    const std::uint64_t number = m_requests + 1;
    *this = {};
    m_requests = number;
}

void ScanPlanner::setRequest(const Request& request) {
    if (request.frame != m_frame || wantsBins(request) != m_wantsBins)
        forget();
    ++m_requests;
    m_wantsBins = wantsBins(request);
    if (request.frame != m_frame || request.settings != m_settings)
        applySettings(request);
    m_live = request.live;
    m_quick = request.quick && !m_frame->isInMemory();
    applyRegions(request.regions);
}

void ScanPlanner::setStack(const Request& request, const std::vector<ChannelInfo>& channels) {
    *this = {};
    m_isStack = true;
    m_wantsBins = wantsBins(request);
    m_settings = request.settings;
    m_measured = channels;
    addViews(*request.frame);
    std::vector<RegionMask> regions = request.regions;
    for (RegionMask& region : regions)
        region.mask = Mask(); // Each frame brings its own.
    applyRegions(regions);
}

void ScanPlanner::applySettings(const Request& request) {
    const Settings& settings = request.settings;
    m_dropped.clear();
    if (settings.processing != m_settings.processing && !m_channels.empty())
        dropChangedChannels(settings);
    const bool viewsChange = settings.threshold != m_settings.threshold || settings.saturation != m_settings.saturation;
    for (auto& [name, channel] : m_channels) {
        if (viewsChange)
            channel.view = nullptr;
    }
    for (auto& [id, region] : m_regions) {
        region.dropResult();
        if (viewsChange)
            region.measurements.clear();
    }
    m_frame = request.frame;
    m_settings = settings;
    m_measured = measuredChannels(*m_frame, settings);
    m_binsAreSettled = false;
    addViews(*m_frame);
}

// A channel that is still made and narrowed in the same way keeps its tallies.
void ScanPlanner::dropChangedChannels(const Settings& settings) {
    const std::vector<ChannelInfo> measured = measuredChannels(*m_frame, settings);
    const auto wayOf = [](const ChannelView& view) {
        std::vector<std::pair<std::string, std::optional<KeyRange>>> way;
        for (const RecipePtr& recipe : view.recipes())
            way.emplace_back(recipe->id, recipe->nodata);
        return std::tuple(way, view.info, view.measurable.has_value());
    };
    std::erase_if(m_channels, [&](const auto& entry) {
        const auto info = std::ranges::find(measured, entry.first, &ChannelInfo::name);
        if (info != measured.end() && entry.second.view &&
            wayOf(*makeView(*m_frame, settings, *info)) == wayOf(*entry.second.view))
            return false;
        for (auto& [id, region] : m_regions)
            region.measurements.erase(entry.first);
        return true;
    });
}

void ScanPlanner::addViews(const Frame& frame) {
    for (const ChannelInfo& info : m_measured) {
        if (Channel& channel = m_channels[info.name]; !channel.view) {
            channel.view = makeView(frame, m_settings, info);
            if (m_isStack)
                channel.view = stackView(*channel.view);
            channel.backgroundView = withoutThreshold(channel.view);
        }
    }
}

ScanPlanner::Region ScanPlanner::takeRegion(RegionId id) {
    if (const auto node = m_regions.extract(id))
        return std::move(node.mapped());
    Region region{.id = id};
    if (const auto dropped = std::ranges::find(m_dropped, id, &Region::id); dropped != m_dropped.end()) {
        region = std::move(*dropped);
        m_dropped.erase(dropped);
    }
    return region;
}

void ScanPlanner::applyRegions(const std::vector<RegionMask>& regions) {
    std::map<RegionId, Region> kept;
    m_order.clear();
    for (const RegionMask& wanted : regions) {
        m_order.push_back(wanted.id);
        Region& region = kept.try_emplace(wanted.id, takeRegion(wanted.id)).first->second;
        if (std::exchange(region.isBackground, wanted.isBackground) != wanted.isBackground && m_settings.threshold) {
            region.measurements.clear();
            region.dropResult();
        }
        if (!wanted.mask.isCopyOf(region.mask) && wanted.mask != region.mask) {
            region.mask = wanted.mask;
            region.dropResult();
            region.editedAt = m_requests;
        }
        if (region.result && !m_live && !isComplete(*region.result))
            region.result = nullptr;
    }
    for (auto& [id, region] : std::exchange(m_regions, std::move(kept))) {
        if (!m_frame->isInMemory() && region.mask.count() > std::int64_t{quickTiles} * tilePixels)
            m_dropped.push_front(std::move(region));
    }
    if (m_dropped.size() > droppedRegionsKept)
        m_dropped.resize(droppedRegionsKept);
}

ChannelMeasurement& ScanPlanner::measurementOf(Region& region, const Channel& channel) {
    const ChannelViewPtr& view = region.isBackground ? channel.backgroundView : channel.view;
    ChannelMeasurement& measurement =
        region.measurements.try_emplace(view->info.name, view, region.id, channel.bins).first->second;
    measurement.update(region.mask, channel.bins);
    return measurement;
}

void ScanPlanner::findExtremes(Channel& channel, std::vector<Scan*>& scans) {
    const std::size_t waiting = scans.size();
    const auto isWhole = [&](const auto& entry) { return entry.second.mask.count() == m_frame->size().area(); };
    // The counts of a region that covers the frame already hold the extremes, which saves a scan.
    const bool mayUseCounts =
        !m_isStack && isNarrow(channel.view->info.type) && !m_settings.threshold && !channel.extremesScan;
    if (const auto whole = mayUseCounts ? std::ranges::find_if(m_regions, isWhole) : m_regions.end();
        whole != m_regions.end()) {
        ChannelMeasurement& measurement = measurementOf(whole->second, channel);
        measurement.nextScans(m_settings.percentiles, m_live, scans);
        if (scans.size() > waiting)
            return;
        channel.extremes = extremesOfValues(measurement.tally().counts, channel.view->rules);
    } else {
        Scan& scan =
            channel.extremesScan ? *channel.extremesScan : channel.extremesScan.emplace(extremesScan(channel.view));
        if (!scan.isFinished()) {
            scans.push_back(&scan);
            return;
        }
        channel.extremes = scan.tally.summaries.total().extremes();
    }
    channel.extremesScan.reset();
    channel.hasExtremes = true;
}

void ScanPlanner::settleBins(std::vector<Scan*>& scans) {
    m_binsAreSettled = !m_wantsBins;
    m_bins.assign(m_measured.size(), {});
    if (m_binsAreSettled)
        return;
    const std::size_t waiting = scans.size();
    std::vector<std::optional<ValueRange>> extremes(m_measured.size());
    for (std::size_t i = 0; i < m_measured.size(); ++i) {
        Channel& channel = m_channels.at(m_measured[i].name);
        if (!channel.hasExtremes && binsNeedExtremes(m_settings.bins, m_measured, i))
            findExtremes(channel, scans);
        extremes[i] = channel.extremes;
    }
    for (const Scan* scan : std::span(scans).subspan(waiting)) {
        if (scan->failure)
            throw scan->failure->inFindingTheRange();
    }
    if (scans.size() > waiting)
        return;
    m_bins = chooseBins(m_settings.bins, m_measured, extremes);
    for (std::size_t i = 0; i < m_measured.size(); ++i) {
        BinKeysPtr& own = m_channels.at(m_measured[i].name).bins;
        if (!own || !own->areOf(m_bins[i], m_measured[i].type))
            own = sharedBinKeys(m_bins[i], m_measured[i].type);
    }
    m_binsAreSettled = true;
}

// Once the ordinary figures are complete.
void ScanPlanner::addExtraScans(Region& region, std::vector<Scan*>& scans) {
    const Extras wanted = extrasFor(m_settings.added);
    for (const ChannelInfo& info : m_measured) {
        if (wanted != Extras() && (isNarrow(info.type) || !m_live))
            region.extras.try_emplace(info.name, region.measurements.at(info.name), wanted)
                .first->second.nextScans(scans);
    }
}

void ScanPlanner::advance(Region& region, std::vector<Scan*>& scans) {
    std::vector<Scan*> own;
    bool hasFigures = true;
    for (const ChannelInfo& info : m_measured) {
        ChannelMeasurement& measurement = measurementOf(region, m_channels.at(info.name));
        measurement.nextScans(m_settings.percentiles, m_live, own);
        hasFigures = hasFigures && measurement.hasFigures();
    }
    const bool lacksOnlyExtras = own.empty();
    if (lacksOnlyExtras)
        addExtraScans(region, own);
    if (const auto failed = std::ranges::find_if(own, [](const Scan* scan) { return scan->failure.has_value(); });
        failed != own.end()) {
        region.failure = (*failed)->failure;
        return;
    }
    const auto takesLong = [](const Scan* scan) { return scan->tilesLeft() > quickTiles; };
    if (!(m_live && lacksOnlyExtras) && (!m_quick || std::ranges::none_of(own, takesLong))) {
        scans.insert(scans.end(), own.begin(), own.end());
        hasFigures = own.empty();
    }
    if (!hasFigures)
        return;
    std::vector<ChannelResult> results;
    results.reserve(m_measured.size());
    for (const ChannelInfo& info : m_measured) {
        Statistics& figures =
            results.emplace_back(region.measurements.at(info.name).result(m_settings.percentiles)).statistics;
        const auto extras = region.extras.find(info.name);
        if (extras != region.extras.end())
            extras->second.addTo(figures);
        if (extrasFor(m_settings.added) != Extras() && (extras == region.extras.end() || !own.empty()))
            figures.complete = false;
    }
    if (own.empty())
        region.extras.clear();
    region.result = std::make_shared<const std::vector<ChannelResult>>(std::move(results));
}

std::size_t ScanPlanner::nextScans(std::vector<Scan*>& scans) {
    const std::size_t first = scans.size();
    const std::size_t passes = isNarrow(m_measured.front().type) || m_live ? 1 : 2;
    if (!m_binsAreSettled)
        settleBins(scans);
    std::size_t later = 0;
    for (auto& [id, region] : m_regions) {
        if (region.result || region.failure)
            continue;
        // A pass over a stack decodes every frame, so it takes all regions and does not wait for the bins.
        if (m_isStack || (m_binsAreSettled && scans.size() < first + scansAtOnce))
            advance(region, scans);
        else
            later += (region.mask.count() / tilePixels + 1) * m_measured.size() * passes;
    }
    // A scan by bins is followed by those for the percentiles.
    for (std::size_t i = first; i < scans.size(); ++i)
        later += std::holds_alternative<BinKeysPtr>(scans[i]->binning) ? (passes - 1) * scans[i]->tiles.size() : 0;
    limitMemory();
    return later;
}

// Drops tallies until they fit the budget, first those with the fewest pixels for each byte, as they are the quickest
// to make again. The region that was edited last keeps its own.
void ScanPlanner::limitMemory() {
    struct Held {
        Region* region;
        std::size_t bytes;
        double pixelsPerByte;
    };
    std::vector<Held> held;
    std::size_t total = 0;
    for (auto& [id, region] : m_regions) {
        std::size_t bytes = 0;
        for (const auto& [name, measurement] : region.measurements)
            bytes += measurement.tally().bytes();
        if (region.result && bytes > 0) {
            held.push_back(
                {&region, bytes, static_cast<double>(region.measurements.begin()->second.tally().selected) / bytes});
            total += bytes;
        }
    }
    if (total <= tallyBudget)
        return;
    std::ranges::sort(held, {}, &Held::pixelsPerByte);
    const auto latest = std::ranges::max_element(held.rbegin(), held.rend(), {},
                                                 [](const Held& each) { return each.region->editedAt; });
    for (const Held& each : held) {
        if (total > tallyBudget && &each != &*latest) {
            each.region->measurements.clear();
            total -= each.bytes;
        }
    }
}

Result ScanPlanner::result() const {
    Result result{m_measured, m_bins, {}};
    result.regions.reserve(m_order.size());
    for (const RegionId id : m_order) {
        const Region& region = m_regions.at(id);
        result.regions.push_back(region.result);
        if (region.failure)
            result.failures.emplace(id, *region.failure);
    }
    return result;
}

} // namespace pixtally
