#pragma once

#include "core/compute/Meter.h"
#include "core/compute/Request.h"

#include <map>

namespace pixtally {

// Everything that is known about one frame under some regions, and what is still to be done for the latest request.
// It only plans: whoever runs the scans may batch them with those of other frames, stop, and come with a new request.
class Survey {
public:
    // Keeps whatever still holds. Throws for wrong settings.
    void want(const Request& request);
    // Appends the scans that have to run next, none once result() can be taken, and guesses how many tiles will follow.
    std::size_t nextScans(std::vector<Scan*>& scans);
    Result result() const;

private:
    struct Channel {
        ChannelViewPtr view;
        ChannelViewPtr backgroundView; // The same without the threshold.
        BinKeysPtr bins;
        std::optional<Scan> extremesScan;
        bool hasExtremes = false;
        std::optional<ValueRange> extremes;
    };

    struct Region {
        Mask mask;
        bool isBackground = false;
        std::map<std::string, Meter> meters; // By channel name. They may be dropped once there is a result.
        RegionResult result;
        std::uint64_t editedAt = 0;
    };

    void applySettings(const Request& request);
    void applyRegions(const std::vector<RegionMask>& regions);
    void findExtremes(Channel& channel, std::vector<Scan*>& scans);
    void settleBins(std::vector<Scan*>& scans);
    void advance(Region& region, std::vector<Scan*>& scans);
    Meter& meterOf(Region& region, const Channel& channel);
    void limitMemory();

    FramePtr m_frame;
    Settings m_settings;
    bool m_live = false;
    std::vector<ChannelInfo> m_measured;
    std::map<std::string, Channel> m_channels; // By name; also those that were measured before.
    Bins m_bins;
    bool m_binsAreSettled = false;
    std::vector<RegionId> m_order;
    std::map<RegionId, Region> m_regions;
    std::uint64_t m_requests = 0;
};

} // namespace pixtally
