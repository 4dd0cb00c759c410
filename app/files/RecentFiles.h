#pragma once

#include <QString>

namespace pixtally {

// Puts the file first among the recent ones, and makes its folder the one that dialogs start in.
void rememberAsRecent(const QString& path);

} // namespace pixtally
