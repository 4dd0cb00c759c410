#include "core/io/decode/tiff/OmeSet.h"

#include "core/io/decode/FileNames.h"
#include "core/io/decode/Formats.h"
#include "core/io/decode/Metadata.h"
#include "core/io/decode/PlaneSet.h"
#include "core/io/decode/Signatures.h"
#include "core/io/decode/Stack.h"
#include "core/io/decode/Units.h"
#include "core/io/decode/tiff/OmeMetadata.h"
#include "core/io/decode/tiff/TiffChannels.h"

#include <QFileInfo>
#include <QSet>

namespace pixtally {
namespace {

constexpr std::uint64_t mostCompanionBytes = 256 << 20;

struct SetDescription {
    QString path;
    bool isCompanion = false;
    OmeDocument document;

    QString beside(const QString& name) const {
        const QString below = pathBelow(name);
        if (below.isEmpty())
            throw damaged(omeFormat, "the file \"" + name.toStdString() + "\" is outside the folder")
                .inFile(path.toStdString());
        return QFileInfo(path).path() + u'/' + below;
    }
    QString fileOf(const PageRun& run) const {
        const bool isOwn = run.fileName.isEmpty() || (!run.uuid.isEmpty() && run.uuid == document.uuid);
        return isOwn ? path : beside(run.fileName);
    }
};

std::optional<SetDescription> descriptionIn(const QString& path) try {
    if (!isRegularFile(path))
        return {};
    SourceFile file(path);
    const QByteArray head = file.bytes(0, 2048);
    const bool isCompanion = isOmeDescription(head);
    if (isCompanion && file.size() > mostCompanionBytes)
        throw unsupported(omeFormat, "more than 256 MiB of XML");
    const QByteArray text = isCompanion                            ? file.bytes(0, file.size())
                            : hasTiffSignature(head.toStdString()) ? TiffEntries(file).text(TIFFTAG_IMAGEDESCRIPTION)
                                                                   : QByteArray();
    if (!isOmeDescription(text))
        return {};
    return SetDescription{path, isCompanion, readOmeDocument(text)};
} catch (const Error& error) {
    throw error.inFile(path.toStdString());
}

class OmeSetDecoder : public Decoder {
public:
    OmeSetDecoder(SetDescription description, const QStringList& files, const ReadOptions& options, Notices notices);

    const char* formatName() const override { return omeFormat; }
    std::vector<StackAxis> axes() const override { return m_stack.axes; }
    Frame readFrame(int index, const Progress& progress) override { return readLevel(index, 0, progress); }
    int levelCount(int frame) override;
    Frame readLevel(int index, int level, const Progress& progress) override;
    std::vector<std::string> imageNames() const override { return m_imageNames; }
    std::vector<FramePart> parts() const override { return m_stack.parts(); }
    Description describe() override;
    Metadata metadataOf(int frame) override { return m_pages->metadataOf(m_stack.pagesOf(frame).pages.front()); }
    FrameCoordinates coordinatesOf(int frame) override { return m_stack.coordinatesOf(frame); }

private:
    Frame join(const TiffSeries& series, const std::vector<Frame>& pages) const;

