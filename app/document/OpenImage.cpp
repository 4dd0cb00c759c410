#include "app/document/OpenImage.h"

#include "core/mask/Resample.h"
#include "core/stats/AddedColumns.h"
#include "core/stats/FormulaScope.h"

#include <QFileInfo>

namespace pixtally {

FrameNeeds FrameNeeds::of(const Settings& settings) {
    FrameNeeds needs;
    if (needsOperands(settings.processing)) {
        needs.formulas = settings.processing;
        needs.formulas.bayer.reset();
        needs.formulas.filter.reset();
    }
    std::ranges::copy_if(settings.added, std::back_inserter(needs.facts), isFrameFact);
    return needs;
}

QString OpenImage::title() const {
    const QStringList& stack = readOptions.stack;
    const QString name = QFileInfo(path).fileName();
    return stack.size() > 1 && stack.first() == path ? name + u" … "_qs + QFileInfo(stack.last()).fileName() : name;
}

FramePtr OpenImage::levelForGlance(PixelRect area, int mostTiles, const Processing& processing) const {
    const auto suits = [&](const FramePtr& each) {
        return TileGrid(resampled(area, frame->size(), each->size()).size()).tileCount() <= mostTiles;
    };
    if (suits(measured))
        return measured;
    const auto found = std::ranges::find_if(smallerLevels, suits);
    return found != smallerLevels.end() && suitsAnyLevel(processing) ? *found : nullptr;
}

} // namespace pixtally
