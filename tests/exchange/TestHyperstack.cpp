#include "core/io/exchange/FilteredTiff.h"
#include "core/io/exchange/ImageJTags.h"
#include "tests/Suite.h"
#include "tests/exchange/Files.h"

#include <tiffio.h>

using namespace pixtally;
using namespace pixtally::test;

namespace {

constexpr Size stackSize{3, 300}; // Two rows of tiles.

int stackValue(int x, int y, int channel, int frame) {
    return x + 10 * y + 10'000 * channel + 100'000 * frame;
}

// Its samples are float64, and stay so under a filter.
FramePtr twoChannelFrame(int index, Size size = stackSize) {
    const auto fill = [&](PixelRect area, std::byte* band) {
        for (int i = 0; i < 2 * area.height * size.width; ++i) {
            const double sample = stackValue(i / 2 % size.width, area.y + i / 2 / size.width, i % 2, index);
            std::memcpy(band + sizeof sample * i, &sample, sizeof sample);
        }
    };
    TiffWriter writer("source.tif", {}, 1);
    writer.addPage({.size = size, .type = SampleType::Float64, .channels = 2, .fill = fill}, {});
    writer.commit();
    Frame frame = *ImageFile("source.tif").readFrame(0);
    frame.channels[0].name = "DAPI";
    frame.channels[1].name = "<GFP µ>\1";
    frame.pixelSize = {0.325, 0.10833333, "µm"};
    return std::make_shared<Frame>(frame);
}

Settings doubling() {
    return {.processing = {.filter = Filter::parse("0,2,0")}};
}

using OpenTiff = std::unique_ptr<TIFF, void (*)(TIFF*)>;

OpenTiff openWithLibtiff(const char* path) {
    TIFFSetWarningHandler(nullptr); // It does not know ImageJ's and GDAL's tags.
    return {TIFFOpen(path, "r"), TIFFClose};
}

template <typename Value>
Value fieldOf(const OpenTiff& tiff, std::uint32_t tag) {
    Value value{};
    TIFFGetField(tiff.get(), tag, &value);
    return value;
}

} // namespace

class TestHyperstack : public QObject {
    Q_OBJECT

private slots:
    void pagesLieInOneRunInImageJsOrder_data() {
        using enum StackAxis::Kind;
        QTest::addColumn<std::vector<StackAxis>>("axes");
        QTest::addColumn<QByteArray>("shape");
        QTest::addColumn<std::vector<int>>("frames");
        const auto row = [](const char* name, const std::vector<StackAxis>& axes, const char* shape,
                            const std::vector<int>& frames) {
            QTest::newRow(name) << axes << QByteArray(shape) << frames;
        };
        row("one frame", {}, "images=2 channels=2 slices=1 frames=1", {0});
        row("plain frames", {{Frame, 2}}, "images=4 channels=2 slices=2 frames=1", {0, 1});
        row("times", {{Time, 2}}, "images=4 channels=2 slices=1 frames=2", {0, 1});
        row("slices first", {{Slice, 3}, {Time, 2}}, "images=12 channels=2 slices=3 frames=2", {0, 1, 2, 3, 4, 5});
        row("times first", {{Time, 3}, {Slice, 2}}, "images=12 channels=2 slices=2 frames=3", {0, 3, 1, 4, 2, 5});
        row("positions too", {{Time, 2}, {Slice, 2}, {Frame, 2}}, "images=16 channels=2 slices=2 frames=4",
            {0, 2, 1, 3, 4, 6, 5, 7});
    }
    void pagesLieInOneRunInImageJsOrder() {
        QFETCH(std::vector<StackAxis>, axes);
        QFETCH(QByteArray, shape);
        QFETCH(std::vector<int>, frames);
        writeFilteredHyperstack(
            "out.tif", m_engine, axes, [](int i) { return twoChannelFrame(i); }, doubling());

        std::vector<float> expected;
        for (std::size_t page = 0; page < 2 * frames.size(); ++page) {
            for (int i = 0; i < stackSize.width * stackSize.height; ++i)
                expected.push_back(2.0F * stackValue(i % 3, i / 3, page % 2, frames[page / 2]));
        }
        const QByteArray run(reinterpret_cast<const char*>(expected.data()), sizeof(float) * expected.size());
        const OpenTiff tiff = openWithLibtiff("out.tif");
        QVERIFY(QByteArray(fieldOf<char*>(tiff, TIFFTAG_IMAGEDESCRIPTION)).simplified().contains(shape));
        QCOMPARE(contentsOf("out.tif").mid(TIFFGetStrileOffset(tiff.get(), 0), run.size()), run);

        // Other programs follow the directories.
        QByteArray pages;
        do {
            QCOMPARE(fieldOf<std::uint16_t>(tiff, TIFFTAG_SAMPLEFORMAT), SAMPLEFORMAT_IEEEFP);
            QByteArray page(TIFFStripSize(tiff.get()), 0);
            TIFFReadEncodedStrip(tiff.get(), 0, page.data(), page.size());
            pages += page;
        } while (TIFFReadDirectory(tiff.get()) == 1);
        QCOMPARE(pages, run);
    }

