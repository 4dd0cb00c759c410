#include "core/jobs/ObjectRun.h"

#include "core/io/decode/Limits.h"
#include "core/io/exchange/Companions.h"
#include "core/labels/Remaking.h"
#include "core/objects/ObjectRules.h"
#include "core/regions/RegionNotices.h"

namespace pixtally {

Measurement ObjectRun::measure(Engine& engine, const Decoded& decoded, const Progress& progress) {
    const Frame& frame = *decoded.pixels;
    m_channels.check(measuredChannels(frame, m_job.settings));
    const double ofMeasuring = m_job.savedLabels.isEmpty() ? 1 : 0.8;
    Measurement measurement =
        withObjectRules(measureObjects(engine, {decoded.pixels, m_job.settings, decoded.masks},
                                       decoded.labels ? &*decoded.labels : nullptr, m_labeller,
                                       {m_job.files[decoded.file], decoded.frame, decoded.facts, decoded.notices},
                                       shareOf(progress, 0, ofMeasuring)),
                        m_job.settings, frame.fullSize.value_or(frame.size()));
    if (!m_job.savedLabels.isEmpty())
        saveLabels(decoded, measurement, shareOf(progress, ofMeasuring, 1));
    m_channels.accept(measurement.result.channels);
    return measurement;
}

void ObjectRun::saveLabels(const Decoded& decoded, Measurement& measurement, const Progress& progress) {
    const QString path = companionPath(m_job.savedLabels, measurement.file);
    if (decoded.place == 0)
        m_writer = std::make_unique<LabelWriter>(path, decoded.placeCount, !fitsInPixelMemory(*decoded.pixels));
    const std::vector<std::int64_t> numbers = measurement.objects->numbers();
    m_writer->addPage(*measurement.objects->plane, numbers, progress);
    if (!decoded.labels && std::ranges::adjacent_find(numbers, std::greater_equal()) != numbers.end())
        measurement.notices.push_back(repeatedNumbersNotice(path));
}

} // namespace pixtally
