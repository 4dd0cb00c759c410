#pragma once

#include "app/document/RegionList.h"
#include "core/io/exchange/Project.h"

namespace pixtally {

// Writes a recovery project again and again. The own regions of many images go into a second file beside it, which is
// written only once several dozen images have changed since. One thread at a time.
class RecoveryWriter {
public:
    explicit RecoveryWriter(QString path) : m_path(std::move(path)) {}

    // The list is the one that the project was made from.
    void write(Project project, const RegionList& regions);

private:
    using ByImage = std::map<std::string, std::vector<RegionPtr>>;

    QString m_path;
    std::optional<ByImage> m_beside; // What the second file holds.
};

// Any project. A recovery project gets the regions from its second file too.
Project readWithOtherImages(const QString& path);
void removeRecovery(const QString& path);

} // namespace pixtally
