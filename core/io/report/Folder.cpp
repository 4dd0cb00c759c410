#include "core/io/report/Batch.h"

#include <QCollator>
#include <QDir>

namespace pixtally {

QStringList imageFilesIn(const QString& folder) {
    const QStringList endings = imageFileEndings();
    // One locale for everyone, so that rows come in the same order on every machine.
    QCollator collator(QLocale(QLocale::English, QLocale::UnitedStates));
    collator.setNumericMode(true);

    // System lists broken links, which should be reported and not passed over.
    const QDir directory(folder);
    QStringList names = directory.entryList(QDir::Files | QDir::System, QDir::Unsorted);
    names.removeIf([&](const QString& name) { return !endings.contains(QFileInfo(name).suffix().toLower()); });
    std::sort(names.begin(), names.end(), [&](const QString& a, const QString& b) {
        const int order = collator.compare(a, b);
        return order != 0 ? order < 0 : a < b;
    });
    const QString prefix = folder.endsWith(u'/') ? folder : folder + u'/';
    for (QString& name : names)
        name.prepend(prefix);
    return names;
}

} // namespace pixtally
