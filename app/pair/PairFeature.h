#pragma once

#include "app/histogram/Highlighter.h"
#include "app/shell/Shell.h"

namespace pixtally {

// The Pair panel and its exports.
class PairFeature {
    Q_DECLARE_TR_FUNCTIONS(pixtally::PairFeature)

public:
    // The measurer is that of the pair, and works only while the panel is in view.
    PairFeature(Shell& shell, Measurer& measurer, Highlighter& highlighter);

    // As a table of cells or as a chart of the current region, by the path's ending.
    static void exportJoint(Workspace& work, const QString& path, const ChartPage& page);
};

} // namespace pixtally
