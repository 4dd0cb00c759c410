#include "app/samples/QuickPng.h"

#include "core/io/exchange/AtomicFile.h"

#include <QBuffer>

namespace pixtally {

void writeQuickPng(const QString& path, const QImage& image) {
    constexpr int lightCompression = 85;
    QBuffer png;
    image.save(&png, "PNG", lightCompression);
    writeFileAtomically(path, png.data());
}

} // namespace pixtally
