#include "core/io/decode/ByteReader.h"
#include "core/io/decode/Formats.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/Metadata.h"
#include "core/io/decode/PackedBits.h"
#include "core/io/decode/PlaneSet.h"

#include <QtEndian>

#include <cmath>

namespace pixtally {
namespace {

constexpr const char* pnmFormat = "PNM";

bool isSpace(int byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

void skipLine(ByteReader& in) {
    while (in.peek() != ByteReader::end && in.peek() != '\n' && in.peek() != '\r')
        in.take();
}

void skipSpaceAndComments(ByteReader& in) {
    while (isSpace(in.peek()) || in.peek() == '#') {
        if (in.take() == '#')
            skipLine(in);
    }
}

std::string word(ByteReader& in) {
    skipSpaceAndComments(in);
    std::string text;
    do {
        text += static_cast<char>(in.take());
    } while (in.peek() != ByteReader::end && !isSpace(in.peek()) && in.peek() != '#' && text.size() < 64);
    return text;
}

std::int64_t number(ByteReader& in) {
    const std::string text = word(in);
    if (text.size() > 18 || text.find_first_not_of("0123456789") != std::string::npos)
        throw damaged(pnmFormat, "not a number");
    return std::stoll(text);
}

// One image's header. kind is the character after the P.
struct Header {
    char kind = '5';
    Size size;
    int channels = 1;
    int maxValue = 1;
    bool hasColor = false;
    bool hasAlpha = false;
    bool bigEndian = true;
    double scale = 1; // Of floats.
    std::uint64_t dataOffset = 0;

    bool isText() const { return kind <= '3'; }
    bool isBitmap() const { return kind == '1' || kind == '4'; }
    bool isFloat() const { return kind == 'f' || kind == 'F'; }
    SampleType type() const {
        return isFloat() ? SampleType::Float32 : maxValue > 255 ? SampleType::UInt16 : SampleType::UInt8;
    }
    std::size_t rowSamples() const { return std::size_t{1} * size.width * channels; }
    std::size_t rowBytes() const { return isBitmap() ? (size.width + 7) / 8 : rowSamples() * sampleBytes(type()); }
    std::uint64_t dataEnd() const { return dataOffset + rowBytes() * size.height; }

    PlaneSet makePlanes(Size planeSize) const {
        return {planeSize, type(), channels, isFloat() ? 0 : static_cast<int>(std::bit_width(0U + maxValue))};
    }
    Frame frameOf(const PlaneSet& planes) const {
        Frame frame = planes.frame(hasColor ? ColorModel::Rgb : ColorModel::Gray,
                                   hasAlpha ? std::optional(channels - 1) : std::nullopt);
        frame.minIsWhite = isBitmap();
        if (!std::has_single_bit(1U + maxValue))
            frame.saturation = maxValue;
        return frame;
    }
};

int upTo65535(std::int64_t value) {
    if (value < 1 || value > 65535)
        throw damaged(pnmFormat, std::to_string(value) + " is outside 1..65535");
    return static_cast<int>(value);
}

void readPamFields(ByteReader& in, Header& header) {
    std::int64_t width = 0;
    std::int64_t height = 0;
    std::string tuples;
    for (std::string key = word(in); key != "ENDHDR"; key = word(in)) {
        if (key == "WIDTH") {
            width = number(in);
        } else if (key == "HEIGHT") {
            height = number(in);
        } else if (key == "DEPTH") {
            header.channels = upTo65535(number(in));
        } else if (key == "MAXVAL") {
            header.maxValue = upTo65535(number(in));
        } else if (key == "TUPLTYPE") {
            tuples = word(in);
            skipLine(in);
        } else {
            throw damaged(pnmFormat, "unknown header line");
        }
    }
    header.size = checkedSize(width, height, pnmFormat);
    header.hasColor = tuples.starts_with("RGB") && header.channels >= 3;
    header.hasAlpha = tuples.ends_with("_ALPHA") && header.channels > (header.hasColor ? 3 : 1);
}

Header readHeader(SourceFile& file, ByteReader& in) {
    Header header;
    in.take();
    header.kind = static_cast<char>(in.take());
    if (std::string_view("1234567fF").find(header.kind) == std::string_view::npos)
        throw damaged(pnmFormat);
    const bool fromWindows = in.peek() == '\r';
    if (header.kind == '7') {
        readPamFields(in, header);
    } else {
        const std::int64_t width = number(in);
        header.size = checkedSize(width, number(in), pnmFormat);
        header.hasColor = header.kind == '3' || header.kind == '6' || header.kind == 'F';
        header.channels = header.hasColor ? 3 : 1;
        if (header.isFloat()) {
            const std::string scale = word(in);
            header.bigEndian = !scale.starts_with('-');
            header.scale = std::abs(QByteArray::fromStdString(scale).toDouble());
        } else if (!header.isBitmap()) {
            header.maxValue = upTo65535(number(in));
        }
    }
    if (in.peek() == '#')
        skipLine(in);
    const bool mayBeCrLf = in.take() == '\r' && in.peek() == '\n';
    header.dataOffset = in.position();
    // One byte ends the header. A Windows line ending shows in the first line or in the file's length.
    if (mayBeCrLf && (fromWindows || header.dataEnd() + 1 == file.size()))
        ++header.dataOffset;
    requireMemory(planeBytes(header.size, header.type(), header.channels));
    return header;
}

template <typename Sample>
void readTextRow(ByteReader& in, const Header& header, std::vector<Sample>& row) {
    for (Sample& sample : row) {
        skipSpaceAndComments(in);
        // A bitmap needs no space between its digits.
        const std::int64_t value = header.isBitmap() ? in.take() - '0' : number(in);
        if (value < 0 || value > header.maxValue)
            throw damaged(pnmFormat, "sample above maxval");
        sample = static_cast<Sample>(value);
    }
}

template <typename Sample>
void readBinaryRow(SourceFile& file, const Header& header, int y, std::vector<Sample>& row) {
    const std::uint64_t offset = header.dataOffset + y * header.rowBytes();
    if (header.isBitmap()) {
        std::vector<std::uint8_t> packed(header.rowBytes());
        file.readExactly(offset, packed.data(), packed.size(), pnmFormat);
        unpackBits(packed.data(), 1, row.size(), row.data());
        return;
    }
    file.readExactly(offset, row.data(), header.rowBytes(), pnmFormat);
    if (header.bigEndian)
        qFromBigEndian<Sample>(row.data(), row.size(), row.data());
    else
        qFromLittleEndian<Sample>(row.data(), row.size(), row.data());
    if (!header.isFloat() && *std::max_element(row.begin(), row.end()) > static_cast<Sample>(header.maxValue))
        throw damaged(pnmFormat, "sample above maxval");
}

// Sample is the unsigned integer as wide as the planes' type.
template <typename Sample>
void readRows(SourceFile& file, const Header& header, PlaneSet& planes, const Progress& progress) {
    ByteReader text(file, header.dataOffset, pnmFormat);
    std::vector<Sample> row(header.rowSamples());
    for (int y = 0; y < header.size.height; ++y) {
        reportRow(progress, y, header.size.height);
        if (header.isText())
            readTextRow(text, header, row);
        else
            readBinaryRow(file, header, y, row);
        planes.writePixels(0, header.isFloat() ? header.size.height - 1 - y : y, header.size.width, row.data());
    }
    if (!header.isText())
        return;
    skipSpaceAndComments(text);
    if (text.peek() >= '0' && text.peek() <= '9')
        throw damaged(pnmFormat, "more samples than the header declares");
}

class PnmDecoder : public Decoder {
public:
    explicit PnmDecoder(SourceFile& file) : m_file(file) {
        // Binary images may follow one another.
        for (std::uint64_t offset = 0;; offset = m_images.back().dataEnd()) {
            ByteReader in(file, offset, pnmFormat);
            while (isSpace(in.peek()))
                in.take();
            if (in.peek() != 'P')
                break;
            m_images.push_back(readHeader(file, in));
            if (m_images.back().isText())
                break;
            if (m_images.back().dataEnd() > file.size())
                throw damaged(pnmFormat);
        }
    }

    const char* formatName() const override { return pnmFormat; }
    std::vector<StackAxis> axes() const override {
        return {{StackAxis::Kind::Frame, static_cast<int>(m_images.size())}};
    }

    Frame readFrame(int index, const Progress& progress) override {
        const Header& header = m_images[index];
        PlaneSet planes = header.makePlanes(header.size);
        if (header.isFloat())
            readRows<std::uint32_t>(m_file, header, planes, progress);
        else if (header.type() == SampleType::UInt16)
            readRows<std::uint16_t>(m_file, header, planes, progress);
        else
            readRows<std::uint8_t>(m_file, header, planes, progress);
        return header.frameOf(planes);
    }

    Description describe() override {
        const Header& header = m_images.front();
        return descriptionOf(
            header.frameOf(header.makePlanes(onePixel)), header.size,
            {{"Magic", {'P', header.kind}},
             {header.isFloat() ? "Scale" : "Maxval", shortestText(header.isFloat() ? header.scale : header.maxValue)}});
    }

    std::optional<Calibration> calibration(int frame) override {
        const double scale = m_images[frame].scale;
        if (scale == 1 || !std::isnormal(scale))
            return {};
        return Calibration{"scale " + shortestText(scale), {[scale](double stored) { return scale * stored; }}};
    }

private:
    SourceFile& m_file;
    std::vector<Header> m_images;
};

} // namespace

std::unique_ptr<Decoder> openPnm(SourceFile& file, const ReadOptions&) {
    return std::make_unique<PnmDecoder>(file);
}

} // namespace pixtally
