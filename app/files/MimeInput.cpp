#include "app/files/MimeInput.h"

#include "core/io/decode/FileNames.h"
#include "core/io/report/Folder.h"
#include "core/regions/RegionExport.h"

#include <QMimeData>
#include <QUrl>

namespace pixtally {
namespace {

QStringList localFilesIn(const QMimeData& mime) {
    QStringList paths;
    for (const QUrl& url : mime.urls()) {
        if (url.isLocalFile())
            paths.append(fileNameFromBytes(QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toLatin1())));
    }
    return paths;
}

} // namespace

bool canOpenMimeData(const QMimeData& mime) {
    return !localFilesIn(mime).isEmpty() || mime.hasImage();
}

bool openMimeData(const QMimeData& mime, const Document& document, Opener& opener, RegionJobs& regionJobs) {
    const QStringList paths = localFilesIn(mime);
    if (paths.isEmpty()) {
        const auto image = qvariant_cast<QImage>(mime.imageData());
        if (!image.isNull())
            opener.openPasted(image);
        return !image.isNull();
    }
    QStringList images;
    for (const QString& path : paths) {
        if (document.image() && (outlineEndings() << QStringLiteral("roi")).contains(endingOf(path)))
            regionJobs.import(RegionFileKind::Rois, path);
        else
            images.append(path);
    }
    opener.open(images);
    return true;
}

} // namespace pixtally
