#include "core/compute/Pool.h"
#include "tests/engine/Checks.h"

#include <cmath>

namespace pixtally::test {
namespace {

// Smooth, with nodata in a few places.
Frame frameWithGaps(Random& random, Size size, SampleType type, int channels) {
    Frame frame = randomFrame(random, size, type, Texture::Smooth, channels);
    frame.nodata = frame.channels[0].plane->value(size.width / 2, size.height / 2);
    return frame;
}

std::string randomGrid(Random& random, int width, int height) {
    std::string text;
    for (int i = 0; i < width * height; ++i)
        text.append(i == 0 ? "" : i % width == 0 ? ";" : ",").append(std::to_string(below(random, 19) - 9));
    return text;
}

void expectSelections(Engine& engine, const Request& request, const std::string& name, Random& random) {
    const Processing& processing = request.settings.processing;
    const Picture picture =
        checkedPicture(engine, request.frame, processing, findChannel(*request.frame, processing, name));
    const Mask within = randomMask(random, request.frame->size()).inverted();
    const double middle = picture.values[picture.values.size() / 3];
    const Mask low = engine.select(request.frame, processing, name, {-INFINITY, middle}, within);
    const Mask excluded = engine.selectExcluded(request.frame, processing, name, within);
    std::int64_t lowCount = 0;
    std::int64_t excludedCount = 0;
    for (std::size_t at = 0; at < picture.values.size(); ++at) {
        const int x = picture.left + picture.step * static_cast<int>(at % picture.size.width);
        const int y = picture.top + picture.step * static_cast<int>(at / picture.size.width);
        const bool counts = picture.isMeasured[at] && within.contains(x, y);
        if (low.contains(x, y) != (counts && picture.values[at] <= middle) ||
            excluded.contains(x, y) != (counts && std::isnan(picture.values[at])))
            throw Mismatch("wrong selection at " + std::to_string(x) + ", " + std::to_string(y));
        lowCount += low.contains(x, y) ? 1 : 0;
        excludedCount += excluded.contains(x, y) ? 1 : 0;
    }
    expect(low.count() == lowCount && excluded.count() == excludedCount, "no pixel of another channel");
}

void lumaAndMean(Engine& engine, const Setup& setup, Random& random) {
    for (const SampleType type : setup.derivedTypes) {
        Frame frame = frameWithGaps(random, {520, 270}, type, 3);
        frame.pixelCount = 520 * 260 + 17;
        Request request = randomRequest(random, shared(frame), {.channels = {"luma", "G", "mean"}});
        during(labelOf(frame), [&] {
            expectRight(engine, request);
            expectSelections(engine, request, "luma", random);
            request.settings.threshold = Threshold{{0, frame.channels[1].plane->value(400, 200)}, "mean"};
            expectRight(engine, request);
            request.settings.processing.filter = Filter::parse("1,2,3;4,5,6;7,8,10");
            expectRight(engine, request);
        });
    }
}

void mosaics(Engine& engine, const Setup& setup, Random& random) {
    for (const SampleType type : setup.derivedTypes) {
        for (const Size size : {Size{1, 1}, Size{1025, 515}}) {
            const Frame frame = frameWithGaps(random, size, type, 1);
            Request request = randomRequest(random, shared(frame));
            request.settings.processing.bayer = static_cast<BayerPattern>(below(random, 4));
            during(labelOf(frame), [&] {
                expectRight(engine, request);
                if (size.width > 1)
                    expectSelections(engine, request, "G2", random);
                request.settings.processing.filter = Filter::parse("sobel-x");
                request.settings.threshold = Threshold{{0, INFINITY}};
                expectRight(engine, request);
            });
        }
    }
}

void filters(Engine& engine, const Setup& setup, Random& random) {
    for (const SampleType type : setup.derivedTypes) {
        const std::vector<std::pair<std::string, Size>> cases{{randomGrid(random, 3, 3), {513, 520}},
                                                              {randomGrid(random, 3, 3), {516, 264}},
                                                              {randomGrid(random, 3, 3), {1, 2}},
                                                              {randomGrid(random, 5, 3), {515, 258}},
                                                              {randomGrid(random, 1, 7), {258, 515}},
                                                              {randomGrid(random, 31, 31), {9, 270}},
                                                              {"1,2,3,4,5;2,4,6,8,10;-1,-2,-3,-4,-5", {300, 260}},
                                                              {"gaussian:1.2", {270, 265}},
                                                              {"box:45", {262, 11}},
                                                              {"gaussian:9", {262, 3}},
                                                              {"gaussian:9", {3, 262}}};
        for (const auto& [text, size] : cases) {
            for (const Border border : {Border::Reflect, Border::Nearest, Border::Valid}) {
                Frame frame = border == Border::Nearest ? frameWithGaps(random, size, type, 1)
                                                        : randomFrame(random, size, type, Texture::Smooth);
                if (below(random, 3) == 0)
                    frame.pixelCount = size.area() - below(random, size.width);
                const Processing processing{.filter = Filter::parse(text), .border = border};
                const Request request{shared(frame), {processing}, {{1, randomMask(random, size).inverted()}}};
                during(labelOf(frame) + ", " + text.substr(0, 30) + ", border " +
                           std::to_string(static_cast<int>(border)),
                       [&] {
                           expectRight(engine, request);
                           if (frame.size().width == 515)
                               expectSelections(engine, request, "0", random);
                       });
            }
        }
    }
}

void validityMasks(Engine& engine, const Setup& setup, Random& random) {
    const Filter filter = Filter::parse("1,2,3;4,5,6;7,8,10");
    const Threshold positive{{0, INFINITY}};
    const std::vector<std::pair<int, Settings>> cases{
        {1, {}},
        {1, {.threshold = positive}},
        {1, {.processing = {.filter = filter}}},
        {1, {.processing = {.bayer = BayerPattern::GBRG}}},
        {1, {.processing = {.bayer = BayerPattern::GBRG, .filter = filter}, .threshold = positive}},
        {3, {.channels = {"luma", "B"}}},
        {3, {.processing = {.filter = filter}, .channels = {"mean"}}}};
    for (const SampleType type : setup.derivedTypes) {
        for (const auto& [channels, settings] : cases) {
            std::vector<Request> requests;
            for (const Size size : {Size{521, 259}, Size{9, 8}}) {
                Frame frame = frameWithGaps(random, size, type, channels);
                frame.validity = planeOf(size, SampleType::UInt8, [&](int, int) { return below(random, 40); });
                requests.push_back(randomRequest(random, shared(frame), settings));
            }
            const Request& first = requests.front();
            during(labelOf(*first.frame), [&] {
                expectRight(engine, first);
                expectSelections(engine, first, measuredChannels(*first.frame, first.settings).front().name, random);
                Pool pool;
                do {
                    for (const Request& request : requests)
                        pool.add(engine, request);
                } while (pool.needsAnotherPass());
                expectRight(engine, pool.result(), requests);
            });
        }
    }
}

// A long sum of equal terms rounds the same way again and again.
void widestFilter(Engine& engine, const Setup& /*setup*/, Random& /*random*/) {
    const FramePtr frame = shared(makeFrame({planeOf({600, 520}, SampleType::Float32, [](int, int) { return 0.7; })}));
    const Result result = engine.measure(wholeFrame(frame, {{.filter = Filter::parse("box:513")}}));
    const Statistics& figures = result.regions[0]->front().statistics;
    expect(figures.count == 312'000 && figures.min > 0.699993 && figures.max < 0.700007, "0.7 all over");
}

} // namespace

std::vector<Check> derivedChecks() {
    return {{"luma and mean", lumaAndMean},
            {"mosaics", mosaics},
            {"filters", filters},
            {"validity masks", validityMasks},
            {"widest filter", widestFilter}};
}

void checkEveryKernelBriefly(Engine& engine, const Setup& /*setup*/, Random& random) {
    for (const SampleType type : {SampleType::UInt8, SampleType::UInt16, SampleType::Float32}) {
        const FramePtr frame = shared(randomFrame(random, {260, 6}, type, Texture::AnyBits));
        Request request = wholeFrame(frame, {.bins = {.count = 64}});
        request.live = type == SampleType::Float32;
        during(labelOf(*frame), [&] {
            expectRight(engine, request);
            request.regions[0].mask.combine(rasterise(RectangleShape{{3, 1, 100, 4}}, frame->size()), MaskOp::Subtract);
            expectRight(engine, request);
        });
    }
    const FramePtr colour = shared(randomFrame(random, {12, 10}, SampleType::UInt8, Texture::AnyBits, 3));
    expectRight(engine, wholeFrame(colour, {.channels = {"luma"}, .threshold = Threshold{{50, 200}}}));
    const FramePtr gray = shared(randomFrame(random, {12, 18}, SampleType::UInt8, Texture::AnyBits));
    expectRight(engine, wholeFrame(gray, {.processing = {.bayer = BayerPattern::RGGB}, .channels = {"B"}}));
    for (const char* text : {"laplacian", "box:5", "1,2,3,4,5;5,3,1,2,4;0,1,0,1,0"})
        checkedPicture(engine, gray, {.filter = Filter::parse(text)},
                       findChannel(*gray, {.filter = Filter::parse(text)}, "0"));
    Request pair = wholeFrame(colour, {.channels = {"R", "G"}, .bins = {.count = 8}});
    pair.isPair = true;
    expect(engine.measure(pair).pairs.front()->sums.count == 120, "all pixels in the pair");
    expect(
        engine.measure(wholeFrame(gray, defining("v = erode(c0, 1) / 2"))).regions.front()->front().statistics.count ==
            216,
        "all pixels in the formula");
    const LabelPlane objects =
        LabelPlane::ofMasks(gray->size(), {Mask::full(gray->size()), Mask::rectangle(gray->size(), {2, 3, 4, 5})});
    expect(engine.sumLabels(gray, {}, "0", objects).of(1).count == 20, "all pixels of the object");
    Frame masked = *gray;
    masked.validity = planeOf(gray->size(), SampleType::UInt8, [](int x, int y) { return x * y; });
    const Processing identity{.filter = Filter::parse("1")};
    checkedPicture(engine, shared(masked), identity, findChannel(masked, identity, "0"));
    expectRight(engine, wholeFrame(shared(randomFrame(random, {9, 5}, SampleType::Float32, Texture::Smooth))));
}

} // namespace pixtally::test
