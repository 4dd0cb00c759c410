#pragma once

#include "core/io/report/ReportFormat.h"
#include "core/io/report/Table.h"

namespace pixtally {

// In CSV and TSV, text is quoted where it must be, and gets a leading apostrophe if a spreadsheet would run it.
QByteArray textCell(const QString& text, ReportFormat format);

using TextSink = std::function<void(const QByteArray&)>;

// Turns a table into UTF-8, the same in every locale. A long table may come as several, with the same columns.
class TableWriter {
public:
    explicit TableWriter(ReportFormat format) : m_format(format) {}

    // The row of column names. Only CSV and TSV have one.
    QByteArray header(const Table& table) const;
    // In JSON these are the objects of an array, without its brackets. Counts has only the List column "counts".
    void appendRows(QByteArray& text, const Table& table) { appendRows(text, table, 0, table.rowCount()); }
    // The same in pieces, which are made on all cores. write is called on the caller's thread.
    void writeRows(const Table& table, const TextSink& write);

private:
    void appendRows(QByteArray& text, const Table& table, std::size_t first, std::size_t end);

    ReportFormat m_format;
    QByteArrayList m_prefixes; // What precedes a cell of each column, such as its key in JSON.
    bool m_hasRows = false;
};

} // namespace pixtally
