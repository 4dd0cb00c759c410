#pragma once

#include <QString>

#include <optional>

namespace pixtally {

// The group that a rule gives a file: the name of its folder, or what a regular expression finds in its name without
// the ending, which is its first bracket if it has any. Empty where it finds nothing.
QString groupByRule(const std::optional<std::string>& rule, const QString& path);

} // namespace pixtally
