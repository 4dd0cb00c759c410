#pragma once

#include "core/compute/Engine.h"
#include "core/profiles/ProfileSums.h"

#include <map>

namespace pixtally {

class ProfileChannel;

// The profile of one region and channel by columns, rows or rings. It can keep what each tile gave, so that after an
// edit only the changed tiles are read.
class AreaProfile {
public:
    // Between calls that remember, only the region's mask may change. The centre is on the grid of the frame.
    ProfileSums measure(const ProfileChannel& channel, const Along& along, const RegionMask& region, bool remembers,
                        const Progress& progress);

private:
    std::optional<Mask> m_mask;
    std::map<int, ProfileSums> m_ofTile;
};

} // namespace pixtally
