#include "core/objects/ObjectChannel.h"

#include "core/labels/Regridding.h"
#include "core/stats/Median.h"
#include "core/stats/Robust.h"

#include <cmath>

namespace pixtally {
namespace {

// A larger object is measured as a region is, which needs no copy of its samples.
constexpr std::int64_t mostSamplesOfObject = 1 << 20;
constexpr std::int64_t samplesAtOnce = 1 << 22;

std::span<double> withoutExcluded(std::span<double> samples) {
    return {samples.begin(),
            std::remove_if(samples.begin(), samples.end(), [](double value) { return !std::isfinite(value); })};
}

} // namespace

ObjectChannel::ObjectChannel(Engine& engine, FramePtr frame, Settings settings, const ChannelInfo& channel,
                             LabelPlanePtr plane, const Progress& progress)
    : m_engine(engine), m_frame(std::move(frame)), m_settings(std::move(settings)),
      m_extras(extrasFor(m_settings.added)), m_onFrame(plane), m_plane(std::move(plane)) {
    m_settings.threshold.reset();
    m_view = makeView(*m_frame, m_settings, channel);
    if (isMosaic())
        m_plane = std::make_shared<const LabelPlane>(onMosaicColor(*m_plane, channel.index, progress));
    if (const std::optional<Mask>& measurable = m_view->measurable) {
        const auto bitsOf = [&](int tile) {
            return measurable->tile(tile) != nullptr ? measurable->tile(tile)->bits : MaskBits{};
        };
        const auto ofLot = [&](std::span<const int>) { return bitsOf; };
        m_plane = std::make_shared<const LabelPlane>(narrowed(*m_plane, m_plane->usedTiles(), ofLot, progress));
    }
}

LabelSums ObjectChannel::sums(const Progress& progress) const {
    return m_engine.sumLabels(m_frame, m_settings.processing, m_view->info.name, *m_plane, progress);
}

double ObjectChannel::onFrame(double position, bool isRow) const {
    const int offset = isRow ? m_view->info.index / 2 : m_view->info.index % 2;
    return isMosaic() ? 2 * position - 0.5 + offset : position;
}

double* ObjectChannel::copySamples(const Part& part, const std::byte* tile, double* target) const {
    visitSampleType(m_view->info.tileType, [&]<typename Sample>(Sample) {
        for (const LabelBlock& block : m_plane->blocksOf(part)) {
            for (int y = block.top; y <= block.bottom; ++y) {
                const Sample* row = reinterpret_cast<const Sample*>(tile) + y * tileSide;
                target = std::transform(row + block.left, row + block.right + 1, target,
                                        [](Sample sample) { return static_cast<double>(sample); });
            }
        }
    });
    return target;
}

PixelPlace ObjectChannel::firstPlaceOf(ObjectIndex object, std::span<const double> samples, double value) const {
    PixelPlace first{maxImageSide, maxImageSide};
    for (const std::uint32_t index : m_plane->partsOf(object)) {
        const Part& part = m_plane->parts()[index];
        for (const LabelBlock& block : m_plane->blocksOf(part)) {
            const PixelRect rect = pixelsOf(block, m_plane->grid().tileRect(part.tile));
            const std::span own = samples.first(block.pixels());
            if (const auto at = static_cast<int>(std::ranges::find(own, value) - own.begin()); at < block.pixels())
                first = std::min(first, {rect.y + at / rect.width, rect.x + at % rect.width});
            samples = samples.subspan(own.size());
        }
    }
    return {static_cast<int>(onFrame(first.y + 0.5, true)), static_cast<int>(onFrame(first.x + 0.5, false))};
}

// The samples are in the order of the object's blocks.
void ObjectChannel::finish(ObjectIndex object, std::span<double> samples, const Wanted& wanted) const {
    const bool needsPlaces = !wanted.isMedianOnly && (m_extras.minPlace || m_extras.maxPlace);
    const std::vector<double> inPlace(samples.begin(), needsPlaces ? samples.end() : samples.begin());
    const std::span<double> valid = isInteger(m_view->info.tileType) ? samples : withoutExcluded(samples);
    if (wanted.isMedianOnly) {
        wanted.take(object, {.median = valid.empty() ? std::nullopt : std::optional(medianOf(valid))});
        return;
    }
    std::ranges::sort(valid);
    const SampleRules rules{.type = m_view->info.type, .saturation = m_view->rules.saturation};
    Statistics figures = figuresOfSamples(valid, rules, m_settings.percentiles);
    figures.excluded = samples.size() - valid.size();
    if (wanted.bins) {
        figures.below = std::ranges::lower_bound(valid, wanted.bins->range.low) - valid.begin();
        figures.above = valid.end() - std::ranges::upper_bound(valid, wanted.bins->range.high);
    }
    if (m_extras.clipped)
        figures.clipped = clippedOfSamples(valid, rules, figures);
    if (!valid.empty()) {
        figures.fraction = 1;
        if (m_extras.mad)
            figures.mad = madOfSamples(valid, *figures.median);
        if (needsPlaces) {
            figures.minPlace = firstPlaceOf(object, inPlace, valid.front());
            figures.maxPlace = firstPlaceOf(object, inPlace, valid.back());
        }
    }
    wanted.take(object, figures);
}

void ObjectChannel::measureInPlace(const Plane& stored, std::span<const ObjectIndex> objects, const Wanted& wanted,
                                   const Progress& progress) const {
    const std::size_t lotSize = std::clamp<std::size_t>(objects.size() / 64, 1, 512);
    forEachIndex((objects.size() + lotSize - 1) / lotSize, 1, progress, [&](std::size_t lot) {
        std::vector<double> samples;
        for (const ObjectIndex object :
             objects.subspan(lot * lotSize, std::min(lotSize, objects.size() - lot * lotSize))) {
            samples.resize(std::max<std::size_t>(samples.size(), m_plane->pixelsOf(object)));
            double* end = samples.data();
            for (const std::uint32_t index : m_plane->partsOf(object))
                end = copySamples(m_plane->parts()[index], stored.tile(m_plane->parts()[index].tile), end);
            finish(object, {samples.data(), end}, wanted);
        }
    });
}

void ObjectChannel::measureGathered(std::span<const ObjectIndex> objects, const Wanted& wanted,
                                    const Progress& progress) const {
    struct Place {
        const Part* part;
        std::size_t first;
    };
    std::map<int, std::vector<Place>> byTile;
    std::vector<std::size_t> starts{0};
    for (const ObjectIndex object : objects) {
        std::size_t& end = starts.emplace_back(starts.back());
        for (const std::uint32_t index : m_plane->partsOf(object)) {
            const Part& part = m_plane->parts()[index];
            byTile[part.tile].push_back({&part, end});
            end += m_plane->pixelsOf(part);
        }
    }
    std::vector<int> tiles;
    tiles.reserve(byTile.size());
    for (const auto& entry : byTile)
        tiles.push_back(entry.first);
    const auto samples = std::make_unique_for_overwrite<double[]>(starts.back());
    const auto scatter = [&](int tile, const std::byte* bytes) {
        for (const Place& place : byTile[tile])
            copySamples(*place.part, bytes, samples.get() + place.first);
    };
    const auto blame = [&](const Error& gap) {
        for (const ObjectIndex object : objectsInGap(*m_plane, gap, isMosaic())) {
            if (!wanted.failed)
                throw gap;
            wanted.failed(object, gap);
        }
    };
    m_engine.readTiles(m_frame, m_settings.processing, m_view->info.name, m_view->inReadingOrder(tiles),
                       {scatter, shareOf(progress, 0, 0.5), blame});
    forEachIndex(objects.size(), std::clamp<std::size_t>(objects.size() / 64, 1, 512), shareOf(progress, 0.5, 1),
                 [&](std::size_t place) {
                     finish(objects[place], {samples.get() + starts[place], samples.get() + starts[place + 1]}, wanted);
                 });
}

void ObjectChannel::measureAsRegion(ObjectIndex object, const Wanted& wanted, const Progress& progress) const {
    Request request{.frame = m_frame,
                    .settings = m_settings,
                    .regions = {{1, m_onFrame->maskOf(object)}},
                    .wantsHistograms = false};
    request.settings.channels = {m_view->info.name};
    request.settings.bins = wanted.bins ? BinSettings{1, wanted.bins->range} : BinSettings();
    const Result result = m_engine.measureEach({&request, 1}, progress).front();
    if (result.failures.empty())
        wanted.take(object, result.regions.front()->front().statistics);
    else if (wanted.failed)
        wanted.failed(object, result.failures.begin()->second);
    else
        throw result.failures.begin()->second;
}

void ObjectChannel::figures(const Wanted& wanted, const Progress& progress) const {
    // By their first tiles, so that those which are open together lie close together.
    std::vector<ObjectIndex> small;
    std::vector<ObjectIndex> large;
    const std::span<const Part> parts = m_plane->parts();
    for (std::uint32_t index = 0; index + 1 < parts.size(); ++index) {
        if (const ObjectIndex object = parts[index].object; m_plane->partsOf(object).front() == index)
            (m_plane->pixelsOf(object) > mostSamplesOfObject ? large : small).push_back(object);
    }
    for (ObjectIndex object = 0; object < m_plane->count(); ++object) {
        if (m_plane->partsOf(object).empty())
            finish(object, {}, wanted);
    }
    const auto share = [&, all = static_cast<double>(small.size() + large.size())](std::size_t from, std::size_t to) {
        return shareOf(progress, static_cast<double>(from) / all, static_cast<double>(to) / all);
    };
    const PlanePtr stored = ChannelRecipes(*m_frame, m_settings.processing, m_view->info).marked(m_view->info)->plane;
    for (std::size_t first = 0, end = 0; first < small.size(); first = end) {
        if (stored && stored->isInMemory()) {
            measureInPlace(*stored, small, wanted, share(0, small.size()));
            break;
        }
        for (std::int64_t samples = 0; end < small.size() && samples < samplesAtOnce; ++end)
            samples += m_plane->pixelsOf(small[end]);
        measureGathered(std::span(small).subspan(first, end - first), wanted, share(first, end));
    }
    for (std::size_t place = 0; place < large.size(); ++place)
        measureAsRegion(large[place], wanted, share(small.size() + place, small.size() + place + 1));
}

} // namespace pixtally
