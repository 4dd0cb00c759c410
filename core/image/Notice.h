#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace pixtally {

// Says that a file can be read in two ways, or that something in it was not applied. The work goes on.
struct Notice {
    std::string cause;                  // Public, as JSON prints it; such as "print-resolution".
    const char* text = "";              // A QT_TRANSLATE_NOOP("Notice", ...), with %1 to %9 for the arguments.
    std::vector<std::string> arguments; // All text is UTF-8.
    // Each of these settles the doubt, and giving it silences the notice: "--calibrated", "--region-grid seen".
    std::vector<std::string> options;
    std::string file;

    bool operator==(const Notice& other) const {
        return cause == other.cause && file == other.file && arguments == other.arguments;
    }
};

using Notices = std::vector<Notice>;

// Keeps one notice for each file and cause.
inline void addNotice(Notices& notices, Notice notice) {
    const auto isSame = [&](const Notice& known) { return known.cause == notice.cause && known.file == notice.file; };
    if (std::ranges::none_of(notices, isSame))
        notices.push_back(std::move(notice));
}

} // namespace pixtally
