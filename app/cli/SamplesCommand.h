#pragma once

#include "app/cli/Console.h"

namespace pixtally::cli {

// Writes every sample into the one folder given, and prints their paths.
ExitStatus writeSamples(const QStringList& folders);

} // namespace pixtally::cli
