#include "core/io/decode/Formats.h"
#include "core/io/decode/dicom/DicomPixels.h"

#include <QtEndian>

#include <dcmtk/dcmdata/dcdatset.h>
#include <dcmtk/dcmdata/dcfilefo.h>

namespace pixtally {
namespace {

// Reads the rows of a frame's samples as the values that they store.
class StoredRows {
public:
    StoredRows(const DicomImage& image, DicomSamples samples)
        : m_image(image), m_samples(std::move(samples)), m_values(image.size.width) {}

    const std::string& photometric() const { return m_samples.photometric; }

    // Valid until the next call.
    std::span<double> row(int channel, int y) {
        const std::size_t width = (m_image.bitsAllocated + 7) / 8;
        const std::size_t pixel = std::size_t{1} * y * m_image.size.width;
        const std::size_t first =
            m_samples.planar ? channel * m_image.size.area() + pixel : pixel * m_image.samplesPerPixel + channel;
        const std::uint8_t* sample = &m_samples.bytes[first * width];
        const std::size_t step = width * (m_samples.planar ? 1 : m_image.samplesPerPixel);
        for (std::size_t x = 0; x < m_values.size(); ++x)
            m_values[x] = valueAt(sample + x * step, width);
        return m_values;
    }

private:
    double valueAt(const std::uint8_t* sample, std::size_t width) const {
        if (m_image.isFloat)
            return width == 4 ? qFromLittleEndian<float>(sample) : qFromLittleEndian<double>(sample);
        const std::int64_t cell = width == 1   ? *sample
                                  : width == 2 ? qFromLittleEndian<quint16>(sample)
                                               : qFromLittleEndian<quint32>(sample);
        // The cell's other bits may hold an overlay.
        const std::int64_t span = std::int64_t{1} << m_image.bitsStored;
        const std::int64_t value = cell >> m_image.lowBit & (span - 1);
        return static_cast<double>(m_image.isSigned && value >= span / 2 ? value - span : value);
    }

    const DicomImage& m_image;
    DicomSamples m_samples;
    std::vector<double> m_values;
};

Frame paletteFrame(const DicomImage& image, const Palette& palette, StoredRows& rows, const Progress& progress) {
    PlaneSet planes = palette.makePlanes(image.size);
    std::vector<std::uint16_t> indices(image.size.width);
    for (int y = 0; y < image.size.height; ++y) {
        reportRow(progress, y, image.size.height);
        const std::span<const double> values = rows.row(0, y);
        // Values beyond the table take its first or last colour.
        std::transform(values.begin(), values.end(), indices.begin(), [&](double value) {
            return static_cast<std::uint16_t>(
                std::clamp(value - image.firstPaletteValue, 0.0, image.paletteLength - 1.0));
        });
        if (image.paletteLength > 256)
            palette.writeRow(planes, 0, y, indices);
        else
            palette.writeRow(planes, 0, y, std::vector<std::uint8_t>(indices.begin(), indices.end()));
    }
    return palette.frame(planes);
}

SampleType typeOf(const DicomImage& image, Rescale rescale, StoredRows& rows) {
    if (image.isFloat)
        return image.bitsAllocated == 32 && rescale.isIdentity() ? SampleType::Float32 : SampleType::Float64;
    return rescaledType({image.bitsStored, image.isSigned, image.frameCount > 1}, rescale, [&] {
        Extremes range;
        for (int y = 0; y < image.size.height; ++y) {
            for (const double stored : rows.row(0, y))
                range.include(rescale(stored));
        }
        return range;
    });
}

Frame valueFrame(const DicomImage& image, Rescale rescale, StoredRows& rows, const Progress& progress) {
    PlaneSet planes(image.size, typeOf(image, rescale, rows), image.samplesPerPixel,
                    rescale.isIdentity() ? image.bitsStored : 0);
    for (int y = 0; y < image.size.height; ++y) {
        reportRow(progress, y, image.size.height);
        for (int channel = 0; channel < planes.count(); ++channel) {
            const std::span<double> values = rows.row(channel, y);
            std::transform(values.begin(), values.end(), values.begin(), rescale);
            writeValues(planes[channel], y, values);
        }
    }
    const bool hasColor = planes.count() == 3;
    Frame frame = planes.frame(hasColor && rows.photometric() == "RGB" ? ColorModel::Rgb : ColorModel::Gray);
    if (hasColor && rows.photometric().starts_with("YBR"))
        nameChannels(frame, {"Y", "Cb", "Cr"});
    frame.minIsWhite = rows.photometric() == "MONOCHROME1";
    return frame;
}

DcmDataset& load(DcmFileFormat& parsed, const SourceFile& file) {
    // Long values, the pixels among them, stay in the file until they are asked for.
    const OFCondition loaded = parsed.loadFile(file.nativePath().constData());
    if (loaded.bad())
        throw damaged(dicomFormat, loaded.text());
    return *parsed.getDataset();
}

// DCMTK rather than GDCM, whose Debian build keeps its assertions and takes four times as long to load.
class DicomDecoder : public Decoder {
public:
    explicit DicomDecoder(SourceFile& file)
        : m_data(load(m_parsed, file)), m_image(describeDicom(m_data)), m_pixels(m_data, m_image) {}

    const char* formatName() const override { return dicomFormat; }
    std::vector<StackAxis> axes() const override { return {{StackAxis::Kind::Frame, m_image.frameCount}}; }

    Frame readFrame(int index, const Progress& progress) override {
        StoredRows rows(m_image, m_pixels.read(index));
        // The standard rescales gray images only.
        const Rescale rescale = m_image.samplesPerPixel == 1 ? dicomRescale(m_data, index) : Rescale();
        Frame frame = m_image.palette ? paletteFrame(m_image, *m_image.palette, rows, progress)
                                      : valueFrame(m_image, rescale, rows, progress);
        frame.pixelSize = dicomPixelSize(m_data, index);
        return frame;
    }

private:
    DcmFileFormat m_parsed;
    DcmDataset& m_data;
    DicomImage m_image;
    DicomPixels m_pixels;
};

} // namespace

std::unique_ptr<Decoder> openDicom(SourceFile& file, const ReadOptions&) {
    prepareDicomLibrary();
    return std::make_unique<DicomDecoder>(file);
}

} // namespace pixtally
