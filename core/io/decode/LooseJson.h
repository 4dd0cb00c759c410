#pragma once

#include <QRegularExpression>

namespace pixtally {

// Python and Java write NaN and Infinity, although JSON has no such numbers. They become strings.
inline QByteArray withoutBareNonNumbers(const QByteArray& json) {
    if (!json.contains("NaN") && !json.contains("Infinity"))
        return json;
    static const QRegularExpression bare(R"re("(?:[^"\\]++|\\.)*+"(*SKIP)(*FAIL)|(NaN|-?Infinity))re");
    return QString::fromUtf8(json).replace(bare, R"("\1")").toUtf8();
}

} // namespace pixtally
