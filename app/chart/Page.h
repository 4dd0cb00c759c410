#pragma once

#include <QFont>
#include <QImage>

#include <functional>

class QPainter;

namespace pixtally {

// What an exported chart or picture is drawn on. SVG and PDF count in the same pixels, and take their size from them.
struct Page {
    static constexpr int usualDpi = 300;
    static constexpr int lowestDpi = 30;
    static constexpr int highestDpi = 4800;

    QSize size;
    int dpi = usualDpi;
    QString title; // For the file's properties.
};

inline double pixelsIn(double millimetres, int dpi) {
    return millimetres * dpi / 25.4;
}

inline double millimetresOf(double pixels, int dpi) {
    return pixels * 25.4 / dpi;
}

// Rounded, and at least one pixel. Throws ErrorCode::PictureTooLarge.
QSize checkedPageSize(QSizeF pixels);

// The font of the program, laid out alike at any magnification.
QFont pageFont(int pixelSize);

using PaintPage = std::function<void(QPainter&)>;

// These paint on white. Any thread may call them.
QImage pageImage(const Page& page, const PaintPage& paint);
// Atomically, as SVG or PDF if the path ends so, and else as PNG. Text stays text in the first two.
void writePage(const QString& path, const Page& page, const PaintPage& paint);

} // namespace pixtally
