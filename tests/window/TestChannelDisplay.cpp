#include "app/channels/ChannelList.h"
#include "app/display/PictureRenderer.h"
#include "app/histogram/ChartStack.h"
#include "core/io/exchange/AtomicFile.h"
#include "tests/Suite.h"
#include "tests/decode/fixtures/FitsWriter.h"
#include "tests/decode/fixtures/Reading.h"
#include "tests/decode/fixtures/TaggedTiff.h"
#include "tests/decode/fixtures/TiffWriter.h"
#include "tests/window/Rig.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>

using namespace pixtally;
using namespace pixtally::test;

namespace {

// Channel n has the two pixels n and n + 100. The tags are those of the first page.
bool openChannels(const Rig& rig, int count, const Tags& tags) {
    std::vector<TaggedPage> pages;
    pages.reserve(count);
    for (int channel = 0; channel < count; ++channel)
        pages.push_back(
            {.tags = channel == 0 ? tags : Tags(), .size = {2, 1}, .samples = {1.0 * channel, channel + 100.0}});
    writeFileAtomically(rig.path("channels.tif"), taggedTiff(pages));
    return rig.open(rig.path("channels.tif"));
}

Tags omeTags(int count, const QByteArray& channels = {}) {
    return {{TIFFTAG_IMAGEDESCRIPTION,
             textTag("<?xml version='1.0'?><OME xmlns='http://www.openmicroscopy.org/Schemas/OME/2016-06'><Image>"
                     "<Pixels DimensionOrder='XYCZT' SizeZ='1' SizeT='1' SizeC='" +
                     QByteArray::number(count) + "'>" + channels + "<TiffData/></Pixels></Image></OME>")}};
}

QList<QRgb> brightestColors(const Rig& rig) {
    QList<QRgb> colors;
    for (const Picture::Layer& layer : rig.work().scene.picture().layers)
        colors.append(layer.colors.back() & RGB_MASK);
    return colors;
}

QString automaticContrastText(const Rig& rig) {
    const QList<QLineEdit*> ends = rig.child<QWidget>("contrast").findChildren<QLineEdit*>();
    return ends[0]->placeholderText() + u' ' + ends[1]->placeholderText();
}

} // namespace

class TestChannelDisplay : public QObject {
    Q_OBJECT

private slots:
    void omeColoursGoBeforeThoseOfDyes() {
        const Rig rig;
        // Color is RGBA, as a signed or an unsigned number.
        QVERIFY(openChannels(rig, 3,
                             omeTags(3, "<Channel Name='DAPI' Color='-16711681'/><Channel Name='b' Color='4286578943'/>"
                                        "<Channel Name='GFP'/>")));
        QCOMPARE(brightestColors(rig), QList<QRgb>({0xff00ff, 0xff8000, 0x00ff00}));
    }

    void imageJTablesGiveTheColours() {
        const Rig rig;
        QByteArray ramp;
        for (int level = 0; level < 256; ++level)
            ramp += static_cast<char>(level);
        const QByteArray none(256, 0);
        const QByteArray tables = "IJIJluts" + bigEndian({2}, 4) + (none + ramp + ramp) + (ramp + none + none);
        QVERIFY(openChannels(rig, 2,
                             {{TIFFTAG_IMAGEDESCRIPTION, textTag("ImageJ=1.53t\nimages=2\nchannels=2\n")},
                              {50838, {TIFF_LONG, bigEndian({12, 768, 768}, 4)}},
                              {50839, {TIFF_BYTE, tables}}}));
        QCOMPARE(brightestColors(rig), QList<QRgb>({0x00ffff, 0xff0000}));
    }

    // From astropy's stretches with their defaults, at 1/16, 1/4 and 1/2, times 256 and rounded down.
    void stretches_data() {
        QTest::addColumn<int>("stretch");
        QTest::addColumn<QList<int>>("greys");
        QTest::newRow("linear") << static_cast<int>(Stretch::Linear) << QList{16, 64, 128};
        QTest::newRow("square root") << static_cast<int>(Stretch::SquareRoot) << QList{64, 128, 181};
        QTest::newRow("log") << static_cast<int>(Stretch::Log) << QList{153, 204, 230};
        QTest::newRow("asinh") << static_cast<int>(Stretch::Asinh) << QList{50, 140, 197};
    }

    void stretches() {
        QFETCH(int, stretch);
        const Rig rig;
        QVERIFY(rig.openNew({17, 1}, SampleType::Float32, [](int x, int, int) { return x; }));
        rig.work().view.change([&](ViewValues& view) { view.stretch = static_cast<Stretch>(stretch); });
        const QImage image = renderPicture(rig.work().scene.picture(), {1, {1, 4, 8}, {0}, {17, 1}});
        QTEST(QList({qRed(image.pixel(0, 0)), qRed(image.pixel(1, 0)), qRed(image.pixel(2, 0))}), "greys");
    }

