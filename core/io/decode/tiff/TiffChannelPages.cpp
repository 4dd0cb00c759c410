#include "core/io/decode/tiff/TiffChannelPages.h"

#include "core/io/decode/tiff/TiffInstrument.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <limits>
#include <map>

namespace pixtally {
namespace {

// The NumPy array that tifffile has saved.
struct SavedArray {
    std::vector<int> shape; // The slowest axis first.
    QString axes;           // A letter for each, or empty.
    bool isTruncated = false;
};

SavedArray savedArray(const TiffEntries& first) {
    // A description of the user's comes before tifffile's own.
    for (const QByteArray& description : first.texts(TIFFTAG_IMAGEDESCRIPTION)) {
        if (!description.startsWith('{') || !description.contains("\"shape\""))
            continue;
        const QJsonObject object = QJsonDocument::fromJson(description).object();
        SavedArray array{.axes = object["axes"].toString().toUpper(), .isTruncated = object["truncated"].toBool()};
        for (const auto& length : object["shape"].toArray())
            array.shape.push_back(std::max(1, length.toInt()));
        if (array.axes.size() != std::ssize(array.shape))
            array.axes.clear();
        return array;
    }
    return {};
}

double productOf(std::span<const int> lengths) {
    return std::accumulate(lengths.begin(), lengths.end(), 1.0, std::multiplies());
}

// Each channel's page comes step pages after that of the one before.
TiffStack withChannels(const std::vector<int>& pages, int channels, int step) {
    TiffStack stack = stackOfPages(pages);
    TiffSeries& series = stack.series.front();
    series.pagesPerFrame = channels;
    for (int i = 0; i < std::ssize(pages); ++i) {
        const int frame = i / channels;
        series.pages[i] = pages[(frame / step * channels + i % channels) * step + frame % step];
    }
    stack.axes.front().length = series.frameCount();
    return stack;
}

std::optional<TiffStack> arrayStack(const SavedArray& array, const std::vector<int>& pages) {
    const qsizetype channelAxis = array.axes.indexOf(u'C');
    if (channelAxis < 0 || !array.axes.endsWith(u"YX") || array.shape[channelAxis] == 1)
        return {};
    const std::span<const int> lengths(array.shape.data(), array.shape.size() - 2);
    if (productOf(lengths) != static_cast<double>(pages.size())) {
        TiffStack stack = stackOfPages(pages);
        stack.notices = {staleDescriptionNotice(pages.size())};
        return stack;
    }
    TiffStack stack =
        withChannels(pages, lengths[channelAxis], static_cast<int>(productOf(lengths.subspan(channelAxis + 1))));
    stack.axes.clear();
    for (qsizetype axis = std::ssize(lengths) - 1; axis >= 0; --axis) {
        using enum StackAxis::Kind;
        if (const QChar letter = array.axes[axis]; axis != channelAxis)
            stack.axes.push_back({letter == u'Z' ? Slice : letter == u'T' ? Time : Frame, lengths[axis]});
    }
    return stack;
}

// The value is a list as MATLAB writes it, such as "[1;3]" or "{'Green' 'Red'}". The key's start varies by version.
QStringList scanImageList(const TiffProperties& properties, const QStringList& keyEndings, const char* itemPattern) {
    for (auto property = properties.begin(); property != properties.end(); ++property) {
        if (!keyEndings.contains(property.key().section(u'.', -1)))
            continue;
        QStringList items;
        for (const QRegularExpressionMatch& match : QRegularExpression(itemPattern).globalMatch(*property))
            items.append(match.captured(1));
        return items;
    }
    return {};
}

std::optional<TiffStack> scanImageStack(const TiffProperties& properties, const std::vector<int>& pages) {
    QStringList saved = scanImageList(properties, {"channelSave", "channelsSave"}, R"((\d+))");
    for (int channel = 1; channel <= 4; ++channel) { // Version 3 has a key for each.
        if (properties.value("state.acq.savingChannel" + QString::number(channel)) == u"1")
            saved.append(QString::number(channel));
    }
    if (saved.size() < 2)
        return {};
    if (pages.size() % saved.size() != 0) {
        TiffStack stack = stackOfPages(pages);
        stack.notices = {staleDescriptionNotice(pages.size())};
        return stack;
    }
    TiffStack stack = withChannels(pages, static_cast<int>(saved.size()), 1);
    const QStringList names = scanImageList(properties, {"channelName"}, "'([^']*)'");
    for (const QString& channel : saved)
        stack.series.front().pageNames.push_back(names.value(channel.toInt() - 1, "Channel " + channel).toStdString());
    return stack;
}

} // namespace

std::optional<TiffStack> stackOfChannelPages(const TiffEntries& first, const std::vector<int>& pages) {
    std::optional<TiffStack> stack = scanImageStack(scanImageProperties(first), pages);
    if (!stack)
        stack = arrayStack(savedArray(first), pages);
    if (stack)
        rememberFormerFrames(*stack, pages);
    return stack;
}

void rememberFormerFrames(TiffStack& stack, const std::vector<int>& formerPages) {
    const TiffSeries& series = stack.series.front();
    std::map<int, int> places;
    for (int i = 0; i < std::ssize(series.pages); ++i)
        places[series.pages[i]] = i;
    for (const int page : formerPages) {
        FormerFrame& former = stack.formerFrames.emplace_back();
        const auto place = places.find(page);
        if (place == places.end())
            continue;
        former.frame = place->second / series.pagesPerFrame;
        if (series.pagesPerFrame == 1)
            continue;
        const std::size_t channel = place->second % series.pagesPerFrame;
        const std::string name = channel < series.pageNames.size() ? series.pageNames[channel] : "";
        const bool isUnique = !name.empty() && std::ranges::count(series.pageNames, name) == 1;
        former.channel = isUnique ? name : std::to_string(channel);
    }
}

int rawPageCount(const TiffEntries& first, double samplesPerPage) {
    const SavedArray array = savedArray(first);
    const double count = array.isTruncated ? productOf(array.shape) / samplesPerPage
                                           : static_cast<double>(first.count(metaMorphPlanesTag));
    return count >= 1 && count <= std::numeric_limits<int>::max() ? static_cast<int>(count) : 1;
}

void notePlanesAsColors(const TiffEntries& first, Notices& notices) {
    if (first.number(TIFFTAG_PHOTOMETRIC) != PHOTOMETRIC_RGB ||
        first.number(TIFFTAG_PLANARCONFIG) != PLANARCONFIG_SEPARATE)
        return;
    const SavedArray array = savedArray(first);
    if (array.shape.size() < 3 || array.axes.contains(u'S') || array.axes.endsWith(u"CYX"))
        return;
    addNotice(notices,
              {.cause = "planes-as-colours",
               .text = QT_TRANSLATE_NOOP("Notice", "An array of %1 planes was saved as the colours of a picture, "
                                                   "and is read so. The planes may be the slices of a stack."),
               .arguments = {std::to_string(array.shape[array.shape.size() - 3])}});
}

} // namespace pixtally
