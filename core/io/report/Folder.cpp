#include "core/io/report/Folder.h"

#include "core/io/decode/FileNames.h"
#include "core/io/decode/Signatures.h"

#include <QCollator>
#include <QFileInfo>

#include <filesystem>
#include <fstream>

namespace pixtally {
namespace {

bool isReport(const QString& path) {
    if (!hasTextEnding(path) || !isRegularFile(path))
        return false;
    QByteArray head(32, 0);
    std::ifstream(nativePath(path)).read(head.data(), head.size());
    return head.replace('\t', ',').startsWith("file,frame,region,channel,");
}

} // namespace

QStringList imageFilesIn(const QString& folder) {
    const QStringList endings = folderEndings();
    // One locale for everyone, so that rows come in the same order on every machine.
    QCollator collator(QLocale(QLocale::English, QLocale::UnitedStates));
    collator.setNumericMode(true);

    // Not QDir, which drops names that are not UTF-8, and broken links, which are to be reported.
    QStringList names;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(nativePath(folder), ignored)) {
        const QString name = fileNameFromBytes(entry.path().filename().c_str());
        if (!name.startsWith(u'.') && endings.contains(endingOf(name)) && !entry.is_directory(ignored))
            names.append(name);
    }
    std::sort(names.begin(), names.end(), [&](const QString& a, const QString& b) {
        const int order = collator.compare(a, b);
        return order != 0 ? order < 0 : a < b;
    });
    const QString prefix = folder.endsWith(u'/') ? folder : folder + u'/';
    for (QString& name : names)
        name.prepend(prefix);
    names.removeIf(isReport);
    return names;
}

QString endingOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

bool hasTextEnding(const QString& path) {
    return QStringList{"csv", "tsv", "txt"}.contains(endingOf(path));
}

QSet<QString> textFilesAmong(const QStringList& paths) {
    QSet<QString> found(paths.begin(), paths.end());
    found.removeIf([](const QString& path) { return !hasTextEnding(path); });
    return found;
}

} // namespace pixtally
