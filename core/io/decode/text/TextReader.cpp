#include "core/io/decode/text/TextReader.h"

#include "core/image/Error.h"
#include "core/io/decode/text/LongLine.h"

namespace pixtally {
namespace {

constexpr char16_t dosEndOfFile = 0x1a;

bool isBinary(QChar character) {
    return character.unicode() < u' ' && !character.isSpace() && character != dosEndOfFile;
}

} // namespace

TextReader::TextReader(SourceFile& file) : m_file(file), m_stream(&file.device()) {
    m_stream.seek(0);
}

QStringView TextReader::nextChunk() {
    if (m_ended)
        return {};
    m_chunk = m_stream.read(16384);
    if (!std::exchange(m_started, true) && std::any_of(m_chunk.cbegin(), m_chunk.cend(), isBinary))
        throw Error(ErrorCode::UnknownFormat);
    if (m_chunk.isEmpty()) {
        m_ended = true;
        return u"\n";
    }
    for (QChar& character : m_chunk) {
        const bool afterReturn = std::exchange(m_afterReturn, character == u'\r');
        if (m_afterReturn)
            character = u'\n';
        else if ((afterReturn && character == u'\n') || character == dosEndOfFile)
            character = u' ';
    }
    return m_chunk;
}

bool TextReader::nextLine(QString& line) {
    line.resize(0);
    for (qsizetype nextCheck = longLine;; m_unread = nextChunk()) {
        const qsizetype end = m_unread.indexOf(u'\n');
        if (end >= 0) {
            line += m_unread.first(end);
            m_unread = m_unread.sliced(end + 1);
            ++m_lineNumber;
            return true;
        }
        if (m_ended)
            return false;
        line += m_unread;
        if (line.size() >= nextCheck) {
            refuseHopelessLine(line, m_lineNumber + 1);
            nextCheck *= 2;
        }
    }
}

double TextReader::fractionRead() const {
    return std::min(1.0, static_cast<double>(m_file.device().pos()) / static_cast<double>(m_file.size()));
}

std::string excerpt(QStringView text) {
    constexpr qsizetype longest = 40;
    return (text.size() > longest ? text.first(longest).toString() + u'…' : text.toString()).toStdString();
}

} // namespace pixtally
