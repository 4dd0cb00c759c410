#include "app/text/SettingsText.h"

#include "app/text/NumberText.h"

#include <QCoreApplication>

#include <cmath>

namespace pixtally {

QString rangeText(ValueRange range) {
    if (std::isinf(range.high))
        return QStringLiteral("≥ ") + numberText(range.low);
    if (std::isinf(range.low))
        return QStringLiteral("≤ ") + numberText(range.high);
    return numberText(range.low) + QStringLiteral(" – ") + numberText(range.high);
}

QStringList processingNotes(const Settings& settings) {
    QStringList notes;
    if (const std::optional<Filter>& filter = settings.processing.filter)
        notes.append(QString::fromStdString(filter->text));
    if (settings.threshold)
        notes.append(
            QCoreApplication::translate("SettingsText", "threshold %1").arg(rangeText(settings.threshold->range)));
    if (const Nodata& nodata = settings.processing.nodata; nodata.source == Nodata::Source::Value)
        notes.append(QCoreApplication::translate("SettingsText", "nodata %1").arg(numberText(nodata.value)));
    return notes;
}

} // namespace pixtally
