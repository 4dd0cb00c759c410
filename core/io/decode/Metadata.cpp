#include "core/io/decode/Metadata.h"

#include <QLocale>

#include <cmath>
#include <map>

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

std::string shortestText(double value) {
    const bool isWhole = value == std::floor(value) && std::abs(value) < 0x1p53;
    return QByteArray::number(value, isWhole ? 'f' : 'g', QLocale::FloatingPointShortest).toStdString();
}

} // namespace pixtally
