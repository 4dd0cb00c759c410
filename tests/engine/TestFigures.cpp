#include "core/stats/Thresholds.h"
#include "tests/Suite.h"
#include "tests/engine/Fixtures.h"

#include <cfloat>
#include <cmath>

using namespace pixtally;
using namespace pixtally::test;

using Values = QList<double>;
using Figures = QMap<QString, double>; // NaN where there must be none.
Q_DECLARE_METATYPE(SampleType)
Q_DECLARE_METATYPE(BinSettings)

namespace {

constexpr double none = NAN;

// The values, repeated until they fill the size; without one, in a row.
FramePtr frameOf(SampleType type, const Values& values, Size size = {}, int bitDepth = 0) {
    if (size == Size())
        size = {static_cast<int>(values.size()), 1};
    const auto valueAt = [&](int x, int y) { return values[(y * size.width + x) % values.size()]; };
    return shared(makeFrame({planeOf(size, type, valueAt, bitDepth)}));
}

double figure(const Statistics& s, const QString& name) {
    const QMap<QString, std::optional<double>> all{{"count", s.count},
                                                   {"excluded", s.excluded},
                                                   {"min", s.min},
                                                   {"max", s.max},
                                                   {"sum", s.sum},
                                                   {"mean", s.mean},
                                                   {"stddev", s.stddev},
                                                   {"stddev_sample", s.stddevSample},
                                                   {"median", s.median},
                                                   {"mode", s.mode},
                                                   {"skewness", s.skewness},
                                                   {"kurtosis", s.kurtosis},
                                                   {"saturated", s.saturated},
                                                   {"p25", s.percentiles.at(0)}};
    return all.value(name, -1).value_or(none);
}

} // namespace

class TestFigures : public QObject {
    Q_OBJECT

private slots:
    void figures_data();
    void figures();
    void bins_data();
    void bins();
    void figuresDoNotDependOnBins();
    void flatImageIsCountedExactly();
    void emptyImagesCanBeRebinned();
    void edgesDoNotOverflow();
    void wrongBinsAreRefused();
    void saturationFollowsDepthOrLevel();
    void nodataIsConvertedToTheSampleType();
    void otsu_data();
    void otsu();

private:
    ChannelResult measured(const FramePtr& frame, const Settings& settings = {}) {
        return m_engine.measure(wholeFrame(frame, settings)).regions[0]->front();
    }

    Engine m_engine;
};

