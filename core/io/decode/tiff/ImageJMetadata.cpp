#include "core/io/decode/tiff/ImageJMetadata.h"

#include "core/io/decode/tiff/TiffTags.h"

#include <QStringDecoder>
#include <QtEndian>

#include <algorithm>
#include <array>

namespace pixtally {
namespace {

constexpr std::uint32_t partLengthsTag = 50838;
constexpr std::uint32_t partsTag = 50839;

QByteArray setting(const QByteArray& description, const char* key) {
    const QByteArray start = '\n' + QByteArray(key) + '=';
    const qsizetype found = description.indexOf(start);
    if (found < 0)
        return {};
    const qsizetype from = found + start.size();
    return description.mid(from, description.indexOf('\n', from) - from).trimmed();
}

std::string unitName(const QByteArray& unit) {
    QString name = QString::fromLatin1(unit);
    // ImageJ escapes what is not ASCII as Java does.
    for (qsizetype at = name.indexOf(u"\\u"); at >= 0; at = name.indexOf(u"\\u", at + 1))
        name.replace(at, 6, QChar(name.mid(at + 2, 4).toUShort(nullptr, 16)));
    if (name == u"um" || name.startsWith(u"micron") || unit == "µm")
        return "µm";
    return name.startsWith(u"pixel") ? std::string() : name.toStdString();
}

// The tag is a series of parts. The first lists pairs of a kind and how many of the following parts have it.
std::vector<std::string> pageLabels(const TiffHandle& tiff, std::size_t wanted) {
    constexpr std::uint32_t labelKind = 0x6c61626c;
    const auto lengths = tiff.array<std::uint32_t>(partLengthsTag, TIFF_LONG);
    auto rest = tiff.array<char>(partsTag, TIFF_BYTE);
    std::vector<QByteArrayView> parts;
    for (std::size_t i = 0; i < lengths.size() && lengths[i] <= rest.size(); ++i) {
        parts.emplace_back(rest.data(), lengths[i]);
        rest = rest.subspan(lengths[i]);
    }
    if (parts.empty())
        return {};

    const QByteArrayView index = parts.front();
    const bool bigEndian = index.startsWith("IJIJ");
    const auto number = [&](qsizetype at) {
        return bigEndian ? qFromBigEndian<quint32>(index.data() + at) : qFromLittleEndian<quint32>(index.data() + at);
    };
    std::vector<std::string> labels;
    std::size_t first = 1;
    for (qsizetype at = 4; at + 8 <= index.size(); first += number(at + 4), at += 8) {
        if (number(at) != labelKind)
            continue;
        for (std::size_t i = 0; i < std::min<std::size_t>(wanted, number(at + 4)) && first + i < parts.size(); ++i) {
            QStringDecoder decode(bigEndian ? QStringDecoder::Utf16BE : QStringDecoder::Utf16LE);
            // Further lines hold whole headers of the source files.
            labels.push_back(QString(decode(parts[first + i])).section(u'\n', 0, 0).simplified().toStdString());
        }
        break;
    }
    return labels;
}

// Labels belong to pages. They name channels unless they state a position or change from frame to frame.
std::vector<std::string> channelLabels(const TiffHandle& tiff, std::size_t channels) {
    std::vector<std::string> labels = pageLabels(tiff, 2 * channels);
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
    TiffSeries series{.pagesPerFrame = channels, .pageNames = channelNames, .pixelSize = pixelSize};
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

std::optional<ImageJMetadata> readImageJMetadata(const TiffHandle& tiff, const QByteArray& description) {
    if (!description.startsWith("ImageJ=") && !description.startsWith("SCIFIO="))
        return {};
    const auto count = [&](const char* key) { return std::max(1, setting(description, key).toInt()); };
    ImageJMetadata metadata{count("images"), count("channels"), count("slices"), count("frames")};
    if (1.0 * metadata.channels * metadata.slices * metadata.times != metadata.images) {
        // As ImageJ does, unless the channels that are counted are the samples of each page.
        if (std::int64_t{metadata.slices} * metadata.times != metadata.images) {
            metadata.slices = metadata.images;
            metadata.times = 1;
        }
        metadata.channels = 1;
    }
    const QByteArray order = setting(description, "order").toLower();
    if (std::ranges::is_permutation(order, metadata.order))
        metadata.order = order;
    if (metadata.channels > 1 && metadata.order.startsWith('c'))
        metadata.channelNames = channelLabels(tiff, metadata.channels);
    if (std::string unit = unitName(setting(description, "unit")); !unit.empty())
        metadata.pixelSize = tiffPixelSizeIn(tiff, std::move(unit));
    return metadata;
}

} // namespace pixtally
