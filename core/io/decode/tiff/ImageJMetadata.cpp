#include "core/io/decode/tiff/ImageJMetadata.h"

#include <QStringDecoder>
#include <QtEndian>

#include <algorithm>
#include <array>

namespace pixtally {
namespace {

constexpr int partLengthsTag = 50838;
constexpr int partsTag = 50839;

// The tag is a series of parts. The first lists pairs of a kind and how many of the following parts have it.
std::vector<QByteArray> partsOfKind(const TiffEntries& entries, std::uint32_t kind, std::size_t wanted) {
    const QByteArray bytes = entries.bytes(partsTag);
    QByteArrayView rest = bytes;
    std::vector<QByteArrayView> parts;
    for (const double length : entries.numbers(partLengthsTag)) {
        if (!(length >= 0 && length <= static_cast<double>(rest.size())))
            break;
        parts.push_back(rest.first(static_cast<qsizetype>(length)));
        rest = rest.sliced(parts.back().size());
    }
    if (parts.empty())
        return {};

    const QByteArrayView index = parts.front();
    const bool bigEndian = index.startsWith("IJIJ");
    const auto number = [&](qsizetype at) {
        return bigEndian ? qFromBigEndian<quint32>(index.data() + at) : qFromLittleEndian<quint32>(index.data() + at);
    };
    std::vector<QByteArray> found;
    std::size_t first = 1;
    for (qsizetype at = 4; at + 8 <= index.size(); first += number(at + 4), at += 8) {
        if (number(at) != kind)
            continue;
        for (std::size_t i = 0; i < std::min<std::size_t>(wanted, number(at + 4)) && first + i < parts.size(); ++i)
            found.push_back(parts[first + i].toByteArray());
        break;
    }
    return found;
}

std::vector<std::string> pageLabels(const TiffEntries& entries, std::size_t wanted) {
    constexpr std::uint32_t labelKind = 0x6c61626c;
    const bool bigEndian = entries.bytes(partsTag).startsWith("IJIJ");
    std::vector<std::string> labels;
    for (const QByteArray& part : partsOfKind(entries, labelKind, wanted)) {
        QStringDecoder decode(bigEndian ? QStringDecoder::Utf16BE : QStringDecoder::Utf16LE);
        // Further lines hold whole headers of the source files.
        labels.push_back(QString(decode(part)).section(u'\n', 0, 0).simplified().toStdString());
    }
    return labels;
}

// The last entry of each channel's lookup table, which holds 256 reds, then the greens and the blues.
std::vector<std::optional<std::uint32_t>> channelColors(const TiffEntries& entries, std::size_t channels) {
    constexpr std::uint32_t tableKind = 0x6c757473;
    std::vector<std::optional<std::uint32_t>> colors;
    for (const QByteArray& table : partsOfKind(entries, tableKind, channels)) {
        const auto last = [&](int colour) -> std::uint32_t {
            return static_cast<std::uint8_t>(table[256 * colour + 255]);
        };
        colors.push_back(table.size() == 768 ? std::optional(last(0) << 16 | last(1) << 8 | last(2)) : std::nullopt);
    }
    return colors;
}

// Labels belong to pages. They name channels unless they state a position or change from frame to frame.
std::vector<std::string> channelLabels(const TiffEntries& entries, std::size_t channels) {
    std::vector<std::string> labels = pageLabels(entries, 2 * channels);
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const bool isPosition = labels[i].starts_with("c:") && labels[i].find('/') != std::string::npos;
        if (isPosition || (!labels[i].empty() && labels[i] != labels[i % channels]))
            return {};
    }
    labels.resize(std::min(labels.size(), channels));
    return labels;
}

} // namespace

TiffStack ImageJMetadata::stack() const {
    TiffSeries series{.pagesPerFrame = channels, .pageNames = channelNames, .pageColors = channelColors};
    const auto stride = [&](char axis) {
        int pages = 1;
        for (const char faster : order.first(order.indexOf(axis)))
            pages *= faster == 'c' ? channels : faster == 'z' ? slices : times;
        return pages;
    };
    const std::array strides{stride('c'), stride('z'), stride('t')};
    for (int i = 0; i < images; ++i)
        series.pages.push_back(i % channels * strides[0] + i / channels % slices * strides[1] +
                               i / channels / slices * strides[2]);
    return {{std::move(series)}, {{StackAxis::Kind::Slice, slices}, {StackAxis::Kind::Time, times}}};
}

ImageJMetadata readImageJMetadata(const TiffEntries& first, const TiffProperties& properties) {
    const auto count = [&](const char* key) { return std::max(1, properties.value(key).toInt()); };
    ImageJMetadata metadata{count("images"), count("channels"), count("slices"), count("frames")};
    if (1.0 * metadata.channels * metadata.slices * metadata.times != metadata.images) {
        // As ImageJ does, unless the channels that are counted are the samples of each page.
        if (std::int64_t{metadata.slices} * metadata.times != metadata.images) {
            metadata.slices = metadata.images;
            metadata.times = 1;
        }
        metadata.channels = 1;
    }
    const QByteArray order = properties.value("order").toLower().toLatin1();
    if (std::ranges::is_permutation(order, metadata.order))
        metadata.order = order;
    if (metadata.channels > 1 && metadata.order.startsWith('c'))
        metadata.channelNames = channelLabels(first, metadata.channels);
    metadata.channelColors = channelColors(first, metadata.channels);
    return metadata;
}

} // namespace pixtally
