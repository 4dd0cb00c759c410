#include "core/io/decode/fits/FitsPixels.h"

#include "core/io/decode/Decoder.h"
#include "core/io/decode/Limits.h"

#include <QtEndian>

#include <cmath>

namespace pixtally {
namespace {

using RowVisitor = std::function<void(int y, std::span<const double> values)>;

template <typename Stored>
void convert(const FitsImage& image, const std::uint8_t* bytes, std::span<double> values) {
    for (std::size_t i = 0; i < values.size(); ++i) {
        const auto stored = qFromBigEndian<Stored>(bytes + i * sizeof(Stored));
        if constexpr (std::is_same_v<Stored, qint64>) {
            values[i] = rescaledInteger(image, stored);
            if (image.rescale.slope == 1 && std::abs(values[i]) >= 0x1p53 && stored != image.blank)
                throw unsupported(fitsFormat, "integers beyond 2^53");
        } else {
            values[i] = image.rescale(stored);
        }
    }
}

auto converterFor(int bitpix) {
    switch (bitpix) {
    case BYTE_IMG:
        return convert<quint8>;
    case SHORT_IMG:
        return convert<qint16>;
    case LONG_IMG:
        return convert<qint32>;
    case LONGLONG_IMG:
        return convert<qint64>;
    case FLOAT_IMG:
        return convert<float>;
    case DOUBLE_IMG:
        return convert<double>;
    default:
        throw damaged(fitsFormat, "BITPIX " + std::to_string(bitpix));
    }
}

void readCompressedRows(FitsFile& fits, const FitsImage& image, int plane, PixelRect rect, const RowVisitor& visit) {
    converterFor(image.bitpix); // It refuses an unknown BITPIX.
    const double top = image.bitpix == 8 ? 256 : std::ldexp(1.0, image.bitpix - 1);
    std::vector<double> values(image.size.width);
    const std::unique_lock band = fits.lockBand();
    for (int y = rect.y; y < rect.bottom(); ++y) {
        fits.decompress(image, std::int64_t{plane} * image.size.height + y, values);
        for (double& value : values) {
            if (image.bitpix > 0 && !(value >= (image.bitpix == 8 ? 0 : -top) && value < top))
                throw damaged(fitsFormat, "sample outside BITPIX");
            value = image.rescale(value);
        }
        visit(y, values);
    }
}

// Plain data is read here, since cfitsio refuses an unpadded last record and rounds unsigned 64-bit values.
void readPlainRows(FitsFile& fits, const FitsImage& image, int plane, PixelRect rect, const RowVisitor& visit) {
    const auto convertRow = converterFor(image.bitpix);
    const std::size_t bytes = std::abs(image.bitpix) / 8;
    std::vector<double> values(rect.width);
    std::vector<std::uint8_t> stored(values.size() * bytes);
    for (int y = rect.y; y < rect.bottom(); ++y) {
        const std::int64_t row = std::int64_t{plane} * image.size.height + y;
        fits.read(image.dataOffset + (row * image.size.width + rect.x) * bytes, stored);
        convertRow(image, stored.data(), values);
        visit(y, values);
    }
}

// Of a compressed image, the rectangle holds whole rows.
void readValues(FitsFile& fits, const FitsImage& image, int plane, PixelRect rect, const RowVisitor& visit) {
    (image.compressed ? readCompressedRows : readPlainRows)(fits, image, plane, rect, visit);
}

class FitsBlockReader : public BlockReader {
public:
    FitsBlockReader(std::shared_ptr<FitsFile> fits, FitsImage image, int plane, SampleType type)
        : m_fits(std::move(fits)), m_image(std::move(image)), m_plane(plane), m_type(type) {}

    void read(const Block& block, PixelSink& sink) override {
        readValues(*m_fits, m_image, m_plane, block.rect,
                   [&](int y, std::span<const double> values) { writeValues(sink, m_type, block.rect.x, y, values); });
    }

private:
    std::shared_ptr<FitsFile> m_fits;
    FitsImage m_image;
    int m_plane;
    SampleType m_type;
};

} // namespace

// A 64-bit offset is added before the conversion to double, which would otherwise round.
double rescaledInteger(const FitsImage& image, std::int64_t stored) {
    if (image.bitpix == 64 && image.rescale.slope == 1 && image.rescale.offset == 0x1p63)
        return static_cast<double>(static_cast<std::uint64_t>(stored) ^ std::uint64_t{1} << 63);
    return image.rescale(static_cast<double>(stored));
}

SampleType typeOfPlane(FitsFile& fits, const FitsImage& image, int plane, const Progress& progress) {
    if (image.compressed) {
        const Size band{image.size.width, static_cast<int>(image.tileLengths[1])};
        checkBlockBytes(band, static_cast<double>(band.area()) * std::abs(image.bitpix) / 8);
    }
    if (image.bitpix < 0)
        return image.bitpix == FLOAT_IMG && image.rescale.isIdentity() ? SampleType::Float32 : SampleType::Float64;
    return rescaledType({image.bitpix, image.bitpix > 8, image.planeCount > 1}, image.rescale, [&] {
        Extremes range;
        readValues(fits, image, plane, wholeRect(image.size), [&](int, std::span<const double> values) {
            reportProgress(progress, 0);
            for (const double value : values)
                range.include(value);
        });
        return range;
    });
}

BlockedImage blocksOfPlane(const std::shared_ptr<FitsFile>& fits, const FitsImage& image, int plane, SampleType type) {
    return {.file = fits->file().path().toStdString(),
            .size = image.size,
            .block = image.compressed ? Size{image.size.width, static_cast<int>(image.tileLengths[1])}
                                      : blockOfPlainRows(image.size, std::max(std::abs(image.bitpix), 8)),
            .type = type,
            .makeReader = [=] { return std::make_unique<FitsBlockReader>(fits, image, plane, type); },
            .checkUnchanged = [fits] { fits->file().checkUnchanged(); }};
}

} // namespace pixtally
