#pragma once

#include <QString>

#include <string>
#include <vector>

namespace pixtally {

// Replaces %1 to %9 in one pass, so that a "%2" in the user's text stays text.
QString filledIn(const QString& pattern, const std::vector<std::string>& arguments);

} // namespace pixtally
