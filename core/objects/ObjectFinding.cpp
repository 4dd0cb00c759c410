#include "core/objects/ObjectFinding.h"

#include "core/labels/ObjectShape.h"
#include "core/labels/Surroundings.h"
#include "core/labels/Watershed.h"
#include "core/objects/ThresholdBits.h"

#include <numeric>
#include <thread>

namespace pixtally {
namespace {

// Objects on their way through the steps.
struct Candidates {
    void set(LabelPlane changed) { plane = std::make_shared<const LabelPlane>(std::move(changed)); }
    // After a step that has made each object from one of the former.
    void follow(std::span<const ObjectIndex> formers) {
        std::vector<ObjectIndex> kept(formers.size());
        std::ranges::transform(formers, kept.begin(), [&](ObjectIndex former) { return sources[former]; });
        sources = std::move(kept);
    }
    void choose(std::span<const ObjectIndex> objects) {
        if (objects.size() == plane->count() && std::ranges::is_sorted(objects))
            return;
        set(plane->chosen(objects));
        follow(objects);
    }

    LabelPlanePtr plane;
    std::vector<ObjectIndex> sources; // For each object, the place of its label, or of its region.
};

std::vector<ObjectIndex> indicesBelow(std::size_t count) {
    std::vector<ObjectIndex> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

Connectivity connectivityOf(const ObjectSettings& settings) {
    return settings.connectivity == 4 ? Connectivity::Sides : Connectivity::Corners;
}

Candidates partsThatPass(Engine& engine, const Request& request, const Progress& progress) {
    const ObjectSettings& steps = request.settings.objects;
    const Size size = request.frame->size();
    Candidates found;
    std::vector<LabelPlane> planes;
    for (ObjectIndex region = 0; region < request.regions.size(); ++region) {
        const auto count = static_cast<double>(request.regions.size());
        const Progress ofRegion = shareOf(progress, region / count, (region + 1) / count);
        const NestedProgress nested(shareOf(ofRegion, 0, steps.fillsHoles ? 0.7 : 1));
        const Mask& mask = request.regions[region].mask;
        LabelPlane parts = connectedParts(size, inOrderOfReading(mask.usedTiles(), *request.frame),
                                          thresholdBits(engine, request.frame, request.settings, mask, nested.inner),
                                          connectivityOf(steps), nested.outer);
        if (steps.fillsHoles)
            parts = partsWithHolesFilled(parts, connectivityOf(steps), shareOf(ofRegion, 0.7, 1));
        found.sources.resize(found.sources.size() + parts.count(), region);
        if (found.sources.size() > maxObjectParts)
            throw tooManyObjects();
        planes.push_back(std::move(parts));
    }
    found.set(LabelPlane::joined(size, std::move(planes)));
    return found;
}

Candidates regionsAsObjects(const Request& request) {
    std::vector<Mask> masks;
    for (const RegionMask& region : request.regions) {
        masks.push_back(region.mask);
        if (const std::optional<std::int64_t>& existing = request.frame->pixelCount)
            masks.back().combine(Mask::firstPixels(request.frame->size(), *existing), MaskOp::Intersect);
    }
    return {std::make_shared<const LabelPlane>(LabelPlane::ofMasks(request.frame->size(), masks)),
            indicesBelow(masks.size())};
}

// The pieces are then in row order: of all, or of each source in turn.
void splitCandidates(Candidates& found, const ObjectSettings& steps, bool bySource, const Progress& progress) {
    const LabelPlanePtr whole = found.plane;
    const NestedProgress nested(progress);
    const std::thread::id caller = std::this_thread::get_id();
    const auto cut = [&](ObjectIndex object) {
        return splitAtNecks(whole->spansOf(object), whole->size(), *steps.split, connectivityOf(steps),
                            std::this_thread::get_id() == caller ? nested.inner : Progress());
    };
    std::vector<ObjectIndex> parents;
    found.set(inPieces(*whole, whole->size(), nested.outer, cut, parents));
    found.follow(parents);
    std::vector<std::pair<ObjectIndex, std::uint64_t>> keys(parents.size());
    for (ObjectIndex object = 0; object < keys.size(); ++object)
        keys[object] = {bySource ? found.sources[object] : 0, firstPixelOf(*found.plane, object)};
    std::vector<ObjectIndex> order = indicesBelow(keys.size());
    std::ranges::stable_sort(order, {}, [&](ObjectIndex object) { return keys[object]; });
    found.choose(order);
}

void keepSizes(Candidates& found, ValueRange size) {
    std::vector<ObjectIndex> kept = indicesBelow(found.plane->count());
    std::erase_if(kept, [&](ObjectIndex object) {
        const auto pixels = static_cast<double>(found.plane->pixelsOf(object));
        return pixels < size.low || pixels > size.high;
    });
    found.choose(kept);
}

// For each region, the objects whose labels have their centroids in it.
std::vector<std::vector<ObjectIndex>> heldByRegions(const Candidates& found, const LabelPlane& labels,
                                                    const std::vector<RegionMask>& regions, const Progress& progress) {
    if (regions.size() == 1 && regions.front().mask.count() == labels.size().area())
        return {indicesBelow(found.sources.size())};
    std::vector<PixelPlace> centroids(labels.count());
    forEachIndex(labels.count(), 1024, progress, [&](std::size_t label) {
        const ObjectShape shape(labels.spansOf(label));
        centroids[label] =
            shape.pixels > 0 ? PixelPlace{static_cast<int>(shape.y), static_cast<int>(shape.x)} : PixelPlace{-1, -1};
    });
    std::unordered_map<int, std::vector<ObjectIndex>> byTile;
    for (ObjectIndex object = 0; object < found.sources.size(); ++object) {
        if (const PixelPlace at = centroids[found.sources[object]]; at.x >= 0)
            byTile[labels.grid().tileAt(at.x, at.y)].push_back(object);
    }
    std::vector<std::vector<ObjectIndex>> held;
    for (const RegionMask& region : regions) {
        std::vector<ObjectIndex>& own = held.emplace_back();
        for (const int tile : region.mask.usedTiles()) {
            std::ranges::copy_if(byTile[tile], std::back_inserter(own), [&](ObjectIndex object) {
                return region.mask.contains(centroids[found.sources[object]].x, centroids[found.sources[object]].y);
            });
        }
        std::ranges::sort(own);
    }
    return held;
}

void shareOutLabels(FoundObjects& objects, const std::vector<std::vector<ObjectIndex>>& held) {
    std::vector<ObjectIndex> rows;
    std::vector<std::int64_t> numbers;
    for (const std::vector<ObjectIndex>& own : held) {
        rows.insert(rows.end(), own.begin(), own.end());
        for (const ObjectIndex object : own)
            numbers.push_back(objects.numbers[object]);
        objects.regionEnds.push_back(rows.size());
    }
    if (std::exchange(objects.numbers, std::move(numbers)) != objects.numbers)
        objects.plane = std::make_shared<const LabelPlane>(objects.all->chosen(rows));
}

} // namespace

FoundObjects findObjects(Engine& engine, const Request& request, const LabelFrame* labels, const Progress& progress) {
    const ObjectSettings& steps = request.settings.objects;
    const bool isOfThreshold = labels == nullptr && request.settings.threshold;
    FoundObjects objects;
    Candidates found;
    if (isOfThreshold) {
        Request settled = request;
        settled.settings.threshold = engine.settledThreshold(request, shareOf(progress, 0, 0), &objects.thresholdLevel);
        found = partsThatPass(engine, settled, shareOf(progress, 0, 0.6));
    } else {
        found = labels != nullptr ? Candidates{labels->plane, indicesBelow(labels->plane->count())}
                                  : regionsAsObjects(request);
        if (steps.fillsHoles)
            found.set(eachWithHolesFilled(*found.plane, shareOf(progress, 0, 0.6)));
    }
    if (steps.split)
        splitCandidates(found, steps, labels == nullptr, shareOf(progress, 0.6, 0.8));
    if (steps.size)
        keepSizes(found, *steps.size);

    for (std::size_t object = 0; object < found.sources.size(); ++object) {
        const bool isFirst = object == 0 || (isOfThreshold && found.sources[object] != found.sources[object - 1]);
        objects.numbers.push_back(labels != nullptr && !steps.split ? (*labels->numbers)[found.sources[object]]
                                  : isFirst                         ? 1
                                                                    : objects.numbers.back() + 1);
    }
    if (steps.grow)
        found.set(grown(*found.plane, objects.numbers, *steps.grow, shareOf(progress, 0.8, 0.95)));
    objects.plane = objects.all = found.plane;
    if (labels != nullptr)
        shareOutLabels(objects, heldByRegions(found, *labels->plane, request.regions, shareOf(progress, 0.95, 1)));
    for (ObjectIndex region = 0; labels == nullptr && region < request.regions.size(); ++region)
        objects.regionEnds.push_back(std::ranges::upper_bound(found.sources, region) - found.sources.begin());
    return objects;
}

} // namespace pixtally
