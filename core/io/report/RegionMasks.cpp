#include "core/io/report/RegionMasks.h"

namespace pixtally {
namespace {

constexpr std::size_t sizesKept = 4;

} // namespace

RegionMasks::RegionMasks(std::vector<Region> regions) : m_regions(std::move(regions)) {
    if (m_regions.empty())
        m_regions.push_back({.id = 1, .geometry = RectangleShape{{0, 0, maxImageSide, maxImageSide}}});
}

const std::vector<RegionMask>& RegionMasks::rasterised(Size size) {
    for (const std::vector<RegionMask>& masks : m_recentSizes) {
        if (masks.front().mask.size() == size)
            return masks;
    }
    std::vector<RegionMask> masks;
    for (const Region& region : m_regions) {
        if (const auto* painted = std::get_if<Mask>(&region.geometry)) {
            checkMaskSize(painted->size(), size, region.name);
            masks.push_back({region.id, *painted});
        } else {
            const auto* shape = std::get_if<Shape>(&region.geometry);
            masks.push_back({region.id, shape != nullptr ? rasterise(*shape, size) : Mask(size)});
        }
    }
    if (m_recentSizes.size() == sizesKept)
        m_recentSizes.pop_front();
    return m_recentSizes.emplace_back(std::move(masks));
}

Mask RegionMasks::fromFile(const std::string& path, Size size, int frame, int frameCount, const Progress& progress) {
    try {
        MaskReader& reader = m_readers.try_emplace(path, QString::fromStdString(path)).first->second;
        return reader.read(size, frame, frameCount, progress);
    } catch (const Error& error) {
        if (error.code() == ErrorCode::MaskSizeMismatch || error.code() == ErrorCode::MaskFrameMismatch)
            throw Error(error.code(), error.arguments(), path);
        throw;
    }
}

std::vector<RegionMask> RegionMasks::forFrame(Size size, int frame, int frameCount, const Progress& progress) {
    const std::lock_guard lock(m_mutex);
    std::vector<RegionMask> masks = rasterised(size);
    for (std::size_t i = 0; i < masks.size(); ++i) {
        if (const auto* file = std::get_if<MaskFile>(&m_regions[i].geometry))
            masks[i].mask = fromFile(file->path, size, frame, frameCount, progress);
    }
    return masks;
}

} // namespace pixtally
