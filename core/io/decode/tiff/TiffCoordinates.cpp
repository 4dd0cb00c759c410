#include "core/io/decode/tiff/TiffCoordinates.h"

#include "core/io/decode/Units.h"
#include "core/io/decode/tiff/TiffInstrument.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QtEndian>

#include <cmath>

namespace pixtally {
namespace {

// NaN for a text that is none.
double numberOrNan(const QString& text) {
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    return isNumber ? value : NAN;
}

std::optional<double> finiteNumber(const QString& text) {
    const double value = numberOrNan(text);
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

// The block holds its size and its count, and then seconds on the microscope's clock.
std::vector<double> lsmStamps(SourceFile& file, std::uint32_t offset, int count) {
    const std::uint64_t size = 8 + std::uint64_t{8} * count;
    const QByteArray block = offset > 0 ? file.bytes(offset, size) : QByteArray();
    if (static_cast<std::uint64_t>(block.size()) != size || qFromLittleEndian<qint32>(block.constData() + 4) != count)
        return {};
    std::vector<double> stamps;
    for (qsizetype at = 8; at < block.size(); at += 8) {
        stamps.push_back(qFromLittleEndian<double>(block.constData() + at) -
                         qFromLittleEndian<double>(block.constData() + 8));
    }
    return count == 1 || stamps.back() > 0 ? stamps : std::vector<double>();
}

// Slices vary faster than times.
StackCoordinates lsmCoordinates(SourceFile& file, const QByteArray& info, int frameCount) {
    constexpr int slicesOffset = 16;
    constexpr int timesOffset = 24;
    constexpr int spacingOffset = 56; // In metres.
    constexpr int intervalOffset = 112;
    constexpr int stampsOffset = 132;
    if (info.size() < stampsOffset + 4)
        return {};
    const int slices = qFromLittleEndian<qint32>(info.constData() + slicesOffset);
    const int times = qFromLittleEndian<qint32>(info.constData() + timesOffset);
    if (slices < 1 || std::int64_t{slices} * times != frameCount)
        return {};
    const double spacing = qFromLittleEndian<double>(info.constData() + spacingOffset) * 1e6;
    const auto interval = qFromLittleEndian<double>(info.constData() + intervalOffset);
    const std::vector<double> stamps =
        lsmStamps(file, qFromLittleEndian<quint32>(info.constData() + stampsOffset), times);
    std::vector<double> seconds;
    std::vector<double> positions;
    for (int frame = 0; frame < frameCount; ++frame) {
        const int time = frame / slices;
        if (times > 1 && (!stamps.empty() || interval > 0))
            seconds.push_back(stamps.empty() ? time * interval : stamps[time]);
        if (slices > 1 && spacing > 0)
            positions.push_back(frame % slices * spacing);
    }
    return {AxisValues::listed(std::move(seconds), frameCount), AxisValues::listed(std::move(positions), frameCount),
            "µm"};
}

// Each plane has six numbers: the distance to the next as a fraction, then the day and the millisecond of its creation,
// and those of its last change. The distance has no unit of its own.
StackCoordinates metaMorphCoordinates(SourceFile& file, const TiffEntries& first, int frameCount) {
    constexpr qsizetype planeBytes = 24;
    if (first.count(metaMorphPlanesTag) != static_cast<std::uint64_t>(frameCount) || frameCount < 2)
        return {};
    const QByteArray table = file.bytes(first.placeOf(metaMorphPlanesTag), planeBytes * frameCount);
    if (table.size() != planeBytes * frameCount || file.bytes(0, 2) != "II")
        return {};
    const auto number = [&](qsizetype plane, qsizetype index) -> double {
        return qFromLittleEndian<qint32>(table.constData() + planeBytes * plane + 4 * index);
    };
    std::vector<double> waits(frameCount);
    std::vector<double> distances(frameCount);
    for (int i = 1; i < frameCount; ++i) {
        waits[i] = 86400 * (number(i, 2) - number(i - 1, 2)) + (number(i, 3) - number(i - 1, 3)) / 1000;
        distances[i] = number(i - 1, 1) != 0 ? number(i - 1, 0) / number(i - 1, 1) : NAN;
    }
    return {AxisValues::summed(std::move(waits), frameCount), AxisValues::summed(std::move(distances), frameCount)};
}

// As in "20240131 14:05:09.87", where the last number counts milliseconds and may lack its leading zeros.
double metaMorphMilliseconds(const TiffProperties& properties) {
    const QString text = properties.value("acquisition-time-local");
    const QDate day = QDate::fromString(text.section(u' ', 0, 0), "yyyyMMdd");
    const QTime time = QTime::fromString(text.section(u' ', 1).section(u'.', 0, 0), "h:m:s");
    if (!day.isValid() || !time.isValid())
        return NAN;
    return 864e5 * static_cast<double>(day.toJulianDay()) + time.msecsSinceStartOfDay() + text.section(u'.', 1).toInt();
}

} // namespace

StackCoordinates imageJCoordinates(const TiffProperties& imageJ, const std::vector<StackAxis>& axes) {
    StackCoordinates coordinates{.positionUnit = standardUnit(imageJ.value("zunit", imageJ.value("unit")))};
    // The origin counts slices.
    if (const double spacing = numberOrNan(imageJ.value("spacing")); !coordinates.positionUnit.empty())
        coordinates.positions = AxisValues::even(spacing, -spacing * numberOrNan(imageJ.value("zorigin", "0")));
    const double interval = inSeconds(numberOrNan(imageJ.value("finterval")), imageJ.value("tunit", "sec"));
    coordinates.times = AxisValues::even(interval);
    // A stack that was never told its dimensions keeps its time points as slices.
    if (axes.back().length == 1 && axes.front().length > 1 && !imageJ.contains("spacing") && interval > 0) {
        std::vector<double> steps(axes.front().length, interval);
        steps.front() = 0;
        coordinates.times = AxisValues::summed(std::move(steps), axes.front().length);
    }
    return coordinates;
}

StackCoordinates instrumentCoordinates(SourceFile& file, const TiffEntries& first, int frameCount) {
    return first.has(lsmInfoTag) ? lsmCoordinates(file, first.bytes(lsmInfoTag), frameCount)
                                 : metaMorphCoordinates(file, first, frameCount);
}

FrameCoordinates pageCoordinates(const TiffEntries& page, const TiffEntries& first) {
    static const QRegularExpression scanImageStamp(R"((?:^|\n)frameTimestamps_sec *= *(\S+))");
    const TiffProperties properties = instrumentProperties(page);
    FrameCoordinates coordinates;
    if (const std::optional<double> elapsed = finiteNumber(properties.value("ElapsedTime-ms"))) {
        coordinates.time = *elapsed / 1000;
    } else if (properties.contains("acquisition-time-local")) {
        coordinates.time =
            (metaMorphMilliseconds(properties) - metaMorphMilliseconds(instrumentProperties(first))) / 1000;
    } else if (const QByteArray description = page.text(TIFFTAG_IMAGEDESCRIPTION);
               description.startsWith("frameNumbers")) {
        coordinates.time = finiteNumber(scanImageStamp.match(QString::fromLatin1(description)).captured(1));
    }
    coordinates.position = finiteNumber(properties.value("ZPositionUm", properties.value("z-position")));
    coordinates.positionUnit = "µm";
    coordinates.stage = {numberOrNan(properties.value("XPositionUm", properties.value("stage-position-x"))),
                         numberOrNan(properties.value("YPositionUm", properties.value("stage-position-y"))), "µm"};
    coordinates.tidy();
    return coordinates;
}

} // namespace pixtally
