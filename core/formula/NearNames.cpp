#include "core/formula/NearNames.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

namespace pixtally {

std::size_t editDistance(std::string_view a, std::string_view b) {
    const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 0; i < b.size(); ++i) {
            const std::size_t replaced = diagonal + (lower(letter) == lower(b[i]) ? 0 : 1);
            diagonal = std::exchange(row[i + 1], std::min({row[i] + 1, row[i + 1] + 1, replaced}));
        }
    }
    return row.back();
}

std::string nearestNames(const std::string& typed, const std::vector<std::string>& known) {
    constexpr std::size_t comparedLength = 64;
    std::multimap<std::size_t, std::string> byDistance;
    for (const std::string& name : known)
        byDistance.emplace(editDistance(typed.substr(0, comparedLength), name.substr(0, comparedLength)), name);
    std::string list;
    int count = 0;
    for (auto entry = byDistance.begin(); entry != byDistance.end() && count < 5; ++entry, ++count)
        list.append(count > 0 ? ", " : "").append(entry->second);
    return list;
}

} // namespace pixtally
