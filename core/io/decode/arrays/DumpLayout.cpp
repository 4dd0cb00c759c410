#include "core/io/decode/DumpLayout.h"

#include <QRegularExpression>

#include <cmath>

namespace pixtally {
namespace {

constexpr Size usualSensors[] = {{4096, 4096}, {4096, 3072}, {4096, 2160}, {4056, 3040}, {4032, 3024}, {4000, 3000},
                                 {3840, 2160}, {3280, 2464}, {2592, 1944}, {2560, 2160}, {2448, 2048}, {2304, 2304},
                                 {2048, 2048}, {2048, 1536}, {1920, 1200}, {1920, 1080}, {1600, 1200}, {1440, 1080},
                                 {1392, 1040}, {1280, 1024}, {1280, 960},  {1280, 800},  {1280, 720},  {1024, 1024},
                                 {1024, 768},  {800, 600},   {752, 480},   {640, 512},   {640, 480},   {512, 512},
                                 {384, 288},   {320, 256},   {320, 240},   {256, 256},   {160, 120}};

bool isImageSide(qint64 side) {
    return side >= 1 && side <= maxImageSide;
}

// Those of a single frame that is at most four times as long as it is wide, the nearest to 4:3 first.
std::vector<Size> sizesOfOneFrame(std::uint64_t bytes, const QString& type) {
    std::vector<Size> sizes;
    const int widest = static_cast<int>(std::min(2 * std::sqrt(static_cast<double>(bytes)), 65536.0));
    const int step = type == u"mipi10" ? 4 : type == u"mipi12" ? 2 : 1;
    const std::uint64_t stepBytes = DumpLayout{{step, 1}, type}.frameBytes();
    for (int width = step; width <= widest; width += step) {
        const std::uint64_t rowBytes = width / step * stepBytes;
        const auto height = static_cast<qint64>(bytes / rowBytes);
        if (bytes % rowBytes == 0 && height <= qint64{4} * width && width <= 4 * height)
            sizes.push_back({width, static_cast<int>(height)});
    }
    std::ranges::stable_sort(sizes, {}, [](Size size) { return std::abs(std::log(0.75 * size.width / size.height)); });
    return sizes;
}

} // namespace

QString spellDumpLayout(const DumpLayout& layout) {
    const QString text = QStringLiteral("%1x%2:%3").arg(layout.size.width).arg(layout.size.height).arg(layout.type);
    return layout.offset > 0 ? text + u'+' + QString::number(layout.offset) : text;
}

std::optional<DumpLayout> parseDumpLayout(const QString& text) {
    static const QRegularExpression pattern(R"(\A(\d{1,9})x(\d{1,9}):(\w+)(?:\+(\d{1,18}))?\z)");
    const QRegularExpressionMatch match = pattern.match(text.trimmed().toLower());
    const DumpLayout layout{
        {match.captured(1).toInt(), match.captured(2).toInt()}, match.captured(3), match.captured(4).toULongLong()};
    if (!isImageSide(layout.size.width) || !isImageSide(layout.size.height) || !dumpTypeNames().contains(layout.type))
        return {};
    return layout;
}

std::vector<Size> suggestDumpSizes(std::uint64_t bytes, const QString& type, const QString& fileName) {
    constexpr std::size_t mostSuggested = 12;
    std::vector<Size> sizes;
    const auto offer = [&](Size size, bool onlyAsOneFrame) {
        if (!isImageSide(size.width) || !isImageSide(size.height) || std::ranges::count(sizes, size) > 0)
            return;
        const std::uint64_t frameBytes = DumpLayout{size, type}.frameBytes();
        if (sizes.size() < mostSuggested && bytes > 0 &&
            (onlyAsOneFrame ? frameBytes == bytes : bytes % frameBytes == 0))
            sizes.push_back(size);
    };
    static const QRegularExpression named(R"((\d+)[xX×](\d+))");
    for (const QRegularExpressionMatch& match : named.globalMatch(fileName))
        offer({match.captured(1).toInt(), match.captured(2).toInt()}, false);
    for (const bool onlyAsOneFrame : {true, false}) {
        for (const Size size : usualSensors)
            offer(size, onlyAsOneFrame);
    }
    for (const Size size : sizesOfOneFrame(bytes, type))
        offer(size, true);
    return sizes;
}

} // namespace pixtally
