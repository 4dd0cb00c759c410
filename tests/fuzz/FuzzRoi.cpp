#include "core/io/decode/fits/SkyTransform.h"
#include "core/io/exchange/Ds9File.h"
#include "core/io/exchange/GeoJsonFile.h"
#include "core/io/exchange/RoiWriting.h"
#include "core/io/exchange/ShapeFile.h"
#include "tests/fuzz/FuzzInput.h"

using namespace pixtally;

namespace {

const FrameWorld& fuzzedFrame() {
    static const FitsHeader header{
        {{"CTYPE1", "RA---TAN"}, {"CTYPE2", "DEC--TAN"}, {"CDELT1", "-0.1"}, {"CDELT2", "0.2"}, {"LTM1_1", "0.5"}}};
    static const FrameWorld frame{{70, 50}, SkyTransform::of(header), std::make_shared<const Metadata>(header.cards)};
    return frame;
}

OutlinedRegion onFuzzedFrame(const Region& region) {
    Geometry geometry = region.geometry;
    if (const auto* shapes = std::get_if<ShapesOfFile>(&region.geometry))
        geometry = shapes->file->geometryOf(shapes->index, fuzzedFrame());
    const auto shared = std::make_shared<const Region>(region);
    if (const Shape* shape = std::get_if<Shape>(&geometry))
        return {shared, rasterise(*shape, fuzzedFrame().size), *shape};
    return {shared, std::get<Mask>(geometry)};
}

} // namespace

// Whatever is accepted is drawn next, and its first region must keep its pixels in every format.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) {
    return fuzzAsFile(bytes, count, [](const QString& path) {
        RegionOutlines outlines;
        for (const Region& region : readRois(path).regions) {
            if (OutlinedRegion drawn = onFuzzedFrame(region); outlines.regions.empty() && !drawn.pixels.isEmpty())
                outlines.regions.push_back(std::move(drawn));
        }
        if (outlines.regions.empty())
            return;
        OutlineLosses losses;
        for (const RoiSet& again : {parseRois(roiSetOf(outlines, losses)), parseGeoJson(geoJsonOf(outlines, losses)),
                                    parseDs9(QString::fromUtf8(ds9Of(outlines, losses)))}) {
            if (again.regions.size() != 1 ||
                onFuzzedFrame(again.regions.front()).pixels != outlines.regions.front().pixels)
                std::abort();
        }
    });
}
