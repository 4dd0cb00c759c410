#include "core/io/decode/Formats.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/Record.h"
#include "core/io/decode/arrays/StridedStack.h"

#include <QDateTime>

namespace pixtally {
namespace {

constexpr const char* serFormat = "SER";
constexpr std::uint64_t serHeaderBytes = 178;

void readSerColors(int id, StatedImage& image, Strides& strides) {
    using enum BayerPattern;
    const std::uint64_t bytes = sampleBytes(image.type);
    if (id >= 8 && id <= 11) {
        image.bayer = std::array{RGGB, GRBG, GBRG, BGGR}[id - 8];
    } else if (id >= 16 && id <= 19) {
        image.notices.push_back(noBayerPatternNotice());
    } else if (id == 100 || id == 101) {
        image.isRgb = true;
        image.channelNames.resize(3);
        strides.channels = {id == 100 ? 0 : 2 * bytes, bytes, id == 100 ? 2 * bytes : 0};
    } else if (id != 0) {
        throw unsupported(serFormat, "ColorID " + std::to_string(id));
    }
}

// Writers disagree on the header's flag, so the samples decide where they can: by fitting the declared bits in one
// order only, or by being far smoother in it.
std::optional<bool> looksBigEndian(Record samples, std::uint64_t pixelBytes, int bits) {
    std::array<unsigned, 2> used{};
    std::array<double, 2> roughness{};
    unsigned varying = 0;
    for (const bool isBig : {false, true}) {
        samples.setBigEndian(isBig);
        // Every other pixel has the same colour in a mosaic too.
        for (std::uint64_t at = 0; at + 2 <= samples.size(); at += 2) {
            const int value = samples.at<quint16>(at);
            used[isBig] |= value;
            varying |= isBig ? 0 : value ^ samples.at<quint16>(0);
            if (at >= 2 * pixelBytes)
                roughness[isBig] += std::abs(value - samples.at<quint16>(at - 2 * pixelBytes));
        }
    }
    if ((used[0] >> bits == 0) != (used[1] >> bits == 0))
        return used[1] >> bits == 0;
    const bool bothBytesVary = (varying & 0xff) != 0 && varying > 0xff;
    if (bothBytesVary && std::max(roughness[0], roughness[1]) > 2 * std::min(roughness[0], roughness[1]))
        return roughness[1] < roughness[0];
    return {};
}

void chooseSerByteOrder(SourceFile& file, bool isFlagged, StatedImage& image, Strides& strides) {
    const std::uint64_t frameBytes = strides.y * image.size.height;
    const std::uint64_t count = std::min<std::uint64_t>(frameBytes, 1 << 16);
    const Record middle(file, serHeaderBytes + (frameBytes - count) / 4 * 2, count, serFormat);
    const std::optional<bool> seen = looksBigEndian(middle, strides.x, image.significantBits);
    strides.isBigEndian = seen.value_or(isFlagged);
    if (!seen && isFlagged) {
        image.notices.push_back(
            {.cause = "byte-order",
             .text = QT_TRANSLATE_NOOP("Notice", "Neither the header nor the samples settle the byte order. They are "
                                                 "read as big-endian, as most programs read such a file.")});
    }
}

Metadata serMetadata(const Record& header) {
    Metadata metadata;
    std::uint64_t at = 14;
    for (const char* key :
         {"LuID", "ColorID", "LittleEndian", "ImageWidth", "ImageHeight", "PixelDepthPerPlane", "FrameCount"})
        metadata.emplace_back(key, std::to_string(header.at<qint32>(std::exchange(at, at + 4))));
    for (const char* key : {"Observer", "Instrument", "Telescope"})
        metadata.emplace_back(key, header.text(std::exchange(at, at + 40), 40));
    for (const char* key : {"DateTime", "DateTime_UTC"}) {
        // In steps of 100 ns from the year 1.
        if (const auto ticks = header.at<qint64>(std::exchange(at, at + 8)); ticks > 0) {
            const QDateTime time = QDate(1, 1, 1).startOfDay(Qt::UTC).addMSecs(ticks / 10'000);
            metadata.emplace_back(key, time.toString("yyyy-MM-ddTHH:mm:ss.zzz").toStdString());
        }
    }
    return metadata;
}

} // namespace

std::unique_ptr<Decoder> openSer(SourceFile& file, const ReadOptions& options) {
    const Record header(file, 0, serHeaderBytes, serFormat);
    const int bits = header.at<qint32>(34);
    if (bits < 1 || bits > 16)
        throw unsupported(serFormat, std::to_string(bits) + " bits");
    StridedStack stack{.image = {.format = serFormat,
                                 .size = checkedSize(header.at<qint32>(26), header.at<qint32>(30), serFormat),
                                 .type = bits > 8 ? SampleType::UInt16 : SampleType::UInt8,
                                 .significantBits = bits,
                                 .metadata = serMetadata(header)}};
    StatedImage& image = stack.image;
    Strides strides{.start = serHeaderBytes};
    readSerColors(header.at<qint32>(18), image, strides);
    strides.x = sampleBytes(image.type) * image.channelCount();
    strides.y = strides.x * image.size.width;
    if (bits > 8)
        chooseSerByteOrder(file, header.at<qint32>(22) != 0, image, strides);
    const StridedAxis time{StackAxis::Kind::Time, header.at<qint32>(38), strides.y * image.size.height};
    stack.layOut(strides, {time}, file.size());

    const std::uint64_t trailer = serHeaderBytes + time.length * time.stride;
    if (file.holds(trailer, 8 * time.length)) {
        stack.coordinatesOf = [&file, trailer](int frame) {
            const auto stamp = [&](std::uint64_t i) {
                return Record(file, trailer + 8 * i, 8, serFormat).at<qint64>(0);
            };
            if (stamp(0) <= 0 || stamp(frame) <= 0)
                return FrameCoordinates();
            return FrameCoordinates{.time = static_cast<double>(stamp(frame) - stamp(0)) / 1e7};
        };
    }
    return openStridedStack(file, std::move(stack), options);
}

} // namespace pixtally
