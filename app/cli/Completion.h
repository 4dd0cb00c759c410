#pragma once

#include <QStringList>

namespace pixtally::cli {

// What the last word may become, for the shells' completion. The words follow the program's name, and the last may be
// empty. Where there is nothing, the shell offers files.
QStringList completionsOf(const QStringList& words);

} // namespace pixtally::cli
