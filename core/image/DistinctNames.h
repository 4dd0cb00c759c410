#pragma once

#include <map>
#include <string>

namespace pixtally {

// Keeps names apart: a second "cell" becomes "cell (2)".
class DistinctNames {
public:
    std::string take(const std::string& wanted) {
        int& uses = m_uses[wanted];
        if (uses++ == 0)
            return wanted;
        for (;; ++uses) {
            std::string numbered = wanted + " (" + std::to_string(uses) + ")";
            if (m_uses.try_emplace(numbered, 1).second)
                return numbered;
        }
    }

private:
    std::map<std::string, int> m_uses;
};

} // namespace pixtally
