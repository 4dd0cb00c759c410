#include "core/io/decode/Decoder.h"

namespace pixtally {

std::string shortList(const std::vector<std::string>& names) {
    constexpr std::size_t mostNamed = 20;
    std::string list;
    for (std::size_t i = 0; i < std::min(names.size(), mostNamed); ++i)
        list.append(i > 0 ? ", " : "").append(names[i]);
    return names.size() > mostNamed ? list + ", …" : list;
}

} // namespace pixtally
