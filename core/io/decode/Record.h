#pragma once

#include "core/io/decode/Decoder.h"
#include "core/io/decode/SourceFile.h"

#include <QtEndian>

namespace pixtally {

// A binary header or table. Whatever lies outside it throws that the file, of that format, is damaged.
class Record {
public:
    Record(QByteArray bytes, const char* format) : m_bytes(std::move(bytes)), m_format(format) {}
    Record(SourceFile& file, std::uint64_t offset, std::uint64_t count, const char* format) : m_format(format) {
        if (file.holds(offset, count))
            m_bytes = file.bytes(offset, count);
        if (size() != count)
            throw damaged(format);
    }

    void setBigEndian(bool isBigEndian) { m_isBigEndian = isBigEndian; }
    std::uint64_t size() const { return m_bytes.size(); }
    const QByteArray& bytes() const { return m_bytes; }

    std::string_view view(std::uint64_t at, std::uint64_t count) const {
        if (at > size() || count > size() - at)
            throw damaged(m_format);
        return {m_bytes.constData() + at, count};
    }
    template <typename Number>
    Number at(std::uint64_t place) const {
        const char* start = view(place, sizeof(Number)).data();
        return m_isBigEndian ? qFromBigEndian<Number>(start) : qFromLittleEndian<Number>(start);
    }
    // Up to the first zero byte, from UTF-8 or else Latin-1.
    std::string text(std::uint64_t place, std::uint64_t count) const {
        const std::string_view field = view(place, count);
        const QByteArrayView used(field.substr(0, field.find('\0')));
        return (used.isValidUtf8() ? QString::fromUtf8(used) : QString::fromLatin1(used)).trimmed().toStdString();
    }
    // So many units of little-endian UTF-16.
    QString wideText(std::uint64_t place, std::uint32_t count) const {
        const char* start = view(place, std::uint64_t{2} * count).data();
        QString text(count, Qt::Uninitialized);
        qFromLittleEndian<quint16>(start, count, text.data());
        return text;
    }

private:
    QByteArray m_bytes;
    const char* m_format;
    bool m_isBigEndian = false;
};

} // namespace pixtally
