#pragma once

#include "core/image/Error.h"
#include "core/image/Notice.h"
#include "core/io/decode/DumpLayout.h"

#include <QSet>
#include <QStringList>

namespace pixtally {

struct FolderImages {
    QStringList files; // In natural order: 2 before 10.
    Notices notices;   // Name the images that are left out, or why the folder cannot be read.
};

// What a folder stands for: the files directly in it that have one of folderEndings(). Its other images join them with
// allFormats, or if there are none of the former. Hidden files and the tables of earlier runs are always left out.
// It reads the start of each file with another ending.
FolderImages listFolder(const QString& folder, bool allFormats);

// What listFolder() makes of one file.
enum class FolderEntry : std::uint8_t { Usual, OtherImage, None };
FolderEntry folderEntryOf(const QString& path);
// Of any format that Pixtally reads.
bool hasImageEnding(const QString& path);
Notice passedOverNotice(const QString& folder, const QStringList& names);
Notice unreadableFolderNotice(const QString& folder, const std::string& cause);

// The frames of one image: the files, and those that the folders among them stand for, in natural order.
FolderImages listStack(const QStringList& paths, bool allFormats);

// A folder that is not itself an image.
bool isFolderOfImages(const QString& path);

// In lower case, without the dot.
QString endingOf(const QString& path);

// In a folder, such a file may be a grid of numbers, but also somebody's notes.
bool hasTextEnding(const QString& path);
// As with notes in a text file. A damaged image is still one.
bool holdsNoImage(const QString& path);
bool meansNoImage(const Error& error);
QSet<QString> textFilesAmong(const QStringList& paths);

// The dark frame of a dump is a dump too, unless it has a format of its own.
std::optional<DumpLayout> dumpOfInput(const QString& path, const std::optional<DumpLayout>& ofImage);

} // namespace pixtally
