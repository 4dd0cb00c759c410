#include "core/io/decode/Exif.h"
#include "core/io/decode/Formats.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/Metadata.h"
#include "core/io/decode/SignificantBits.h"
#include "core/io/decode/tiff/TiffCalibration.h"
#include "core/io/decode/tiff/TiffChannels.h"
#include "core/io/decode/tiff/TiffInstrument.h"
#include "core/io/decode/tiff/TiffLayout.h"
#include "core/io/decode/tiff/TiffPixels.h"
#include "core/io/decode/tiff/TiffPyramids.h"
#include "core/io/decode/tiff/TiffRows.h"
#include "core/io/decode/tiff/TiffStreams.h"
#include "core/io/decode/tiff/TiffTags.h"

#include <QScopeGuard>

#include <cmath>

namespace pixtally {
namespace {

// The pages that are the channels of one frame.
struct FramePages {
    const TiffSeries& series;
    std::span<const int> pages;
};

enum class Wanted : std::uint8_t { Pixels, HeaderOnly };

Error cameraRawNotRead(const Error& cause) {
    return Error(ErrorCode::FormatNotRead, {"camera raw"}, cause.detail());
}

class TiffDecoder : public Decoder {
public:
    TiffDecoder(SourceFile& file, const ReadOptions& options);

    const char* formatName() const override { return m_layout.format; }
    std::vector<StackAxis> axes() const override { return m_layout.stack.axes; }
    Frame readFrame(int index, const Progress& progress) override;
    Description describe() override;
    std::optional<Calibration> calibration(int frame) override;
    FormerFrame formerFrame(int index) override;

private:
    FramePages pagesOf(int frame) const;
    TiffPage selectPage(int index);
    Frame readSamples(TiffPage page, const TiffEntries& entries, Wanted wanted, const Progress& progress);
    Frame readPage(const TiffSeries& series, int index, Wanted wanted, const Progress& progress);
    void readValidity(int index, Frame& frame, Wanted wanted, const Progress& progress);
    Frame assemble(int index, Wanted wanted, const Progress& progress);

