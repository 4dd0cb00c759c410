#pragma once

#include "core/compute/ExtraMeasurement.h"
#include "core/compute/Request.h"

#include <deque>
#include <map>

namespace pixtally {

// Throws unless the settings and the masks suit the frame.
void checkRequest(const Request& request);
bool needsDoubles(const Request& request);

// Works out which scans a request needs, on one frame or on a pooled stack, and keeps what earlier scans found.
// It runs nothing: the caller may batch the scans with those of other frames, stop, or come with a new request.
class ScanPlanner {
public:
    // Keeps whatever still holds. The request has passed checkRequest(), and its threshold is settled.
    void setRequest(const Request& request);
    void forget();
    // Starts afresh on a stack with these channels. The request is that of any of its frames. Each call of nextScans()
    // then gives the scans of one pass over all frames.
    void setStack(const Request& request, const std::vector<ChannelInfo>& channels);
    // Appends the scans that have to run next, none once result() can be taken, and guesses how many tiles will follow.
    // Throws the failure of a scan for the automatic range.
    std::size_t nextScans(std::vector<Scan*>& scans);
    Result result() const;
    // Differs after each call of setRequest() or forget().
    std::uint64_t requestNumber() const { return m_requests; }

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
        RegionId id = 0;
        Mask mask;
        bool isBackground = false;
        std::map<std::string, ChannelMeasurement>
            measurements;                               // By channel name. They may be dropped once there is a result.
        std::map<std::string, ExtraMeasurement> extras; // Likewise, while they are being found.
        RegionResult result;
        std::optional<Error> failure;
        std::uint64_t editedAt = 0; // The number of the request that last changed the mask.

        void dropResult();
    };

    void applySettings(const Request& request);
    void applyRegions(const std::vector<RegionMask>& regions);
    Region takeRegion(RegionId id);
    void dropChangedChannels(const Settings& settings);
    void addViews(const Frame& frame);
    void findExtremes(Channel& channel, std::vector<Scan*>& scans);
    void settleBins(std::vector<Scan*>& scans);
    void advance(Region& region, std::vector<Scan*>& scans);
    void addExtraScans(Region& region, std::vector<Scan*>& scans);
    ChannelMeasurement& measurementOf(Region& region, const Channel& channel);
    void limitMemory();

    FramePtr m_frame; // Null for a stack.
    bool m_isStack = false;
    Settings m_settings;
    bool m_live = false;
    bool m_quick = false;
    bool m_wantsBins = true;
    std::vector<ChannelInfo> m_measured;
    std::map<std::string, Channel> m_channels; // By name; also those that were measured before.
    std::vector<Bins> m_bins;
    bool m_binsAreSettled = false;
    std::vector<RegionId> m_order;
    std::map<RegionId, Region> m_regions;
    std::deque<Region> m_dropped; // The last few that took long to measure, in case they come back.
    std::uint64_t m_requests = 0;
};

} // namespace pixtally
