#include "core/io/decode/Formats.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/Metadata.h"
#include "core/io/decode/PlaneSet.h"
#include "core/io/decode/Values.h"

#include <IexBaseExc.h>
#include <ImfChannelList.h>
#include <ImfDoubleAttribute.h>
#include <ImfFloatAttribute.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfIO.h>
#include <ImfInputPart.h>
#include <ImfIntAttribute.h>
#include <ImfMultiPartInputFile.h>
#include <ImfPartType.h>
#include <ImfStringAttribute.h>
#include <ImfXdr.h>

namespace pixtally {
namespace {

constexpr const char* exrFormat = "OpenEXR";

class ExrStream : public Imf::IStream {
public:
    explicit ExrStream(SourceFile& file) : Imf::IStream(exrFormat), m_file(file) {}

    bool read(char* target, int count) override {
        if (count < 0 || m_file.read(m_position, target, count) != static_cast<std::size_t>(count))
            throw Iex::InputExc("Unexpected end of file.");
        m_position += count;
        return m_position < m_file.size();
    }
    std::uint64_t tellg() override { return m_position; }
    void seekg(std::uint64_t position) override { m_position = position; }

private:
    SourceFile& m_file;
    std::uint64_t m_position = 0;
};

template <typename Work>
auto translatingErrors(const Work& work) {
    try {
        return work();
    } catch (const Iex::BaseExc& failure) {
        throw damaged(exrFormat, failure.what());
    } catch (const std::logic_error& failure) {
        throw damaged(exrFormat, failure.what());
    } catch (const std::runtime_error& failure) {
        throw damaged(exrFormat, failure.what());
    }
}

Size sizeOf(const Imf::Header& header) {
    const Imath::Box2i& window = header.dataWindow();
    return checkedSize(std::int64_t{window.max.x} - window.min.x + 1, std::int64_t{window.max.y} - window.min.y + 1,
                       exrFormat);
}

struct ExrChannel {
    std::string name;
    Imf::PixelType type;
};

// The file sorts them by name. Colours and alpha come first here.
std::vector<ExrChannel> channelsOf(const Imf::Header& header) {
    std::vector<ExrChannel> channels;
    for (auto entry = header.channels().begin(); entry != header.channels().end(); ++entry) {
        if (entry.channel().xSampling != 1 || entry.channel().ySampling != 1)
            throw unsupported(exrFormat, "subsampled channels");
        channels.push_back({entry.name(), entry.channel().type});
    }
    if (channels.empty())
        throw Error(ErrorCode::NoImageInFile, {exrFormat});
    const auto rank = [](const ExrChannel& channel) {
        return channel.name.size() == 1 ? std::string_view("RGBYA").find(channel.name[0]) : std::string_view::npos;
    };
    std::sort(channels.begin(), channels.end(), [&](const ExrChannel& a, const ExrChannel& b) {
        return rank(a) != rank(b) ? rank(a) < rank(b) : a.name < b.name;
    });
    return channels;
}

// The narrowest type that holds every channel exactly.
SampleType commonType(const std::vector<ExrChannel>& channels) {
    const auto has = [&](Imf::PixelType type) {
        return std::any_of(channels.begin(), channels.end(), [&](const ExrChannel& c) { return c.type == type; });
    };
    if (has(Imf::UINT))
        return has(Imf::HALF) || has(Imf::FLOAT) ? SampleType::Float64 : SampleType::UInt32;
    return has(Imf::FLOAT) ? SampleType::Float32 : SampleType::Float16;
}

void storeRow(Plane& plane, int y, const std::uint32_t* row, Imf::PixelType type) {
    if (plane.type() != SampleType::Float64) {
        plane.writeRow(0, y, plane.size().width, row);
        return;
    }
    std::vector<double> values(row, row + plane.size().width);
    for (std::size_t x = 0; type != Imf::UINT && x < values.size(); ++x)
        values[x] = std::bit_cast<float>(row[x]);
    writeValues(plane, y, values);
}

Frame frameOfExr(const PlaneSet& planes, const std::vector<ExrChannel>& channels) {
    std::vector<std::string> names;
    std::optional<int> alpha;
    for (const ExrChannel& channel : channels) {
        if (channel.name == "A" && !names.empty())
            alpha = static_cast<int>(names.size());
        names.push_back(QString::fromStdString(channel.name).toStdString());
    }
    Frame frame = planes.frame(
        names.size() >= 3 && names[2] == "B" && names[1] == "G" ? ColorModel::Rgb : ColorModel::Gray, alpha);
    nameChannels(frame, names);
    return frame;
}

// Those that are a plain text or number.
Metadata attributesOf(const Imf::Header& header) {
    Metadata metadata;
    for (auto entry = header.begin(); entry != header.end(); ++entry) {
        const Imf::Attribute* attribute = &entry.attribute();
        std::string value;
        if (const auto* text = dynamic_cast<const Imf::StringAttribute*>(attribute))
            value = QString::fromStdString(text->value()).toStdString();
        else if (const auto* whole = dynamic_cast<const Imf::IntAttribute*>(attribute))
            value = std::to_string(whole->value());
        else if (const auto* single = dynamic_cast<const Imf::FloatAttribute*>(attribute))
            value = QByteArray::number(single->value(), 'g', 7).toStdString();
        else if (const auto* wide = dynamic_cast<const Imf::DoubleAttribute*>(attribute))
            value = shortestText(wide->value());
        else
            continue;
        metadata.emplace_back(QString::fromUtf8(entry.name()).toStdString(), value);
    }
    metadata.emplace_back("compression", std::to_string(header.compression()));
    return metadata;
}

// Each part is a frame.
class ExrDecoder : public Decoder {
public:
    explicit ExrDecoder(SourceFile& file) : m_stream(file) {
        // The library sizes its tables by the header as it opens the file.
        int version = 0;
        m_stream.seekg(4);
        Imf::Xdr::read<Imf::StreamIO>(m_stream, version);
        Imf::Header first;
        first.readFrom(m_stream, version);
        if (first.compression() >= Imf::NUM_COMPRESSION_METHODS)
            throw unsupported(exrFormat, "a newer compression");
        requireMemory(planeBytes(sizeOf(first), SampleType::Float16, static_cast<double>(channelsOf(first).size())));

        m_stream.seekg(0);
        m_parts = std::make_unique<Imf::MultiPartInputFile>(m_stream, 0, false);
        for (int part = 0; part < m_parts->parts(); ++part) {
            if (!m_parts->partComplete(part))
                throw damaged(exrFormat);
        }
    }