    SourceFile& m_file;
    bool m_keepsPaletteIndices;
    std::unique_ptr<TiffHandle> m_tiff; // Dropped after a failure, which leaves libtiff in no known state.
    TiffLayout m_layout;
    // From the first directory, for the pages that do not repeat it.
    TiffInstrument m_instrument;
    bool m_isStreamChecked = false; // Once is enough, as one program wrote all pages.
    // That of the first page of the frame that was read last.
    std::optional<Calibration> m_calibration;
    std::optional<int> m_calibratedPage;
};

TiffDecoder::TiffDecoder(SourceFile& file, const ReadOptions& options)
    : m_file(file), m_keepsPaletteIndices(options.paletteIndices), m_tiff(std::make_unique<TiffHandle>(file)),
      m_instrument(readInstrument(TiffEntries(file))) {
    const Size size = checkedSize(m_tiff->tag<std::uint32_t>(TIFFTAG_IMAGEWIDTH),
                                  m_tiff->tag<std::uint32_t>(TIFFTAG_IMAGELENGTH), tiffFormat);
    const int samples = std::max<int>(1, m_tiff->tag<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL));
    const int bytes = (m_tiff->tag<std::uint16_t>(TIFFTAG_BITSPERSAMPLE) + 7) / 8;
    try {
        m_layout = readTiffLayout(*m_tiff);
    } catch (const Error&) {
        // An absurd size says more than the damage that follows from it.
        requireMemory(planeBytes(size, SampleType::UInt8, 1.0 * samples * bytes));
        throw;
    }
}

FramePages TiffDecoder::pagesOf(int frame) const {
    auto series = m_layout.stack.series.begin();
    for (; frame >= series->frameCount(); ++series)
        frame -= series->frameCount();
    return {*series, std::span(series->pages).subspan(frame * series->pagesPerFrame, series->pagesPerFrame)};
}

TiffPage TiffDecoder::selectPage(int index) {
    if (!m_tiff)
        m_tiff = std::make_unique<TiffHandle>(m_file);
    auto dropHandle = qScopeGuard([this] { m_tiff.reset(); });
    m_tiff->select(m_layout.directoryOf(index).offset);
    TiffPage page = preparePage(*m_tiff);
    dropHandle.dismiss();
    page.dataShift = m_layout.rawPageBytes * index;
    if (page.palette && m_keepsPaletteIndices)
        page.palette->keepIndices();
    else if (m_layout.palettesAreForDisplay)
        page.palette.reset();
    return page;
}

// For the header only, the planes have a single pixel, unless only the samples can tell their type.
Frame TiffDecoder::readSamples(TiffPage page, const TiffEntries& entries, Wanted wanted, const Progress& progress) {
    if (wanted == Wanted::HeaderOnly && !page.wideIntegers && !(page.palette && page.palette->hasAnnotations()))
        return describeChannels(*m_tiff, entries, page, makeTiffPlanes(page, onePixel));
    for (;; page.type = SampleType::Float64) {
        const std::optional<double> nodata = tiffNodata(entries, page.type);
        try {
            const PlaneSet planes = readTiffPixels(*m_tiff, page, nodata.value_or(0), progress);
            if (!m_isStreamChecked)
                checkFirstStream(*m_tiff, page);
            m_isStreamChecked = true;
            Frame frame = describeChannels(*m_tiff, entries, page, planes);
            // A palette's nodata is an index, which no channel holds once it is expanded.
            if ((!page.palette || frame.channels.size() == 1) && nodata && std::isfinite(*nodata))
                frame.nodata = nodata;
            return frame;
        } catch (const SampleTooWide&) {
            if (page.type == SampleType::Float64)
                throw unsupported(tiffFormat, "integers beyond 2^53");
        }
    }
}

Frame TiffDecoder::readPage(const TiffSeries& series, int index, Wanted wanted, const Progress& progress) {
    TiffPage page = selectPage(index);
    const TiffEntries entries(m_file, page.directory);
    const TiffInstrument own =
        page.directory == m_layout.directories.front().offset ? m_instrument : readInstrument(entries);
    const TiffInstrument& instrument = own.scale || own.significantBits > 0 ? own : m_instrument;
    page.declaredBits = series.significantBits > 0       ? series.significantBits
                        : instrument.significantBits > 0 ? instrument.significantBits
                                                         : bitsOfTopValue(entries);

    Frame frame = readSamples(page, entries, wanted, progress);
    frame.orientation = orientationFromTag(m_tiff->tag<std::uint16_t>(TIFFTAG_ORIENTATION));
    readMosaicPattern(entries, frame);
    noteDataBar(instrument, page.size.height, frame.notices);
    if (!m_calibratedPage) {
        m_calibration = tiffCalibration(entries, m_layout.imageJ, page, frame.notices);
        m_calibratedPage = index;
    }

    std::optional<TiffScale> scale = series.scale ? series.scale : geoTiffScale(entries);
    if (!scale)
        scale = instrument.scale;
    if (!scale)
        scale = resolutionScale(entries);
    frame.pixelSize = scale->pixelSize;
    for (const Notice& notice : scale->notices)
        addNotice(frame.notices, notice);
    return frame;
}

void TiffDecoder::readValidity(int index, Frame& frame, Wanted wanted, const Progress& progress) {
    const TiffDirectory& picture = m_layout.directoryOf(index);
    if (!picture.mask || m_layout.rawPageBytes > 0)
        return;
    const TiffPage mask = selectPage(*picture.mask);
    if (mask.size != picture.size || mask.samplesPerPixel != 1 || mask.type != SampleType::UInt8 || mask.palette) {
        addNotice(frame.notices,
                  {.cause = "validity-mask",
                   .text = QT_TRANSLATE_NOOP("Notice", "The mask of valid pixels is not a single plane of the image's "
                                                       "size, so it is not applied.")});
    } else if (wanted == Wanted::Pixels) {
        frame.validity = readTiffPixels(*m_tiff, mask, 0, progress).frame().channels.front().plane;
    }
}

Frame TiffDecoder::assemble(int index, Wanted wanted, const Progress& progress) {
    const auto [series, pages] = pagesOf(index);
    const TiffPage first = selectPage(pages.front());
    const auto count = static_cast<double>(pages.size());
    if (wanted == Wanted::Pixels && count > 1)
        requireMemory(planeBytes(first.size, first.type, count * first.samplesPerPixel));

    auto dropHandle = qScopeGuard([this] { m_tiff.reset(); });
    m_calibratedPage.reset();
    std::vector<Frame> parts;
    double reported = 0;
    const Progress progressOfPart = [&](double fraction) {
        reported = std::clamp((static_cast<double>(parts.size()) + fraction) / count, reported, 1.0);
        return !progress || progress(reported);
    };
    parts.reserve(pages.size());
    for (const int page : pages)
        parts.push_back(readPage(series, page, wanted, progressOfPart));
    Frame frame = joinPages(parts, series.pageNames);
    readValidity(pages.front(), frame, wanted, progressOfPart);
    dropHandle.dismiss();

    if (!first.palette && !first.wideIntegers)
        checkSignificantBits(frame, first.bits);
    if (!m_layout.stack.formerFrames.empty() && m_layout.stack.formerFrames.front().channel)
        frame.channels.front().formerNames = {"Y"};
    for (const Notice& notice : m_layout.stack.notices)
        addNotice(frame.notices, notice);
    return frame;
}

Frame TiffDecoder::readFrame(int index, const Progress& progress) {
    try {
        return assemble(index, Wanted::Pixels, progress);
    } catch (const Error& error) {
        if (error.code() == ErrorCode::UnsupportedVariant && isCameraRaw(m_file))
            throw cameraRawNotRead(error);
        throw;
    }
}

Description TiffDecoder::describe() {
    Description description = descriptionOf(assemble(0, Wanted::HeaderOnly, {}));
    const int page = pagesOf(0).pages.front();
    description.size = selectPage(page).size;
    auto dropHandle = qScopeGuard([this] { m_tiff.reset(); });
    description.metadata = tiffMetadata(*m_tiff, TiffEntries(m_file, m_tiff->directory()));
    description.levels = countLevels(*m_tiff, m_layout.directories, page);
    dropHandle.dismiss();
    return description;
}

std::optional<Calibration> TiffDecoder::calibration(int frame) {
    if (m_calibratedPage != pagesOf(frame).pages.front())
        assemble(frame, Wanted::HeaderOnly, {});
    return m_calibration;
}

FormerFrame TiffDecoder::formerFrame(int index) {
    const std::vector<FormerFrame>& known = m_layout.stack.formerFrames;
    FormerFrame former = index < std::ssize(known) ? known[index] : FormerFrame{.frame = index};
    if (const std::optional<Calibration> applied = calibration(0); applied && applied->isSignOffset)
        former.valueOffset = -signOffset;
    return former;
}

} // namespace

std::unique_ptr<Decoder> openTiff(SourceFile& file, const ReadOptions& options) {
    try {
        return std::make_unique<TiffDecoder>(file, options);
    } catch (const Error& error) {
        // libtiff refuses a directory that is no image for its lack of a size.
        const bool lacksSize = error.detail().find("missing required") != std::string::npos ||
                               error.detail().find("zero") != std::string::npos;
        if ((lacksSize || error.code() == ErrorCode::UnsupportedVariant) && isCameraRaw(file))
            throw cameraRawNotRead(error);
        throw;
    }
}

} // namespace pixtally