    std::unique_ptr<StackDecoder> m_pages; // Those of all files, one after another.
    TiffStack m_stack;
    std::vector<std::string> m_imageNames;
};

OmeSetDecoder::OmeSetDecoder(SetDescription description, const QStringList& files, const ReadOptions& options,
                             Notices notices) {
    std::vector<OmeImage>& images = description.document.images;
    ReadOptions ofPages = options;
    ofPages.stack = files;
    ofPages.image.reset();
    ofPages.level = 0;
    for (const OmeImage& image : images) {
        ofPages.pagesOfSetFrame = std::max(ofPages.pagesOfSetFrame, image.lengths[0]);
        ofPages.bitsOfSet = std::max(ofPages.bitsOfSet, image.significantBits);
    }
    m_pages = std::make_unique<StackDecoder>(ofPages);
    const QHash<QString, StackDecoder::Part> parts = m_pages->partsByPath();
    for (OmeImage& image : images) {
        std::erase_if(image.runs, [&](const PageRun& run) { return !parts.contains(description.fileOf(run)); });
        for (PageRun& run : image.runs) {
            const StackDecoder::Part part = parts[description.fileOf(run)];
            if (run.firstPage < 0 || run.firstPage >= part.frameCount ||
                run.count.value_or(1) > part.frameCount - run.firstPage)
                throw damaged(omeFormat, "fewer pages than its set declares")
                    .inFile(description.fileOf(run).toStdString());
            run.count = run.count.value_or(part.frameCount - run.firstPage);
            run.firstPage += part.firstFrame;
        }
    }
    const int pageCount = frameCountOf(m_pages->axes());
    m_stack =
        omeStack(std::move(description.document), pageCount, static_cast<int>(m_pages->describe().channels.size()));
    if (TiffSeries& series = m_stack.series.front(); series.pages.empty()) {
        if (!notices.empty()) // As loose frames, its channels would be mixed.
            throw Error(ErrorCode::IncompleteSet, notices.front().arguments);
        series.pages = firstPages(pageCount);
        m_stack.axes = m_pages->axes();
    }
    m_stack.notices.insert(m_stack.notices.end(), notices.begin(), notices.end());
    m_imageNames = m_stack.choose(options.image);
}

int OmeSetDecoder::levelCount(int frame) {
    int fewest = std::numeric_limits<int>::max();
    for (const int page : m_stack.pagesOf(frame).pages)
        fewest = std::min(fewest, m_pages->levelCount(page));
    return fewest;
}

Frame OmeSetDecoder::join(const TiffSeries& series, const std::vector<Frame>& pages) const {
    Frame frame = joinPages(pages, series.pageNames);
    colorChannels(frame, series.pageColors);
    if (series.scale) {
        frame.pixelSize = series.scale->pixelSize;
        dropPixelSizeNotices(frame.notices);
        frame.notices.insert(frame.notices.end(), series.scale->notices.begin(), series.scale->notices.end());
    }
    frame.notices.insert(frame.notices.end(), m_stack.notices.begin(), m_stack.notices.end());
    return frame;
}

Frame OmeSetDecoder::readLevel(int index, int level, const Progress& progress) {
    const auto [series, pages] = m_stack.pagesOf(index);
    const auto count = static_cast<double>(pages.size());
    std::vector<Frame> parts;
    parts.reserve(pages.size());
    for (const int page : pages) {
        parts.push_back(m_pages->readLevel(page, level, [&](double fraction) {
            return !progress || progress((static_cast<double>(parts.size()) + fraction) / count);
        }));
    }
    return join(series, parts);
}

Description OmeSetDecoder::describe() {
    const auto [series, pages] = m_stack.pagesOf(0);
    const Description ofPage = m_pages->describeFileWith(pages.front());
    Frame page = PlaneSet(onePixel, ofPage.type, static_cast<int>(ofPage.channels.size()), ofPage.bitDepth).frame();
    nameChannels(page, ofPage.channels);
    page.pixelSize = ofPage.pixelSize;
    page.notices = ofPage.notices;
    return descriptionOf(join(series, std::vector(pages.size(), page)), ofPage.size, ofPage.metadata);
}

} // namespace

OmeSet openOmeSet(const QString& path, const QStringList& given, const ReadOptions& options) {
    std::optional<SetDescription> description = descriptionIn(path);
    const bool takesAll = description && description->isCompanion;
    if (description && description->document.images.empty() && !description->document.metadataFile.isEmpty())
        description = descriptionIn(description->beside(description->document.metadataFile));
    if (!description)
        return {};
    QHash<QString, bool> seen;
    QStringList files;
    std::vector<std::string> missing;
    QSet<QString> wanted;
    for (const QString& file : given)
        wanted.insert(absolutePathOf(file));
    for (const OmeImage& image : description->document.images) {
        for (const PageRun& run : image.runs) {
            const QString file = description->fileOf(run);
            if (std::exchange(seen[file], true))
                continue;
            if (!fileExists(file))
                missing.push_back(QFileInfo(file).fileName().toStdString());
            else if (takesAll || wanted.contains(absolutePathOf(file)))
                files.append(file);
        }
    }
    if (takesAll && files.isEmpty())
        throw Error(ErrorCode::NoImageInFile, {omeFormat}, shortList(missing));
    const auto isPath = [&](const QString& file) { return isSameFile(file, path); };
    if (!takesAll && (std::ranges::none_of(files, isPath) || (seen.size() == 1 && description->path == path)))
        return {};
    Notices notices;
    if (!missing.empty()) {
        notices.push_back({.cause = "missing-files",
                           .text = QT_TRANSLATE_NOOP("Notice", "The set lists files that are not there: %1."),
                           .arguments = {shortList(missing)}});
    }
    QStringList covered = files + QStringList{description->path};
    return {std::make_unique<OmeSetDecoder>(std::move(*description), files, options, std::move(notices)),
            std::move(covered)};
}

std::unique_ptr<Decoder> openOmeCompanion(SourceFile& file, const ReadOptions& options) {
    OmeSet set = openOmeSet(file.path(), {}, options);
    if (!set.decoder)
        throw Error(ErrorCode::NoImageInFile, {omeFormat});
    return std::move(set.decoder);
}

} // namespace pixtally
