#include "core/io/decode/Version1.h"
#include "tests/Suite.h"
#include "tests/decode/fixtures/Reading.h"
#include "tests/decode/fixtures/TaggedTiff.h"
#include "tests/decode/fixtures/TiffWriter.h"

using namespace pixtally;

namespace {

// Pages of one pixel, which hold 0, 1, 2 and so on.
std::vector<TaggedPage> numberedPages(int count, int tag, const QByteArray& text) {
    std::vector<TaggedPage> pages(count);
    for (int i = 0; i < count; ++i)
        pages[i].samples = {1.0 * i};
    pages.front().tags[tag] = textTag(text);
    return pages;
}

std::vector<TaggedPage> scanImagePages(int count) {
    return numberedPages(count, TIFFTAG_SOFTWARE,
                         "SI.VERSION_MAJOR = 2020\nSI.hChannels.channelName = {'Green' 'Far' 'Red'}\n"
                         "SI.hChannels.channelSave = [1;3]");
}

// Its first sample is its width. A tiled one has a single tile.
TaggedPage slidePage(Size size, bool isTiled, const QByteArray& description, Tags tags = {}) {
    tags[TIFFTAG_IMAGEDESCRIPTION] = textTag(description);
    if (isTiled)
        tags[TIFFTAG_TILEWIDTH] = tags[TIFFTAG_TILELENGTH] = shortsTag({32});
    return {.tags = tags, .size = size, .stream = QByteArray(32 * 32, static_cast<char>(size.width))};
}

std::vector<TaggedPage> aperioPages() {
    return {slidePage({32, 16}, true, "Aperio Image Library\r\n32x16"), slidePage({4, 2}, false, "Aperio thumbnail"),
            slidePage({16, 8}, true, "Aperio level"), slidePage({8, 4}, true, "Aperio level"),
            slidePage({6, 6}, false, "Aperio label")};
}

// The first sample of each channel of each frame.
void addLayout(const char* name, const std::vector<TaggedPage>& pages, const QString& summary, const Samples& firsts,
               const QString& notices = {}, int levels = 1) {
    QTest::newRow(name) << taggedTiff(pages) << summary << firsts << notices << levels;
}

void addChannelLayouts() {
    const auto described = [](int count, const QByteArray& text) {
        return numberedPages(count, TIFFTAG_IMAGEDESCRIPTION, text);
    };
    addLayout("ScanImage", scanImagePages(4), "1x1 uint8:8 Green,Red axes=F2", {0, 1, 2, 3});
    addLayout("ScanImage, stopped within a frame", scanImagePages(3), "1x1 uint8:8 Y axes=F3", {0, 1, 2},
              "stack-description");
    addLayout("ScanImage, one channel", numberedPages(2, TIFFTAG_SOFTWARE, "SI.hChannels.channelSave = 2"),
              "1x1 uint8:8 Y axes=F2", {0, 1});
    addLayout("ScanImage 5", described(2, "Frame Number = 1\nscanimage.SI5.channelsSave = [2 4]"),
              "1x1 uint8:8 Channel 2,Channel 4", {0, 1});
    addLayout("ScanImage 3",
              described(2, "state.acq.savingChannel1=1\rstate.acq.savingChannel2=0\rstate.acq.savingChannel3=1"),
              "1x1 uint8:8 Channel 1,Channel 3", {0, 1});
    addLayout("array with channels", described(12, R"({"shape": [2, 2, 3, 1, 1], "axes": "TCZYX"})"),
              "1x1 uint8:8 0,1 axes=Z3,T2", {0, 3, 1, 4, 2, 5, 6, 9, 7, 10, 8, 11});
    addLayout("extract from an array", described(2, R"({"shape": [2, 3, 1, 1], "axes": "CZYX"})"),
              "1x1 uint8:8 Y axes=F2", {0, 1}, "stack-description");
    addLayout("extract from ImageJ", described(3, "ImageJ=1.53t\nimages=24\nchannels=2\nslices=12"),
              "1x1 uint8:8 Y axes=F3", {0, 1, 2}, "stack-description");
    addLayout("extract from OME",
              described(2, "<OME><Image><Pixels SizeZ='5' PhysicalSizeX='2'><TiffData/></Pixels></Image></OME>"),
              "1x1 uint8:8 Y axes=F2 pixel=2x2µm", {0, 1}, "stack-description");
    addLayout("OME with a companion", described(2, "<OME><BinaryOnly/></OME>"), "1x1 uint8:8 Y axes=F2", {0, 1},
              "stack-description");

    const auto planes = [](const QByteArray& description) {
        return tiffBytes({{.size = {1, 1},
                           .channels = 4,
                           .photometric = PHOTOMETRIC_RGB,
                           .planar = true,
                           .description = description}},
                         {1, 2, 3, 4});
    };
    const QString rgba = "1x1 uint8:8 R,G,B,A rgb alpha=3";
    QTest::newRow("slices as colours") << planes(R"({"shape": [4, 1, 1]})") << rgba << Samples{1, 2, 3, 4}
                                       << "planes-as-colours" << 1;
    QTest::newRow("declared colours") << planes(R"({"shape": [4, 1, 1], "axes": "SYX"})") << rgba << Samples{1, 2, 3, 4}
                                      << "" << 1;
}

void addSlideLayouts() {
    addLayout("Aperio", aperioPages(), "32x16 uint8:8 Y", {32}, "", 3);
    const auto ndpi = [](Size size, double lens) { return slidePage(size, false, "", {{65421, doublesTag({lens})}}); };
    addLayout("Hamamatsu with two focal planes",
              {ndpi({32, 16}, 40), ndpi({32, 16}, 40), ndpi({16, 8}, 20), ndpi({16, 8}, 20), ndpi({8, 4}, -1)},
              "32x16 uint8:8 Y axes=F2", {32, 32}, "", 2);
    const auto akoya = [](Size size, const QByteArray& type, const QByteArray& name) {
        return slidePage(size, false,
                         "<?xml version='1.0' encoding='utf-16'?><D><ImageType>" + type + "</ImageType><Name>" + name +
                             "</Name></D>",
                         {{TIFFTAG_SOFTWARE, textTag("PerkinElmer-QPI")}});
    };
    addLayout("Akoya",
              {akoya({8, 8}, "FullResolution", "DAPI"), akoya({8, 8}, "FullResolution", "Cy3"),
               akoya({2, 2}, "Thumbnail", ""), akoya({4, 4}, "ReducedResolution", "DAPI"),
               akoya({4, 4}, "ReducedResolution", "Cy3")},
              "8x8 uint8:8 DAPI,Cy3", {8, 8}, "", 2);
    addLayout("Ventana",
              {slidePage({6, 9}, false, "Label Image", {{700, {TIFF_BYTE, "<iScan/>"}}}),
               slidePage({32, 16}, true, "level=0"), slidePage({16, 8}, true, "level=1")},
              "32x16 uint8:8 Y", {32}, "", 2);
    addLayout("OME with a thumbnail",
              {slidePage({8, 8}, false,
                         "<OME><Image><Pixels SizeX='8'><TiffData IFD='0'/></Pixels></Image>"
                         "<Image Name='thumbnail'><Pixels SizeX='2'><TiffData IFD='1'/></Pixels></Image></OME>"),
               slidePage({2, 2}, false, "")},
              "8x8 uint8:8 Y", {8});
    addLayout("levels of an unknown writer", {slidePage({32, 16}, true, ""), slidePage({16, 8}, true, "")},
              "32x16 uint8:8 Y axes=F2", {32, 16}, "unflagged-levels");
    addLayout("two pictures", {slidePage({32, 16}, false, ""), slidePage({16, 8}, false, "")},
              "32x16 uint8:8 Y axes=F2", {32, 16});
    addLayout("data bar", {slidePage({4, 6}, false, "", {{34682, textTag("[Image]\nResolutionY=4")}})}, "4x6 uint8:8 Y",
              {4}, "data-bar");
    addLayout("preview of a raw",
              {slidePage({4, 6}, false, "", {{254, shortsTag({1})}, {50706, {TIFF_BYTE, "\1\1\1\1"}}})},
              "4x6 uint8:8 Y", {4}, "preview-only");
}

} // namespace

