#include "core/compute/Pool.h"
#include "tests/Suite.h"
#include "tests/engine/Fixtures.h"

using namespace pixtally;
using namespace pixtally::test;

// What the engine reads, keeps and lets go of from call to call.
class TestIncremental : public QObject {
    Q_OBJECT

private slots:
    void aDabReadsOnlyItsTile();
    void newBinsNeedNoPassUpTo16Bits();
    void editingOneOfManyRegionsMeasuresThatOne();
    void aRestingStrokeGetsItsPercentiles();
    void aCancelledPassResumes();
    void smallFramesShareLaunches();
    void earlierFramesAreLetGo();
    void warmUpKeepsWhatWasMeasured();
    void unlikeFramesAreNotPooled();
    void aPoolCountsNarrowChannelsOnceBesideWideOnes();
    void aPoolTakesTheDeepestBitDepth();
    void aPoolKeepsNoFrame();
    void wrongSettingsCostNothingRemembered();
    void deviceChoice();

private:
    FramePtr frameOf(SampleType type, int side = 1024) {
        return shared(randomFrame(m_random, {side, side}, type, Texture::Smooth));
    }
    static Mask dab(double x, double y) { return rasteriseStroke({x, y}, {x, y}, 20, {1024, 1024}); }
    std::uint64_t tilesReadFor(const Request& request) {
        const std::uint64_t before = m_engine.timings().tilesScanned;
        m_result = m_engine.measure(request);
        return m_engine.timings().tilesScanned - before;
    }
    const Statistics& figures() const { return m_result.regions[0]->front().statistics; }

    Random m_random{5};
    Engine m_engine;
    Result m_result;
};

void TestIncremental::aDabReadsOnlyItsTile() {
    Request request = wholeFrame(frameOf(SampleType::UInt16));
    QCOMPARE(tilesReadFor(request), 16U);
    QCOMPARE(tilesReadFor(request), 0U);
    request.regions[0].mask.combine(dab(100, 100), MaskOp::Subtract);
    QCOMPARE(tilesReadFor(request), 1U);
    QCOMPARE(figures().count, static_cast<std::uint64_t>(request.regions[0].mask.count()));
}

void TestIncremental::newBinsNeedNoPassUpTo16Bits() {
    for (const SampleType type : {SampleType::UInt8, SampleType::UInt16}) {
        Request request{frameOf(type), {}, {{1, dab(256, 256)}}};
        tilesReadFor(request);
        request.settings = {.bins = {.count = 65536}, .percentiles = {10}};
        QCOMPARE(tilesReadFor(request), 0U);
        QCOMPARE(m_result.bins[0].count, 65536);
    }
}

void TestIncremental::editingOneOfManyRegionsMeasuresThatOne() {
    Request request{frameOf(SampleType::UInt16)};
    for (int row = 0; row < 20; ++row) {
        for (int column = 0; column < 25; ++column)
            request.regions.push_back({request.regions.size() + 1, dab(20 + column * 40, 20 + row * 40)});
    }
    const std::uint64_t launches = m_engine.timings().launches;
    tilesReadFor(request);
    QVERIFY(m_engine.timings().launches - launches < 50);
    const Result before = m_result;
    request.regions[7].mask = dab(300, 30);
    QVERIFY(tilesReadFor(request) <= 2);
    for (std::size_t i = 0; i < 500; ++i)
        QCOMPARE(m_result.regions[i] == before.regions[i], i != 7);
}

void TestIncremental::aRestingStrokeGetsItsPercentiles() {
    Request request = wholeFrame(frameOf(SampleType::Float32));
    request.live = true;
    tilesReadFor(request);
    QVERIFY(!figures().complete && !figures().median && figures().stddev);
    request.live = false;
    tilesReadFor(request);
    QVERIFY(figures().complete && figures().median);
    request.live = true;
    request.regions[0].mask.combine(dab(100, 100), MaskOp::Subtract);
    QVERIFY(tilesReadFor(request) <= 3);
}

void TestIncremental::aCancelledPassResumes() {
    Engine engine({.overrides = {.sliceTiles = 4}});
    const Request request = wholeFrame(frameOf(SampleType::UInt8));
    std::vector<double> fractions;
    const Progress stop = [&](double fraction) {
        fractions.push_back(fraction);
        return false;
    };
    for (int slice = 0; slice < 3; ++slice)
        QVERIFY_THROWS_EXCEPTION(Error, engine.measure(request, stop));
    QCOMPARE(engine.measure(request, stop).regions[0]->front().statistics.count, 1024U * 1024);
    QCOMPARE(engine.timings().tilesScanned, 16U);
    QCOMPARE(fractions.front(), 0.25);
}

