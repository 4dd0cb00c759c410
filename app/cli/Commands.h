#pragma once

#include "app/cli/Console.h"
#include "app/cli/Plan.h"

namespace pixtally::cli {

// Each throws Error for what stops it altogether. The clock has run since the program started.
class Commands {
    Q_DECLARE_TR_FUNCTIONS(Commands)

public:
    // All that print a table.
    static ExitStatus measure(const Plan& plan, const QElapsedTimer& clock);
    static ExitStatus filter(const Plan& plan, const QElapsedTimer& clock);
    static ExitStatus render(const Plan& plan, const Arguments& arguments, const QElapsedTimer& clock);
    static ExitStatus regions(const Plan& plan);
    static ExitStatus info(const Plan& plan);
    static ExitStatus devices();
};

} // namespace pixtally::cli
