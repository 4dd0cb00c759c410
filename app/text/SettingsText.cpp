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
    if (const std::optional<Filter>& filter = settings.processing.filter) {
        const QString text = QString::fromStdString(filter->text);
        const QString grid =
            QCoreApplication::translate("SettingsText", "filter %1 × %2").arg(filter->width).arg(filter->height);
        notes.append(text.front().isLetter() ? text : grid);
    }
    if (const std::optional<Threshold>& threshold = settings.threshold) {
        QString values = rangeText(threshold->range);
        if (threshold->channel != Threshold().channel)
            values.prepend(QString::fromStdString(threshold->channel) + u' ');
        notes.append(QCoreApplication::translate("SettingsText", "threshold %1").arg(values));
    }
    if (const Nodata& nodata = settings.processing.nodata; nodata.source == Nodata::Source::Value)
        notes.append(QCoreApplication::translate("SettingsText", "nodata %1").arg(numberText(nodata.value)));
    return notes;
}

} // namespace pixtally
