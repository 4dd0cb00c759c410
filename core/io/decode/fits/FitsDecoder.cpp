#include "core/io/decode/Formats.h"
#include "core/io/decode/PlaneSet.h"
#include "core/io/decode/fits/FitsFile.h"

#include <QtEndian>

#include <cmath>

namespace pixtally {
namespace {

using RowVisitor = std::function<void(int y, std::span<const double> values)>;

// A 64-bit offset is added before the conversion to double, which would otherwise round.
double rescaledInteger(const FitsImage& image, std::int64_t stored) {
    if (image.bitpix == 64 && image.rescale.slope == 1 && image.rescale.offset == 0x1p63)
        return static_cast<double>(static_cast<std::uint64_t>(stored) ^ std::uint64_t{1} << 63);
    return image.rescale(static_cast<double>(stored));
}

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

// Every plane of every image is a frame.
class FitsDecoder : public Decoder {
public:
    explicit FitsDecoder(SourceFile& file) : m_file(file), m_fits(file), m_images(m_fits.images()) {
        if (m_images.empty())
            throw Error(ErrorCode::NoImageInFile, {fitsFormat});
    }

    const char* formatName() const override { return fitsFormat; }
    std::vector<StackAxis> axes() const override;
    Frame readFrame(int index, const Progress& progress) override;

private:
    void readRows(const FitsImage& image, int plane, const RowVisitor& visit);

    SourceFile& m_file;
    FitsFile m_fits;
    std::vector<FitsImage> m_images;
};

std::vector<StackAxis> FitsDecoder::axes() const {
    int frames = 0;
    for (const FitsImage& image : m_images)
        frames += image.planeCount;
    const std::vector<int>& lengths = m_images.front().stackLengths;
    const int slices = m_images.size() == 1 && !lengths.empty() ? lengths.front() : 1;
    return {{StackAxis::Kind::Slice, slices}, {StackAxis::Kind::Frame, frames / slices}};
}

// Plain data is read here, since cfitsio refuses an unpadded last record and rounds unsigned 64-bit values.
void FitsDecoder::readRows(const FitsImage& image, int plane, const RowVisitor& visit) {
    const auto convertRow = converterFor(image.bitpix);
    const std::size_t bytes = std::abs(image.bitpix) / 8;
    std::vector<double> values(image.size.width);
    std::vector<std::uint8_t> stored(values.size() * bytes);
    for (int y = 0; y < image.size.height; ++y) {
        const std::int64_t row = std::int64_t{plane} * image.size.height + y;
        if (image.compressed) {
            m_fits.decompress(image, row, values);
            const double top = image.bitpix == 8 ? 256 : std::ldexp(1.0, image.bitpix - 1);
            for (double& value : values) {
                if (image.bitpix > 0 && !(value >= (image.bitpix == 8 ? 0 : -top) && value < top))
                    throw damaged(fitsFormat, "sample outside BITPIX");
                value = image.rescale(value);
            }
        } else {
            m_file.readExactly(image.dataOffset + row * stored.size(), stored.data(), stored.size(), fitsFormat);
            convertRow(image, stored.data(), values);
        }
        visit(y, values);
    }
}

Frame FitsDecoder::readFrame(int index, const Progress& progress) {
    auto image = m_images.begin();
    for (; index >= image->planeCount; ++image)
        index -= image->planeCount;

    const auto actualRange = [&] {
        Extremes range;
        readRows(*image, index, [&](int, std::span<const double> values) {
            reportProgress(progress, 0);
            for (const double value : values)
                range.include(value);
        });
        return range;
    };
    const bool staysFloat32 = image->bitpix == FLOAT_IMG && image->rescale.isIdentity();
    const SampleType type = image->bitpix > 0 ? rescaledType({image->bitpix, image->bitpix > 8, image->planeCount > 1},
                                                             image->rescale, actualRange)
                            : staysFloat32    ? SampleType::Float32
                                              : SampleType::Float64;
    PlaneSet planes(image->size, type, 1);
    readRows(*image, index, [&](int y, std::span<const double> values) {
        reportRow(progress, y, image->size.height);
        writeValues(planes[0], y, values);
    });

    Frame frame = planes.frame();
    if (image->blank) {
        const double nodata = rescaledInteger(*image, *image->blank);
        if (!isInteger(type) || rangeOf(type).holds({nodata, nodata}))
            frame.nodata = nodata;
    }
    frame.orientation = image->topDown ? Orientation::Normal : Orientation::FlipVertical;
    frame.pixelSize = image->pixelSize;
    return frame;
}

} // namespace

std::unique_ptr<Decoder> openFits(SourceFile& file, const ReadOptions&) {
    return std::make_unique<FitsDecoder>(file);
}

} // namespace pixtally
