#include "core/io/report/TableWriter.h"

#include "core/threads/Background.h"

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

char separatorOf(ReportFormat format) {
    return format == ReportFormat::Tsv ? '\t' : format == ReportFormat::Counts ? ' ' : ',';
}

const char* rowEndOf(ReportFormat format) {
    return format == ReportFormat::Json ? "}" : format == ReportFormat::Csv ? "\r\n" : "\n";
}

// What comes between the previous cell and one of this column.
QByteArray cellPrefix(const Column& column, ReportFormat format, bool isFirst) {
    if (format == ReportFormat::Json)
        return (isFirst ? '{' : ',') + textCell(column.spec().name, format) + ':';
    return isFirst ? QByteArray() : QByteArray(1, separatorOf(format));
}

// Writes the cells of one column. Each distinct text is quoted only once.
class CellWriter {
public:
    CellWriter(const Column& column, ReportFormat format, QByteArray prefix)
        : m_column(column), m_format(format), m_prefix(std::move(prefix)) {
        const ColumnSpec& spec = column.spec();
        if (!spec.wordForMissing.isEmpty())
            m_missing = textCell(spec.wordForMissing, format);
        else if (format == ReportFormat::Json)
            m_missing = QByteArrayLiteral("null");
        for (const QString& text : column.distinctTexts())
            m_texts.push_back(spec.type == ColumnType::Text ? textCell(text, format) : numberOrTextCell(text));
    }

    void append(QByteArray& text, std::size_t row) const {
        text.append(m_prefix);
        if (m_column.spec().holdsTexts())
            text.append(m_texts[m_column.textIndex(row)]);
        else if (m_column.spec().type == ColumnType::List)
            appendList(text, m_column.list(row));
        else
            appendValue(text, m_column.value(row));
    }

private:
    // Digits that a double would change, as in a serial number, stay a text.
    QByteArray numberOrTextCell(const QString& text) const {
        const std::optional<double> number = numberIn(text);
        const bool isCode = text.size() > 1 && !text.contains(u'.') && (text.startsWith(u'0') || text.size() > 16);
        return text.isEmpty()      ? m_missing
               : number && !isCode ? exactText(*number).toLatin1()
                                   : textCell(text, m_format);
    }

    // JSON has no infinity, so there a sum that overflowed is null, like no value.
    void appendValue(QByteArray& text, const FigureValue& value) const {
        const std::optional<double> number = toDouble(value);
        if (!number || (m_format == ReportFormat::Json && !std::isfinite(*number)))
            text.append(m_missing);
        else
            appendExact(text, value);
    }

    void appendList(QByteArray& text, std::span<const double> numbers) const {
        const bool isJson = m_format == ReportFormat::Json;
        if (isJson)
            text.append('[');
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            if (i > 0)
                text.append(isJson ? ',' : ' ');
            appendValue(text, numbers[i]);
        }
        if (isJson)
            text.append(']');
    }

    const Column& m_column;
    ReportFormat m_format;
    QByteArray m_prefix;
    QByteArray m_missing;
    std::vector<QByteArray> m_texts;
};

} // namespace

QByteArray textCell(const QString& text, ReportFormat format) {
    if (format == ReportFormat::Json)
        return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
    QByteArray cell = text.toUtf8();
    if (looksLikeFormula(text))
        cell.prepend('\'');
    if (cell.contains(separatorOf(format)) || cell.contains('"') || cell.contains('\n') || cell.contains('\r'))
        return '"' + cell.replace('"', "\"\"") + '"';
    return cell;
}

QByteArray TableWriter::header(const Table& table) const {
    if (m_format != ReportFormat::Csv && m_format != ReportFormat::Tsv)
        return {};
    QByteArrayList names;
    for (const Column& column : table.columns)
        names.append(textCell(column.spec().name, m_format));
    return names.join(separatorOf(m_format)) + rowEndOf(m_format);
}

void TableWriter::writeRows(const Table& table, const TextSink& write) {
    constexpr std::size_t rowsInPiece = 1024;
    std::vector<QByteArray> pieces(std::size_t{8} * coreCount());
    const std::size_t count = table.rowCount();
    for (std::size_t start = 0; start < count; start += pieces.size() * rowsInPiece) {
        const auto used = static_cast<int>(std::min(pieces.size(), (count - start + rowsInPiece - 1) / rowsInPiece));
        forEachInParallel(used, coreCount(), [&](int piece, int) {
            const std::size_t first = start + piece * rowsInPiece;
            TableWriter own = *this;
            own.m_hasRows = m_hasRows || first > 0;
            pieces[piece].resize(0);
            own.appendRows(pieces[piece], table, first, std::min(first + rowsInPiece, count));
        });
        std::for_each_n(pieces.begin(), used, write);
    }
    m_hasRows = m_hasRows || count > 0;
}

void TableWriter::appendRows(QByteArray& text, const Table& table, std::size_t first, std::size_t end) {
    std::vector<CellWriter> cells;
    cells.reserve(table.columns.size());
    for (const Column& column : table.columns) {
        if (m_format == ReportFormat::Counts && column.spec().name != u"counts")
            continue;
        if (m_prefixes.size() == std::ssize(cells))
            m_prefixes.append(cellPrefix(column, m_format, cells.empty()));
        cells.emplace_back(column, m_format, m_prefixes.at(std::ssize(cells)));
    }
    for (std::size_t row = first; row < end; ++row) {
        if (m_format == ReportFormat::Json)
            text.append(m_hasRows ? ",\n    " : "\n    ");
        for (const CellWriter& cell : cells)
            cell.append(text, row);
        text.append(rowEndOf(m_format));
        m_hasRows = true;
    }
}

} // namespace pixtally
