#pragma once

#include "core/image/Notice.h"
#include "core/io/decode/zarr/ZarrStore.h"

namespace pixtally {

// An OME-Zarr image, or a plain array.
struct ZarrImage {
    std::string name;
    ZarrNode node;

    // Empty for a plain array.
    QJsonObject multiscale() const;
};

// All that a store holds: a plate's fields well by well, or whatever its groups contain. Throws if there is none.
std::vector<ZarrImage> findZarrImages(const ZarrStore& store, Notices& notices);

} // namespace pixtally