    // From astropy's ZScaleInterval, which puts the median up to two samples from ours.
    void aFitsFileIsShownByZscale_data() {
        QTest::addColumn<Samples>("samples");
        QTest::addColumn<double>("low");
        QTest::addColumn<double>("high");
        Samples stars;
        Samples halo;
        Samples ramp;
        for (int i = 0; i < 33 * 30; ++i) {
            const int sky = 1000 + i * 7 % 23 + i * 13 % 31;
            const int spread = 1 + (i % 33 - 16) * (i % 33 - 16) + (i / 33 - 15) * (i / 33 - 15);
            const int glow = 60000 / (spread * spread);
            stars.push_back(sky + i * 29 % 37 + (i % 41 == 0 ? i * 20 : 0));
            halo.push_back(sky + glow);
            ramp.push_back(i);
        }
        QTest::newRow("stars") << stars << 1000.0 << 1144.73;
        QTest::newRow("halo") << halo << 1000.0 << 1142.96;
        QTest::newRow("never beyond the samples") << ramp << 0.0 << 989.0;
    }

    void aFitsFileIsShownByZscale() {
        QFETCH(Samples, samples);
        QFETCH(double, high);
        const Rig rig;
        writeFileAtomically(rig.path("sky.fits"),
                            fitsUnit("SIMPLE=T BITPIX=32 NAXIS=2 NAXIS1=33 NAXIS2=30", bigEndian(samples, 4)));
        QVERIFY(rig.open(rig.path("sky.fits")));
        const ValueRange contrast = rig.work().scene.picture().layers.front().contrast;
        QTEST(contrast.low, "low");
        QVERIFY2(std::abs(contrast.high - high) < 0.5, QByteArray::number(contrast.high));
    }

    void sixtyChannelsStayWithinReach() {
        const Rig rig;
        QVERIFY(openChannels(rig, 60, omeTags(60)));
        auto& list = rig.child<ChannelList>();
        const ChartStack& stack = rig.child<ChartStack>();
        QCOMPARE(list.topLevelItemCount(), 60);
        QCOMPARE(stack.charts().size(), 60);
        QCOMPARE(rig.work().scene.picture().layers.size(), 3);
        QCOMPARE(rig.window().size(), QSize(1280, 720));

        const HistogramView& chart = *stack.charts()[57];
        QTRY_VERIFY(stack.widget()->rect().contains(chart.geometry()) && chart.y() > stack.height()); // Laid out.
        list.setCurrentItem(list.topLevelItem(57));
        QVERIFY(stack.rect().contains(QRect(chart.mapTo(&stack, QPoint()), chart.size())));
        QCOMPARE(chart.plot().histogram().series.at(0).result().statistics.mean, 107);
        QCOMPARE(automaticContrastText(rig), "57 157"); // Although it is hidden.

        rig.child<QAction>("showAlone").trigger();
        QCOMPARE(rig.work().scene.picture().layers.size(), 1);
        QCOMPARE(rig.work().scene.picture().layers.front().channel.info.index, 57);
        QCOMPARE(rig.document().measured().size(), 60);
        rig.child<QAction>("measureAlone").trigger();
        QVERIFY(rig.settle());
        QCOMPARE(rig.document().measured().size(), 1);
        QCOMPARE(rig.figures().mean, 107);
        rig.child<QAction>("measureAll").trigger();
        QCOMPARE(rig.exportedStatistics().size(), 60);
    }

    void aMosaicHasOneContrastAndNoShowSwitches() {
        const Rig rig;
        QVERIFY(rig.openNew({8, 8}, SampleType::UInt16, [](int x, int y, int) { return x + y; }));
        const auto& list = rig.child<ChannelList>();
        rig.document().changeSettings([](Settings& settings) { settings.processing.bayer = BayerPattern::RGGB; });
        QVERIFY(rig.settle());
        QVERIFY(list.isColumnHidden(ChannelList::Shown));
        rig.type("contrast", "3");
        QCOMPARE(rig.work().scene.picture().contrast(), ValueRange({3, 14}));
        list.topLevelItem(0)->setCheckState(ChannelList::Measured, Qt::Unchecked);
        QCOMPARE(rig.document().measured().size(), 3);
        rig.trigger("resetProcessing");
        QVERIFY(!list.isColumnHidden(ChannelList::Shown));
    }

    void aFarViewOfASlideSaysThatItLacksTheFormula() {
        const TinyMemory tiny;
        const Rig rig;
        const TiffSpec strip{.size = {1100 * tileSide, 16}, .rowsPerStrip = 1, .compression = COMPRESSION_LZW};
        writeFileAtomically(rig.path("strip.tif"), tiffBytes({strip}, Samples(strip.sampleCount(), 7)));
        QVERIFY(rig.open(rig.path("strip.tif")));
        rig.document().changeSettings([](Settings& settings) {
            settings.processing.definitions = {Definition::parse("v = c0 + 1", FormulaUse::Channel)};
        });
        QVERIFY(rig.settle());
        const auto& note = rig.child<QLabel>("zoomNote");
        QVERIFY(!note.isHidden());
        QCOMPARE(automaticContrastText(rig), "auto auto");
        rig.work().scene.setView({0, 0, 500, 16}, 1);
        QVERIFY(note.isHidden());
        QCOMPARE(rig.work().scene.picture().layers.front().channel.info.name, "v");
    }
};

PIXTALLY_SUITE(TestChannelDisplay, QApplication)
#include "TestChannelDisplay.moc"
