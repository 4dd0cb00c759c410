#include "core/regions/RegionExport.h"

#include "core/io/exchange/AtomicFile.h"
#include "core/io/exchange/Ds9File.h"
#include "core/io/exchange/GeoJsonFile.h"
#include "core/io/exchange/LabelFiles.h"
#include "core/io/exchange/RoiWriting.h"
#include "core/regions/RegionNotices.h"

#include <QFileInfo>

namespace pixtally {
namespace {

bool overlap(const std::vector<Mask>& masks) {
    Mask all(masks.front().size());
    std::int64_t count = 0;
    for (const Mask& mask : masks) {
        all.combine(mask, MaskOp::Add);
        count += mask.count();
    }
    return count > all.count();
}

Notices writeAsLabels(const QString& path, const RegionExport& what, const Progress& progress) {
    std::vector<RegionPtr> regions;
    for (const PlacedRegion& placed : what.regions)
        regions.push_back(placed.region);
    const std::vector<std::int64_t> allNumbers = labelNumbers(regions);
    std::vector<Mask> masks;
    std::vector<std::int64_t> numbers;
    for (std::size_t i = 0; i < allNumbers.size(); ++i) {
        if (what.regions[i].isMeasured()) {
            masks.push_back(what.regions[i].mask);
            numbers.push_back(allNumbers[i]);
        }
    }
    if (masks.empty())
        throw Error(ErrorCode::NoRegionToWrite);
    writeLabelImage(path, masks, numbers, progress, what.inTiles);
    return overlap(masks) ? Notices{overlapNotice(path.toStdString())} : Notices();
}

} // namespace

QStringList outlineEndings() {
    return {"zip", "geojson", "reg"};
}

QStringList labelEndings() {
    return {"png", "tif", "tiff"};
}

std::optional<RoiLine> profileLineOf(const Settings& settings) {
    const std::optional<Along>& along = settings.profile;
    if (!along || along->kind != Along::Kind::Line || along->from == along->to)
        return {};
    return RoiLine{along->from, along->to, along->width};
}

Notices writeRegions(const QString& path, const RegionExport& what, const Progress& progress) try {
    const QString ending = QFileInfo(path).suffix().toLower();
    if (!outlineEndings().contains(ending))
        return writeAsLabels(path, what, progress);
    RegionOutlines outlines{.line = what.line};
    QStringList empty;
    for (const PlacedRegion& placed : what.regions) {
        if (placed.mask.isEmpty())
            empty.append(QString::fromStdString(placed.region->name));
        else
            outlines.regions.push_back(
                {placed.region, placed.mask, placed.region->inverted ? std::nullopt : placed.shape()});
    }
    if (outlines.regions.empty() && !(what.line && ending == u"zip"))
        throw Error(ErrorCode::NoRegionToWrite);
    OutlineLosses losses;
    const auto format = ending == u"zip" ? roiSetOf : ending == u"reg" ? ds9Of : geoJsonOf;
    const QByteArray bytes = format(outlines, losses);
    reportProgress(progress, 1);
    writeFileAtomically(path, bytes);

    Notices notices = noticesOfExport(losses, path.toStdString());
    if (!empty.isEmpty())
        notices.push_back(notWrittenNotice(empty, path.toStdString()));
    if (what.orientation != Orientation::Normal && ending != u"reg")
        notices.push_back(storedGridNotice(path.toStdString()));
    return notices;
} catch (const Error& error) {
    throw error.inFile(path.toStdString());
}

} // namespace pixtally