    void bothLayoutsReadBackWithoutNotices_data() {
        QTest::addColumn<bool>("isForImageJ");
        QTest::addColumn<int>("samplesPerPixel");
        QTest::addColumn<int>("bits");
        QTest::addColumn<QString>("name");
        QTest::newRow("hyperstack") << true << 1 << 32 << "<GFP µ>\1";
        QTest::newRow("interleaved") << false << 2 << 64 << "<GFP µ>�";
    }
    void bothLayoutsReadBackWithoutNotices() {
        QFETCH(bool, isForImageJ);
        const auto frameAt = [](int index) { return twoChannelFrame(index); };
        if (isForImageJ)
            writeFilteredHyperstack("out.tif", m_engine, {{StackAxis::Kind::Time, 2}}, frameAt, doubling());
        else
            writeFilteredPages("out.tif", m_engine, 2, frameAt, doubling());
        const OpenTiff tiff = openWithLibtiff("out.tif");
        QTEST(int{fieldOf<std::uint16_t>(tiff, TIFFTAG_SAMPLESPERPIXEL)}, "samplesPerPixel");
        QTEST(int{fieldOf<std::uint16_t>(tiff, TIFFTAG_BITSPERSAMPLE)}, "bits");

        ImageFile file("out.tif");
        QCOMPARE(file.frameCount(), 2);
        const FramePtr frame = file.readFrame(1);
        QVERIFY(frame->notices.empty());
        QTEST(QString::fromStdString(frame->channels.at(1).name), "name");
        const PixelSize size = frame->pixelSize.value_or(PixelSize{});
        QCOMPARE(size.unit, "µm");
        QCOMPARE(size.width, 0.325);
        QCOMPARE(size.height, 0.10833333);
    }

    void refusesFramesOfAnotherSize() {
        const auto frameAt = [](int index) { return twoChannelFrame(index, {3, 2 + index}); };
        const auto write = [&] {
            writeFilteredHyperstack("mixed.tif", m_engine, {{StackAxis::Kind::Frame, 2}}, frameAt, doubling());
        };
        QVERIFY(errorOf(write) == ErrorCode::NoHyperstack);
        QVERIFY(!QFile::exists("mixed.tif"));
    }

    void resolutionIsExactOrLeftOut() {
        QVERIFY(resolutionFractions({0.325, 30, "m"}) == (std::array{40U, 13U, 1U, 30U}));
        QVERIFY(!resolutionFractions({1e-11, 1, "m"}));
        QVERIFY(!resolutionFractions({1, 1e11, "m"}));
    }

private:
    Scratch m_scratch;
    Engine m_engine;
};

PIXTALLY_SUITE(TestHyperstack, QCoreApplication)
#include "TestHyperstack.moc"
