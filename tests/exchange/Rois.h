#pragma once

#include <QByteArray>
#include <QtEndian>

#include <array>

namespace pixtally::test {

// ImageJ's record of a rectangle (kind 1) or oval (2), with a plain position or a hyperstack's channel, slice and time.
inline QByteArray roiBytes(int kind, std::array<int, 4> leftTopRightBottom, int position = 0,
                           std::array<int, 3> inHyperstack = {}) {
    QByteArray bytes = QByteArray("Iout\0\xe4", 6).leftJustified(128, '\0');
    bytes[6] = static_cast<char>(kind);
    for (int i = 0; i < 4; ++i)
        qToBigEndian<qint16>(leftTopRightBottom[i ^ 1], bytes.data() + 8 + 2 * i);
    qToBigEndian<qint32>(position, bytes.data() + 56);
    qToBigEndian<qint32>(64, bytes.data() + 60);
    qToBigEndian<qint32>(inHyperstack.data(), 3, bytes.data() + 68);
    return bytes;
}

} // namespace pixtally::test
