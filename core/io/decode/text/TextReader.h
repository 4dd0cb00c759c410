#pragma once

#include "core/io/decode/SourceFile.h"

#include <QTextStream>

namespace pixtally {

// A file's characters from its start, with every kind of line ending as '\n' and one at the end.
// Throws ErrorCode::UnknownFormat if the file does not start as text.
class TextReader {
public:
    explicit TextReader(SourceFile& file);

    // Empty at the end. Valid until the next call. Use either this or nextLine().
    QStringView nextChunk();
    // Without its ending; false at the end. Throws for a very long line that cannot be a row of a grid.
    bool nextLine(QString& line);
    // Of the last line read, from 1.
    std::int64_t lineNumber() const { return m_lineNumber; }
    double fractionRead() const;

private:
    SourceFile& m_file;
    QTextStream m_stream;
    QString m_chunk;
    QStringView m_unread;
    bool m_started = false;
    bool m_ended = false;
    bool m_afterReturn = false;
    std::int64_t m_lineNumber = 0;
};

// Short enough for a message.
std::string excerpt(QStringView text);

} // namespace pixtally
