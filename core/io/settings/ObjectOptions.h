#pragma once

#include "core/io/settings/Setting.h"

namespace pixtally {

// The part of allSettings() that is about objects.
std::vector<Setting> objectSettings();

} // namespace pixtally
