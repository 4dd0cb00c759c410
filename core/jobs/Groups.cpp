#include "core/jobs/Groups.h"

#include <QDir>
#include <QRegularExpression>

namespace pixtally {

QString groupByRule(const std::optional<std::string>& rule, const QString& path) {
    if (!rule)
        return {};
    const QFileInfo file(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (*rule == "folder")
        return file.dir().dirName();
    const QRegularExpression pattern(QString::fromStdString(*rule));
    return pattern.match(file.completeBaseName()).captured(pattern.captureCount() > 0 ? 1 : 0);
}

} // namespace pixtally
