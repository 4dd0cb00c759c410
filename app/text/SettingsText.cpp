#include "app/text/SettingsText.h"

#include "app/text/NumberText.h"
#include "core/io/settings/Spelling.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <cmath>

namespace pixtally {

QString rangeText(ValueRange range) {
    if (std::isinf(range.high))
        return QStringLiteral("≥ ") + numberText(range.low);
    if (std::isinf(range.low))
        return QStringLiteral("≤ ") + numberText(range.high);
    return numberText(range.low) + QStringLiteral(" – ") + numberText(range.high);
}

QStringList thresholdMethodTitles() {
    return {QCoreApplication::translate("SettingsText", "Typed"), QCoreApplication::translate("SettingsText", "Otsu"),
            QCoreApplication::translate("SettingsText", "Otsu, dark"),
            QCoreApplication::translate("SettingsText", "Triangle")};
}

QStringList processingNotes(const Settings& settings) {
    QStringList notes;
    if (settings.image)
        notes.append(
            QCoreApplication::translate("SettingsText", "image %1").arg(QString::fromStdString(*settings.image)));
    if (settings.level > 0)
        notes.append(QCoreApplication::translate("SettingsText", "level %1").arg(settings.level));
    if (settings.calibrated)
        notes.append(*settings.calibrated ? QCoreApplication::translate("SettingsText", "calibration")
                                          : QCoreApplication::translate("SettingsText", "no calibration"));
    if (const std::optional<Stains>& stains = settings.processing.stains) {
        const std::array<std::string, 3> names = stains->names();
        notes.append(QCoreApplication::translate("SettingsText", "stains %1")
                         .arg(QString::fromStdString(names[0] + ", " + names[1])));
    }
    if (const std::optional<Formula>& exclude = settings.processing.exclude)
        notes.append(
            QCoreApplication::translate("SettingsText", "excluding %1").arg(QString::fromStdString(exclude->text())));
    if (const std::optional<BayerPattern> bayer = settings.processing.bayer)
        notes.append(bayer == BayerPattern::File
                         ? QCoreApplication::translate("SettingsText", "the file's Bayer pattern")
                         : QStringLiteral("Bayer ") + bayerSpelling[*bayer]);
    if (const std::optional<Filter>& filter = settings.processing.filter) {
        const QString text = QString::fromStdString(filter->text);
        const QString grid =
            QCoreApplication::translate("SettingsText", "filter %1 × %2").arg(filter->width).arg(filter->height);
        notes.append(text.front().isLetter() ? text : grid);
    }
    if (const std::optional<Threshold>& threshold = settings.threshold) {
        QString values = threshold->method == Threshold::Method::Typed
                             ? rangeText(threshold->range)
                             : thresholdMethodTitles()[static_cast<int>(threshold->method)];
        if (threshold->channel != Threshold().channel)
            values.prepend(QString::fromStdString(threshold->channel) + u' ');
        notes.append(QCoreApplication::translate("SettingsText", "threshold %1").arg(values));
    }
    if (const Nodata& nodata = settings.processing.nodata; nodata.source == Nodata::Source::Value)
        notes.append(QCoreApplication::translate("SettingsText", "nodata %1").arg(numberText(nodata.value)));
    if (settings.pixelSize.source == PixelSizeChoice::Source::Value)
        notes.append(
            QCoreApplication::translate("SettingsText", "pixel size %1").arg(pixelSizeText(settings.pixelSize.value)));
    // These are long, and a line that is cut short must not lose the others.
    for (const Definition& definition : settings.processing.definitions)
        notes.append(QString::fromStdString(definition.text()));
    return notes;
}

QString pixelSizeText(const PixelSize& size, std::optional<int> digits) {
    const auto textOf = [digits](double side) { return digits ? numberText(side, *digits) : editableText(side); };
    const QString height =
        textOf(size.height) != textOf(size.width) ? QStringLiteral(" × ") + textOf(size.height) : QString();
    return textOf(size.width) + height + u' ' + QString::fromStdString(size.unit);
}

std::optional<PixelSize> typedPixelSize(const QString& text) {
    static const QRegularExpression form(QStringLiteral(R"(^\s*([^x×\s]*\d)(?:\s*[x×]\s*(\S*\d))?\s*([^\d\s]+)\s*$)"));
    const QRegularExpressionMatch match = form.match(text);
    const std::optional<double> width = typedNumber(match.captured(1));
    const std::optional<double> height = match.hasCaptured(2) ? typedNumber(match.captured(2)) : width;
    if (!width || !height)
        return std::nullopt;
    return parsePixelSize(spellPixelSize({*width, *height, match.captured(3).toStdString()}));
}

} // namespace pixtally
