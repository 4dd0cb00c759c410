#include "core/io/decode/Formats.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/PlaneSet.h"
#include "core/io/decode/fits/FitsFile.h"
#include "core/io/decode/fits/FitsScale.h"

#include <QtEndian>

#include <cmath>
#include <set>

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

// The image that holds a frame, and the frame's plane in it. The image is null past the last frame.
std::pair<const FitsImage*, int> locate(const std::vector<FitsImage>& images, int frame) {
    for (const FitsImage& image : images) {
        if (frame < image.planeCount)
            return {&image, frame};
        frame -= image.planeCount;
    }
    return {nullptr, 0};
}

// Every plane of every image is a frame.
class FitsDecoder : public Decoder {
public:
    explicit FitsDecoder(SourceFile& file);

    const char* formatName() const override { return fitsFormat; }
    std::vector<StackAxis> axes() const override;
    Frame readFrame(int index, const Progress& progress) override;
    Description describe() override;
    FormerFrame formerFrame(int index) override;

private:
    void readRows(const FitsImage& image, int plane, const RowVisitor& visit);
    SampleType typeOf(const FitsImage& image, int plane, const Progress& progress);
    Frame frameWithoutChannels(const FitsImage& image);
    Frame frameOf(const FitsImage& image, const PlaneSet& planes);

    FitsFile m_fits;
    std::vector<FitsImage> m_arrays; // Version 1.0 made frames of them all.
    std::vector<FitsImage> m_images;
    int m_lastUnit = 0;
    Frame m_lastUnitFrame; // Without channels. It spares reading the header again for each plane of a cube.
};

FitsDecoder::FitsDecoder(SourceFile& file) : m_fits(file), m_arrays(m_fits.images()) {
    std::ranges::copy_if(m_arrays, std::back_inserter(m_images),
                         [](const FitsImage& array) { return !array.listLength; });
    // A list, such as a spectrum, is a frame of one row where the file has nothing else.
    if (m_images.empty()) {
        for (const FitsImage& list : m_arrays)
            checkedSize(list.listLength.value_or(1), 1, fitsFormat);
        m_images = m_arrays;
    }
    if (m_images.empty())
        throw Error(ErrorCode::NoImageInFile, {fitsFormat});
}

FormerFrame FitsDecoder::formerFrame(int index) {
    const auto [array, plane] = locate(m_arrays, index);
    int before = 0;
    for (const FitsImage& image : m_images) {
        if (array && image.unit == array->unit)
            return {.frame = before + plane};
        before += image.planeCount;
    }
    return {.frame = array ? std::nullopt : std::optional(index)};
}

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
            m_fits.read(image.dataOffset + row * stored.size(), stored);
            convertRow(image, stored.data(), values);
        }
        visit(y, values);
    }
}

SampleType FitsDecoder::typeOf(const FitsImage& image, int plane, const Progress& progress) {
    if (image.bitpix < 0)
        return image.bitpix == FLOAT_IMG && image.rescale.isIdentity() ? SampleType::Float32 : SampleType::Float64;
    return rescaledType({image.bitpix, image.bitpix > 8, image.planeCount > 1}, image.rescale, [&] {
        Extremes range;
        readRows(image, plane, [&](int, std::span<const double> values) {
            reportProgress(progress, 0);
            for (const double value : values)
                range.include(value);
        });
        return range;
    });
}

Frame FitsDecoder::frameWithoutChannels(const FitsImage& image) {
    const FitsHeader header = m_fits.header(image.unit);
    Frame frame;
    frame.orientation = header.text("ROWORDER") == u"TOP-DOWN" ? Orientation::Normal : Orientation::FlipVertical;
    frame.pixelSize = fitsPixelSize(header, image.size, frame.notices);
    frame.bayer = bayerPatternOf(header, image.size.height);
    if (m_arrays.size() > m_images.size()) {
        frame.notices.push_back({"not-an-image",
                                 QT_TRANSLATE_NOOP("Notice", "Arrays with only one axis are no images, and are not "
                                                             "counted as frames. The file has %1."),
                                 {std::to_string(m_arrays.size() - m_images.size())}});
    }
    const auto mask = std::ranges::find_if(m_images, [&](const FitsImage& other) {
        return (other.name == "MASK" || other.name == "BPM") && other.size == image.size && other.unit > image.unit;
    });
    if (mask != m_images.end()) {
        frame.notices.push_back({"mask-extension",
                                 QT_TRANSLATE_NOOP("Notice", "The extension %1 may mark bad pixels. It is a frame of "
                                                             "its own, and those pixels are measured."),
                                 {mask->name}});
    }
    return frame;
}

Frame FitsDecoder::frameOf(const FitsImage& image, const PlaneSet& planes) {
    if (m_lastUnit != image.unit)
        m_lastUnitFrame = frameWithoutChannels(image);
    m_lastUnit = image.unit;
    Frame frame = m_lastUnitFrame;
    frame.channels = planes.frame().channels;
    if (image.blank) {
        const double nodata = rescaledInteger(image, *image.blank);
        if (!isInteger(frame.type()) || rangeOf(frame.type()).holds({nodata, nodata}))
            frame.nodata = nodata;
    }
    return frame;
}

Frame FitsDecoder::readFrame(int index, const Progress& progress) {
    const std::pair<const FitsImage*, int> place = locate(m_images, index);
    const FitsImage& image = *place.first;
    PlaneSet planes(image.size, typeOf(image, place.second, progress), 1);
    readRows(image, place.second, [&](int y, std::span<const double> values) {
        reportRow(progress, y, image.size.height);
        writeValues(planes[0], y, values);
    });
    return frameOf(image, planes);
}

Description FitsDecoder::describe() {
    const FitsImage& image = m_images.front();
    Metadata cards = m_fits.header(image.unit).cards;
    // The primary header speaks for the whole file, in what the image's own does not say.
    if (image.unit > 1) {
        std::set<std::string> ownKeys;
        for (const auto& card : cards)
            ownKeys.insert(card.first);
        std::ranges::copy_if(m_fits.header(1).cards, std::back_inserter(cards),
                             [&](const auto& card) { return !ownKeys.contains(card.first); });
    }
    return descriptionOf(frameOf(image, PlaneSet(onePixel, typeOf(image, 0, {}), 1)), image.size, cards);
}

} // namespace

std::unique_ptr<Decoder> openFits(SourceFile& file, const ReadOptions&) {
    return std::make_unique<FitsDecoder>(file);
}

} // namespace pixtally
