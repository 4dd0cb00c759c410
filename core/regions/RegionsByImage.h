#pragma once

#include "core/mask/Region.h"

#include <QHash>
#include <QString>

namespace pixtally {

// Tells which of a project's regions an image has, under whatever path it is given.
class RegionsByImage {
public:
    // The background is that of all images.
    RegionsByImage(const std::vector<RegionPtr>& regions, std::optional<RegionId> background);

    struct OfImage {
        std::vector<RegionPtr> regions; // In the order given.
        std::optional<RegionId> background;
    };
    OfImage of(const QString& image) const;

private:
    std::vector<RegionPtr> m_all;
    std::vector<std::size_t> m_shared;
    QHash<QString, std::vector<std::size_t>> m_own;
    std::optional<RegionId> m_background;
};

} // namespace pixtally
