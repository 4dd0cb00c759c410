#include "core/compute/ScanOrder.h"

#include <cstring>
#include <utility>

namespace pixtally {
namespace {

class MessageWriter {
public:
    template <typename... Values>
    void operator()(const Values&... values) {
        static_assert((std::is_trivially_copyable_v<Values> && ...));
        (bytes.append(reinterpret_cast<const char*>(&values), sizeof values), ...);
    }
    // Seven bits to a byte, as most counts are small.
    void number(std::uint64_t value) {
        for (; value >= 0x80; value >>= 7)
            bytes.push_back(static_cast<char>(value | 0x80));
        bytes.push_back(static_cast<char>(value));
    }

    std::string bytes;
};

class MessageReader {
public:
    explicit MessageReader(std::string_view bytes) : m_left(bytes) {}

    bool isDone() const { return m_left.empty(); }
    std::string_view take(std::size_t count) {
        if (count > m_left.size())
            throw Error(ErrorCode::Unexpected, {}, "a message between processes ends early");
        return std::exchange(m_left, m_left.substr(count)).substr(0, count);
    }
    template <typename... Values>
    void operator()(Values&... values) {
        (std::memcpy(static_cast<void*>(&values), take(sizeof values).data(), sizeof values), ...);
    }
    std::uint64_t number() {
        std::uint64_t value = 0;
        for (int shift = 0; shift < 64; shift += 7) {
            const auto byte = static_cast<std::uint8_t>(take(1).front());
            value |= std::uint64_t{byte & 0x7fU} << shift;
            if (byte < 0x80)
                break;
        }
        return value;
    }

private:
    std::string_view m_left;
};

// For a writer or a reader.
void passPlainFields(auto& message, auto& order) {
    message(order.isNarrowed, order.variation, order.region, order.summarise, order.findsFirst, order.isForExtremes);
}

// Each count that is not 0 follows its distance from the one before, so a sparse histogram is short.
void writeCounts(MessageWriter& out, const Histogram& histogram) {
    out.number(histogram.first);
    out.number(histogram.counts.size());
    out.number(histogram.counts.size() - std::ranges::count(histogram.counts, 0));
    for (std::size_t slot = 0, last = 0; slot < histogram.counts.size(); ++slot) {
        if (histogram.counts[slot] != 0) {
            out.number(slot - std::exchange(last, slot));
            out.number(histogram.counts[slot]);
        }
    }
}

Histogram readCounts(MessageReader& in) {
    Histogram histogram{.first = static_cast<int>(in.number())};
    histogram.counts.resize(in.number());
    for (std::size_t left = in.number(), slot = 0; left > 0; --left) {
        slot += in.number();
        histogram.counts.at(slot) = in.number();
    }
    return histogram;
}

} // namespace

ScanOrder ScanOrder::of(const Scan& scan) {
    return {.channel = scan.view->info.name,
            .isNarrowed = scan.view->threshold.has_value(),
            .variation = scan.view->variation,
            .region = scan.region,
            .binning = scan.binning,
            .summarise = scan.summarise,
            .findsFirst = scan.findsFirst,
            .isForExtremes = scan.isForExtremes};
}

std::string ordersToBytes(std::span<const ScanOrder> orders) {
    MessageWriter out;
    for (const ScanOrder& order : orders) {
        out.number(order.channel.size());
        out.bytes += order.channel;
        passPlainFields(out, order);
        const auto* window = std::get_if<KeyWindow>(&order.binning);
        const auto* keys = std::get_if<BinKeysPtr>(&order.binning);
        out(window != nullptr, keys != nullptr);
        if (window != nullptr)
            out(*window);
        if (keys != nullptr)
            out((*keys)->bins, (*keys)->type);
    }
    return out.bytes;
}

std::vector<ScanOrder> ordersFromBytes(std::string_view bytes) {
    std::vector<ScanOrder> orders;
    for (MessageReader in(bytes); !in.isDone();) {
        ScanOrder& order = orders.emplace_back();
        order.channel = in.take(in.number());
        passPlainFields(in, order);
        bool isByWindow = false;
        bool isByBins = false;
        in(isByWindow, isByBins);
        if (isByWindow)
            in(order.binning.emplace<KeyWindow>());
        if (isByBins) {
            Bins bins;
            SampleType type{};
            in(bins, type);
            order.binning = sharedBinKeys(bins, type);
        }
    }
    return orders;
}

void PieceTallies::add(std::uint32_t scan, const Entry& entry) {
    const Tally& more = entry.tally;
    if (more.selected == 0)
        return;
    Entry& total = m_entries[scan];
    Tally& tally = total.tally;
    tally.selected += more.selected;
    tally.counts.add(more.counts);
    tally.summaries.absorb(more.summaries.total());
    if (more.first &&
        (!tally.first || std::pair(entry.frameOfFirst, *more.first) < std::pair(total.frameOfFirst, *tally.first))) {
        tally.first = more.first;
        total.frameOfFirst = entry.frameOfFirst;
    }
}

void PieceTallies::addBytes(std::string_view bytes) {
    for (MessageReader in(bytes); !in.isDone();) {
        std::uint32_t scan = 0;
        Entry entry;
        Summary summary;
        in(scan, entry.tally.selected, summary, entry.tally.first, entry.frameOfFirst);
        entry.tally.summaries.absorb(summary);
        entry.tally.counts = readCounts(in);
        add(scan, entry);
    }
}

std::string PieceTallies::toBytes() const {
    MessageWriter out;
    for (const auto& [scan, entry] : m_entries) {
        out(scan, entry.tally.selected, entry.tally.summaries.total(), entry.tally.first, entry.frameOfFirst);
        writeCounts(out, entry.tally.counts);
    }
    return out.bytes;
}

} // namespace pixtally
