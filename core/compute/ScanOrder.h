#pragma once

#include "core/compute/Scan.h"

#include <string_view>

// What a pool and its frames say to each other. As bytes, it can go to another process of the same version.
namespace pixtally {

// One scan of a stack, without anything that belongs to a frame.
struct ScanOrder {
    static ScanOrder of(const Scan& scan);

    std::string channel;
    bool isNarrowed = false; // By the threshold.
    Variation variation;
    std::optional<RegionId> region;
    Binning binning;
    bool summarise = false;
    bool findsFirst = false;
    bool isForExtremes = false;
};

std::string ordersToBytes(std::span<const ScanOrder> orders);
// Throws ErrorCode::Unexpected for bytes that end early, as PieceTallies does.
std::vector<ScanOrder> ordersFromBytes(std::string_view bytes);

// What the scans of one pass found in some pieces of frames. Pieces may be added in any order and grouping.
class PieceTallies {
public:
    struct Entry {
        Tally tally;
        int frameOfFirst = 0;
    };

    // The tally is without excluded samples, as Tally::addFrame() leaves it.
    void add(std::uint32_t scan, const Entry& entry);
    void addBytes(std::string_view bytes);
    std::string toBytes() const;
    // By the scan's place among the orders. One that found nothing is left out.
    const std::map<std::uint32_t, Entry>& entries() const { return m_entries; }

private:
    std::map<std::uint32_t, Entry> m_entries;
};

} // namespace pixtally
