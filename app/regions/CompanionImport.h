#pragma once

#include "app/workspace/Workspace.h"
#include "core/regions/RegionImport.h"

namespace pixtally {

// Gives each image the regions of its own mask or ROI file.
class CompanionImport {
    Q_DECLARE_TR_FUNCTIONS(pixtally::CompanionImport)

public:
    // After so many regions were imported from a file. It does nothing unless that is named after the open image.
    static void offer(Workspace& work, RegionFileKind kind, const QString& path, std::size_t count);

private:
    static void run(Workspace& work, RegionFileKind kind, const QString& pattern,
                    const std::vector<RegionId>& imported);
};

} // namespace pixtally
