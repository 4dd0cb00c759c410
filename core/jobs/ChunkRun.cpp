#include "core/jobs/ChunkRun.h"

#include "core/compute/AutoThreshold.h"
#include "core/compute/Pool.h"
#include "core/jobs/ChunkFrames.h"

#include <cmath>

namespace pixtally {
namespace {

// Bounds the tallies of frames that are measured side by side, each in a pool of its own.
constexpr std::size_t pooledRegionsAtOnce = 256;

Request requestOfChunks(const BatchJob& job, const Decoded& decoded) {
    Request request{.frame = decoded.pixels,
                    .settings = job.settings,
                    .regions = decoded.masks,
                    .wantsHistograms = job.wantsHistograms};
    for (RegionMask& region : request.regions) {
        if (region.mask.size() == Size())
            region.mask = Mask(decoded.pixels->size());
    }
    return request;
}

// The steps towards an automatic threshold, taken one at a time, so that those of many frames can share a pass.
struct LevelSearch {
    // What is to be measured next, and appended to the results. Nothing once the request's threshold is settled.
    std::optional<Request> nextStep() {
        std::optional<Request> wanted;
        std::size_t taken = 0;
        const auto replay = [&](const std::string&, const Request& step) {
            if (taken < results.size())
                return results[taken++];
            wanted = step;
            return Result{.regions = {nullptr}};
        };
        if (const std::optional<double> found = settleThreshold(request, replay); found && !std::isnan(*found))
            level = found;
        return wanted;
    }

    Request request;
    std::vector<Result> results;
    std::optional<double> level;
};

class ChunkedImage {
public:
    ChunkedImage(const BatchJob& job, const PassRunner& runPass, const std::function<void(Measurement)>& measured)
        : m_job(job), m_runPass(runPass), m_measured(measured) {
        for (const Region& region : job.regions)
            m_labeller.addRegion(region);
    }

    void measure(std::span<const Decoded> frames);

private:
    // Some frames that are measured as one.
    struct Pooled {
        Request request;
        std::vector<FrameOrder> frames;
    };
    // A frame whose threshold is known.
    struct Settled {
        FrameOrder order;
        std::optional<double> level;
    };

    std::vector<Result> measureEach(const std::vector<Pooled>& all) const;
    std::vector<Settled> settleThresholds(std::span<const Decoded> frames) const;
    void measurePools(std::span<const Decoded> frames, std::span<const Settled> settled, std::size_t framesEach) const;

    const BatchJob& m_job;
    const PassRunner& m_runPass;
    const std::function<void(Measurement)>& m_measured;
    Labeller m_labeller;
    Size m_margin;
};

std::vector<Result> ChunkedImage::measureEach(const std::vector<Pooled>& all) const {
    std::map<int, Pool> unfinished;
    for (int index = 0; index < std::ssize(all); ++index)
        unfinished[index].plan(all[index].request);
    std::vector<Result> results(all.size());
    while (!unfinished.empty()) {
        ChunkPass pass{.margin = m_margin};
        for (const auto& [index, pool] : unfinished) {
            pass.scans[index] = pool.orders();
            for (const FrameOrder& order : all[index].frames)
                pass.frames.push_back({order.frame, index, order.threshold});
        }
        BytesByPool tallies = m_runPass(pass);
        for (const auto& [index, scans] : pass.scans) {
            Pool& pool = unfinished.at(index);
            pool.addTallies(tallies[index]);
            if (!pool.needsAnotherPass()) {
                results[index] = pool.result();
                unfinished.erase(index);
            }
        }
    }
    return results;
}

std::vector<ChunkedImage::Settled> ChunkedImage::settleThresholds(std::span<const Decoded> frames) const {
    std::vector<LevelSearch> searches;
    for (const Decoded& decoded : frames)
        searches.push_back({requestOfChunks(m_job, decoded)});
    for (;;) {
        std::vector<Pooled> steps;
        std::vector<LevelSearch*> waiting;
        for (std::size_t i = 0; i < frames.size(); ++i) {
            if (std::optional<Request> step = searches[i].nextStep()) {
                steps.push_back({std::move(*step), {{frames[i].frame}}});
                waiting.push_back(&searches[i]);
            }
        }
        if (steps.empty())
            break;
        auto search = waiting.begin();
        for (Result& result : measureEach(steps))
            (*search++)->results.push_back(std::move(result));
    }
    std::vector<Settled> settled;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const std::optional<Threshold>& threshold = searches[i].request.settings.threshold;
        settled.push_back(
            {{.frame = frames[i].frame, .threshold = threshold ? std::optional(threshold->range) : std::nullopt},
             searches[i].level});
    }
    return settled;
}

void setThreshold(Request& request, const FrameOrder& order) {
    if (std::optional<Threshold>& threshold = request.settings.threshold; threshold && order.threshold)
        *threshold = {*order.threshold, threshold->channel};
}

void ChunkedImage::measurePools(std::span<const Decoded> frames, std::span<const Settled> settled,
                                std::size_t framesEach) const {
    std::vector<Pooled> pools;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        if (i % framesEach == 0)
            setThreshold(pools.emplace_back(Pooled{requestOfChunks(m_job, frames[i])}).request, settled[i].order);
        pools.back().frames.push_back(settled[i].order);
    }
    std::vector<Result> results = measureEach(pools);
    for (std::size_t i = 0; i < pools.size(); ++i) {
        const std::span<const Decoded> own = frames.subspan(i * framesEach, framesEach);
        FrameFacts facts = own.front().facts;
        Notices notices;
        for (const Decoded& decoded : own) {
            facts.keepCommon(decoded.facts);
            for (const Notice& notice : decoded.notices)
                addNotice(notices, notice);
        }
        if (framesEach == 1)
            results[i].thresholdLevel = settled[i].level;
        Measurement measurement =
            m_labeller.label(m_job.files.first(), m_job.pool ? std::nullopt : std::optional(own.front().frame),
                             pools[i].request, std::move(results[i]), std::move(notices));
        measurement.facts = std::move(facts);
        m_measured(std::move(measurement));
    }
}

