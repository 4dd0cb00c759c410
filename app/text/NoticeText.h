#pragma once

#include "core/image/Notice.h"

#include <QString>

namespace pixtally {

// The translated doubt alone, without the file's name and the options.
QString noticeText(const Notice& notice);

} // namespace pixtally
