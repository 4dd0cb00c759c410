#pragma once

#include "core/io/exchange/MaskFiles.h"
#include "core/mask/LabelPlane.h"

#include <mutex>

namespace pixtally {

// One frame of a label image, on that file's stored grid.
struct LabelFrame {
    LabelPlanePtr plane;
    std::shared_ptr<const std::vector<std::int64_t>> numbers; // Of its objects: the values but 0, ascending.
    RegionOrigin origin;
    Notices notices;
};

// Keeps a label image open for many frames, and decodes one that has a single frame only once. Any thread may use it.
class LabelReader {
public:
    explicit LabelReader(const QString& path) : m_file(path, {.paletteIndices = true}) {}

    const QString& path() const { return m_file.path(); }
    int frameCount() const { return m_frameCount; }
    // For one of an image's frames. Throws unless the file has one frame, or as many as the image.
    LabelFrame read(int frame = 0, int imageFrameCount = 1, const Progress& progress = {});

private:
    std::mutex m_mutex;
    ImageFile m_file;
    int m_frameCount = m_file.frameCount();
    std::optional<int> m_lastFrame;
    LabelFrame m_last;
};

// A different number for each region. One whose name is a whole number gets that, and an imported label keeps its
// own. The others count on from the highest, so that none is taken for a label that was deleted.
std::vector<std::int64_t> labelNumbers(const std::vector<RegionPtr>& regions);

class TiffWriter;

// Writes objects with their numbers, atomically, as PNG or TIFF by the path's ending. Later ones win where they
// overlap.
class LabelWriter {
public:
    // Tiles are as for a mask.
    LabelWriter(QString path, int pageCount, bool inTiles);
    ~LabelWriter();

    // The file is there once it has its last page.
    void addPage(const LabelPlane& plane, std::span<const std::int64_t> numbers, const Progress& progress = {});

private:
    QString m_path;
    int m_pageCount;
    int m_pagesWritten = 0;
    bool m_inTiles;
    std::unique_ptr<TiffWriter> m_stack;
};

// Each mask gets its number, or without numbers its place from 1.
void writeLabelImage(const QString& path, const std::vector<Mask>& masks, std::vector<std::int64_t> numbers = {},
                     const Progress& progress = {}, bool inTiles = false);

} // namespace pixtally
