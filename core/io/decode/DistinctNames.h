#pragma once

#include <map>
#include <string>

namespace pixtally {

class DistinctNames {
public:
    // A name that is taken gets a number, as in "GFP (2)".
    void claim(std::string& name) {
        while (const int earlier = m_uses[name]++)
            name.append(" (").append(std::to_string(earlier + 1)).append(")");
    }

private:
    std::map<std::string, int> m_uses;
};

} // namespace pixtally
