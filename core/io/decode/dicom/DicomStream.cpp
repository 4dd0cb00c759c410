#include "core/io/decode/dicom/DicomStream.h"

#include <QtEndian>

namespace pixtally {
namespace {

bool isFrameMarker(std::uint8_t marker) {
    constexpr std::uint8_t jpegLs = 0xf7;
    // Among the sixteen are those of Huffman tables, arithmetic conditioning and a reserved one.
    return marker == jpegLs || (marker >> 4 == 0xc && marker != 0xc4 && marker != 0xc8 && marker != 0xcc);
}

std::optional<StreamHeader> jpegHeaderOf(const QByteArray& head) {
    const auto byte = [&](qsizetype at) { return static_cast<std::uint8_t>(head[at]); };
    const auto word = [&](qsizetype at) { return qFromBigEndian<quint16>(head.constData() + at); };
    for (qsizetype at = 2; at + 10 <= head.size() && byte(at) == 0xff;) {
        if (isFrameMarker(byte(at + 1)))
            return StreamHeader{word(at + 7), word(at + 5), byte(at + 9), byte(at + 4)};
        at += byte(at + 1) == 0xff ? 1 : 2 + word(at + 2);
    }
    return {};
}

// The SIZ segment gives the far corner of the picture, its near corner, the tiling, and then the components.
std::optional<StreamHeader> jpeg2000HeaderOf(const QByteArray& head) {
    const qsizetype start = head.indexOf("\xff\x4f\xff\x51");
    if (start < 0 || start + 43 > head.size())
        return {};
    const char* segment = head.constData() + start;
    const auto number = [&](int at) { return std::int64_t{qFromBigEndian<quint32>(segment + at)}; };
    return StreamHeader{number(8) - number(16), number(12) - number(20), qFromBigEndian<quint16>(segment + 40),
                        (segment[42] & 0x7f) + 1};
}

} // namespace

std::optional<StreamHeader> streamHeaderOf(const QByteArray& head) {
    return head.startsWith("\xff\xd8") ? jpegHeaderOf(head) : jpeg2000HeaderOf(head);
}

} // namespace pixtally
