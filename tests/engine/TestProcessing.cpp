#include "tests/Suite.h"
#include "tests/engine/Fixtures.h"

#include <cmath>
#include <numbers>
#include <numeric>

using namespace pixtally;
using namespace pixtally::test;

using Values = QList<double>;
Q_DECLARE_METATYPE(ErrorCode)
Q_DECLARE_METATYPE(Border)
Q_DECLARE_METATYPE(BayerPattern)

namespace {

PlanePtr gridOf(int width, const Values& values, SampleType type = SampleType::UInt8) {
    return planeOf({width, static_cast<int>(values.size() / width)}, type,
                   [&](int x, int y) { return values[y * width + x]; });
}

} // namespace

class TestProcessing : public QObject {
    Q_OBJECT

private slots:
    void presets();
    void separableGridsGetWholeFactors();
    void aTypedGaussianSurvivesItsTinyCorners();
    void aFlatImageStaysFlat();
    void badFilters_data();
    void badFilters();
    void filtered_data();
    void filtered();
    void excludedSamplesSpreadOverTheWindow();
    void bayer_data();
    void bayer();
    void lumaAndMeanRoundHalfUp();
    void singleSamplesAreThoseMeasured();
    void lumaMayEqualNodata();
    void channelsByNameOrNumber();
    void formerNamesAreAccepted();
    void theFilesBayerPattern();
    void noThresholdNarrowsTheBackground();
    void invalidPixelsAreExcluded();
    void appliedNodataIsNotComparedAgain();
    void saturationFollowsTheBitDepth();

private:
    Values meansOf(const Frame& frame, const Settings& settings) {
        Values means;
        const Result result = m_engine.measure(wholeFrame(shared(frame), settings));
        for (const ChannelResult& channel : *result.regions[0])
            means.append(channel.statistics.mean.value_or(NAN));
        return means;
    }

    Statistics figuresOf(const Request& request) { return m_engine.measure(request).regions[0]->front().statistics; }

    Engine m_engine;
};

void TestProcessing::presets() {
    QCOMPARE(Filter::parse("sobel-x").weights, (std::vector<double>{-1, 0, 1, -2, 0, 2, -1, 0, 1}));
    QCOMPARE(Filter::parse("sobel-y").weights, (std::vector<double>{-1, -2, -1, 0, 0, 0, 1, 2, 1}));
    QCOMPARE(Filter::parse("laplacian").weights, (std::vector<double>{0, 1, 0, 1, -4, 1, 0, 1, 0}));
    QCOMPARE(Filter::parse(" +1, 0.5 ,-2e0; ").weights, (std::vector<double>{1, 0.5, -2}));
    QCOMPARE(Filter::parse("box:5").weights[7], 0.04);
    const Filter gaussian = Filter::parse("gaussian:1.1");
    QCOMPARE(gaussian.width, 11);
    QCOMPARE(std::accumulate(gaussian.weights.begin(), gaussian.weights.end(), 0.0), 1.0);
    QCOMPARE(gaussian.weights[61] / gaussian.weights[60], std::exp(-0.5 / 1.21));
}

void TestProcessing::separableGridsGetWholeFactors() {
    const Filter filter = Filter::parse("6,9,6;2,3,2;0,0,0");
    QCOMPARE(filter.across, (std::vector<double>{2, 3, 2}));
    QCOMPARE(filter.down, (std::vector<double>{3, 1, 0}));
    QVERIFY(Filter::parse("laplacian").across.empty());
}

void TestProcessing::aTypedGaussianSurvivesItsTinyCorners() {
    QByteArrayList rows;
    for (int y = -15; y <= 15; ++y) {
        QByteArrayList weights;
        for (int x = -15; x <= 15; ++x)
            weights.append(QByteArray::number(std::exp(-x * x / 2.0) * std::exp(-y * y / 2.0), 'g', 17));
        rows.append(weights.join(','));
    }
    const Filter filter = Filter::parse(rows.join(';').toStdString());
    QVERIFY(!filter.across.empty());
    const Frame ones = makeFrame({planeOf({40, 40}, SampleType::UInt8, [](int, int) { return 1; })});
    QVERIFY(std::abs(meansOf(ones, {.processing = {.filter = filter}})[0] - 2 * std::numbers::pi) < 1e-5);
}

