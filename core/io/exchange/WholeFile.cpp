#include "core/io/exchange/WholeFile.h"

#include "core/io/decode/FileNames.h"

#include <QFile>

#include <algorithm>

namespace pixtally {

QByteArray readWholeFile(const QString& path, const QList<QByteArray>& signatures, ErrorCode foreign) {
    const auto failure = [&](ErrorCode code, const QString& detail = {}) {
        return Error(code, {}, detail.toStdString()).inFile(path.toStdString());
    };
    QFile file;
    openForReading(file, path);
    const QByteArray head = file.peek(64);
    if (head.isEmpty())
        throw failure(ErrorCode::FileEmpty);
    if (std::ranges::none_of(signatures, [&](const QByteArray& start) { return head.startsWith(start); }))
        throw failure(foreign);
    QByteArray bytes = file.readAll();
    if (file.error() != QFile::NoError)
        throw failure(ErrorCode::CannotRead, file.errorString());
    return bytes;
}

} // namespace pixtally
