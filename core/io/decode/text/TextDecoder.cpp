#include "core/io/decode/Formats.h"
#include "core/io/decode/PlaneSet.h"
#include "core/io/decode/Signatures.h"
#include "core/io/decode/text/GridRows.h"
#include "core/io/decode/text/RgbList.h"
#include "core/io/decode/text/TextGrid.h"

namespace pixtally {
namespace {

// Only reading a list to its end shows that it is one, so its frame exists from the start.
class RgbListDecoder : public Decoder {
public:
    explicit RgbListDecoder(Frame frame) : m_frame(std::move(frame)) {}

    const char* formatName() const override { return "RGB list"; }
    Frame readFrame(int, const Progress&) override { return m_frame; }

private:
    Frame m_frame;
};

class GridDecoder : public Decoder {
public:
    // Finding the first row refuses a foreign file at once.
    explicit GridDecoder(SourceFile& file) : m_file(file) {
        GridRows rows(file);
        rows.next();
        m_header = rows.header();
    }

    const char* formatName() const override { return "Text grid"; }
    Frame readFrame(int, const Progress& progress) override { return readTextGrid(m_file, progress); }
    Metadata metadataOf(int) override { return m_header.metadata(); }
    std::optional<Calibration> calibration(int) override { return m_header.calibration(); }

    Description describe() override {
        const GridShape shape = textGridShape(m_file, {});
        Frame standIn = PlaneSet(onePixel, shape.type, 1).frame();
        standIn.notices = shape.notices;
        m_header.annotate(standIn);
        return descriptionOf(standIn, shape.size, m_header.metadata());
    }

private:
    SourceFile& m_file;
    GridHeader m_header;
};

} // namespace

std::unique_ptr<Decoder> openText(SourceFile& file, const ReadOptions& options) {
    if (options.inputFormat != InputFormat::Grid && !isMapGrid(file.bytes(0, signatureBytes).toStdString())) {
        if (std::optional<Frame> list = readRgbList(file, options.inputFormat == InputFormat::Automatic))
            return std::make_unique<RgbListDecoder>(std::move(*list));
    }
    return std::make_unique<GridDecoder>(file);
}

} // namespace pixtally
