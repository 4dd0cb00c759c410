#pragma once

#include "core/mask/Shape.h"
#include "core/stats/Bins.h"

#include <string>

namespace pixtally {

// What a profile runs along. Places are in pixels of level 0. The window keeps those of the other kinds too.
struct Along {
    enum class Kind : std::uint8_t { X, Y, Radius, Line };

    Kind kind = Kind::X;
    Point centre{};
    Point from{};
    Point to{};
    int width = 1; // Of a line, in points that are one measured pixel apart.

    bool operator==(const Along&) const = default;
};

enum class FitModel : std::uint8_t { Line, Gaussian, Exponential };

// The tables that the window can plot. Slices and Times are the frames along one axis.
enum class PlotSource : std::uint8_t { Profile, Frames, Slices, Times, Regions, Objects, Files, FileObjects };

// One column of a table against another.
struct PlotSettings {
    struct Columns {
        std::string y;
        std::string x;

        bool operator==(const Columns&) const = default;
    };
    enum class Logarithmic : std::uint8_t { None, X, Y, Both };

    std::optional<PlotSource> source; // Only in the window.
    std::optional<Columns> columns;
    std::optional<std::string> band;    // A column that is drawn above and below y.
    std::optional<std::string> channel; // Missing means all.
    std::optional<int> baseline;        // Each series is divided by the mean of so many first points.
    std::optional<FitModel> fit;
    std::optional<ValueRange> fitRange; // Of x.
    Logarithmic logarithmic = Logarithmic::None;
    std::optional<std::string> series; // A column of texts that tells series apart in place of the region, or "none".

    bool isLogX() const { return logarithmic == Logarithmic::X || logarithmic == Logarithmic::Both; }
    bool isLogY() const { return logarithmic >= Logarithmic::Y; }
    bool operator==(const PlotSettings&) const = default;
};

} // namespace pixtally
