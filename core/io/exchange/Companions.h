#pragma once

#include "core/stats/Settings.h"

#include <QSet>
#include <QStringList>

// Files that go with an image, named by a path with {stem} and {dir} in it.
namespace pixtally {

// False for a file that really has such a name.
bool isCompanionPattern(const QString& path);
// {stem} becomes the image's name without its last ending, and {dir} its folder. Any other path stays.
QString companionPath(const QString& pattern, const QString& image);
// The pattern that gives the path for this image, and other paths for others. It is the path itself unless the file's
// name holds the image's.
QString companionPattern(const QString& path, const QString& image);
QStringList companionPatternsOf(const Settings& settings);

// Those of the files that one of the patterns names for another of them.
QSet<QString> companionsAmong(const QStringList& files, const QStringList& patterns);
// Whether the pattern would name the file for some image of the file's folder, which need not be there yet.
bool mayBeCompanion(const QString& path, const QString& pattern);
// The same for all ways to write a path, also for a file that is not there yet.
QString identityOf(const QString& path);

} // namespace pixtally