void TestProcessing::aFlatImageStaysFlat() {
    const FramePtr flat = shared(makeFrame({planeOf({300, 300}, SampleType::UInt8, [](int, int) { return 255; })}));
    for (const char* filter : {"gaussian:1", "gaussian:2", "gaussian:11", "box:7"}) {
        const Result result = m_engine.measure(wholeFrame(flat, {.processing = {.filter = Filter::parse(filter)}}));
        const Statistics& figures = result.regions[0]->front().statistics;
        QVERIFY2(figures.count == 90000 && figures.min == figures.max, filter);
    }
}

void TestProcessing::badFilters_data() {
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<ErrorCode>("code");
    const auto row = [](const QByteArray& text, ErrorCode code) {
        QTest::addRow("'%s'", text.constData()) << text << code;
    };
    row("", ErrorCode::FilterUnknown);
    row("median", ErrorCode::FilterUnknown);
    for (const char* text : {"gaussian", "gaussian:0", "gaussian:65", "gaussian:1,5", "box:4", "box:-3", "box:515"})
        row(text, ErrorCode::FilterBadParameter);
    for (const char* text : {"1,x,1", "1,,1", "1,inf,1"})
        row(text, ErrorCode::FilterBadWeight);
    row("1,1,1;1,1;1,1,1", ErrorCode::FilterRagged);
    row("1,1;1,1", ErrorCode::FilterBadSize);
    row(QByteArray("1,").repeated(32) + "1", ErrorCode::FilterBadSize);
}

void TestProcessing::badFilters() {
    QFETCH(QByteArray, text);
    try {
        Filter::parse(text.toStdString());
        QFAIL("The filter was accepted.");
    } catch (const Error& error) {
        QTEST(error.code(), "code");
    }
}

void TestProcessing::filtered_data() {
    QTest::addColumn<int>("width");
    QTest::addColumn<Values>("samples");
    QTest::addColumn<QString>("filter");
    QTest::addColumn<Border>("border");
    QTest::addColumn<Values>("expected"); // Without the samples that are NaN.
    // clang-format off
    QTest::newRow("the sum of the neighbours") << 8
        << Values{3, 1, 1, 4, 8, 2, 1, 3,  4, 2, 1, 1, 2, 1, 2, 3,  4, 4, 4, 4, 3, 2, 2, 2,  9, 8, 3, 8, 9, 0, 0, 0,
                  9, 3, 3, 9, 0, 0, 0, 0,  0, 9, 0, 8, 0, 0, 0, 0,  3, 0, 8, 8, 9, 4, 4, 4,  5, 9, 8, 1, 8, 1, 1, 1}
        << "1,1,1;1,0,1;1,1,1" << Border::Valid
        << Values{22, 21, 27, 25, 22, 16,  35, 31, 31, 27, 19, 10,  39, 43, 35, 26, 16, 6,
                  41, 48, 31, 34, 9, 0,    26, 48, 37, 38, 17, 12,  42, 43, 42, 30, 23, 11};
    // clang-format on
    QTest::newRow("not flipped; the edge is not repeated")
        << 3 << Values{1, 2, 3} << "100,10,1" << Border::Reflect << Values{212, 123, 232};
    QTest::newRow("nearest") << 3 << Values{1, 2, 3} << "100,10,1" << Border::Nearest << Values{112, 123, 233};
    QTest::newRow("down") << 1 << Values{1, 2, 3} << "100;10;1" << Border::Valid << Values{123};
    QTest::newRow("wider than the frame")
        << 2 << Values{1, 2} << "10000,1000,100,10,1" << Border::Reflect << Values{12121, 21212};
}

