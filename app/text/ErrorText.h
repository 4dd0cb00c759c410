#pragma once

#include "core/image/Error.h"

#include <QString>

namespace pixtally {

// Plain, translated text: the file, the cause, the remedy, and then the library's own message.
QString errorText(const Error& error);

// Only the cause and the remedy.
QString causeText(const Error& error);

// Why a region has no figures.
QString failureText(const QString& region, const Error& error);

} // namespace pixtally
