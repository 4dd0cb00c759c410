#include "core/io/decode/Exif.h"
#include "core/io/decode/Formats.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/Metadata.h"
#include "core/io/decode/SignificantBits.h"
#include "core/io/decode/tiff/TiffCalibration.h"
#include "core/io/decode/tiff/TiffChannels.h"
#include "core/io/decode/tiff/TiffCoordinates.h"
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

struct Wanted {
    bool pixels = true; // Else the planes have a single pixel, unless only the samples can tell their type.
    int level = 0;
    int pagesOfFrame = 1;
    bool onDemand = false;

    TiffReading reading(std::optional<double> fill) const {
        return {level > 0 || onDemand ? Residence::OnDemand : Residence::InMemoryIfItFits, pagesOfFrame, fill};
    }
};

constexpr Wanted headerOnly{.pixels = false};

Notice sparseNotice() {
    return {.cause = "sparse-blocks",
            .text =
                QT_TRANSLATE_NOOP("Notice", "The file leaves out some of its tiles or strips, and declares no value "
                                            "for them. They are measured as 0, as GDAL reads such files."),
            .options = {"--nodata"}};
}

class TiffDecoder : public Decoder {
public:
    TiffDecoder(SourceFile& file, const ReadOptions& options);

    const char* formatName() const override { return m_layout.format; }
    std::vector<StackAxis> axes() const override { return m_layout.stack.axes; }
    Frame readFrame(int index, const Progress& progress) override { return readLevel(index, 0, progress); }
    int levelCount(int frame) override;
    Frame readLevel(int index, int level, const Progress& progress) override;
    std::vector<std::string> imageNames() const override { return m_imageNames; }
    std::vector<FramePart> parts() const override { return m_layout.stack.parts(); }
    Description describe() override;
    Metadata metadataOf(int frame) override;
    FrameCoordinates coordinatesOf(int frame) override;
    std::optional<Calibration> calibration(int frame) override;
    FormerFrame formerFrame(int index) override;

private:
    FramePages pagesOf(int frame) const { return m_layout.stack.pagesOf(frame); }
    TiffHandle& handle();
    TiffDirectories levelsOfPage(int index);
    TiffPage selectDirectory(std::uint64_t offset);
    TiffPage selectPage(int index, int level = 0);
    Metadata tagsOfFrame(int frame);
    Frame readSamples(TiffPage page, const TiffEntries& entries, Wanted wanted, const Progress& progress);
    Frame readPage(const TiffSeries& series, int index, Wanted wanted, const Progress& progress);
    void readValidity(int index, Frame& frame, Wanted wanted, const Progress& progress);
    Frame assemble(int index, Wanted wanted, const Progress& progress);

    SourceFile& m_file;
    bool m_keepsPaletteIndices;
    bool m_prefersOnDemand;
    int m_pagesOfSetFrame;
    std::vector<std::string> m_imageNames;
    std::unique_ptr<TiffHandle> m_tiff; // Dropped after a failure, which leaves libtiff in no known state.
    TiffLayout m_layout;
    // From the first directory, for the pages that do not repeat it.
    TiffInstrument m_instrument;
    std::optional<Metadata> m_firstTags;
    bool m_isStreamChecked = false; // Once is enough, as one program wrote all pages.
    // That of the first page of the frame that was read last.
    std::optional<Calibration> m_calibration;
    std::optional<int> m_calibratedPage;
};

TiffDecoder::TiffDecoder(SourceFile& file, const ReadOptions& options)
    : m_file(file), m_keepsPaletteIndices(options.paletteIndices), m_prefersOnDemand(options.prefersOnDemand),
      m_pagesOfSetFrame(options.pagesOfSetFrame), m_tiff(std::make_unique<TiffHandle>(file)),
      m_instrument(readInstrument(TiffEntries(file))) {
    checkedSize(m_tiff->tag<std::uint32_t>(TIFFTAG_IMAGEWIDTH), m_tiff->tag<std::uint32_t>(TIFFTAG_IMAGELENGTH),
                tiffFormat);
    m_layout = m_pagesOfSetFrame > 0 ? layoutOfSetMember(*m_tiff) : readTiffLayout(*m_tiff);
    if (options.bitsOfSet > 0)
        m_layout.stack.series.front().significantBits = options.bitsOfSet;
    m_imageNames = m_layout.stack.choose(options.image);
}

