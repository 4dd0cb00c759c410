#pragma once

#include "core/compute/Engine.h"
#include "core/io/report/Measurement.h"
#include "core/profiles/AreaProfile.h"

namespace pixtally {

// The profiles of a frame's regions, or of several frames as one.
struct Profiles {
    // Throws unless the other has the same channels.
    void add(const Profiles& other);
    // Its table has a row for each region, channel and place. The request is that of the last frame.
    Measurement labelled(const Labeller& labeller, const QString& file, std::optional<int> frame, Request request,
                         Notices notices) const;

    std::vector<ChannelInfo> channels;
    std::map<RegionId, std::vector<ProfileSums>> regions; // One for each channel.
    std::map<RegionId, Error> failures;
    std::optional<double> thresholdLevel;
};

// Measures the profile that a request's settings name. For the engine's thread.
class Profiler {
public:
    // One that remembers reads only the tiles that differ from the last request's, as far as it has room.
    explicit Profiler(bool remembers = false) : m_remembers(remembers) {}

    Profiles measure(Engine& engine, Request request, const Progress& progress);

private:
    bool m_remembers;
    std::weak_ptr<const Frame> m_frame;
    Settings m_settings;
    std::map<std::tuple<RegionId, bool, std::size_t>, AreaProfile> m_areas; // With isBackground and the channel.
};

} // namespace pixtally
