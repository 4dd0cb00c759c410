#include "core/io/decode/tiff/OmeMetadata.h"

#include "core/io/decode/Decoder.h"

#include <QXmlStreamReader>

#include <array>
#include <map>
#include <set>

namespace pixtally {
namespace {

// Positions and lengths along C, Z and T, in that order.
using Czt = std::array<int, 3>;
constexpr QStringView axisLetters = u"CZT";

// A TiffData element: consecutive pages that hold consecutive planes.
struct PageRun {
    int firstPage = 0;
    std::optional<int> count; // Nothing means all.
    Czt firstPlane{};
    QString uuid;
    QString fileName;
};

// A Pixels element.
struct OmeImage {
    Czt lengths{};
    Czt order{0, 1, 2}; // The axes, fastest first.
    std::optional<int> samplesPerPage;
    std::vector<std::string> channelNames;
    std::optional<TiffScale> scale;
    int significantBits = 0;
    Size size;
    QString name;
    std::vector<PageRun> runs;
};

struct OmeDocument {
    QString uuid;
    std::vector<OmeImage> images;
};

OmeImage readPixels(const QXmlStreamAttributes& attributes) {
    OmeImage image;
    const QStringView order = attributes.value("DimensionOrder");
    for (int axis = 0; axis < 3; ++axis)
        image.lengths[axis] = std::max(1, attributes.value(QStringLiteral("Size") + axisLetters[axis]).toInt());
    std::sort(image.order.begin(), image.order.end(), [&](int a, int b) {
        return std::pair(order.indexOf(axisLetters[a]), a) < std::pair(order.indexOf(axisLetters[b]), b);
    });

    image.size = {attributes.value("SizeX").toInt(), attributes.value("SizeY").toInt()};
    image.significantBits = attributes.value("SignificantBits").toInt();
    if (attributes.hasAttribute("PhysicalSizeX")) {
        const QString width = "PhysicalSizeX";
        const QString height = attributes.hasAttribute("PhysicalSizeY") ? "PhysicalSizeY" : width;
        const auto unit = [&](const QString& side) {
            return attributes.hasAttribute(side + "Unit") ? attributes.value(side + "Unit").toString() : "µm";
        };
        image.scale =
            scaleOf(attributes.value(width).toDouble(), unit(width), attributes.value(height).toDouble(), unit(height));
    }
    return image;
}

PageRun readTiffData(const QXmlStreamAttributes& attributes) {
    PageRun run{.firstPage = attributes.value("IFD").toInt()};
    if (attributes.hasAttribute("PlaneCount"))
        run.count = attributes.value("PlaneCount").toInt();
    else if (attributes.hasAttribute("NumPlanes"))
        run.count = attributes.value("NumPlanes").toInt();
    else if (attributes.hasAttribute("IFD"))
        run.count = 1;
    for (int axis = 0; axis < 3; ++axis)
        run.firstPlane[axis] = attributes.value(QStringLiteral("First") + axisLetters[axis]).toInt();
    return run;
}

OmeDocument parse(const QByteArray& description) {
    OmeDocument document;
    // Decoded first, so that a Latin-1 letter in a comment or a name does not end the parse.
    QXmlStreamReader xml(QString::fromUtf8(description).trimmed());
    xml.setNamespaceProcessing(false);
    QString imageName;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const QStringView name = xml.qualifiedName().sliced(xml.qualifiedName().indexOf(u':') + 1);
        const QXmlStreamAttributes attributes = xml.attributes();
        OmeImage* image = document.images.empty() ? nullptr : &document.images.back();
        if (name == u"OME") {
            document.uuid = attributes.value("UUID").toString();
        } else if (name == u"StructuredAnnotations") {
            break; // Free-form, often huge, and after all images.
        } else if (name == u"Image") {
            imageName = attributes.value("Name").toString();
        } else if (name == u"Pixels") {
            document.images.emplace_back(readPixels(attributes)).name = imageName;
        } else if (image && name == u"Channel") {
            image->channelNames.push_back(attributes.value("Name").toString().simplified().toStdString());
            if (const int samples = attributes.value("SamplesPerPixel").toInt(); samples > 0)
                image->samplesPerPage = samples;
        } else if (image && name == u"TiffData") {
            image->runs.push_back(readTiffData(attributes));
        } else if (image && name == u"UUID" && !image->runs.empty()) {
            image->runs.back().fileName = attributes.value("FileName").toString();
            image->runs.back().uuid = xml.readElementText().trimmed();
        }
    }
    if (xml.hasError())
        throw damaged(omeFormat, xml.errorString().toStdString());
    return document;
}

// Leaves the runs that lie in this file.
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

// A stack of one series. Nothing unless every channel has a page at every slice and time.
std::optional<TiffStack> arrange(const OmeImage& image, const std::map<Czt, int>& pages) {
    std::array<std::set<int>, 3> present;
    for (const auto& [plane, page] : pages) {
        for (int axis = 0; axis < 3; ++axis)
            present[axis].insert(plane[axis]);
    }
    const auto length = [&](int axis) { return static_cast<int>(present[axis].size()); };
    if (1.0 * length(0) * length(1) * length(2) != static_cast<double>(pages.size()))
        return {};

    TiffSeries series{.pagesPerFrame = length(0), .scale = image.scale, .significantBits = image.significantBits};
    for (const std::size_t channel : present[0])
        series.pageNames.push_back(channel < image.channelNames.size() ? image.channelNames[channel] : "");
    const int fast = image.order[image.order[0] == 0 ? 1 : 0];
    const int slow = 3 - fast;
    Czt plane{};
    for (const int outer : present[slow]) {
        plane[slow] = outer;
        for (const int inner : present[fast]) {
            plane[fast] = inner;
            for (const int channel : present[0]) {
                plane[0] = channel;
                series.pages.push_back(pages.at(plane));
            }
        }
    }
    const auto stackAxis = [&](int axis) {
        return StackAxis{axis == 1 ? StackAxis::Kind::Slice : StackAxis::Kind::Time, length(axis)};
    };
    return TiffStack{{std::move(series)}, {stackAxis(fast), stackAxis(slow)}};
}

// Converted slides keep these pictures as further images. One of the first image's size may hold labelled objects.
bool isSidePicture(const OmeImage& image, const OmeImage& first) {
    static const QStringList names{"thumbnail", "label", "macro", "overview"};
    return image.size != first.size && names.contains(image.name.toLower().remove(" image"));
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
                                                 "is not read. So each page is a frame of its own.")});
    } else {
        stack.notices.push_back(staleDescriptionNotice(pageCount));
    }
    return stack;
}

} // namespace