TiffHandle& TiffDecoder::handle() {
    if (!m_tiff)
        m_tiff = std::make_unique<TiffHandle>(m_file);
    return *m_tiff;
}

TiffDirectories TiffDecoder::levelsOfPage(int index) {
    if (m_layout.rawPageBytes > 0)
        return {};
    auto dropHandle = qScopeGuard([this] { m_tiff.reset(); });
    TiffDirectories levels = levelsOf(handle(), m_layout.directories, index);
    dropHandle.dismiss();
    return levels;
}

int TiffDecoder::levelCount(int frame) {
    std::size_t fewest = std::numeric_limits<std::size_t>::max();
    for (const int page : pagesOf(frame).pages)
        fewest = std::min(fewest, levelsOfPage(page).size());
    return 1 + static_cast<int>(fewest);
}

TiffPage TiffDecoder::selectDirectory(std::uint64_t offset) {
    auto dropHandle = qScopeGuard([this] { m_tiff.reset(); });
    handle().select(offset);
    TiffPage page = preparePage(*m_tiff);
    dropHandle.dismiss();
    return page;
}

TiffPage TiffDecoder::selectPage(int index, int level) {
    TiffPage page =
        selectDirectory(level > 0 ? levelsOfPage(index)[level - 1].offset : m_layout.directoryOf(index).offset);
    page.dataShift = m_layout.rawPageBytes * index;
    if (page.palette && m_keepsPaletteIndices)
        page.palette->keepIndices();
    else if (m_layout.palettesAreForDisplay)
        page.palette.reset();
    return page;
}

Frame TiffDecoder::readSamples(TiffPage page, const TiffEntries& entries, Wanted wanted, const Progress& progress) {
    if (!wanted.pixels && !page.wideIntegers && !(page.palette && page.palette->hasAnnotations()))
        return describeChannels(*m_tiff, entries, page, standInPlanes(page));
    for (;; page.type = SampleType::Float64) {
        const std::optional<double> nodata = tiffNodata(entries, page.type);
        try {
            // Scanners leave out tiles that they have lost, and mean no value by that.
            const std::optional<double> fill = m_layout.isSlide ? std::nullopt : std::optional(nodata.value_or(0));
            const auto [planes, isSparse] = readTiffPixels(*m_tiff, page, wanted.reading(fill), progress);
            if (!m_isStreamChecked)
                checkFirstStream(*m_tiff, page);
            m_isStreamChecked = true;
            Frame frame = describeChannels(*m_tiff, entries, page, planes);
            // A palette's nodata is an index, which no channel holds once it is expanded.
            if ((!page.palette || frame.channels.size() == 1) && nodata && std::isfinite(*nodata))
                frame.nodata = nodata;
            if (isSparse && fill && !nodata)
                addNotice(frame.notices, sparseNotice());
            return frame;
        } catch (const SampleTooWide&) {
            if (page.type == SampleType::Float64)
                throw unsupported(tiffFormat, "integers beyond 2^53");
        }
    }
}

Frame TiffDecoder::readPage(const TiffSeries& series, int index, Wanted wanted, const Progress& progress) {
    const TiffDirectory& full = m_layout.directoryOf(index); // Its tags speak for the smaller levels too.
    TiffPage page = selectPage(index, wanted.level);
    const TiffEntries entries(m_file, full.offset);
    const TiffInstrument own =
        full.offset == m_layout.directories.front().offset ? m_instrument : readInstrument(entries);
    const TiffInstrument& instrument = own.scale || own.significantBits > 0 ? own : m_instrument;
    page.declaredBits = series.significantBits > 0       ? series.significantBits
                        : instrument.significantBits > 0 ? instrument.significantBits
                                                         : bitsOfTopValue(entries);

    Frame frame = readSamples(page, entries, wanted, progress);
    frame.orientation = orientationFromTag(
        static_cast<std::uint16_t>(std::clamp(entries.number(TIFFTAG_ORIENTATION).value_or(1), 0.0, 9.0)));
    if (wanted.level > 0)
        frame.fullSize = full.size;
    else
        readMosaicPattern(entries, frame);
    noteDataBar(instrument, full.size.height, frame.notices);
    if (!m_calibratedPage) {
        m_calibration = tiffCalibration(entries, m_layout.imageJ, page, frame.notices);
        m_calibratedPage = index;
    }
    readValueUnits(entries, m_layout.imageJ, frame);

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
    const Size size = wanted.level > 0 ? frame.size() : picture.size;
    const auto fullMask = m_layout.directories.begin() + *picture.mask;
    const auto ofLevel = std::find_if(fullMask, m_layout.directories.end(),
                                      [&](const TiffDirectory& other) { return other.isMask && other.size == size; });
    const TiffPage mask =
        selectDirectory((wanted.level > 0 && ofLevel != m_layout.directories.end() ? ofLevel : fullMask)->offset);
    if (mask.size != size || mask.samplesPerPixel != 1 || mask.type != SampleType::UInt8 || mask.palette) {
        addNotice(frame.notices,
                  {.cause = "validity-mask",
                   .text = QT_TRANSLATE_NOOP("Notice", "The mask of valid pixels is not a single plane of the image's "
                                                       "size, so it is not applied.")});
    } else if (wanted.pixels) {
        frame.validity = readTiffPixels(*m_tiff, mask, wanted.reading(0), progress).planes.front();
    }
}

