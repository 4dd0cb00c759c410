#pragma once

#include "core/mask/Outline.h"
#include "core/regions/RegionExport.h"
#include "core/regions/RegionImport.h"

#include <random>

namespace pixtally::test {

inline constexpr Size sampleSize{300, 90};

// Every kind of region, some of them partly outside. With onWholePixels, many centres lie exactly on an edge.
inline std::vector<Region> sampleRegions(bool onWholePixels) {
    std::mt19937 random(onWholePixels ? 5 : 6);
    const auto upTo = [&](double most) {
        const double value = most * random() / std::mt19937::max();
        return onWholePixels ? std::round(value) : value;
    };
    std::vector<Region> regions;
    const auto add = [&](const char* kind, Geometry geometry) {
        const auto color = static_cast<std::uint32_t>(1 + random() % 0xffffff);
        regions.push_back({regions.size() + 1, kind + std::to_string(regions.size()), std::move(geometry), color});
    };
    for (int i = 0; i < 6; ++i) {
        const Box box{upTo(280) - 10, upTo(70) - 10, 20 + upTo(50), 20 + upTo(30)};
        const Box square{box.x, box.y, box.width, box.width};
        add("rect", RectangleShape{box});
        add("ellipse", EllipseShape{box});
        add("circle", EllipseShape{square});
        add("annulus", EllipseShape{square, {0, 10, 10}});
        add("turnedRect", RectangleShape{box, {upTo(360)}});
        add("turnedEllipse", EllipseShape{box, {-upTo(360)}});
        add("frame", RectangleShape{box, {upTo(90), 8, 6}});
        add("ovalRing", EllipseShape{box, {upTo(90), 12, 7}});
        std::vector<Point> ring(3 + i);
        for (Point& point : ring)
            point = {upTo(300), upTo(90)};
        add("polygon", PolygonShape{{ring}});
        add("inverted", EllipseShape{box});
        regions.back().inverted = true;
        // Noise has holes, islands in them, and pixels that meet at corners.
        std::vector<Span> spans;
        for (int pixel = 0; pixel < 30 * 30; ++pixel) {
            if (static_cast<int>(random() % 8) < i + 2)
                spans.push_back({pixel / 30 + 12 * i, 240 + pixel % 30, 241 + pixel % 30});
        }
        add("painted", Mask::fromSpans(sampleSize, spans));
    }
    add("blob", rasterise(EllipseShape{{5, 5, 40, 30}}, sampleSize));
    return regions;
}

inline std::vector<PlacedRegion> placedOn(const FrameLayout& frame, const std::vector<Region>& regions,
                                          const Settings& settings = {}) {
    std::vector<RegionPtr> shared;
    for (Region region : regions) {
        region.id = shared.size() + 1;
        shared.push_back(std::make_shared<const Region>(std::move(region)));
    }
    Placement placement;
    placement.update(shared, frame, settings, {});
    return placement.regions();
}

inline std::vector<PlacedRegion> importedOn(const FrameLayout& frame, const QString& path,
                                            const Settings& settings = {}) {
    return placedOn(frame, importRegionsFor(frame, RegionFileKind::Rois, path).regions, settings);
}

} // namespace pixtally::test
