#include "core/io/decode/Calibration.h"

#include "core/io/decode/blocks/MappedPlane.h"
#include "core/stats/Channels.h"

#include <QtGlobal>

#include <cmath>

namespace pixtally {
namespace {

bool isApplied(const Calibration& calibration, const ReadOptions& options) {
    return options.calibrated.value_or(calibration.isSignOffset);
}

void noteIfOpen(Notices& notices, const Calibration& calibration, const ReadOptions& options) {
    if (options.calibrated || calibration.isSignOffset)
        return;
    addNotice(notices, {.cause = "calibration",
                        .text = QT_TRANSLATE_NOOP(
                            "Notice", "The stored values are measured; the file's calibration (%1) is not applied."),
                        .arguments = {calibration.name},
                        .options = {"--calibrated", "--uncalibrated"}});
}

template <typename Stored, typename Result, typename Function>
RowMap rowMapOf(Function function) {
    return [function = std::move(function)](const std::byte* from, std::byte* to, int count) {
        const auto* stored = reinterpret_cast<const Stored*>(from);
        std::transform(stored, stored + count, reinterpret_cast<Result*>(to), std::cref(function));
    };
}

RowMap calibrationOf(const Plane& stored, const std::function<double(double)>& function, std::optional<double> nodata) {
    return visitSampleType(stored.type(), [&]<typename Sample>(Sample) {
        const auto calibrated = [function, nodata](Sample sample) {
            const auto value = static_cast<double>(sample);
            return value == nodata || !std::isfinite(value) ? std::nan("") : function(value);
        };
        if constexpr (std::is_integral_v<Sample> && sizeof(Sample) <= 2) {
            using Index = std::make_unsigned_t<Sample>;
            constexpr int valueCount = 1 << 8 * sizeof(Sample);
            if (stored.size().area() > valueCount) {
                std::vector<double> table(valueCount);
                for (int i = 0; i < valueCount; ++i)
                    table[i] = calibrated(static_cast<Sample>(i));
                return rowMapOf<Index, double>([table = std::move(table)](Index index) { return table[index]; });
            }
        }
        return rowMapOf<Sample, double>(calibrated);
    });
}

void undoSignOffset(Frame& frame, const Progress& progress) {
    const RowMap map = rowMapOf<std::uint16_t, std::int16_t>(
        [](std::uint16_t stored) { return static_cast<std::int16_t>(stored - signOffset); });
    for (Channel& channel : frame.channels)
        channel.plane = mappedPlane(channel.plane, SampleType::Int16, map, std::ssize(frame.channels), progress);
    if (frame.nodata)
        *frame.nodata -= signOffset;
}

void applyFunctions(Frame& frame, const Calibration& calibration, const Nodata& choice, const Progress& progress) {
    const std::optional<double> nodata = effectiveNodata(frame, choice);
    for (std::size_t i = 0; i < frame.channels.size(); ++i) {
        const auto& function = calibration.channels[i % calibration.channels.size()];
        PlanePtr& plane = frame.channels[i].plane;
        plane = mappedPlane(plane, SampleType::Float64, calibrationOf(*plane, function, nodata),
                            std::ssize(frame.channels), progress);
    }
    frame.nodata.reset();
    frame.isNodataApplied = true;
}

} // namespace

void calibrate(Frame& frame, const Calibration& calibration, const ReadOptions& options, const Progress& progress) {
    noteIfOpen(frame.notices, calibration, options);
    if (!isApplied(calibration, options)) {
        for (Channel& channel : frame.channels)
            channel.unit.clear();
        return;
    }
    if (calibration.isSignOffset)
        undoSignOffset(frame, progress);
    else
        applyFunctions(frame, calibration, options.nodata, progress);
    frame.saturation.reset();
    frame.palette.clear();
}

void calibrate(Description& description, const Calibration& calibration, const ReadOptions& options) {
    noteIfOpen(description.notices, calibration, options);
    if (!isApplied(calibration, options))
        return;
    description.type = calibration.isSignOffset ? SampleType::Int16 : SampleType::Float64;
    description.bitDepth = static_cast<int>(8 * sampleBytes(description.type));
}

} // namespace pixtally
