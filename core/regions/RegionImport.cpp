#include "core/regions/RegionImport.h"

#include "core/io/decode/Limits.h"
#include "core/io/exchange/LabelFiles.h"
#include "core/io/exchange/RoiFile.h"
#include "core/io/exchange/ShapeFile.h"
#include "core/mask/Turn.h"
#include "core/regions/LabelPlacement.h"
#include "core/regions/RegionNotices.h"

#include <QFileInfo>

namespace pixtally {
namespace {

void requireFitOnSomeGrid(const Mask& mask, const RegionOrigin& origin, const FrameLayout& frame) {
    const bool fitsAsSeen = origin.orientation && turned(mask.size(), Turn::toSeen(*origin.orientation)) ==
                                                      turned(frame.size, Turn::toSeen(frame.orientation));
    if (!fitsAsSeen && mask.size() != frame.levelSize())
        checkMaskSize(mask.size(), frame.size);
}

std::vector<Region> regionsOfLabels(const QString& path, const Progress& progress) {
    const auto file = std::make_shared<LabelReader>(path);
    std::map<std::int64_t, std::int64_t> pixels;
    for (int frame = 0; frame < file->frameCount(); ++frame) {
        const LabelFrame labels = file->read(frame, file->frameCount(), progress);
        for (ObjectIndex object = 0; object < labels.plane->count(); ++object)
            pixels.try_emplace(pixels.end(), (*labels.numbers)[object])->second += labels.plane->pixelsOf(object);
    }
    if (pixels.empty())
        throw Error(ErrorCode::NotALabelImage, {}, "every pixel is 0").inFile(path.toStdString());
    std::vector<Region> regions;
    regions.reserve(pixels.size());
    for (const auto& [number, count] : pixels)
        regions.push_back({.name = std::to_string(number), .geometry = LabelOfFile{file, number, count}});
    return regions;
}

Geometry geometryOn(const FrameLayout& frame, const ShapesOfFile& shapes) {
    return shapes.file->geometryOf(shapes.index, {frame.size, frame.sky, frame.header});
}

ImportedRegions roisFor(const FrameLayout& frame, const QString& path) {
    RoiSet set = readRois(path);
    if (set.line)
        set.skipped.removeOne(set.lineName);
    for (Region& region : set.regions) {
        if (const auto* shapes = std::get_if<ShapesOfFile>(&region.geometry))
            region.geometry = geometryOn(frame, *shapes);
    }
    Notices notices = noticesOfImport(set, path.toStdString());
    return {.regions = std::move(set.regions),
            .notices = std::move(notices),
            .line = set.line,
            .lineOrigin = set.lineOrigin};
}

} // namespace

ImportedRegions importRegions(RegionFileKind kind, const QString& path, const Progress& progress) {
    ImportedRegions imported;
    if (kind == RegionFileKind::Mask) {
        imported.regions.push_back(
            {.name = QFileInfo(path).completeBaseName().toStdString(), .geometry = MaskFile{path.toStdString()}});
    } else if (kind == RegionFileKind::Labels) {
        imported.regions = regionsOfLabels(path, progress);
    } else {
        RoiSet rois = readRois(path);
        if (rois.regions.empty())
            throw Error(ErrorCode::RoiWithoutArea).inFile(path.toStdString());
        imported.notices = noticesOfImport(rois, path.toStdString());
        imported.regions = std::move(rois.regions);
    }
    return imported;
}

ImportedRegions importRegionsFor(const FrameLayout& frame, RegionFileKind kind, const QString& path,
                                 const Progress& progress) try {
    if (kind == RegionFileKind::Rois)
        return roisFor(frame, path);
    ImportedRegions imported = importRegions(kind, path, progress);
    Region& first = imported.regions.front();
    if (kind != RegionFileKind::Mask)
        return imported;

    MaskReader reader(path);
    MaskFrame read = reader.read(frame.index, frame.frameCount(), progress);
    requireFitOnSomeGrid(read.mask, read.origin, frame);
    if (reader.frameCount() > 1) {
        imported.maskFrames.try_emplace(path.toStdString(), std::move(read));
    } else {
        first.geometry = std::move(read.mask);
        first.origin = std::move(read.origin);
        imported.notices = std::move(read.notices);
    }
    return imported;
} catch (const Error& error) {
    throw error.inFile(path.toStdString());
}

bool needsCoordinates(const Region& region) {
    const auto* shapes = std::get_if<ShapesOfFile>(&region.geometry);
    return shapes != nullptr && shapes->file->needsCoordinates();
}

std::vector<RegionPtr> regionsOn(const FrameLayout& frame, std::vector<RegionPtr> regions,
                                 std::optional<RegionGrid> grid, Notices& notices) {
    std::map<const LabelReader*, LabelFrame> labelFrames;
    const auto maskOf = [&](const LabelOfFile& label) {
        LabelFrame& labels = labelFrames[label.file.get()];
        if (!labels.plane) {
            labels = labelsOnFrame(*label.file, frame, grid);
            requireMemory(static_cast<double>(labels.plane->parts().size()) * sizeof(MaskTile));
            for (const Notice& notice : labels.notices)
                addNotice(notices, notice);
        }
        const auto found = std::ranges::lower_bound(*labels.numbers, label.number);
        const bool isThere = found != labels.numbers->end() && *found == label.number;
        return isThere ? labels.plane->maskOf(found - labels.numbers->begin()) : Mask(labels.plane->size());
    };
    for (RegionPtr& region : regions) {
        const auto* shapes = std::get_if<ShapesOfFile>(&region->geometry);
        const auto* label = std::get_if<LabelOfFile>(&region->geometry);
        if (shapes == nullptr && label == nullptr)
            continue;
        Region plain = *region;
        plain.geometry = shapes != nullptr ? geometryOn(frame, *shapes) : maskOf(*label);
        if (label != nullptr)
            plain.origin.label = label->number;
        region = std::make_shared<const Region>(std::move(plain));
    }
    return regions;
}

} // namespace pixtally
