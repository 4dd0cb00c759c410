#include "app/files/ScratchImages.h"

#include "app/files/SampleImage.h"
#include "core/io/exchange/AtomicFile.h"

#include <QBuffer>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace pixtally {
namespace {

QDir scratchFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + QStringLiteral("/images")};
}

QString store(const QString& name, const QImage& image) {
    scratchFolder().mkpath(QStringLiteral("."));
    constexpr int lightCompression = 85;
    QBuffer png;
    image.save(&png, "PNG", lightCompression);
    QString path = scratchFolder().absoluteFilePath(name);
    writeFileAtomically(path, png.data());
    return path;
}

} // namespace

QString storeSampleImage() {
    return store(QStringLiteral("sample-cells.png"), sampleImage());
}

QString storePastedImage(const QImage& image) {
    const QDateTime now = QDateTime::currentDateTime();
    for (const QFileInfo& old : scratchFolder().entryInfoList({QStringLiteral("pasted-*.png")})) {
        if (old.lastModified().daysTo(now) > 90)
            QFile::remove(old.filePath());
    }
    return store(QStringLiteral("pasted-%1.png").arg(now.toString(QStringLiteral("yyyyMMdd-HHmmss-zzz"))), image);
}

bool isScratchImage(const QString& path) {
    return QFileInfo(path).absoluteDir() == scratchFolder();
}

} // namespace pixtally