void ChunkedImage::measure(std::span<const Decoded> frames) {
    m_margin = Pool::marginOfPieces(requestOfChunks(m_job, frames.front()));
    const std::size_t regions = std::max<std::size_t>(m_job.regions.size(), 1) * frames.front().pixels->channels.size();
    const std::size_t atOnce = std::max<std::size_t>(pooledRegionsAtOnce / regions, 1);
    std::vector<Settled> all;
    for (std::size_t first = 0; first < frames.size(); first += atOnce) {
        const std::span<const Decoded> some = frames.subspan(first, std::min(atOnce, frames.size() - first));
        const std::vector<Settled> settled = settleThresholds(some);
        if (m_job.pool)
            all.insert(all.end(), settled.begin(), settled.end());
        else
            measurePools(some, settled, 1);
    }
    if (m_job.pool)
        measurePools(frames, all, frames.size());
}

} // namespace

bool suitsChunks(const Processing& processing) {
    bool suits = true;
    FormulaScope(processing).forEachNode([&](const FormulaNode& node) {
        suits = suits && node.kind != FormulaNode::Kind::Reduction && node.frame.kind == FrameChoice::Kind::Own;
    });
    return suits;
}

void measureInChunks(const BatchJob& job, const PassRunner& runPass, const std::function<void(Measurement)>& measured,
                     const Progress& progress) try {
    ChunkedImage(job, runPass, measured).measure(framesWithoutPixels(job, progress));
} catch (const Error& error) {
    throw error.inFile(job.files.first().toStdString());
}

BytesByPool tallyChunk(Engine& engine, const BatchJob& job, const ChunkPass& pass, PixelRect chunk,
                       const Progress& progress) {
    std::vector<BytesByPool> tallies;
    for (const FrameOrder& order : pass.frames) {
        LevelSearch search{requestOfChunks(job, frameOfChunk(job, order.frame, chunk, progress))};
        setThreshold(search.request, order);
        // All steps of a search have the same channels and region, so the first stands for any.
        const Request request = search.nextStep().value_or(search.request);
        tallies.emplace_back()[order.pool] =
            Pool::tallyPiece(engine, request, {order.frame, chunk}, pass.scans.at(order.pool), progress);
    }
    return mergeTallies(tallies);
}

BytesByPool mergeTallies(std::span<const BytesByPool> parts) {
    std::map<int, std::vector<std::string_view>> byPool;
    for (const BytesByPool& part : parts) {
        for (const auto& [pool, bytes] : part)
            byPool[pool].emplace_back(bytes);
    }
    BytesByPool merged;
    for (const auto& [pool, tallies] : byPool)
        merged[pool] = Pool::merged(tallies);
    return merged;
}

} // namespace pixtally
