#pragma once

#include <QString>

namespace pixtally {

// Installs Pixtally's and Qt's translations for a language such as "de" or "zh_CN"; empty follows the system.
// Needs an application object. Without a translation, text stays English.
void installLanguage(const QString& language = {});

} // namespace pixtally