bool isOmeDescription(const QByteArray& description) {
    const QByteArray start = description.left(2048).trimmed();
    return start.startsWith('<') && (start.contains("<OME") || start.contains(":OME "));
}

TiffStack readOmeStack(const QByteArray& description, const QString& fileName, int pageCount, int samplesPerPage) {
    OmeDocument document = parse(description);
    dropForeignRuns(document, fileName);

    TiffStack stack;
    bool sameAxes = true;
    int frameCount = 0;
    std::int64_t pagesLeft = std::int64_t{4} * pageCount;
    for (OmeImage& image : document.images) {
        // SizeC counts samples, and an RGB page holds three.
        image.lengths[0] = std::max(1, image.lengths[0] / image.samplesPerPage.value_or(samplesPerPage));
        const std::optional<std::map<Czt, int>> pages = planePages(image, pageCount, pagesLeft);
        if (pages && pages->empty())
            continue;
        std::optional<TiffStack> part = pages ? arrange(image, *pages) : std::nullopt;
        if (!part)
            return unarrangedStack(document, pageCount);
        const bool isFrames = stack.series.empty() || !isSidePicture(image, document.images.front());
        for (int i = 0; i < part->series.front().frameCount(); ++i)
            stack.formerFrames.push_back({.frame = isFrames ? std::optional(frameCount + i) : std::nullopt});
        if (!isFrames)
            continue;
        sameAxes = sameAxes && (stack.series.empty() || stack.axes == part->axes);
        frameCount += part->series.front().frameCount();
        stack.axes = part->axes;
        stack.series.push_back(std::move(part->series.front()));
    }
    if (stack.series.empty())
        return unarrangedStack(document, pageCount);
    if (!sameAxes)
        stack.axes.clear();
    stack.axes.push_back({StackAxis::Kind::Frame, sameAxes ? static_cast<int>(stack.series.size()) : frameCount});
    return stack;
}

} // namespace pixtally
