#include "core/io/exchange/RoiFile.h"
#include "tests/fuzz/FuzzInput.h"

using namespace pixtally;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) {
    return fuzzAsFile(bytes, count, [](const QString& path) {
        // Whatever is accepted is drawn next.
        for (const Region& region : readRois(path).regions) {
            if (const Shape* shape = std::get_if<Shape>(&region.geometry))
                rasterise(*shape, {70, 50});
        }
    });
}
