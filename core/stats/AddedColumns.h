#pragma once

#include <string>
#include <vector>

namespace pixtally {

inline constexpr std::string_view metadataPrefix = "meta:";

// What the engine has to find beyond the ordinary figures.
struct Extras {
    bool mad = false;
    bool clipped = false;
    bool minPlace = false;
    bool maxPlace = false;
    bool fraction = false;

    bool operator==(const Extras&) const = default;
};

// For Settings::added.
inline Extras extrasFor(const std::vector<std::string>& added) {
    Extras extras;
    for (const std::string& name : added) {
        extras.mad = extras.mad || name == "mad";
        extras.clipped = extras.clipped || name.starts_with("clipped_");
        extras.minPlace = extras.minPlace || name.starts_with("min_");
        extras.maxPlace = extras.maxPlace || name.starts_with("max_");
        extras.fraction = extras.fraction || name == "fraction";
    }
    return extras;
}

// Those that only a table of objects can be given.
inline std::vector<std::string> objectOnlyColumns() {
    return {"count", "excluded", "weighted_x", "weighted_y"};
}

// All that it can hold beside header values.
inline std::vector<std::string> addableColumns() {
    return {"variance", "mad",   "clipped_count", "clipped_mean", "clipped_median", "clipped_stddev",
            "min_x",    "min_y", "max_x",         "max_y",        "fraction",       "threshold",
            "z",        "t",     "time",          "position",     "image",          "group"};
}

// Whether it tells of the frame's place in its file, and not of its samples.
inline bool isFrameFact(const std::string& name) {
    return name.starts_with(metadataPrefix) || name == "z" || name == "t" || name == "time" || name == "position" ||
           name == "image";
}

} // namespace pixtally
