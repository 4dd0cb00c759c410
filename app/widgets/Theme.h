#pragma once

#include <QString>

namespace pixtally {

// "light", "dark", or empty for whichever the system had at start. Charts and icons follow the palette.
void applyTheme(const QString& theme);

} // namespace pixtally
