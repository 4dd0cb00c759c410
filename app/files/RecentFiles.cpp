#include "app/files/RecentFiles.h"

#include "app/files/ScratchImages.h"
#include "app/workspace/Preferences.h"

#include <QFileInfo>

namespace pixtally {

void rememberAsRecent(const QString& path) {
    constexpr int mostRecent = 10;
    if (isScratchImage(path))
        return;
    QStringList recent = preferences::recentFiles.get();
    recent.removeAll(path);
    recent.prepend(path);
    preferences::recentFiles.set(recent.mid(0, mostRecent));
    preferences::folder.set(QFileInfo(path).absolutePath());
}

} // namespace pixtally
