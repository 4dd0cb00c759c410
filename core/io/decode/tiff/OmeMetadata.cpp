#include "core/io/decode/tiff/OmeMetadata.h"

#include "core/io/decode/ImageList.h"
#include "core/io/decode/tiff/OmeCoordinates.h"

#include <map>
#include <set>

namespace pixtally {
namespace {

// Each plane's page; nothing if a page is missing. pagesLeft bounds the work that a false description can cause.
std::optional<std::map<Czt, int>> planePages(const OmeImage& image, int pageCount, std::int64_t& pagesLeft) {
    std::map<Czt, int> pages;
    for (const PageRun& run : image.runs) {
        Czt plane = run.firstPlane;
        const int slowest = image.order[2];
        for (int i = 0; (!run.count || i < *run.count) && plane[slowest] < image.lengths[slowest]; ++i) {
            if (run.firstPage < 0 || run.firstPage >= pageCount - i || --pagesLeft < 0)
                return {};
            pages[plane] = run.firstPage + i;
            for (const int axis : image.order) {
                if (plane[axis] < image.lengths[axis] - 1 || axis == slowest) {
                    ++plane[axis];
                    break;
                }
                plane[axis] = 0;
            }
        }
    }
    return pages;
}

// Nothing unless every channel has a page at every slice and time.
std::optional<TiffSeries> arrange(const OmeImage& image, const std::map<Czt, int>& pages) {
    std::array<std::set<int>, 3> present;
    for (const auto& [plane, page] : pages) {
        for (int axis = 0; axis < 3; ++axis)
            present[axis].insert(plane[axis]);
    }
    const auto length = [&](int axis) { return static_cast<int>(present[axis].size()); };
    if (1.0 * length(0) * length(1) * length(2) != static_cast<double>(pages.size()))
        return {};

    TiffSeries series{.pagesPerFrame = length(0), .scale = image.scale, .significantBits = image.significantBits};
    for (const std::size_t channel : present[0]) {
        const bool isDescribed = channel < image.channelNames.size();
        series.pageNames.push_back(isDescribed ? image.channelNames[channel] : "");
        series.pageColors.push_back(isDescribed ? image.channelColors[channel] : std::nullopt);
    }
    const int fast = image.order[image.order[0] == 0 ? 1 : 0];
    const int slow = 3 - fast;
    Czt plane{};
    std::vector<Czt> frames;
    for (const int outer : present[slow]) {
        plane[slow] = outer;
        for (const int inner : present[fast]) {
            plane[fast] = inner;
            frames.push_back({*present[0].begin(), plane[1], plane[2]});
            for (const int channel : present[0]) {
                plane[0] = channel;
                series.pages.push_back(pages.at(plane));
            }
        }
    }
    const auto stackAxis = [&](int axis) {
        return StackAxis{axis == 1 ? StackAxis::Kind::Slice : StackAxis::Kind::Time, length(axis)};
    };
    series.coordinates = omeCoordinates(image, frames);
    series.name = image.name.toStdString();
    series.axes = {stackAxis(fast), stackAxis(slow)};
    return series;
}

// One of the first image's size may hold labelled objects.
bool isSidePicture(const OmeImage& image, const OmeImage& first) {
    return image.size != first.size && namesSidePicture(image.name);
}

// What still holds of the description when each page has to be a frame.
TiffStack unarrangedStack(const OmeDocument& document, int pageCount) {
    TiffStack stack{.series = {TiffSeries()}};
    if (document.images.size() == 1) {
        stack.series.front().scale = document.images.front().scale;
        stack.series.front().significantBits = document.images.front().significantBits;
    }
    if (document.images.empty()) {
        stack.notices.push_back(
            {.cause = "stack-description",
             .text = QT_TRANSLATE_NOOP("Notice", "The channels and the pixel size are described in another file, which "
                                                 "is read only for the whole set. So each page is a frame of its own."),
             .options = {"--stack"}});
    } else {
        stack.notices.push_back(staleDescriptionNotice(pageCount));
    }
    return stack;
}

} // namespace

void dropForeignRuns(OmeDocument& document, const QString& fileName) {
    std::set<std::pair<QString, QString>> files;
    for (const OmeImage& image : document.images) {
        for (const PageRun& run : image.runs)
            files.emplace(run.uuid, run.fileName);
    }
    if (files.empty() && document.images.size() == 1)
        document.images.front().runs.emplace_back();
    // A single file may have been renamed.
    if (files.size() <= 1)
        return;
    for (OmeImage& image : document.images) {
        std::erase_if(image.runs, [&](const PageRun& run) {
            if (!run.uuid.isEmpty() && !document.uuid.isEmpty())
                return run.uuid != document.uuid;
            return !run.fileName.isEmpty() && run.fileName != fileName;
        });
    }
}

TiffStack omeStack(OmeDocument document, int pageCount, int samplesPerPage) {
    TiffStack stack;
    std::vector<std::vector<StackAxis>> axes;
    int frameCount = 0;
    std::int64_t pagesLeft = std::int64_t{4} * pageCount;
    for (OmeImage& image : document.images) {
        // SizeC counts samples, and an RGB page holds three.
        image.lengths[0] = std::max(1, image.lengths[0] / image.samplesPerPage.value_or(samplesPerPage));
        const std::optional<std::map<Czt, int>> pages = planePages(image, pageCount, pagesLeft);
        if (pages && pages->empty())
            continue;
        std::optional<TiffSeries> part = pages ? arrange(image, *pages) : std::nullopt;
        if (!part)
            return unarrangedStack(document, pageCount);
        const bool isFrames = stack.series.empty() || !isSidePicture(image, document.images.front());
        for (int i = 0; i < part->frameCount(); ++i)
            stack.formerFrames.push_back({.frame = isFrames ? std::optional(frameCount + i) : std::nullopt});
        if (!isFrames)
            continue;
        frameCount += part->frameCount();
        axes.push_back(part->axes);
        stack.series.push_back(std::move(*part));
    }
    if (stack.series.empty())
        return unarrangedStack(document, pageCount);
    stack.axes = joinedAxes(axes);
    return stack;
}

} // namespace pixtally
