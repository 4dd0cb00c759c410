#pragma once

#include "core/compute/Device.h"
#include "core/compute/KernelTypes.h"
#include "core/mask/Mask.h"

#include <unordered_map>

namespace pixtally {

// Brings the partly selected tiles of masks to the device, each once. A device with memory of its own also keeps those
// of whole masks from slice to slice, so that other channels, frames and passes need not send them again.
class MaskStore {
public:
    explicit MaskStore(Device& device) : m_device(device) {}

    // What tileAt() gave before is void after this.
    void startSlice();
    // owner is the mask that the pixels are a tile of, if there is one.
    kernel::Tile tileAt(std::uint32_t place, const MaskTile& pixels, const Mask* owner);
    const Buffer& send();

private:
    kernel::Tile append(const MaskTile& pixels);

    Device& m_device;
    std::vector<MaskBits> m_bits;
    std::size_t m_sent = 0;
    std::unordered_map<const MaskTile*, kernel::Tile> m_known;
    std::vector<Mask> m_owners; // They keep the known tiles unchanged, and their addresses from being used again.
    const Mask* m_lastOwner = nullptr;
    Buffer m_buffer;
};

} // namespace pixtally
