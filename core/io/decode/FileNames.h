#pragma once

// On disk a file's name is bytes, which need not be UTF-8. In a QString, each byte that is no text is spelled out as
// the replacement character and its value, "�{B5}", so the name can be printed, saved in a project and turned back.
// Qt does not know that spelling: QFileInfo and QDir may take a path apart, but only these functions may ask the disk.

#include <QStringList>

#include <filesystem>

class QFile;

namespace pixtally {

// Each of these two undoes the other.
QString fileNameFromBytes(QByteArrayView bytes);
std::filesystem::path nativePath(const QString& path);

// The words of a command line, of which any may be a file's name. The first is the program's.
QStringList commandLineWords(int argc, char** argv);

// These follow links.
bool fileExists(const QString& path);
bool isFolder(const QString& path);
bool isRegularFile(const QString& path);

// Without "." and "..". Links stay.
QString absolutePathOf(const QString& path);
// Absolute, with every link on the way resolved if the file exists.
QString pathWithoutLinks(const QString& path);
// Where a chain of links ends, even if nothing is there yet. Any other path is returned as it is.
QString linkTargetOf(const QString& path);

// For a path that a file's metadata gives: the same without ".", or empty unless it leads below the folder it starts
// in.
QString pathBelow(const QString& relative);

// "2" comes before "10".
void sortNaturally(QStringList& names);

// Throws an Error that names the file and the cause.
void openForReading(QFile& file, const QString& path);

} // namespace pixtally
