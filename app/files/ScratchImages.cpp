#include "app/files/ScratchImages.h"

#include "app/samples/QuickPng.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace pixtally {
namespace {

QDir scratchFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + QStringLiteral("/images")};
}

} // namespace

QString storeSampleImage(const SampleFile& sample) {
    return sample.writeInto(scratchFolder().absolutePath());
}

QString storePastedImage(const QImage& image) {
    const QDateTime now = QDateTime::currentDateTime();
    for (const QFileInfo& old : scratchFolder().entryInfoList({QStringLiteral("pasted-*.png")})) {
        if (old.lastModified().daysTo(now) > 90)
            QFile::remove(old.filePath());
    }
    scratchFolder().mkpath(QStringLiteral("."));
    QString path = scratchFolder().absoluteFilePath(
        QStringLiteral("pasted-%1.png").arg(now.toString(QStringLiteral("yyyyMMdd-HHmmss-zzz"))));
    writeQuickPng(path, image);
    return path;
}

bool isScratchImage(const QString& path) {
    return QFileInfo(path).absoluteDir() == scratchFolder();
}

} // namespace pixtally
