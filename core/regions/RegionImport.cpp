#include "core/regions/RegionImport.h"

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

} // namespace

ImportedRegions importRegions(RegionFileKind kind, const QString& path, const Progress& progress) {
    ImportedRegions imported;
    if (kind == RegionFileKind::Mask) {
        imported.regions.push_back(
            {.name = QFileInfo(path).completeBaseName().toStdString(), .geometry = MaskFile{path.toStdString()}});
    } else if (kind == RegionFileKind::Labels) {
        LabelSet labels = readLabelImage(path, progress);
        imported = {std::move(labels.regions), std::move(labels.notices)};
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
    if (kind == RegionFileKind::Labels)
        requireFitOnSomeGrid(std::get<Mask>(first.geometry), first.origin, frame);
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
