#include "core/image/Placeholders.h"

namespace pixtally {

std::string filledIn(std::string_view pattern, const std::vector<std::string>& arguments) {
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const char next = i + 1 < pattern.size() ? pattern[i + 1] : ' ';
        if (pattern[i] != '%' || next < '1' || next > '9') {
            text += pattern[i];
            continue;
        }
        if (const std::size_t index = next - '1'; index < arguments.size())
            text += arguments[index];
        ++i;
    }
    return text;
}

} // namespace pixtally
