#include "core/regions/RegionImport.h"

#include "core/io/exchange/LabelFiles.h"
#include "core/io/exchange/RoiFile.h"
#include "core/mask/Turn.h"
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
        imported.regions = std::move(rois.regions);
        if (!rois.skipped.isEmpty())
            imported.notices.push_back(withoutAreaNotice(rois.skipped, path.toStdString()));
    }
    return imported;
}

ImportedRegions importRegionsFor(const FrameLayout& frame, RegionFileKind kind, const QString& path,
                                 const Progress& progress) try {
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

} // namespace pixtally
