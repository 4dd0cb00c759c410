#include "core/io/decode/tiff/TiffPyramids.h"

#include "core/io/decode/tiff/TiffChannelPages.h"
#include "core/io/decode/tiff/TiffInstrument.h"

#include <QXmlStreamReader>

#include <map>

namespace pixtally {
namespace {

constexpr int ndpiLensTag = 65421; // The magnification, or a negative number for a picture of the whole slide.

enum class Scanner : std::uint8_t { None, Aperio, Hamamatsu, Philips, Akoya, Ventana };

Scanner scannerOf(const TiffEntries& first) {
    const QByteArray description = first.text(TIFFTAG_IMAGEDESCRIPTION);
    const QByteArray software = first.text(TIFFTAG_SOFTWARE);
    if (description.startsWith("Aperio "))
        return Scanner::Aperio;
    if (first.has(ndpiLensTag))
        return Scanner::Hamamatsu;
    if (software.startsWith("Philips DP"))
        return Scanner::Philips;
    if (software.startsWith("PerkinElmer-QPI"))
        return Scanner::Akoya;
    const bool mayBeVentana = description.startsWith("Label") || description.startsWith("level=");
    return mayBeVentana && first.bytes(TIFFTAG_XMLPACKET).contains("<iScan") ? Scanner::Ventana : Scanner::None;
}

std::string akoyaChannelName(const TiffEntries& entries) {
    // Decoded first, as the text declares that it is UTF-16 although it is not.
    QXmlStreamReader xml(QString::fromUtf8(entries.text(TIFFTAG_IMAGEDESCRIPTION)));
    xml.readNextStartElement();
    while (xml.readNextStartElement()) {
        if (xml.name() == u"Name")
            return xml.readElementText().simplified().toStdString();
        xml.skipCurrentElement();
    }
    return {};
}

bool isLevel(SourceFile& file, Scanner scanner, const TiffDirectory& other, const TiffDirectory& full) {
    switch (scanner) {
    case Scanner::None:
        return other.isReduced && other.isSmallerCopyOf(full);
    case Scanner::Hamamatsu:
        return other.isSmallerCopyOf(full) && TiffEntries(file, other.offset).number(ndpiLensTag) > 0;
    case Scanner::Akoya:
        return other.isSmallerCopyOf(full) &&
               TiffEntries(file, other.offset).text(TIFFTAG_IMAGEDESCRIPTION).contains("ReducedResolution");
    case Scanner::Ventana:
        return TiffEntries(file, other.offset).text(TIFFTAG_IMAGEDESCRIPTION).startsWith("level=");
    case Scanner::Aperio:
    case Scanner::Philips:
        break;
    }
    return other.isTiled && other.size.width < full.size.width;
}

} // namespace

std::optional<TiffStack> slideStack(SourceFile& file, const TiffDirectories& directories) {
    const Scanner scanner = scannerOf(TiffEntries(file));
    const std::vector<int> pictures = picturesAmong(directories);
    if (scanner == Scanner::None || pictures.empty())
        return {};
    // Only Ventana puts the label first.
    const auto area = [&](int page) { return directories[page].size.area(); };
    const TiffDirectory& full =
        directories[scanner == Scanner::Ventana ? std::ranges::max(pictures, {}, area) : pictures.front()];
    std::vector<int> pages = pictures;
    std::erase_if(pages, [&](int page) {
        const TiffDirectory& other = directories[page];
        return other.size != full.size || other.isTiled != full.isTiled ||
               other.samplesPerPixel != full.samplesPerPixel;
    });

    TiffStack stack = stackOfPages(pages);
    if (scanner == Scanner::Akoya && full.samplesPerPixel == 1 && pages.size() > 1) {
        stack.axes.clear();
        stack.series.front().pagesPerFrame = static_cast<int>(pages.size());
        for (const int page : pages)
            stack.series.front().pageNames.push_back(akoyaChannelName(TiffEntries(file, directories[page].offset)));
    }
    rememberFormerFrames(stack, pictures);
    return stack;
}

void noteUnflaggedLevels(const TiffDirectories& directories, const std::vector<int>& pages, Notices& notices) {
    const auto shrinks = [&](std::size_t i) {
        return i < pages.size() && directories[pages[i]].isSmallerCopyOf(directories[pages[i - 1]]);
    };
    for (std::size_t i = 1; i < pages.size(); ++i) {
        if (shrinks(i) && (directories[pages[i]].isTiled || shrinks(i + 1))) {
            addNotice(notices,
                      {.cause = "unflagged-levels",
                       .text = QT_TRANSLATE_NOOP("Notice", "Frame %1 looks like a smaller copy of the one before "
                                                           "it, but the file does not flag it as a level."),
                       .arguments = {std::to_string(i)}});
            return;
        }
    }
}

TiffDirectories levelsOf(TiffHandle& tiff, const TiffDirectories& directories, int page) {
    const TiffEntries first(tiff.file());
    if (first.has(lsmInfoTag)) // Its smaller pages are thumbnails.
        return {};
    const Scanner scanner = scannerOf(first);
    const TiffDirectory& full = directories[page];
    std::map<int, TiffDirectory, std::greater<>> levels; // By width.
    for (const TiffDirectory& below : scanSubdirectories(tiff, full)) {
        if (below.isSmallerCopyOf(full))
            levels.try_emplace(below.size.width, below);
    }

    // In the chain, a run of full pages is followed by as many copies of each size, in the same order.
    const auto isFull = [&](const TiffDirectory& other) {
        return other.isPicture() && other.size == full.size && other.samplesPerPixel == full.samplesPerPixel;
    };
    const auto own = directories.begin() + page;
    const auto runBegin = std::find_if_not(std::make_reverse_iterator(own), directories.rend(), isFull).base();
    const auto runEnd = std::find_if_not(own + 1, directories.end(), isFull);
    std::map<int, TiffDirectories> copies;
    for (auto other = runEnd; other != directories.end() && !isFull(*other); ++other) {
        if (scanner == Scanner::None && other->isPicture())
            break;
        if (isLevel(tiff.file(), scanner, *other, full))
            copies[other->size.width].push_back(*other);
    }
    for (const auto& [width, ofWidth] : copies) {
        if (std::ssize(ofWidth) >= runEnd - runBegin)
            levels.try_emplace(width, ofWidth[own - runBegin]);
    }
    TiffDirectories ordered;
    for (const auto& [width, level] : levels)
        ordered.push_back(level);
    return ordered;
}

} // namespace pixtally
