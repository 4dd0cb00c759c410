#include "core/io/report/Folder.h"

#include "core/io/decode/FileNames.h"
#include "core/io/decode/ImageFile.h"
#include "core/io/decode/Signatures.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <filesystem>
#include <fstream>

namespace pixtally {
namespace {

bool isReport(const QString& path) {
    if (!hasTextEnding(path) || !isRegularFile(path))
        return false;
    QByteArray head(32, 0);
    std::ifstream(nativePath(path)).read(head.data(), head.size());
    head.replace('\t', ',');
    return head.startsWith("file,frame,region,channel,") || head.startsWith("file,frame,region,object,") ||
           head.startsWith("file,frame,region,count,");
}

QStringList visibleFileNamesIn(const QString& folder, Notices& notices) {
    // Not QDir, which drops names that are not UTF-8, and broken links, which are to be reported.
    QStringList names;
    std::error_code failure;
    for (std::filesystem::directory_iterator entry(nativePath(folder), failure), end; entry != end;
         entry.increment(failure)) {
        const QString name = fileNameFromBytes(entry->path().filename().c_str());
        std::error_code brokenLink;
        if (!name.startsWith(u'.') && (!entry->is_directory(brokenLink) || isZarrFolder(folder + u'/' + name)))
            names.append(name);
    }
    if (failure)
        notices.push_back(unreadableFolderNotice(folder, failure.message()));
    sortNaturally(names);
    return names;
}

// A file that is cut too short to show its format is known by its name, which differs from the others' only in digits.
QStringList cutSlicesIn(const QString& folder, const QStringList& slices) {
    static const QRegularExpression number("\\d+");
    const auto shapeOf = [](const QString& path) { return QFileInfo(path).fileName().replace(number, "0"); };
    QSet<QString> shapes;
    for (const QString& slice : slices)
        shapes.insert(shapeOf(slice));
    Notices known;
    QStringList cut;
    for (const QString& name : visibleFileNamesIn(folder, known)) {
        const QString path = (folder.endsWith(u'/') ? folder : folder + u'/') + name;
        if (shapes.contains(shapeOf(name)) && folderEntryOf(path) == FolderEntry::None && !isReport(path))
            cut.append(path);
    }
    return cut;
}

bool isNote(const QString& path) {
    return hasTextEnding(path) && holdsNoImage(path);
}

} // namespace

bool meansNoImage(const Error& error) {
    return error.code() == ErrorCode::UnknownFormat || error.code() == ErrorCode::FileEmpty;
}

bool holdsNoImage(const QString& path) try {
    const ImageFile opened(path);
    return false;
} catch (const Error& error) {
    return meansNoImage(error);
}

bool hasImageEnding(const QString& path) {
    static const QStringList endings = imageFileEndings();
    return std::ranges::any_of(
        endings, [&](const QString& ending) { return path.endsWith(u'.' + ending, Qt::CaseInsensitive); });
}

FolderEntry folderEntryOf(const QString& path) {
    static const QStringList usual = folderEndings();
    if (usual.contains(endingOf(path)) && !isFolder(path))
        return isReport(path) ? FolderEntry::None : FolderEntry::Usual;
    // The ending counts too, so that an image that is damaged or may not be read is still mentioned.
    const bool mayBeImage = hasImageEnding(path) || isZarrFolder(path) || contentOf(path) != FileContent::Other;
    return mayBeImage ? FolderEntry::OtherImage : FolderEntry::None;
}

Notice unreadableFolderNotice(const QString& folder, const std::string& cause) {
    return {.cause = "folder-unreadable",
            .text = QT_TRANSLATE_NOOP("Notice", "The folder cannot be read: %1."),
            .arguments = {cause},
            .file = folder.toStdString()};
}

Notice passedOverNotice(const QString& folder, const QStringList& names) {
    constexpr qsizetype mostNamed = 20;
    const QString list = names.mid(0, mostNamed).join(u", ") + (names.size() > mostNamed ? ", …" : "");
    return {.cause = "other-formats",
            .text = QT_TRANSLATE_NOOP("Notice", "Images with other endings are passed over, %1 in all: %2."),
            .arguments = {std::to_string(names.size()), list.toStdString()},
            .options = {"--all-formats"},
            .file = folder.toStdString()};
}

FolderImages listStack(const QStringList& paths, bool allFormats) {
    FolderImages stack;
    for (const QString& path : paths) {
        FolderImages part = isFolderOfImages(path) ? listFolder(path, allFormats) : FolderImages{{path}};
        // Beside pictures, text files are notes and exports rather than grids.
        if (isFolderOfImages(path) && !std::ranges::all_of(part.files, hasTextEnding))
            part.files.removeIf(hasTextEnding);
        if (isFolderOfImages(path))
            part.files.append(cutSlicesIn(path, part.files));
        stack.files.append(part.files);
        stack.notices.insert(stack.notices.end(), part.notices.begin(), part.notices.end());
    }
    sortNaturally(stack.files);
    return stack;
}

bool isFolderOfImages(const QString& path) {
    return isFolder(path) && !isZarrFolder(path);
}

FolderImages listFolder(const QString& folder, bool allFormats) {
    const QString prefix = folder.endsWith(u'/') ? folder : folder + u'/';
    Notices notices;
    QStringList all;
    QStringList usual;
    QStringList otherNames;
    for (const QString& name : visibleFileNamesIn(folder, notices)) {
        const QString path = prefix + name;
        const FolderEntry entry = folderEntryOf(path);
        if (entry == FolderEntry::None)
            continue;
        all.append(path);
        if (entry == FolderEntry::Usual)
            usual.append(path);
        else
            otherNames.append(name);
    }
    if (allFormats || otherNames.isEmpty() || std::ranges::all_of(usual, isNote))
        return {all, notices};
    notices.push_back(passedOverNotice(folder, otherNames));
    return {usual, notices};
}

QString endingOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

bool hasTextEnding(const QString& path) {
    return QStringList{"csv", "tsv", "txt"}.contains(endingOf(path));
}

std::optional<DumpLayout> dumpOfInput(const QString& path, const std::optional<DumpLayout>& ofImage) {
    return ofImage && !hasTextEnding(path) && contentOf(path) == FileContent::Other ? ofImage : std::nullopt;
}

QSet<QString> textFilesAmong(const QStringList& paths) {
    QSet<QString> found(paths.begin(), paths.end());
    found.removeIf([](const QString& path) { return !hasTextEnding(path); });
    return found;
}

} // namespace pixtally