void TestProcessing::filtered() {
    QFETCH(int, width);
    QFETCH(Values, samples);
    QFETCH(QString, filter);
    QFETCH(Border, border);
    QFETCH(Values, expected);
    const FramePtr frame = shared(makeFrame({gridOf(width, samples)}));
    const Processing processing{.filter = Filter::parse(filter.toStdString()), .border = border};
    Values actual;
    m_engine.readTiles(frame, processing, "Y", std::array{0}, {[&](int, const std::byte* tile) {
                           for (int i = 0; i < samples.size(); ++i) {
                               if (const float value =
                                       reinterpret_cast<const float*>(tile)[i / width * tileSide + i % width];
                                   !std::isnan(value))
                                   actual.append(value);
                           }
                       }});
    QCOMPARE(actual, expected);
    const Statistics figures = m_engine.measure(wholeFrame(frame, {processing})).regions[0]->front().statistics;
    QCOMPARE(figures.sum, std::accumulate(expected.begin(), expected.end(), 0.0));
    QCOMPARE(figures.excluded, 0U);
}

void TestProcessing::excludedSamplesSpreadOverTheWindow() {
    const FramePtr frame = shared(makeFrame({gridOf(7, {1, 1, 1, INFINITY, 1, 1, 1}, SampleType::Float32)}));
    const Result result = m_engine.measure(wholeFrame(frame, {{.filter = Filter::parse("0,1,0")}}));
    QCOMPARE(result.regions[0]->front().statistics.excluded, 3U);
    QCOMPARE(result.regions[0]->front().statistics.count, 4U);
}

void TestProcessing::bayer_data() {
    QTest::addColumn<BayerPattern>("pattern");
    QTest::addColumn<Values>("means");
    QTest::newRow("RGGB") << BayerPattern::RGGB << Values{1, 2, 3, 4};
    QTest::newRow("BGGR") << BayerPattern::BGGR << Values{4, 3, 2, 1};
    QTest::newRow("GRBG") << BayerPattern::GRBG << Values{2, 1, 4, 3};
    QTest::newRow("GBRG") << BayerPattern::GBRG << Values{3, 4, 1, 2};
}

void TestProcessing::bayer() {
    QFETCH(BayerPattern, pattern);
    QTEST(meansOf(makeFrame({gridOf(3, {1, 2, 1, 3, 4, 3})}), {{.bayer = pattern}}), "means");
}

void TestProcessing::lumaAndMeanRoundHalfUp() {
    const Settings settings{.channels = {"luma", "mean"}};
    // 28.5 and 83.33; then -28.5 and -83.33.
    for (const double blue : {250, -250}) {
        const PlanePtr zero = gridOf(1, {0}, SampleType::Int16);
        const Frame frame = makeFrame({zero, zero, gridOf(1, {blue}, SampleType::Int16)}, ColorModel::Rgb);
        QCOMPARE(meansOf(frame, settings), (blue > 0 ? Values{29, 83} : Values{-28, -83}));
    }
}

void TestProcessing::singleSamplesAreThoseMeasured() {
    Random random(3);
    for (const SampleType type : {SampleType::UInt8, SampleType::Int16, SampleType::Float32}) {
        const Frame frame = randomFrame(random, {5, 4}, type, Texture::Smooth, 3);
        Request request = wholeFrame(shared(frame), {.channels = {"G", "luma", "mean"}});
        for (int pixel = 0; pixel < 20; ++pixel) {
            const int x = pixel % 5;
            const int y = pixel / 5;
            request.regions[0].mask = Mask::fromSpans(frame.size(), {{y, x, x + 1}});
            const Result result = m_engine.measure(request);
            for (std::size_t i = 0; i < result.channels.size(); ++i) {
                const std::optional<double> measured = result.regions[0]->at(i).statistics.max;
                const double sample =
                    sampleFrom(result.channels[i], [&](int c) { return frame.channels[c].plane->value(x, y); });
                QVERIFY(std::isfinite(sample) ? measured == sample : !measured);
            }
        }
    }
}

void TestProcessing::lumaMayEqualNodata() {
    Frame frame = makeFrame({gridOf(2, {99, 100}), gridOf(2, {101, 0}), gridOf(2, {99, 0})}, ColorModel::Rgb);
    frame.nodata = 100;
    QCOMPARE(meansOf(frame, {.channels = {"luma"}}), Values{100});
}