    const char* formatName() const override { return exrFormat; }
    std::vector<StackAxis> axes() const override { return {{StackAxis::Kind::Frame, m_parts->parts()}}; }
    Frame readFrame(int index, const Progress& progress) override {
        return translatingErrors([&] { return readPart(index, progress); });
    }
    Metadata metadataOf(int frame) override { return attributesOf(m_parts->header(frame)); }
    Description describe() override {
        const Imf::Header& header = m_parts->header(0);
        const std::vector<ExrChannel> channels = channelsOf(header);
        const PlaneSet standIn(onePixel, commonType(channels), static_cast<int>(channels.size()));
        return descriptionOf(frameOfExr(standIn, channels), sizeOf(header), attributesOf(header));
    }

private:
    Frame readPart(int index, const Progress& progress);

    ExrStream m_stream;
    std::unique_ptr<Imf::MultiPartInputFile> m_parts;
};

Frame ExrDecoder::readPart(int index, const Progress& progress) {
    constexpr int bandRows = 64;
    const Imf::Header& header = m_parts->header(index);
    if (header.hasType() && Imf::isDeepData(header.type()))
        throw unsupported(exrFormat, "deep data");
    const Size size = sizeOf(header);
    const std::vector<ExrChannel> channels = channelsOf(header);
    const SampleType type = commonType(channels);
    // Every sample gets four bytes in the band, though a row of halves fills only its first half.
    const std::size_t channelSamples = std::size_t{1} * size.width * std::min(bandRows, size.height);
    PlaneSet planes(size, type, static_cast<int>(channels.size()), 0,
                    4.0 * static_cast<double>(channelSamples * channels.size()));
    std::vector<std::uint32_t> band(channelSamples * channels.size());

    Imf::InputPart part(*m_parts, index);
    for (int top = 0; top < size.height; top += bandRows) {
        reportProgress(progress, static_cast<double>(top) / size.height);
        const int rows = std::min(bandRows, size.height - top);
        const Imath::V2i origin = header.dataWindow().min + Imath::V2i(0, top);
        const Imath::Box2i window(origin, origin + Imath::V2i(size.width - 1, rows - 1));
        Imf::FrameBuffer targets;
        for (std::size_t c = 0; c < channels.size(); ++c) {
            const bool widened = channels[c].type == Imf::HALF && type != SampleType::Float16;
            targets.insert(channels[c].name,
                           Imf::Slice::Make(widened ? Imf::FLOAT : channels[c].type, &band[c * channelSamples], window,
                                            0, std::size_t{4} * size.width));
        }
        part.setFrameBuffer(targets);
        part.readPixels(window.min.y, window.max.y);
        for (int c = 0; c < planes.count(); ++c) {
            for (int y = 0; y < rows; ++y)
                storeRow(planes[c], top + y, &band[c * channelSamples + y * size.width], channels[c].type);
        }
    }
    Frame frame = frameOfExr(planes, channels);
    frame.isLossy = header.compression() >= Imf::PXR24_COMPRESSION;
    return frame;
}

} // namespace

std::unique_ptr<Decoder> openExr(SourceFile& file, const ReadOptions&) {
    return translatingErrors([&] { return std::make_unique<ExrDecoder>(file); });
}

} // namespace pixtally