void TestFigures::figures_data() {
    QTest::addColumn<SampleType>("type");
    QTest::addColumn<Values>("values");
    QTest::addColumn<int>("side");
    QTest::addColumn<Figures>("expected");
    using enum SampleType;
    QTest::newRow("one pixel has no spread")
        << UInt8 << Values{7} << 0
        << Figures{{"stddev", 0}, {"stddev_sample", none}, {"skewness", none}, {"median", 7}};
    QTest::newRow("both standard deviations")
        << UInt8 << Values{1, 3} << 0 << Figures{{"stddev", 1}, {"stddev_sample", std::sqrt(2)}, {"sum", 4}};
    QTest::newRow("percentiles interpolate")
        << Float32 << Values{4, 2, 3, 1} << 0 << Figures{{"median", 2.5}, {"p25", 1.75}, {"mode", none}};
    QTest::newRow("the mode is the lowest of a tie")
        << UInt8 << Values{9, 9, 5, 5, 255} << 0 << Figures{{"mode", 5}, {"saturated", 1}};
    QTest::newRow("skewed") << UInt8 << Values{0, 0, 0, 4} << 0
                            << Figures{{"skewness", 2 / std::sqrt(3)}, {"kurtosis", -2.0 / 3}};
    QTest::newRow("signed") << Int16 << Values{-2, -1, 0, 3} << 0
                            << Figures{{"mean", 0}, {"min", -2}, {"median", -0.5}};
    QTest::newRow("a million 16-bit neighbours") << UInt16 << Values{60000, 60001} << 1000
                                                 << Figures{{"skewness", 0}, {"kurtosis", -2}, {"sum", 60'000'500'000}};
    QTest::newRow("a million float neighbours")
        << Float32 << Values{1e7, 1e7 + 1} << 1000 << Figures{{"stddev", 0.5}, {"median", 1e7 + 0.5}};
    QTest::newRow("beyond a float's digits")
        << UInt32 << Values{16777216, 16777217} << 0 << Figures{{"stddev", 0.5}, {"mode", none}};
    QTest::newRow("not finite is excluded") << Float32 << Values{1, 2, 3, INFINITY, NAN} << 0
                                            << Figures{{"count", 3}, {"excluded", 2}, {"mean", 2}, {"saturated", none}};
    QTest::newRow("nothing counts") << Float32 << Values{NAN} << 0
                                    << Figures{{"count", 0}, {"excluded", 1}, {"sum", none}, {"median", none}};
    QTest::newRow("both zeros are one value")
        << Float32 << Values{-0.0, 0.0} << 0 << Figures{{"stddev", 0}, {"kurtosis", none}};
    QTest::newRow("floats of order 1e30")
        << Float32 << Values{0x1p100, 0x3p100} << 0 << Figures{{"stddev", 0x1p100}, {"kurtosis", -2}};
    QTest::newRow("floats of order 1e-30")
        << Float32 << Values{0x1p-100, 0x3p-100} << 0 << Figures{{"stddev", 0x1p-100}, {"kurtosis", -2}};
    QTest::newRow("the largest doubles") << Float64 << Values{-DBL_MAX, DBL_MAX} << 0
                                         << Figures{{"stddev", DBL_MAX}, {"kurtosis", -2}, {"median", 0}};
    QTest::newRow("tiny doubles") << Float64 << Values{1e-300, 3e-300} << 0
                                  << Figures{{"stddev", 1e-300}, {"kurtosis", -2}};
    QTest::newRow("halves") << Float16 << Values{0.5, -1.5} << 0
                            << Figures{{"mean", -0.5}, {"stddev", 1}, {"mode", none}};
}

void TestFigures::figures() {
    QFETCH(SampleType, type);
    QFETCH(Values, values);
    QFETCH(int, side);
    QFETCH(Figures, expected);
    const Statistics statistics = measured(frameOf(type, values, {side, side}), {.percentiles = {25}}).statistics;
    for (auto wanted = expected.begin(); wanted != expected.end(); ++wanted) {
        const double actual = figure(statistics, wanted.key());
        QVERIFY2(std::isnan(*wanted) ? std::isnan(actual) : std::abs(actual - *wanted) <= 1e-12 * std::abs(*wanted),
                 qPrintable(QStringLiteral("%1 is %2").arg(wanted.key()).arg(actual, 0, 'g', 17)));
    }
}

void TestFigures::bins_data() {
    QTest::addColumn<SampleType>("type");
    QTest::addColumn<int>("bitDepth");
    QTest::addColumn<Values>("values");
    QTest::addColumn<BinSettings>("settings");
    QTest::addColumn<Values>("lowHighCount");
    QTest::addColumn<Values>("binOfEach"); // -1 for none.
    using enum SampleType;
    const BinSettings automatic;
    QTest::newRow("254 and 255 part") << UInt8 << 8 << Values{254, 255} << automatic << Values{0, 256, 256}
                                      << Values{254, 255};
    QTest::newRow("255 in one bin") << UInt8 << 8 << Values{255} << BinSettings{1} << Values{0, 256, 1} << Values{0};
    QTest::newRow("255 in 7 bins") << UInt8 << 8 << Values{255} << BinSettings{7} << Values{0, 256, 7} << Values{6};
    QTest::newRow("255 in 65,536 bins") << UInt8 << 8 << Values{255} << BinSettings{65536} << Values{0, 256, 65536}
                                        << Values{65280};
    QTest::newRow("4 bits") << UInt8 << 4 << Values{15} << automatic << Values{0, 16, 16} << Values{15};
    QTest::newRow("signed bytes") << Int8 << 8 << Values{-128, 127} << automatic << Values{-128, 128, 256}
                                  << Values{0, 255};
    QTest::newRow("four adjacent bins") << UInt16 << 16 << Values{100, 101, 102, 103} << automatic
                                        << Values{100, 104, 4} << Values{0, 1, 2, 3};
    QTest::newRow("whole widths") << UInt16 << 16 << Values{0, 1000} << automatic << Values{0, 1004, 251}
                                  << Values{0, 250};
    QTest::newRow("whole widths, given count")
        << UInt16 << 16 << Values{0, 1000} << BinSettings{10} << Values{0, 1010, 10} << Values{0, 9};
    QTest::newRow("a short range of integers") << UInt16 << 16 << Values{9, 10, 20, 22} << BinSettings{{}, {{10, 20}}}
                                               << Values{10, 21, 11} << Values{-1, 0, 10, -1};
    QTest::newRow("cut at the bit depth")
        << UInt8 << 8 << Values{255} << BinSettings{{}, {{200, 256}}} << Values{200, 256, 56} << Values{55};
    QTest::newRow("the last bin holds its end") << Float32 << 32 << Values{0, 0.5, 1, 1.5} << BinSettings{2, {{0, 1}}}
                                                << Values{0, 1, 2} << Values{0, 1, 1, -1};
    QTest::newRow("float 0.7 is below the edge 0.7")
        << Float32 << 32 << Values{0.7F, 0.3F} << BinSettings{10, {{0, 1}}} << Values{0, 1, 10} << Values{6, 3};
    QTest::newRow("a constant float") << Float32 << 32 << Values{3} << automatic << Values{2.5, 3.5, 256}
                                      << Values{128};
    QTest::newRow("a large constant") << Float32 << 32 << Values{0x1p30} << automatic
                                      << Values{0x1p30 - 1024, 0x1p30 + 1024, 256} << Values{128};
    QTest::newRow("nothing finite") << Float32 << 32 << Values{NAN} << automatic << Values{0, 1, 256} << Values{-1};
}

void TestFigures::bins() {
    QFETCH(SampleType, type);
    QFETCH(int, bitDepth);
    QFETCH(Values, values);
    QFETCH(BinSettings, settings);
    QFETCH(Values, binOfEach);
    const Result result = m_engine.measure(wholeFrame(frameOf(type, values, {}, bitDepth), {.bins = settings}));
    QTEST((Values{result.bins[0].range.low, result.bins[0].range.high, static_cast<double>(result.bins[0].count)}),
          "lowHighCount");
    for (qsizetype i = 0; i < values.size(); ++i)
        QCOMPARE(result.bins[0].binOf(values[i]).value_or(-1), static_cast<int>(binOfEach[i]));
    for (int bin = 0; bin < result.bins[0].count; ++bin)
        QCOMPARE(result.regions[0]->front().histogram.at(bin), static_cast<std::uint64_t>(binOfEach.count(bin)));
}

void TestFigures::figuresDoNotDependOnBins() {
    const FramePtr frame = frameOf(SampleType::UInt16, {1000, 1001, 1002});
    for (const int count : {1, 2, 3, 256, 65536})
        QCOMPARE(measured(frame, {.bins = {count}}).statistics.mean, 1001);
    const Statistics outside = measured(frame, {.bins = {4, {{1000.5, 1001.5}}}}).statistics;
    QCOMPARE(outside.mean, 1001);
    QCOMPARE(outside.below, 1U);
    QCOMPARE(outside.above, 1U);
}

void TestFigures::flatImageIsCountedExactly() {
    for (const SampleType type : {SampleType::UInt8, SampleType::Float32}) {
        const ChannelResult result = measured(frameOf(type, {7}, {4097, 4097}));
        QCOMPARE(result.statistics.count, 16'785'409U);
        QCOMPARE(result.histogram.counts, std::vector<std::uint64_t>{16'785'409});
    }
}

void TestFigures::emptyImagesCanBeRebinned() {
    const FramePtr zeros = frameOf(SampleType::Float32, {0}, {3, 3});
    const FramePtr missing = frameOf(SampleType::Float32, {NAN}, {3, 3});
    for (const int count : {256, 1, 65536})
        QCOMPARE(measured(zeros, {.bins = {count}}).histogram.at(count / 2), 9U);
    for (const int count : {256, 1, 65536}) {
        const ChannelResult result = measured(missing, {.bins = {count}});
        QCOMPARE(result.statistics.excluded, 9U);
        QVERIFY(result.histogram.counts.empty());
    }
}

void TestFigures::edgesDoNotOverflow() {
    const Bins bins{{-0x1p1023, 0x1p1023}, 4};
    QCOMPARE(bins.edge(1), -0x1p1022);
    QCOMPARE(bins.edge(3), 0x1p1022);
    QCOMPARE(bins.binOf(0), 2);
}

void TestFigures::wrongBinsAreRefused() {
    const FramePtr frame = frameOf(SampleType::UInt8, {1});
    for (const BinSettings& bins :
         {BinSettings{0}, BinSettings{65537}, BinSettings{{}, {{1, 1}}}, BinSettings{{}, {{0, INFINITY}}}})
        QVERIFY_THROWS_EXCEPTION(Error, measured(frame, {.bins = bins}));
}

void TestFigures::saturationFollowsDepthOrLevel() {
    const Values values{4094, 4095, 4095};
    QCOMPARE(measured(frameOf(SampleType::UInt16, values)).statistics.saturated, 0U);
    QCOMPARE(measured(frameOf(SampleType::UInt16, values, {}, 12)).statistics.saturated, 2U);
    QCOMPARE(measured(frameOf(SampleType::Float32, values), {.saturation = 4094.5}).statistics.saturated, 2U);
    QCOMPARE(measured(frameOf(SampleType::UInt32, values), {.saturation = 0}).statistics.saturated, 3U);
}

void TestFigures::nodataIsConvertedToTheSampleType() {
    const auto excluded = [&](SampleType type, const Values& values, double nodata) {
        return measured(frameOf(type, values), {{{Nodata::Source::Value, nodata}}}).statistics.excluded;
    };
    QCOMPARE(excluded(SampleType::Float32, {0.1, 1}, 0.1), 1U);
    QCOMPARE(excluded(SampleType::Float32, {-FLT_MAX, 1}, -3.4028235e38), 1U);
    QCOMPARE(excluded(SampleType::Float32, {-0.0, 0.0, 1}, 0), 2U);
    QCOMPARE(excluded(SampleType::UInt8, {0, 255}, -9999), 0U);
    QCOMPARE(excluded(SampleType::UInt8, {1, 2}, 1.5), 0U);
}

void TestFigures::otsu_data() {
    QTest::addColumn<Values>("counts");
    QTest::addColumn<int>("split");
    QTest::newRow("nothing") << Values{} << -1;
    QTest::newRow("one bin in use") << Values{0, 5, 0} << -1;
    QTest::newRow("two neighbours") << Values{1, 9} << 11;
    QTest::newRow("the middle of a gap") << Values{4, 0, 0, 0, 0, 4} << 13;
    QTest::newRow("two peaks") << Values{8, 7, 2, 6, 9, 4} << 13;
}

void TestFigures::otsu() {
    QFETCH(Values, counts);
    QTEST(otsuSplit({10, {counts.begin(), counts.end()}}).value_or(-1), "split");
}

PIXTALLY_SUITE(TestFigures, QCoreApplication)
#include "TestFigures.moc"
