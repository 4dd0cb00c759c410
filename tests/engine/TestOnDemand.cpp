#include "tests/Suite.h"
#include "tests/decode/fixtures/TiffWriter.h"
#include "tests/decode/fixtures/ZarrWriter.h"
#include "tests/engine/Compare.h"
#include "tests/engine/Fixtures.h"

using namespace pixtally;
using namespace pixtally::test;

namespace {

// In tiles, strips or chunks of any size.
QString randomBlockedFile(Random& random, const ScratchFolder& folder, Size size, int channels) {
    const int kind = below(random, 4);
    if (kind == 0 && channels == 1) {
        return writeZarrArray(
            folder, "z",
            {.shape = {size.height, size.width}, .chunk = {40 + below(random, 400), 40 + below(random, 400)}},
            noise(size.area(), 3, 4000));
    }
    const int bits = 8 << below(random, 3);
    const TiffSpec spec{.size = size,
                        .bits = bits,
                        .format = bits == 32 && below(random, 2) == 0 ? SAMPLEFORMAT_IEEEFP : SAMPLEFORMAT_UINT,
                        .channels = channels,
                        .photometric = channels == 3 ? PHOTOMETRIC_RGB : PHOTOMETRIC_MINISBLACK,
                        .planar = below(random, 2) == 0,
                        .tileSide = kind == 1 ? 0 : 16 * (1 + below(random, 20)),
                        .rowsPerStrip = 1 + below(random, 200),
                        .compression = kind == 1 || below(random, 2) == 0 ? COMPRESSION_PACKBITS : COMPRESSION_NONE};
    return folder.write(tiffBytes({spec}, noise(spec.sampleCount(), 3, 250)));
}

Settings randomSettings(Random& random, int channels) {
    Settings settings{.percentiles = {1, 37.5}};
    if (below(random, 2) == 0)
        settings.processing.filter = Filter::parse(std::array{"laplacian", "box:5", "gaussian:3"}[below(random, 3)]);
    settings.processing.border = static_cast<Border>(below(random, 3));
    if (channels == 1 && below(random, 3) == 0)
        settings.processing.bayer = BayerPattern::GRBG;
    if (channels == 3 && below(random, 2) == 0)
        settings.channels = {"luma", "B"};
    if (below(random, 3) == 0)
        settings.threshold = Threshold{{20, 150}};
    if (below(random, 3) == 0)
        settings.processing.nodata = {Nodata::Source::Value, 100};
    return settings;
}

FramePtr frameOnDemand(const QString& path) {
    const TinyMemory tiny;
    return ImageFile(path).readFrame(0);
}

// Its second tile of 256 x 256 cannot be read.
FramePtr frameWithAGap(const ScratchFolder& folder) {
    const TiffSpec spec{.size = {768, 256},
                        .tileSide = 256,
                        .compression = COMPRESSION_LZW,
                        .description = "Aperio Image",
                        .skippedBlock = 1};
    return ImageFile(folder.write(tiffBytes({spec}, Samples(spec.sampleCount(), 5)))).readFrame(0);
}

} // namespace

// Frames that are read from their files as they are measured.
class TestOnDemand : public QObject {
    Q_OBJECT

private slots:
    void everyFigureEqualsThatFromMemory() {
        Random random(12);
        Engine other;
        for (int round = 0; round < 40; ++round) {
            const ScratchFolder folder;
            const Size size = round % 8 == 0 ? Size{8300 + below(random, 600), 40}
                                             : Size{450 + below(random, 300), 220 + below(random, 400)};
            const int channels = below(random, 3) == 0 ? 3 : 1;
            const QString path = randomBlockedFile(random, folder, size, channels);
            Request inMemory{ImageFile(path).readFrame(0), randomSettings(random, channels)};
            Request onDemand = inMemory;
            onDemand.frame = frameOnDemand(path);
            QVERIFY(inMemory.frame->isInMemory() && !onDemand.frame->isInMemory());
            const TinyMemory tiny;
            inMemory.regions = {{1, Mask::full(size)}, {2, randomMask(random, size)}};
            for (int edit = 0; edit < 3; ++edit) {
                inMemory.regions[edit % 2].mask.combine(randomMask(random, size),
                                                        edit == 1 ? MaskOp::Add : MaskOp::Subtract);
                onDemand.regions = inMemory.regions;
                QVERIFY_THROWS_NO_EXCEPTION(expectSame(m_engine.measure(onDemand), other.measure(inMemory)));
            }
            const auto picked = [&](const Request& request) {
                return other.select(request.frame, request.settings.processing, "0", {50, 120},
                                    request.regions[0].mask);
            };
            QVERIFY(picked(onDemand) == picked(inMemory));
        }
    }

    void aPassThatWasCancelledGoesOnWithAnotherMask() {
        Random random(5);
        const ScratchFolder folder;
        const TiffSpec spec{.size = {8900, 600}, .tileSide = 128};
        const QString path = folder.write(tiffBytes({spec}, noise(spec.sampleCount(), 0, 255)));
        Request inMemory = wholeFrame(ImageFile(path).readFrame(0));
        Request onDemand = wholeFrame(frameOnDemand(path));
        const TinyMemory tiny;
        for (const double stop : {0.1, 0.5}) {
            QVERIFY_THROWS_EXCEPTION(Error, m_engine.measure(onDemand, [&](double done) { return done < stop; }));
            onDemand.regions[0].mask = Mask::rectangle(spec.size, {below(random, 99), 9, 8800, 580});
        }
        inMemory.regions = onDemand.regions;
        QVERIFY_THROWS_NO_EXCEPTION(expectSame(m_engine.measure(onDemand), Engine().measure(inMemory)));
    }

    void aGapFailsOnlyTheRegionsThatNeedIt() {
        const ScratchFolder folder;
        Request request{frameWithAGap(folder)};
        const Size size = request.frame->size();
        request.regions = {{1, Mask::rectangle(size, {0, 0, 256, 9})}, {2, Mask::rectangle(size, {500, 0, 20, 9})}};
        Result result = m_engine.measure(request);
        QCOMPARE(result.regions[0]->front().statistics.mean, 5);
        QVERIFY(!result.regions[1] && result.failures.at(2).place() == (PixelRect{256, 0, 256, 256}));

        request.regions[1].mask = Mask::rectangle(size, {513, 0, 20, 9});
        result = m_engine.measure(request);
        QCOMPARE(result.regions[1]->front().statistics.count, 180U);

        // A filter reaches into it.
        request.settings = {.processing = {.filter = Filter::parse("box:3")}, .bins = {.range = ValueRange{0, 9}}};
        result = m_engine.measure(request);
        QVERIFY(result.failures.contains(1) && !result.regions[0]);
        QCOMPARE(result.regions[1]->front().statistics.count, 180U);

        // An automatic range needs every pixel.
        request.settings.bins = {};
        QVERIFY_THROWS_EXCEPTION(Error, m_engine.measure(request));
    }

    void aGapIsNeverPicked() {
        const ScratchFolder folder;
        const FramePtr frame = frameWithAGap(folder);
        const Mask all = Mask::full(frame->size());
        QVERIFY_THROWS_EXCEPTION(Error, m_engine.select(frame, {}, "0", {0, 9}, all));
        QCOMPARE(m_engine.select(frame, {}, "0", {0, 9}, all, {}, [](const Error&) {}).count(), 2 * tilePixels);
    }

private:
    Engine m_engine;
};

PIXTALLY_SUITE(TestOnDemand, QCoreApplication)
#include "TestOnDemand.moc"
