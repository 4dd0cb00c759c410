#include "core/io/report/Cells.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace pixtally {
namespace {

bool looksLikeFormula(QStringView text) {
    // Some spreadsheets drop leading spaces as they import.
    const QStringView visible = text.trimmed();
    return text.startsWith(u'\t') || text.startsWith(u'\r') ||
           (!visible.isEmpty() && QStringView(u"=+-@").contains(visible.front()));
}

} // namespace

QByteArray textCell(const QString& text, ReportFormat format) {
    if (format == ReportFormat::Json)
        return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
    QByteArray cell = text.toUtf8();
    if (looksLikeFormula(text))
        cell.prepend('\'');
    const char separator = format == ReportFormat::Tsv ? '\t' : ',';
    if (cell.contains(separator) || cell.contains('"') || cell.contains('\n') || cell.contains('\r'))
        return '"' + cell.replace('"', "\"\"") + '"';
    return cell;
}

QByteArray numberCell(const FigureValue& value, ReportFormat format) {
    if (format == ReportFormat::Json && !std::isfinite(toDouble(value).value_or(NAN)))
        return "null";
    return exactBytes(value);
}

} // namespace pixtally
