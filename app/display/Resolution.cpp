#include "app/display/Resolution.h"

namespace pixtally {

const std::byte* Resolution::samplesAt(Place place) const {
    if (whole)
        return whole->tile(place.second * whole->grid().columns() + place.first);
    const auto found = tiles.find(place);
    return found != tiles.end() ? found->second.samples->tile(0) : nullptr;
}

std::vector<Resolution::Place> Resolution::placesOf(PixelRect area) const {
    std::vector<Place> places;
    if (area.isEmpty())
        return places;
    for (int row = rowOf(std::max(area.y, 0)) / tileSide; row <= rowOf(area.bottom() - 1) / tileSide; ++row) {
        for (int column = columnOf(std::max(area.x, 0)) / tileSide; column <= columnOf(area.right() - 1) / tileSide;
             ++column)
            places.emplace_back(column, row);
    }
    return places;
}

} // namespace pixtally
