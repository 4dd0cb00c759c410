#pragma once

#include <cstdint>
#include <numeric>
#include <vector>

namespace pixtally {

// Numbers from 0 in sets that can be united. A set goes by its lowest member.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count = 0) : m_parents(count) {
        std::iota(m_parents.begin(), m_parents.end(), 0);
    }

    std::uint32_t add() { return m_parents.emplace_back(m_parents.size()); }
    std::uint32_t find(std::uint32_t member) {
        while (m_parents[member] != member)
            member = m_parents[member] = m_parents[m_parents[member]];
        return member;
    }
    void unite(std::uint32_t a, std::uint32_t b) {
        a = find(a);
        b = find(b);
        m_parents[std::max(a, b)] = std::min(a, b);
    }

private:
    std::vector<std::uint32_t> m_parents;
};

} // namespace pixtally
