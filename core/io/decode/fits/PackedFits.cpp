#include "core/io/decode/fits/PackedFits.h"

#include "core/io/decode/Gzip.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/fits/FitsHeader.h"

#include <cmath>

namespace pixtally {
namespace {

constexpr int mostHeaderRecords = 10000;

// Follows a header's cards to learn how much data comes after it.
class DataLength {
public:
    // Returns whether the header ends in this record.
    bool addRecord(const QByteArray& record) {
        for (qsizetype at = 0; at < record.size(); at += fitsCardBytes) {
            const QByteArray key = record.mid(at, 8).trimmed();
            if (key == "END")
                return true;
            addCard(key, std::abs(record.mid(at + 9, fitsCardBytes - 9).split('/').first().trimmed().toDouble()));
        }
        return false;
    }

    // In whole records.
    double bytes() const {
        // A first axis of length 0 stands before the axes of random groups.
        const double samples = m_isFirstAxisEmpty && m_parameters == 0 ? 0 : m_samples.value_or(0);
        const double length = m_bits / 8 * m_groups * (m_parameters + samples);
        return std::ceil(length / fitsRecordBytes) * fitsRecordBytes;
    }

private:
    void addCard(const QByteArray& key, double value) {
        if (key == "BITPIX")
            m_bits = value;
        else if (key == "PCOUNT")
            m_parameters = value;
        else if (key == "GCOUNT")
            m_groups = std::max(value, 1.0);
        else if (key == "NAXIS1" && value == 0)
            m_isFirstAxisEmpty = true;
        else if (key.startsWith("NAXIS") && key.mid(5).toInt() > 0)
            m_samples = m_samples.value_or(1) * value;
    }

    bool m_isFirstAxisEmpty = false;
    double m_bits = 8;
    double m_parameters = 0;
    double m_groups = 1;
    std::optional<double> m_samples;
};

} // namespace

QByteArray unpackFits(SourceFile& file) {
    // Deflate shrinks by 1,032 at most.
    const double mostBytes = 1032.0 * static_cast<double>(file.size());
    GzipReader gzip(file);
    QByteArray bytes;
    const auto nextRecord = [&] {
        QByteArray record;
        gzip.append(record, fitsRecordBytes);
        bytes += record;
        return record;
    };
    double granted = 0;
    QByteArray record = nextRecord();
    do {
        DataLength length;
        for (int count = 1; !length.addRecord(record); ++count) {
            record = nextRecord();
            if (record.isEmpty() || count == mostHeaderRecords)
                throw damaged(fitsFormat, "header without END");
        }
        if (!(length.bytes() <= mostBytes))
            throw damaged(fitsFormat);
        // Many small units must not add up unnoticed, so a quarter more than is held already has to be free too.
        if (const auto held = static_cast<double>(bytes.size()); held + length.bytes() > granted) {
            requireMemory(length.bytes() + held / 4);
            granted = held + length.bytes() + held / 4;
        }
        gzip.append(bytes, static_cast<std::int64_t>(length.bytes()));
        record = nextRecord();
    } while (record.startsWith("XTENSION"));
    // The checksum comes at the stream's end, and some writers put blank records before that.
    QByteArray rest;
    gzip.append(rest, 1 << 20);
    return bytes;
}

} // namespace pixtally