void TestProcessing::channelsByNameOrNumber() {
    Frame frame = makeFrame({gridOf(1, {10}), gridOf(1, {20}), gridOf(1, {30})}, ColorModel::Rgb);
    frame.channels[2].name = "0";
    QCOMPARE(meansOf(frame, {.channels = {"1", "0", "R", "G"}}), (Values{20, 30, 10}));
    QVERIFY_THROWS_EXCEPTION(Error, findChannel(frame, {}, "3"));
    QVERIFY_THROWS_EXCEPTION(Error, availableChannels(frame, {.bayer = BayerPattern::RGGB}));
}

void TestProcessing::formerNamesAreAccepted() {
    Frame frame = makeFrame({gridOf(2, {10, 30}), gridOf(2, {1, 2})});
    frame.channels[1] = {"DAPI", frame.channels[1].plane, {"G", "luma"}};
    QCOMPARE(findChannel(frame, {}, "G").name, "DAPI");
    QCOMPARE(meansOf(frame, {.channels = {"G", "DAPI"}}), Values{1.5});
    QCOMPARE(meansOf(frame, {.channels = {"0"}, .threshold = Threshold{{2, 2}, "G"}}), Values{30});
    QVERIFY_THROWS_EXCEPTION(Error, findChannel(frame, {}, ""));
}

void TestProcessing::theFilesBayerPattern() {
    Frame frame = makeFrame({gridOf(2, {1, 2, 3, 4})});
    const Settings settings{{.bayer = BayerPattern::File}};
    try {
        meansOf(frame, settings);
        QFAIL("A pattern was made up.");
    } catch (const Error& error) {
        QCOMPARE(error.code(), ErrorCode::NoBayerPattern);
    }
    frame.bayer = BayerPattern::GBRG;
    QCOMPARE(meansOf(frame, settings), (Values{3, 4, 1, 2}));
}

void TestProcessing::noThresholdNarrowsTheBackground() {
    Request request = wholeFrame(shared(makeFrame({gridOf(3, {1, 2, 9})})), {.threshold = Threshold{{5, 10}}});
    QCOMPARE(figuresOf(request).mean, 9);
    request.regions[0].isBackground = true;
    QCOMPARE(figuresOf(request).mean, 4);
    request.regions[0].isBackground = false;
    QCOMPARE(figuresOf(request).mean, 9);
}

void TestProcessing::invalidPixelsAreExcluded() {
    Frame frame = makeFrame({gridOf(5, {900, 2, 4, 6, 8}, SampleType::UInt16)});
    frame.validity = gridOf(5, {0, 255, 1, 255, 255});
    const Result result = m_engine.measure(wholeFrame(shared(frame)));
    QCOMPARE(result.regions[0]->front().statistics.excluded, 1U);
    QCOMPARE(result.regions[0]->front().statistics.mean, 5);
    QCOMPARE(result.bins[0].range.high, 9);
    QCOMPARE(meansOf(frame, {{.filter = Filter::parse("0,1,0")}}), Values{6});
}

void TestProcessing::appliedNodataIsNotComparedAgain() {
    Frame frame = makeFrame({gridOf(3, {NAN, 5, 7}, SampleType::Float32)});
    frame.nodata = 5;
    frame.isNodataApplied = true;
    QCOMPARE(meansOf(frame, {}), Values{6});
}

void TestProcessing::saturationFollowsTheBitDepth() {
    const auto plane = planeOf(
        {4, 2}, SampleType::UInt16, [](int x, int) { return x < 3 ? 4095 : 4094; }, 12);
    const FramePtr frame = shared(makeFrame({plane}));
    QCOMPARE(figuresOf(wholeFrame(frame)).saturated, 6U);
    QCOMPARE(figuresOf(wholeFrame(frame, {{.bayer = BayerPattern::RGGB}})).saturated, 2U);
    Frame declaring = *frame;
    declaring.saturation = 4094;
    QCOMPARE(figuresOf(wholeFrame(shared(declaring))).saturated, 8U);
}

PIXTALLY_SUITE(TestProcessing, QCoreApplication)
#include "TestProcessing.moc"
