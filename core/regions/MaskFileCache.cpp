#include "core/regions/MaskFileCache.h"

namespace pixtally {

std::vector<std::string> maskPathsOf(const std::vector<RegionPtr>& regions) {
    std::vector<std::string> paths;
    for (const RegionPtr& region : regions) {
        if (const auto* file = std::get_if<MaskFile>(&region->geometry))
            paths.push_back(file->path);
    }
    return paths;
}

MaskFrames MaskFileCache::read(const std::vector<std::string>& paths, const FrameLayout& frame,
                               const Progress& progress) {
    MaskFrames frames;
    for (const std::string& path : paths) {
        try {
            MaskReader& reader = m_readers.try_emplace(path, QString::fromStdString(path)).first->second;
            frames.try_emplace(path, reader.read(frame.index, frame.frameCount(), progress));
        } catch (const Error& error) {
            if (error.code() == ErrorCode::Cancelled)
                throw;
            m_readers.erase(path);
            // The number of frames may as well be the image's fault, so the caller names that file.
            const bool isOfBoth = error.code() == ErrorCode::MaskFrameMismatch;
            frames.try_emplace(path, isOfBoth ? Error(error.code(), error.arguments(), path) : error);
        }
    }
    std::erase_if(m_readers, [&](const auto& open) { return !frames.contains(open.first); });
    return frames;
}

} // namespace pixtally
