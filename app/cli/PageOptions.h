#pragma once

#include "app/chart/ChartFile.h"
#include "app/cli/Arguments.h"

namespace pixtally::cli {

// The options that size and title a chart or a picture. Throws UsageError.
class PageOptions {
    Q_DECLARE_TR_FUNCTIONS(PageOptions)

public:
    // In millimetres. The height is 0 where only a width is given.
    static std::optional<QSizeF> sizeOf(const Arguments& arguments);
    static std::optional<int> dpiOf(const Arguments& arguments);
    // Without a chart, none of its options may be given.
    static ChartPage chartPageOf(const Arguments& arguments, bool drawsChart);
};

} // namespace pixtally::cli
