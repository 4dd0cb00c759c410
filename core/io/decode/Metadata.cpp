#include "core/io/decode/Metadata.h"

#include <QLocale>

#include <cmath>
#include <map>
#include <set>

namespace pixtally {

Description descriptionOf(const Frame& standIn, Size size, const Metadata& metadata) {
    Description description = descriptionOf(standIn);
    description.size = size;
    std::map<std::string, std::size_t> places;
    for (const auto& [key, value] : metadata) {
        const auto [place, isNew] = places.emplace(key, places.size());
        if (isNew)
            description.metadata.emplace_back(key, value);
        else
            description.metadata[place->second].second.append("\n").append(value);
    }
    return description;
}

Metadata withInherited(Metadata own, const Metadata& ofFile) {
    std::set<std::string> ownKeys;
    for (const auto& entry : own)
        ownKeys.insert(entry.first);
    std::ranges::copy_if(ofFile, std::back_inserter(own),
                         [&](const auto& entry) { return !ownKeys.contains(entry.first); });
    return own;
}

std::string shortestText(double value) {
    const bool isWhole = value == std::floor(value) && std::abs(value) < 0x1p53;
    return QByteArray::number(value, isWhole ? 'f' : 'g', QLocale::FloatingPointShortest).toStdString();
}

} // namespace pixtally
