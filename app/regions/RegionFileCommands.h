#pragma once

#include "app/regions/RegionJobs.h"
#include "app/shell/Shell.h"

namespace pixtally {

// The commands that read regions from files and write them to files.
class RegionFileCommands {
    Q_DECLARE_TR_FUNCTIONS(pixtally::RegionFileCommands)

public:
    static void addTo(Shell& shell, RegionJobs& jobs);
};

} // namespace pixtally
