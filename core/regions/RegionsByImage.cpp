#include "core/regions/RegionsByImage.h"

#include "core/io/exchange/Companions.h"

#include <map>

namespace pixtally {

RegionsByImage::RegionsByImage(const std::vector<RegionPtr>& regions, std::optional<RegionId> background)
    : m_all(regions), m_background(background) {
    std::map<std::string, QString> identities;
    for (std::size_t place = 0; place < regions.size(); ++place) {
        const RegionScope& scope = regions[place]->scope;
        if (scope.isOwn() && !identities.contains(scope.image))
            identities[scope.image] = identityOf(QString::fromStdString(scope.image));
        (scope.isOwn() ? m_own[identities[scope.image]] : m_shared).push_back(place);
    }
}

RegionsByImage::OfImage RegionsByImage::of(const QString& image) const {
    std::vector<std::size_t> places;
    std::ranges::merge(m_shared, m_own.isEmpty() ? std::vector<std::size_t>() : m_own.value(identityOf(image)),
                       std::back_inserter(places));
    OfImage found{{}, m_background};
    for (const std::size_t place : places) {
        if (found.regions.emplace_back(m_all[place])->scope.isBackground)
            found.background = m_all[place]->id;
    }
    return found;
}

} // namespace pixtally
