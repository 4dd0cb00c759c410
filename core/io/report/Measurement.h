#pragma once

#include "core/compute/Request.h"
#include "core/io/report/FrameFacts.h"
#include "core/io/report/ObjectResult.h"

#include <QHash>
#include <QStringList>

namespace pixtally {

// A region that has no figures, as some of its pixels cannot be read.
struct RegionFailure {
    QString region;
    Error error;
};

// A result with the labels that tables, charts and exports need.
struct Measurement {
    QString file;
    std::optional<int> frame;      // Missing where all frames were pooled.
    QStringList regionNames;       // One for each of result.regions; "all" where no region was given.
    std::optional<int> background; // Index into result.regions.
    std::optional<PixelSize> pixelSize;
    Result result;
    std::vector<RegionId> regionIds; // One for each of result.regions. Not every frame need have every region.
    Notices notices;                 // Those that the settings leave open.
    std::vector<RegionFailure> failures;
    double pixelsOfLevel0 = 1; // How many of them one measured pixel covers.
    FrameFacts facts;
    ObjectResultPtr objects;              // If they were asked for; the regions then have no figures of their own.
    std::shared_ptr<const Table> profile; // Likewise.
};

// Gives the engine's results their labels, for the window and for batches alike.
class Labeller {
public:
    // A mask that belongs to no region added here is the whole frame.
    void addRegion(const Region& region);

    // The result is the request's; regions without figures are left out. The notices are those that came up beside the
    // frame's own, such as the masks'.
    Measurement label(const QString& file, std::optional<int> frame, const Request& request, Result result,
                      Notices notices = {}) const;

private:
    QHash<RegionId, QString> m_names;
};

// A table of objects has columns for each channel, so all its frames need the same ones.
class SameChannelsCheck {
public:
    // Throws ErrorCode::ObjectColumnsDiffer unless these are named as the first that were accepted.
    void check(const std::vector<ChannelInfo>& channels) const;
    void accept(const std::vector<ChannelInfo>& channels);

private:
    std::string m_names;
};

// The frame's own notices, and those about settings that disagree with what it declares; none that is settled.
Notices noticesFor(const QString& file, const Frame& frame, const Settings& settings);

} // namespace pixtally
