#pragma once

#include "app/shell/Shell.h"

namespace pixtally {

// The Statistics panel, and the commands that copy and export its table.
class StatisticsFeature {
    Q_DECLARE_TR_FUNCTIONS(pixtally::StatisticsFeature)

public:
    explicit StatisticsFeature(Shell& shell);
};

} // namespace pixtally