class TestTiffLayout : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;

private slots:
    void framesAndChannels_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("summary");
        QTest::addColumn<Samples>("firsts");
        QTest::addColumn<QString>("notices");
        QTest::addColumn<int>("levels");
        addChannelLayouts();
        addSlideLayouts();
    }
    void framesAndChannels() {
        QFETCH(QByteArray, bytes);
        ImageFile file(m_folder.write(bytes));
        QTEST(summarize(*file.readFrame(0), file.axes()), "summary");
        QTEST(file.describe().levels, "levels");
        QTEST(causesOf(file.describe().notices), "notices");
        Samples firsts;
        for (int index = 0; index < file.frameCount(); ++index) {
            const FramePtr frame = file.readFrame(index);
            QTEST(causesOf(frame->notices), "notices");
            for (const Channel& channel : frame->channels)
                firsts.push_back(channel.plane->value(0, 0));
        }
        QTEST(firsts, "firsts");
    }

    void descriptionNeedsNoPixels() {
        const Tags tags{{TIFFTAG_COMPRESSION, shortsTag({33005})},
                        {TIFFTAG_XRESOLUTION, fractionTag(5, 2)},
                        {TIFFTAG_IMAGEDESCRIPTION, textTag("ImageJ=1.53t\nunit=nm")}};
        ImageFile file(m_folder.write(taggedTiff({{.tags = tags, .size = {1000000, 900000}, .stream = "none"}})));
        const Description description = file.describe();
        QVERIFY((description.size == Size{1000000, 900000}));
        std::map<std::string, std::string> metadata(description.metadata.begin(), description.metadata.end());
        QCOMPARE(metadata["ImageWidth"], "1000000");
        QCOMPARE(metadata["XResolution"], "2.5");
        QCOMPARE(metadata["unit"], "nm");
    }

    void validVariantsAreNotDamaged_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("code");
        const auto add = [](const char* name, const Tags& tags, ErrorCode code) {
            QTest::newRow(name) << taggedTiff({{.tags = tags}}) << static_cast<int>(code);
        };
        add("JPEG XR", {{TIFFTAG_COMPRESSION, shortsTag({34934})}}, ErrorCode::UnsupportedVariant);
        add("5-6-5 bits", {{TIFFTAG_SAMPLESPERPIXEL, shortsTag({3})}, {TIFFTAG_BITSPERSAMPLE, shortsTag({5, 6, 5})}},
            ErrorCode::UnsupportedVariant);
        add("DNG's predictor",
            {{TIFFTAG_COMPRESSION, shortsTag({COMPRESSION_LZW})}, {TIFFTAG_PREDICTOR, shortsTag({34892})}},
            ErrorCode::UnsupportedVariant);
        add("Nikon's raw",
            {{TIFFTAG_MAKE, textTag("NIKON")},
             {TIFFTAG_COMPRESSION, shortsTag({34713})},
             {TIFFTAG_PHOTOMETRIC, shortsTag({PHOTOMETRIC_CFA})}},
            ErrorCode::UnsupportedVariant);
        QTest::newRow("Sony's raw, whose first directory has no size")
            << QByteArray("MM" + bigEndian({42, 0, 8, 1, TIFFTAG_DNGPRIVATEDATA, TIFF_BYTE, 0, 4, 0, 0, 0, 0}, 2))
            << static_cast<int>(ErrorCode::UnsupportedVariant);
    }
    void validVariantsAreNotDamaged() {
        QFETCH(QByteArray, bytes);
        QTEST(readWhole(m_folder.write(bytes)).code(), "code");
    }

    void changedFileIsNotRead() {
        const QString path = m_folder.write(taggedTiff(scanImagePages(4)));
        ImageFile file(path);
        const auto code = [&](const Progress& progress) {
            try {
                file.readFrame(1, progress);
                return -1;
            } catch (const Error& error) {
                return error.file() == path.toStdString() ? static_cast<int>(error.code()) : -2;
            }
        };
        QCOMPARE(code([](double) -> bool { throw std::bad_alloc(); }), static_cast<int>(ErrorCode::OutOfMemory));
        QCOMPARE(code([](double) -> bool { throw std::runtime_error("a library"); }),
                 static_cast<int>(ErrorCode::CannotRead));
        QCOMPARE(code({}), -1);
        QCOMPARE(code([&](double) { return QFile::resize(path, 20); }), static_cast<int>(ErrorCode::FileChanged));
        QCOMPARE(code({}), static_cast<int>(ErrorCode::FileChanged));
    }

    void version1FrameBecomesAChannel() {
        ImageFile file(m_folder.write(taggedTiff(scanImagePages(6))));
        int frame = 5;
        Settings settings{.threshold = Threshold{.range = {1, 9}}};
        QVERIFY(convertFromVersion1(file, frame, settings, false));
        QCOMPARE(frame, 2);
        QVERIFY(settings == Settings({.channels = {"Red"}, .threshold = Threshold{{1, 9}, "Red"}}));
        QCOMPARE(file.readFrame(frame)->channels[1].plane->value(0, 0), 5);
    }

    void version1ValuesBecomeSigned() {
        const Tags tags{{TIFFTAG_IMAGEDESCRIPTION, textTag("ImageJ=1.53t\ncf=0\nc0=-32768\nc1=1")}};
        ImageFile file(m_folder.write(taggedTiff({{.tags = tags, .bits = 16}})));
        const auto settingsWith = [](const std::optional<Filter>& filter, double nodata, double level) {
            return Settings{.processing = {.nodata = {Nodata::Source::Value, nodata}, .filter = filter},
                            .threshold = Threshold{.range = {level, HUGE_VAL}},
                            .bins = {.range = ValueRange{level, level + 50}},
                            .saturation = level + 9};
        };
        // A blur keeps an offset, an edge filter removes it, and a sum multiplies it.
        const std::vector<std::pair<std::optional<Filter>, double>> cases{{std::nullopt, 232},
                                                                          {Filter::parse("gaussian:1.3"), 232},
                                                                          {Filter::parse("laplacian"), 33000},
                                                                          {Filter::parse("1,0,1"), -32536}};
        for (const auto& [filter, level] : cases) {
            int frame = 0;
            Settings settings = settingsWith(filter, 0, 33000);
            QVERIFY(convertFromVersion1(file, frame, settings, false));
            QVERIFY(settings == settingsWith(filter, -32768, level));
        }
    }

    void version1FrameOfASlide() {
        ImageFile file(m_folder.write(taggedTiff(aperioPages())));
        Settings settings;
        int frame = 0;
        QVERIFY(!convertFromVersion1(file, frame, settings, false));
        frame = 2;
        QVERIFY(convertFromVersion1(file, frame, settings, false));
        QCOMPARE(frame, 0);
        QVERIFY(settings == Settings{.level = 1});
    }
};

PIXTALLY_SUITE(TestTiffLayout, QCoreApplication)
#include "TestTiffLayout.moc"