Frame TiffDecoder::assemble(int index, Wanted wanted, const Progress& progress) {
    const auto [series, pages] = pagesOf(index);
    const TiffPage first = selectPage(pages.front());
    const auto count = static_cast<double>(pages.size());
    wanted.pagesOfFrame = std::max(static_cast<int>(pages.size()), m_pagesOfSetFrame);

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
    colorChannels(frame, series.pageColors);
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

Frame TiffDecoder::readLevel(int index, int level, const Progress& progress) {
    try {
        return assemble(index, {.level = level, .onDemand = m_prefersOnDemand}, progress);
    } catch (const Error& error) {
        if (error.code() == ErrorCode::UnsupportedVariant && isCameraRaw(m_file))
            throw unknownCameraRaw();
        throw;
    }
}

Description TiffDecoder::describe() {
    Description description = descriptionOf(assemble(0, headerOnly, {}));
    description.size = selectPage(pagesOf(0).pages.front()).size;
    description.metadata = metadataOf(0);
    return description;
}

Metadata TiffDecoder::tagsOfFrame(int frame) {
    selectPage(pagesOf(frame).pages.front());
    auto dropHandle = qScopeGuard([this] { m_tiff.reset(); });
    Metadata tags = tiffMetadata(*m_tiff, TiffEntries(m_file, m_tiff->directory()));
    dropHandle.dismiss();
    return tags;
}

// The first frame speaks for the whole file, in what a later one does not say.
Metadata TiffDecoder::metadataOf(int frame) {
    if (!m_firstTags)
        m_firstTags = tagsOfFrame(0);
    return frame == 0 ? *m_firstTags : withInherited(tagsOfFrame(frame), *m_firstTags);
}

FrameCoordinates TiffDecoder::coordinatesOf(int frame) {
    FrameCoordinates coordinates = m_layout.stack.coordinatesOf(frame);
    const auto [series, pages] = pagesOf(frame);
    if (m_layout.rawPageBytes > 0)
        return coordinates;
    const FrameCoordinates own =
        pageCoordinates(TiffEntries(m_file, m_layout.directoryOf(pages.front()).offset), TiffEntries(m_file));
    if (own.time && !series.coordinates.times.isListed())
        coordinates.time = own.time;
    if (!coordinates.position) {
        coordinates.position = own.position;
        coordinates.positionUnit = own.positionUnit;
    }
    if (!coordinates.stage)
        coordinates.stage = own.stage;
    return coordinates;
}

std::optional<Calibration> TiffDecoder::calibration(int frame) {
    if (m_calibratedPage != pagesOf(frame).pages.front())
        assemble(frame, headerOnly, {});
    return m_calibration;
}

FormerFrame TiffDecoder::formerFrame(int index) {
    const std::vector<FormerFrame>& known = m_layout.stack.formerFrames;
    FormerFrame former = index < std::ssize(known) ? known[index] : FormerFrame{.frame = index};
    if (const std::vector<int> pictures = picturesAmong(m_layout.directories);
        !former.frame && m_layout.isSlide && index < std::ssize(pictures) && pagesOf(0).pages.size() == 1) {
        const TiffDirectories levels = levelsOfPage(pagesOf(0).pages.front());
        const auto level =
            std::ranges::find(levels, m_layout.directories[pictures[index]].offset, &TiffDirectory::offset);
        if (level != levels.end())
            former = {.frame = 0, .level = static_cast<int>(level - levels.begin()) + 1};
    }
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
            throw unknownCameraRaw();
        throw;
    }
}

} // namespace pixtally
