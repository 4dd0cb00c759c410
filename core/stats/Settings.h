#pragma once

#include "core/image/Frame.h"
#include "core/stats/Bins.h"
#include "core/stats/Filter.h"
#include "core/stats/ProfileSettings.h"
#include "core/stats/Stains.h"

#include <utility>

namespace pixtally {

struct Nodata {
    enum class Source : std::uint8_t { File, None, Value };

    Source source = Source::File;
    double value = 0;

    bool operator==(const Nodata&) const = default;
};

// Another image that formulas can use.
struct NamedInput {
    std::string name;
    std::string path;

    bool operator==(const NamedInput&) const = default;
};

// What happens to the stored samples before they are measured: nodata, formulas, the exclusion, Bayer, the filter.
struct Processing {
    Nodata nodata;
    std::optional<BayerPattern> bayer;
    std::optional<Filter> filter;
    Border border = Border::Reflect; // Also for the filters in formulas.
    std::vector<NamedInput> inputs;
    std::optional<Stains> stains;
    std::vector<Definition> definitions;
    std::optional<Formula> exclude;

    bool definesChannels() const { return stains || !definitions.empty(); }
    bool hasFormulas() const { return definesChannels() || exclude; }
    bool operator==(const Processing&) const = default;
};

// Narrows every region to the pixels whose processed value is in the range, both ends included.
struct Threshold {
    // Any but Typed finds the range for each frame.
    enum class Method : std::uint8_t { Typed, Otsu, OtsuDark, Triangle };

    ValueRange range;
    // "0" stands for the first defined channel, if there is one. With Bayer, each sample decides for itself.
    std::string channel = "0";
    Method method = Method::Typed;

    bool operator==(const Threshold&) const = default;
};

struct PixelSizeChoice {
    enum class Source : std::uint8_t { File, None, Value };

    Source source = Source::File;
    PixelSize value;

    // Of the frame's own pixels, which on a smaller level are larger than those that the choice or the file describe.
    std::optional<PixelSize> of(const Frame& frame) const {
        std::optional<PixelSize> size = source == Source::File    ? frame.pixelSize
                                        : source == Source::Value ? std::optional(value)
                                                                  : std::nullopt;
        if (size && frame.fullSize) {
            size->width *= static_cast<double>(frame.fullSize->width) / frame.size().width;
            size->height *= static_cast<double>(frame.fullSize->height) / frame.size().height;
        }
        return size;
    }

    bool operator==(const PixelSizeChoice&) const = default;
};

// Where imported masks, labels and ROIs lie: on the stored grid, or on the picture as viewers turn it.
enum class RegionGrid : std::uint8_t { Stored, Seen };

struct PairSettings {
    std::vector<std::string> channels; // Those of the window's pair, which need not be measured ones.
    std::optional<std::array<double, 2>> thresholds = std::array{0.0, 0.0}; // Missing means Otsu's.

    bool operator==(const PairSettings&) const = default;
};

// What is done with the rows of a table, in this order.
struct RowRules {
    std::vector<Definition> columns;
    std::optional<Formula> keep;
    std::vector<Formula> requirements;

    bool operator==(const RowRules&) const = default;
};

// The objects that hold this pixel of level 0 are left out.
struct DroppedObject {
    int x = 0;
    int y = 0;
    std::optional<int> frame; // Missing means on every frame.
    std::string file;         // Empty means in every file.
    bool operator==(const DroppedObject&) const = default;
};

// The window shows objects beside the regions' figures, so there they have their own of these.
struct ObjectSearch {
    std::optional<Threshold> threshold;
    std::vector<std::string> added; // Those that only objects have.
    RowRules rows;
    bool operator==(const ObjectSearch&) const = default;
};

inline constexpr int maxObjectReach = 256; // For growing and for rings, in pixels.

// How objects are made from labels, a threshold or the regions. The steps are in their order.
struct ObjectSettings {
    std::optional<std::string> labels; // A path, which may hold {stem} and {dir}.
    int connectivity = 8;
    bool fillsHoles = false;
    std::optional<double> split;
    std::optional<ValueRange> size; // In pixels, both ends included.
    std::optional<double> grow;
    std::optional<ValueRange> ring;
    std::vector<DroppedObject> dropped;
    std::optional<ObjectSearch> search; // Missing while the window shows no objects.
    bool operator==(const ObjectSettings&) const = default;
};

// Everything besides the frame and the regions that decides the numbers.
struct Settings {
    Processing processing;
    std::vector<std::string> channels; // Names or numbers. None means the defined channels, or else all stored ones.
    std::optional<Threshold> threshold;
    BinSettings bins;
    std::vector<double> percentiles; // Each 0..100.
    std::optional<double> saturation;
    PixelSizeChoice pixelSize;
    int level = 0;                    // Of a pyramid.
    std::optional<std::string> image; // A name or number. Without one, a file's images follow one another as frames.
    bool margins = false;             // A camera raw's masked margins are measured too.
    // While one of these is not chosen, a file for which it matters gets a notice.
    std::optional<bool> calibrated;
    std::optional<RegionGrid> regionGrid; // Stored, unless chosen.
    std::optional<bool> ownFrames;        // An imported ROI that has a position is measured only there.
    std::vector<std::string> added;       // More columns, such as "mad" or "meta:EXPTIME".
    RowRules rows;
    PairSettings pair;

    ObjectSettings objects;
    std::optional<std::string> groupBy; // "folder", or a regular expression for the file's name.
    std::optional<Along> profile;
    PlotSettings plot;
    bool operator==(const Settings&) const = default;
};

// A profile and a plot change no other figure.
inline Settings withoutPlot(Settings settings) {
    settings.profile.reset();
    settings.plot = {};
    return settings;
}

// From the window's settings, those that give its objects.
inline Settings forObjects(Settings settings) {
    const std::optional<ObjectSearch> search = std::exchange(settings.objects.search, std::nullopt);
    settings.rows = search ? search->rows : RowRules();
    if (search) {
        settings.threshold = search->threshold;
        settings.added.insert(settings.added.end(), search->added.begin(), search->added.end());
    }
    settings.bins = {};
    settings.pair = {};
    return settings;
}

} // namespace pixtally
