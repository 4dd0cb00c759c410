#include "core/io/decode/Calibration.h"

#include "core/io/decode/Limits.h"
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

// The padding of edge tiles stays zero.
template <typename Stored, typename Result, typename Function>
PlanePtr mappedPlane(const Plane& stored, SampleType type, const Function& function, const Progress& progress) {
    requireMemory(planeBytes(stored.size(), type, 1));
    auto result = std::make_shared<Plane>(stored.size(), type);
    for (int tile = 0; tile < stored.grid().tileCount(); ++tile) {
        reportProgress(progress, 1); // Decoding has reported all the work, but this can still be cancelled.
        const PixelRect rect = stored.grid().tileRect(tile);
        const auto* from = reinterpret_cast<const Stored*>(stored.tile(tile));
        auto* to = reinterpret_cast<Result*>(result->tile(tile));
        for (int y = 0; y < rect.height; ++y, from += tileSide, to += tileSide)
            std::transform(from, from + rect.width, to, function);
    }
    return result;
}

PlanePtr calibratedPlane(const Plane& stored, const std::function<double(double)>& function,
                         std::optional<double> nodata, const Progress& progress) {
    return visitSampleType(stored.type(), [&]<typename Sample>(Sample) {
        const auto calibrated = [&](Sample sample) {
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
                return mappedPlane<Index, double>(
                    stored, SampleType::Float64, [&](Index index) { return table[index]; }, progress);
            }
        }
        return mappedPlane<Sample, double>(stored, SampleType::Float64, calibrated, progress);
    });
}

void undoSignOffset(Frame& frame, const Progress& progress) {
    const auto signedValue = [](std::uint16_t stored) { return static_cast<std::int16_t>(stored - signOffset); };
    for (Channel& channel : frame.channels) {
        channel.plane =
            mappedPlane<std::uint16_t, std::int16_t>(*channel.plane, SampleType::Int16, signedValue, progress);
    }
    if (frame.nodata)
        *frame.nodata -= signOffset;
}

void applyFunctions(Frame& frame, const Calibration& calibration, const Nodata& choice, const Progress& progress) {
    const std::optional<double> nodata = effectiveNodata(frame, choice);
    for (std::size_t i = 0; i < frame.channels.size(); ++i) {
        const auto& function = calibration.channels[i % calibration.channels.size()];
        frame.channels[i].plane = calibratedPlane(*frame.channels[i].plane, function, nodata, progress);
    }
    frame.nodata.reset();
    frame.isNodataApplied = true;
}

} // namespace

void calibrate(Frame& frame, const Calibration& calibration, const ReadOptions& options, const Progress& progress) {
    noteIfOpen(frame.notices, calibration, options);
    if (!isApplied(calibration, options))
        return;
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