void TestIncremental::smallFramesShareLaunches() {
    std::vector<Request> requests(60);
    std::ranges::generate(requests, [&] { return wholeFrame(frameOf(SampleType::UInt8, 32)); });
    const std::uint64_t launches = m_engine.timings().launches;
    QCOMPARE(m_engine.measureEach(requests).size(), 60U);
    QCOMPARE(m_engine.timings().launches - launches, 1U);
}

void TestIncremental::earlierFramesAreLetGo() {
    std::vector requests{wholeFrame(frameOf(SampleType::UInt8), {{.filter = Filter::parse("box:3")}})};
    std::weak_ptr<const Plane> plane = requests[0].frame->channels[0].plane;
    m_engine.measure(requests[0]);
    requests = {wholeFrame(frameOf(SampleType::UInt8))};
    QCOMPARE(m_engine.measure({frameOf(SampleType::UInt8, 4)}).bins[0].count, 256);
    QVERIFY(plane.expired());

    plane = requests[0].frame->channels[0].plane;
    m_engine.measureEach(requests);
    requests.clear();
    QVERIFY(plane.expired());
}

void TestIncremental::warmUpKeepsWhatWasMeasured() {
    const Request request = wholeFrame(frameOf(SampleType::UInt8));
    tilesReadFor(request);
    m_engine.warmUp(SampleType::UInt16);
    QCOMPARE(tilesReadFor(request), 0U);
}

void TestIncremental::aPoolCountsNarrowChannelsOnceBesideWideOnes() {
    Random random(4);
    const Frame frame = randomFrame(random, {9, 7}, SampleType::Float16, Texture::Ties, 3);
    const Request request = wholeFrame(shared(frame), {.channels = {"R", "luma"}});
    Pool pool;
    do {
        pool.add(m_engine, request);
    } while (pool.needsAnotherPass());
    const Result result = pool.result();
    for (const ChannelResult& channel : *result.regions[0])
        QCOMPARE(channel.statistics.count + channel.statistics.excluded, 63U);
}

void TestIncremental::unlikeFramesAreNotPooled() {
    Pool pool;
    pool.add(m_engine, wholeFrame(frameOf(SampleType::UInt8, 4)));
    QVERIFY_THROWS_EXCEPTION(Error, pool.add(m_engine, wholeFrame(frameOf(SampleType::UInt16, 4))));
}

void TestIncremental::aPoolTakesTheDeepestBitDepth() {
    for (const SampleType type : {SampleType::UInt16, SampleType::UInt32}) {
        Pool pool;
        do {
            for (const int depth : {8, 12, 10}) {
                const PlanePtr top = planeOf(
                    {2, 1}, type, [&](int, int) { return (1 << depth) - 1; }, depth);
                pool.add(m_engine, wholeFrame(shared(makeFrame({top}))));
            }
        } while (pool.needsAnotherPass());
        m_result = pool.result();
        QCOMPARE(m_result.channels[0].bitDepth, 12);
        QCOMPARE(m_result.bins[0].range.low, 255);
        QCOMPARE(figures().count, 6U);
        QCOMPARE(figures().median, 1023);
        QCOMPARE(figures().saturated, 2U);
    }
}

void TestIncremental::aPoolKeepsNoFrame() {
    Pool pool;
    std::vector requests{wholeFrame(frameOf(SampleType::Float32, 4), {.threshold = Threshold{{0, 1}}})};
    const std::weak_ptr<const Plane> plane = requests[0].frame->channels[0].plane;
    pool.add(m_engine, requests[0]);
    requests.clear();
    QVERIFY(plane.expired());
}

void TestIncremental::wrongSettingsCostNothingRemembered() {
    const Request request = wholeFrame(frameOf(SampleType::UInt8));
    tilesReadFor(request);
    QVERIFY_THROWS_EXCEPTION(Error, m_engine.measure(wholeFrame(request.frame, {.channels = {"none"}})));
    QCOMPARE(tilesReadFor(request), 0U);
}

void TestIncremental::deviceChoice() {
    const std::vector<DeviceInfo> devices{{.index = 0, .hasDoubles = true, .computeUnits = 64, .isCpu = true},
                                          {.index = 1, .isGpu = true, .computeUnits = 96},
                                          {.index = 2, .isGpu = true, .hasDoubles = true, .computeUnits = 30}};
    QCOMPARE(chooseDevice(devices, "").index, 2);
    QCOMPARE(chooseDevice(devices, "cpu").index, 0);
    QCOMPARE(chooseDevice(devices, "1").index, 1);
    QCOMPARE(chooseDevice({devices[0]}, "").index, 0);
    QVERIFY_THROWS_EXCEPTION(Error, chooseDevice({devices[0]}, "gpu"));
    QVERIFY_THROWS_EXCEPTION(Error, chooseDevice({}, ""));
}

PIXTALLY_SUITE(TestIncremental, QCoreApplication)
#include "TestIncremental.moc"
