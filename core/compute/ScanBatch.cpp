#include "core/compute/ScanBatch.h"

#include <cstring>
#include <numeric>

namespace pixtally {
namespace {

bool hasBinning(const ScanBatch::Job& job) {
    return !std::holds_alternative<std::monostate>(job.binning);
}

// Jobs that agree in this share a launch.
auto launchKey(const ScanBatch::Job* job) {
    return std::tuple(job->pixels.handle.get(), job->view->recipe->type, hasBinning(*job));
}

std::int64_t weightOf(const ScanBatch::Job& job) {
    return std::accumulate(job.weights.begin(), job.weights.end(), std::int64_t{0});
}

// For each compute unit. Many runs end more evenly, but each costs the host time, and ends by adding its counters up.
int gpuRunsEach(SampleType type) {
    return sampleBytes(type) == 1 ? 6 : 8;
}

} // namespace

int ScanBatch::slotsOf(const Binning& binning) {
    if (const auto* bins = std::get_if<BinKeysPtr>(&binning))
        return static_cast<int>((*bins)->starts.size());
    const auto* window = std::get_if<KeyWindow>(&binning);
    return window != nullptr ? window->slots() : 0;
}

void ScanBatch::sendEdges(const std::vector<Job*>& jobs) {
    std::vector<BinKeysPtr> needed;
    for (const Job* job : jobs) {
        const auto* bins = std::get_if<BinKeysPtr>(&job->binning);
        if (bins != nullptr && std::ranges::find(needed, *bins) == needed.end())
            needed.push_back(*bins);
    }
    const auto isSent = [&](const BinKeysPtr& bins) {
        return std::ranges::any_of(m_sentEdges, [&](const auto& sent) { return sent.first == bins; });
    };
    if (m_edgeBuffer.handle && std::ranges::all_of(needed, isSent))
        return;
    m_sentEdges.clear();
    std::vector<std::uint64_t> words;
    for (const BinKeysPtr& bins : needed) {
        const std::size_t offset = words.size();
        const std::size_t keyBytes = sampleBytes(bins->type);
        words.resize(offset + bins->starts.size() * keyBytes / 8 + 1); // The kernels expect a 0 after the last key.
        auto* target = reinterpret_cast<std::byte*>(&words[offset]);
        for (std::size_t i = 0; i < bins->starts.size(); ++i)
            std::memcpy(target + i * keyBytes, &bins->starts[i], keyBytes);
        m_sentEdges.emplace_back(bins, offset);
    }
    m_device.send(m_edgeBuffer, std::move(words));
}

kernel::Run ScanBatch::runFor(const Job& job) const {
    const ChannelRecipe& recipe = *job.view->recipe;
    const std::optional<double>& saturation = job.view->rules.saturation;
    const auto* window = std::get_if<KeyWindow>(&job.binning);
    const KeyRange keys = window != nullptr ? window->keys : finiteKeys(recipe.type);
    kernel::Run run{.low = keys.low,
                    .span = keys.high - keys.low,
                    .nodata = recipe.firstNodataKey(),
                    .saturation = saturation ? firstKeyFrom(recipe.type, *saturation).value_or(0) : 0,
                    .unit = 1,
                    .nodataCount = recipe.nodataKeyCount(),
                    .slots = static_cast<std::uint32_t>(slotsOf(job.binning)),
                    .shift = window != nullptr ? static_cast<std::uint32_t>(window->shift) : 0,
                    .flags = job.summarise ? kernel::summarise : 0};
    if (const auto* bins = std::get_if<BinKeysPtr>(&job.binning)) {
        run.origin = (*bins)->bins.range.low;
        run.scale = (*bins)->scale;
        run.edges = std::ranges::find(m_sentEdges, *bins, &std::pair<BinKeysPtr, std::uint32_t>::first)->second;
        run.doubt = (*bins)->doubt.value_or(0);
        run.flags |= (*bins)->doubt ? kernel::byGuess : kernel::bySearch;
    }
    if (job.centring) {
        run.centre = job.centring->centre;
        run.unit = job.centring->unit;
        run.flags |= kernel::centred;
    }
    return run;
}

// Cuts the job into runs of about equal weight, so that the launch has enough of them to fill the device.
void ScanBatch::addRuns(Job& job, std::int64_t launchWeight) {
    const DeviceLimits& limits = m_device.limits();
    kernel::Run run = runFor(job);
    const std::int64_t weight = weightOf(job);
    const bool hasFewSlots = run.slots <= kernel::fewSlots;
    const bool isByPairs = !limits.gpuShape && hasBinning(job) && sampleBytes(job.view->recipe->type) == 1 &&
                           weight >= kernel::leastTilesByPairs * tilePixels;
    const std::int64_t groups = limits.computeUnits * (limits.gpuShape ? gpuRunsEach(job.view->recipe->type)
                                                       : hasFewSlots   ? 4
                                                                       : 1);
    std::int64_t runs = (weight * groups + launchWeight - 1) / launchWeight;
    if (limits.gpuShape)
        runs = std::max<std::int64_t>(runs, (job.tiles.size() - 1) / kernel::runTiles + 1);
    else if (isByPairs)
        runs = std::min(runs, 2 * weight / (kernel::leastTilesByPairs * tilePixels));
    else // Each run has its own counters, so it needs enough pixels to be worth clearing and adding them.
        runs = std::min<std::int64_t>(runs, weight / (2 * run.slots + tilePixels / 2) + 1);
    run.flags |= isByPairs ? kernel::byPairs : 0;

    job.firstTile = m_tiles.size();
    job.countsAt.clear();
    m_tiles.insert(m_tiles.end(), job.tiles.begin(), job.tiles.end());
    std::int64_t passed = 0;
    for (std::size_t next = 0, index = 1; next < job.tiles.size(); ++index) {
        const std::size_t first = next;
        do
            passed += job.weights[next++];
        while (next < job.tiles.size() &&
               (passed + job.weights[next] / 2) * runs < weight * static_cast<std::int64_t>(index));
        if (hasBinning(job) && (job.countsAt.empty() || !limits.gpuShape)) {
            job.countsAt.push_back(m_counterCount);
            // Rounded up to whole cache lines.
            m_counterCount += ((run.slots + 1) * (hasFewSlots && !limits.gpuShape ? kernel::copies : 1) + 31) / 32 * 32;
        }
        run.firstTile = job.firstTile + first;
        run.tileCount = next - first;
        run.counts = hasBinning(job) ? job.countsAt.back() : 0;
        run.pairs = isByPairs ? m_pairTables++ * kernel::pairCounters : 0;
        m_runs.push_back(run);
    }
}

void ScanBatch::enqueue(const std::vector<Launch>& launches) {
    for (kernel::Run& run : std::span(m_runs).first(m_pairTables > 0 ? m_runs.size() : 0))
        run.pairs += m_counterCount;
    const Buffer& masks = m_masks.send();
    m_device.send(m_tileBuffer, m_tiles);
    m_device.send(m_runBuffer, m_runs);
    m_device.reserve(m_summaryBuffer, m_tiles.size() * sizeof(kernel::Summary));
    if (m_device.reserve(m_countBuffer,
                         (m_counterCount + m_pairTables * kernel::pairCounters) * sizeof(std::uint32_t)) &&
        m_device.limits().gpuShape)
        m_device.clear(m_countBuffer, m_countBuffer.bytes);
    for (const Launch& launch : launches) {
        std::vector<KernelArgument> arguments{
            launch.firstJob->pixels, m_tileBuffer, masks, m_runBuffer, static_cast<std::uint32_t>(launch.firstRun),
            m_summaryBuffer};
        if (hasBinning(*launch.firstJob))
            arguments.insert(arguments.end(), {m_edgeBuffer, m_countBuffer});
        m_device.launch({KernelProgram::Kind::Scan, launch.firstJob->view->recipe->type},
                        hasBinning(*launch.firstJob) ? "histogram" : "meanStdDev", launch.runs, arguments);
    }
}

void ScanBatch::run(const std::vector<Job*>& jobs) {
    std::vector<Job*> sorted = jobs;
    std::erase_if(sorted, [](const Job* job) { return job->tiles.empty(); });
    if (sorted.empty()) {
        m_device.finish(); // Tiles may still be on their way into the cache.
        return;
    }
    std::ranges::stable_sort(sorted, {}, launchKey);
    sendEdges(sorted);
    m_tiles.clear();
    m_runs.clear();
    m_counterCount = m_pairTables = 0;
    std::vector<Launch> launches;
    for (auto first = sorted.begin(); first != sorted.end();) {
        const auto end =
            std::find_if(first, sorted.end(), [&](Job* job) { return launchKey(job) != launchKey(*first); });
        const std::int64_t weight = std::accumulate(first, end, std::int64_t{0},
                                                    [](std::int64_t sum, Job* job) { return sum + weightOf(*job); });
        Launch launch{*first, m_runs.size(), 0};
        for (; first != end; ++first)
            addRuns(**first, weight);
        launch.runs = m_runs.size() - launch.firstRun;
        launches.push_back(launch);
    }
    enqueue(launches);

    m_counts.resize(std::max(m_counts.size(), m_counterCount));
    m_device.read(m_countBuffer, 0, std::as_writable_bytes(std::span(m_counts).first(m_counterCount)));
    if (m_device.limits().gpuShape) // For the next launch, which then starts sooner.
        m_device.clear(m_countBuffer, m_counterCount * sizeof(std::uint32_t));
    if (std::ranges::any_of(sorted, &Job::summarise)) {
        m_summaries.resize(m_tiles.size());
        m_device.read(m_summaryBuffer, 0, std::as_writable_bytes(std::span(m_summaries)));
    }
    m_device.finish();
    m_device.timings().tilesScanned += m_tiles.size();
}

void ScanBatch::addCounts(const Job& job, Histogram& counts, int sign) const {
    for (const std::size_t start : job.countsAt)
        counts.add(0, std::span(m_counts).subspan(start, slotsOf(job.binning)), sign);
}

} // namespace pixtally
