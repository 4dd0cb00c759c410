#include "app/display/ObjectRenderer.h"

#include "app/display/OverlayRenderer.h"
#include "core/mask/Resample.h"
#include "core/threads/Background.h"

namespace pixtally {
namespace {

constexpr std::size_t fewObjects = 20'000;

// From the pixels of a plane to those on screen, along one axis.
class ScreenAxis {
public:
    ScreenAxis(const std::vector<int>& shown, int planeLength, int imageLength, int margin) {
        const auto onPlane = [&](int pixel) { return underCentre(pixel, planeLength, imageLength); };
        firstTile = onPlane(std::max(shown.front() - margin, 0)) / tileSide;
        endTile = onPlane(shown.back()) / tileSide + 1;
        first = onPlane(std::max(shown.front() - margin, 0));
        last = onPlane(shown.back());
        for (int index = 0; index < std::ssize(shown); ++index)
            m_next.resize(onPlane(shown[index]) - firstTile * tileSide + 1, index);
        m_next.resize((endTile - firstTile) * tileSide + 1, static_cast<int>(shown.size()));
    }

    // For each pixel of a tile and one more, the first screen pixel that shows it or a later one.
    const int* nextIn(int tile) const { return m_next.data() + std::ptrdiff_t{tileSide} * (tile - firstTile); }

    int firstTile;
    int endTile;
    int first; // Of the pixels that the screen covers.
    int last;

private:
    std::vector<int> m_next;
};

// For each screen pixel, one more than the object that it shows, or 0.
struct ObjectsOnScreen {
    ObjectsOnScreen(const Sampling& sampling, const ObjectMarks& marks);
    void addTile(const ObjectMarks& marks, int column, int row,
                 std::vector<std::pair<std::size_t, ObjectIndex>>& specks);

    std::size_t width;
    ScreenAxis across;
    ScreenAxis down;
    std::vector<ObjectIndex> objects;
};

int gapBetweenShown(const Sampling& sampling) {
    return static_cast<int>(std::ceil(1 / sampling.scale)) - 1;
}

void ObjectsOnScreen::addTile(const ObjectMarks& marks, int column, int row,
                              std::vector<std::pair<std::size_t, ObjectIndex>>& specks) {
    const LabelPlane& plane = *marks.plane;
    const int* nextColumn = across.nextIn(column);
    const int* nextRow = down.nextIn(row);
    const bool areAllFew = plane.count() <= fewObjects;
    const bool areLitFew = !marks.isLit.empty() && marks.litCount <= fewObjects;
    const bool isShown = nextColumn[0] < nextColumn[tileSide] && nextRow[0] < nextRow[tileSide];
    if (!isShown && !areAllFew && !areLitFew)
        return;
    for (const Part& part : plane.partsIn(row * plane.grid().columns() + column)) {
        bool isSeen = false;
        for (const LabelBlock& block : isShown ? plane.blocksOf(part) : std::span<const LabelBlock>()) {
            for (int y = nextRow[block.top]; y < nextRow[block.bottom + 1]; ++y) {
                ObjectIndex* line = &objects[y * width];
                std::fill(line + nextColumn[block.left], line + nextColumn[block.right + 1], part.object + 1);
                isSeen = isSeen || nextColumn[block.left] < nextColumn[block.right + 1];
            }
        }
        if (isSeen || !(areAllFew || (areLitFew && marks.isLit[part.object])))
            continue;
        const LabelBlock& block = plane.blocksOf(part).front();
        const PixelRect pixel = pixelsOf(block, plane.grid().tileRect(part.tile));
        if (pixel.x >= across.first && pixel.x <= across.last && pixel.y >= down.first && pixel.y <= down.last)
            specks.emplace_back(nextRow[block.top] * width + nextColumn[block.left], part.object);
    }
}

ObjectsOnScreen::ObjectsOnScreen(const Sampling& sampling, const ObjectMarks& marks)
    : width(sampling.columns.size()),
      across(sampling.columns, marks.plane->size().width, sampling.image.width, gapBetweenShown(sampling)),
      down(sampling.rows, marks.plane->size().height, sampling.image.height, gapBetweenShown(sampling)),
      objects(width * sampling.rows.size()) {
    // Rows of tiles share no row of the screen, but their specks may.
    std::vector<std::vector<std::pair<std::size_t, ObjectIndex>>> specks(down.endTile - down.firstTile);
    forEachInParallel(static_cast<int>(specks.size()), marks.plane->count() > fewObjects ? coreCount() : 1,
                      [&](int index, int) {
                          for (int column = across.firstTile; column < across.endTile; ++column)
                              addTile(marks, column, down.firstTile + index, specks[index]);
                      });
    for (const auto& ofRow : specks) {
        for (const auto& [place, object] : ofRow)
            objects[place] = object + 1;
    }
}

OverlayStyle styleOfObject(const ObjectMarks& marks, ObjectIndex object, const OverlayStyle& plain) {
    if (object == marks.selected)
        return {0xffffff, 70, 256};
    if (!marks.isLit.empty() && marks.isLit[object])
        return {0xfff34d, 150, 256};
    if (marks.colors && (*marks.colors)[object] != 0)
        return {(*marks.colors)[object], 170, 256};
    return plain;
}

// Cyan, unless much of what is outlined has that colour, as blue and green dyes do together.
QRgb plainOutlineOn(const QImage& image, const ObjectsOnScreen& shown) {
    constexpr std::size_t step = 5;
    std::size_t covered = 0;
    std::size_t cyan = 0;
    for (std::size_t place = 0; place < shown.objects.size(); place += step) {
        if (shown.objects[place] == 0)
            continue;
        const QRgb under = image.pixel(static_cast<int>(place % shown.width), static_cast<int>(place / shown.width));
        ++covered;
        cyan += qRed(under) < 130 && qGreen(under) > 170 && qBlue(under) > 150 ? 1 : 0;
    }
    return 10 * cyan > covered ? 0xff40c0 : 0x19e6ff;
}

} // namespace

void paintObjects(QImage& image, const Sampling& sampling, const ObjectMarks& marks) {
    if (sampling.columns.empty() || sampling.rows.empty())
        return;
    const ObjectsOnScreen shown(sampling, marks);
    // Outlines of a few screen pixels each would hide the picture.
    const double screenArea = sampling.scale * sampling.scale * static_cast<double>(sampling.image.area());
    const bool isCrowded = screenArea < 40.0 * static_cast<double>(marks.plane->count());
    const OverlayStyle plain{plainOutlineOn(image, shown), 0, isCrowded ? 90 : 256};
    const auto width = static_cast<int>(shown.width);
    const auto height = static_cast<int>(sampling.rows.size());
    for (int y = 0; y < height; ++y) {
        const ObjectIndex* here = &shown.objects[y * shown.width];
        const ObjectIndex* above = y > 0 ? here - width : here;
        const ObjectIndex* below = y + 1 < height ? here + width : here;
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < width; ++x) {
            const ObjectIndex own = here[x];
            if (own == 0)
                continue;
            const bool isInside = above[x] == own && below[x] == own && here[std::max(x - 1, 0)] == own &&
                                  here[std::min(x + 1, width - 1)] == own;
            const OverlayStyle style = styleOfObject(marks, own - 1, plain);
            line[x] = blended(line[x], style.color, isInside ? style.fillAlpha : style.edgeAlpha);
        }
    }
}

} // namespace pixtally
