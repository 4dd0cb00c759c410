#include "core/io/decode/Version1.h"

#include <cmath>
#include <numeric>
#include <utility>

namespace pixtally {
namespace {

// Nodata is compared with the samples before a filter, and all other values with those after it.
void shiftValues(Settings& settings, double offset) {
    if (settings.processing.nodata.source == Nodata::Source::Value)
        settings.processing.nodata.value += offset;
    if (const std::optional<Filter>& filter = settings.processing.filter) {
        offset *= std::accumulate(filter->weights.begin(), filter->weights.end(), 0.0);
        // The weights of a blur add up to 1 only nearly.
        if (std::abs(offset - std::round(offset)) < 1e-6)
            offset = std::round(offset);
    }
    const auto shift = [&](ValueRange& range) { range = {range.low + offset, range.high + offset}; };
    if (settings.threshold)
        shift(settings.threshold->range);
    if (settings.bins.range)
        shift(*settings.bins.range);
    if (settings.saturation)
        *settings.saturation += offset;
}

// The frame had one channel then, so every name meant that one.
void chooseChannel(Settings& settings, const std::string& name) {
    settings.channels = {name};
    if (settings.threshold)
        settings.threshold->channel = name;
}

} // namespace

std::optional<Notice> convertFromVersion1(ImageFile& file, int& frame, Settings& settings, bool isPooled) {
    const FormerFrame former = file.formerFrame(frame);
    const int oldFrame = std::exchange(frame, former.frame.value_or(0));
    settings.level = former.level;
    settings.margins = former.hadMargins;
    shiftValues(settings, former.valueOffset);
    if (former.channel && !settings.processing.bayer)
        chooseChannel(settings, *former.channel);

    Notice notice{.cause = "project-converted", .file = file.path().toStdString()};
    if (!former.frame) {
        notice.text = QT_TRANSLATE_NOOP("Notice", "The project was saved on frame %1, which is not one of the image's "
                                                  "frames but a smaller copy or other data. It now uses frame 0.");
        notice.arguments = {std::to_string(oldFrame)};
    } else if (former.level > 0) {
        notice.text =
            QT_TRANSLATE_NOOP("Notice", "The project's frame %1 is now level %2 of the slide. The project was "
                                        "converted to mean the same pixels.");
        notice.arguments = {std::to_string(oldFrame), std::to_string(former.level)};
    } else if (former.channel && isPooled) {
        notice.text = QT_TRANSLATE_NOOP("Notice", "The project pooled pages that are different channels. It now pools "
                                                  "the frames of the channel %1.");
        notice.arguments = {*former.channel};
    } else if (former.channel) {
        notice.text = QT_TRANSLATE_NOOP("Notice", "The project's frame %1 is now read as the channel %3 of frame %2. "
                                                  "The project was converted to mean the same pixels.");
        notice.arguments = {std::to_string(oldFrame), std::to_string(frame), *former.channel};
    } else if (former.hadMargins) {
        notice.text = QT_TRANSLATE_NOOP("Notice", "The file is now read as a camera raw, with its white level and its "
                                                  "linearization. The project still measures the margins.");
    } else if (former.valueOffset != 0) {
        notice.text = QT_TRANSLATE_NOOP(
            "Notice", "The image's values now differ by %1 from those that the project was saved with. Its threshold, "
                      "range, nodata and saturation were converted to mean the same pixels.");
        notice.arguments = {QString::number(former.valueOffset, 'g', 15).toStdString()};
    } else if (frame != oldFrame) {
        notice.text = QT_TRANSLATE_NOOP(
            "Notice", "The project's frame %1 is now frame %2. The project was converted to mean the same pixels.");
        notice.arguments = {std::to_string(oldFrame), std::to_string(frame)};
    } else {
        return {};
    }
    return notice;
}

} // namespace pixtally
