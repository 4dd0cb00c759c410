#pragma once

#include <QSet>
#include <QStringList>

namespace pixtally {

// The image files directly in a folder, by their endings, in natural order (2 before 10). The tables of earlier runs
// are left out.
QStringList imageFilesIn(const QString& folder);

// In lower case, without the dot.
QString endingOf(const QString& path);

// In a folder, such a file may be a grid of numbers, but also somebody's notes.
bool hasTextEnding(const QString& path);
QSet<QString> textFilesAmong(const QStringList& paths);

} // namespace pixtally
