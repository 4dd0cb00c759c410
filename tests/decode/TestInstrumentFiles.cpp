#include "core/io/decode/Version1.h"
#include "core/io/decode/czi/Isolation.h"
#include "core/stats/Channels.h"
#include "tests/Suite.h"
#include "tests/decode/fixtures/InstrumentWriters.h"
#include "tests/decode/fixtures/Reading.h"

using namespace pixtally;

// What the files of microscopes and cameras give beside their samples, which TestFormats compares.
class TestInstrumentFiles : public QObject {
    Q_OBJECT

    QString pathOf(const QString& fixture) const { return m_folder.write(fixtureNamed(fixture).bytes); }
    static Samples validityOf(const Frame& frame) {
        return frame.validity ? samplesOf(makeFrame({frame.validity})) : Samples();
    }

    ScratchFolder m_folder;

private slots:
    void coordinates_data() {
        QTest::addColumn<QString>("expected"); // Of each frame: its time, its position and the stage's x.
        QTest::newRow("CZI stack") << "0,0µm, 0,0.5µm, 2.5,0µm, 2.5,0.5µm,";
        QTest::newRow("CZI zstd") << "0,, 0.2501,, 2.25,,";
        QTest::newRow("CZI scenes") << ",, ,,10.5";
        QTest::newRow("ND2 loops")
            << "0,0µm,5 0.25,1.5µm,5 1,0µm,5 1.25,1.5µm,5 0.5,0µm,7 0.75,1.5µm,7 1.5,0µm,7 1.75,1.5µm,7";
        QTest::newRow("LIF tiles") << "0,,1000 3,,1000 0,,2000 3,,2000";
        QTest::newRow("LIF x-z planes") << ",0µm, ,4µm,";
        QTest::newRow("LIF sweep") << "0,0nm, 1,10nm, 2,0nm, 3,10nm,";
        QTest::newRow("LSM with two channels") << "0,0µm, 0,2µm, 5,0µm, 5,2µm, 0,0µm, 0,2µm, 5,0µm, 5,2µm,";
        QTest::newRow("SER with times") << "0,, 2.5,,";
        QTest::newRow("MRC volume with other axes") << ",0Å, ,2Å,";
    }
    void coordinates() {
        const auto text = [](std::optional<double> value) { return value ? QString::number(*value) : QString(); };
        QStringList frames;
        for (const FrameCoordinates& at : readWhole(pathOf(QTest::currentDataTag())).coordinates) {
            frames.append(text(at.time) + u',' + text(at.position) + QString::fromStdString(at.positionUnit) + u',' +
                          (at.stage ? text(at.stage->x) : QString()));
        }
        QTEST(frames.join(u' '), "expected");
    }

    void colorsAndHeader_data() {
        QTest::addColumn<QString>("colors");
        QTest::addColumn<QString>("entry");
        QTest::newRow("CZI stack") << "00a1ff 00ff00"
                                   << "Image/Dimensions/Channels/Channel[0]/Name=DAPI";
        QTest::newRow("ND2 zlib") << "0080ff ff0000"
                                  << "sPicturePlanes/sPlaneNew/a1/sDescription=Cy5";
        QTest::newRow("LIF tiles") << "00ff00 ffffff"
                                   << "TileScanInfo/Tile[1]/PosX=2e-3";
        QTest::newRow("LSM with two channels") << "0000ff 00ff00"
                                               << "DimensionP=2";
        QTest::newRow("DNG with margins") << "000000"
                                          << "Model=Model 1";
        QTest::newRow("NumPy large 64-bit integers") << "000000"
                                                     << "descr=>u8";
    }
    void colorsAndHeader() {
        ImageFile file(pathOf(QTest::currentDataTag()));
        const FramePtr frame = file.readFrame(0);
        QStringList colors;
        for (const Channel& channel : frame->channels)
            colors.append(QString::asprintf("%06x", channel.color.value_or(0)));
        QTEST(colors.join(u' '), "colors");
        QFETCH(QString, entry);
        const Description description = file.describe();
        QCOMPARE(std::ranges::count(description.metadata, std::pair(entry.section(u'=', 0, 0).toStdString(),
                                                                    entry.section(u'=', 1).toStdString())),
                 1);
        QVERIFY(description.size == frame->size() && description.type == frame->type());
    }

    void imagesAreChosenByName_data() {
        QTest::addColumn<QStringList>("names");
        QTest::addColumn<Samples>("last");
        QTest::newRow("CZI scenes") << QStringList{"A1", "B2"} << Samples{7};
        QTest::newRow("CZI channels of two types") << QStringList{"Gray8", "Gray16"} << Samples{257};
        QTest::newRow("ND2 loops") << QStringList{"A", "C"} << Samples{2, 3, 6, 7};
        QTest::newRow("LIF images") << QStringList{"photo", "ratio"} << Samples{0.5, -1};
    }
    void imagesAreChosenByName() {
        QFETCH(QStringList, names);
        const QString path = pathOf(QTest::currentDataTag());
        QCOMPARE(ImageFile(path).imageNames(), std::vector({names[0].toStdString(), names[1].toStdString()}));
        QTEST(readWhole(path, {.image = names[1].toStdString()}).samples, "last");
    }

    void uncoveredPixelsOfAMosaicAreExcluded() {
        QCOMPARE(validityOf(*ImageFile(pathOf("CZI mosaic")).readFrame(0)), Samples({1, 1, 0, 1, 1, 1, 0, 1, 1}));
        QVERIFY(!ImageFile(pathOf("CZI stack")).readFrame(0)->validity);
        ImageFile pyramid(pathOf("CZI pyramid"));
        QCOMPARE(pyramid.levelCount(0), 2);
        const FramePtr level = pyramid.readLevel(0, 1);
        QCOMPARE(samplesOf(*level), Samples({1, 2, 3, 4}));
        QCOMPARE(validityOf(*level), Samples({1, 1, 1, 0}));
        QVERIFY((level->fullSize == Size{4, 4}));
    }

    void mosaicIsReadAcrossBlocks() {
        const Samples left = noise(2200, 1, 255);
        const Samples right = noise(600, 1, 255);
        const QString path = cziFile({{{0, 0, 1100, 2}, zstdBytes(littleEndian(left, 1)), "M0", 0, 5},
                                      {{1000, 0, 300, 2}, littleEndian(right, 1), "M1"}})
                                 .save(m_folder.filePath("mosaic"));
        Samples expected;
        for (qsizetype y = 0; y < 2; ++y) {
            std::copy_n(left.begin() + 1100 * y, 1000, std::back_inserter(expected));
            std::copy_n(right.begin() + 300 * y, 300, std::back_inserter(expected));
        }
        QCOMPARE(firstDifference(readWhole(path).samples, expected), QString());
        const TinyMemory tiny;
        QVERIFY(!ImageFile(path).readFrame(0)->isInMemory());
        QCOMPARE(firstDifference(readWhole(path).samples, expected), QString());
    }

    void crashOfALibraryEndsOnlyItsProcess() {
        std::array<std::byte, 2> target{};
        QCOMPARE(fillInIsolation(target, [](std::span<std::byte>) -> int { std::abort(); }), 0);
    }

    void slideIsReadOnDemand() {
        const QString path = cziFile({{{0, 0, 1, 1}, "\1", "M0"}, {{499999, 499999, 1, 1}, "\2", "M1"}})
                                 .save(m_folder.filePath("slide"));
        const FramePtr frame = ImageFile(path).readFrame(0);
        const int last = frame->validity->grid().tileCount() - 1;
        for (const auto& [plane, expected] : {std::pair(frame->channels.front().plane, 2.0), {frame->validity, 1.0}}) {
            const std::unique_ptr<PendingTiles> tiles = plane->ask({last});
            QVERIFY(tiles->waitFor(std::chrono::seconds(60)));
            QCOMPARE(valueInTile(tiles->tile(last), plane->type(), 499999, 499999), expected);
            QCOMPARE(valueInTile(tiles->tile(last), plane->type(), 499998, 499999), 0.0);
        }
    }

    void lsmGoesOnBeyondFourGigabytes() {
        const LsmSpec spec{.size = {1024, 1024}, .times = 2200, .positions = 2};
        QByteArrayList strips(4400);
        const std::array marked{1, 2199, 2200, 4399};
        for (const int page : marked)
            strips[page] = wholeBytes(page, 2);
        ImageFile file(lsmFile(spec, strips).save(m_folder.filePath("large")));
        QCOMPARE(file.frameCount(), 4400);
        for (const int page : marked) {
            const PlanePtr plane = file.readFrame(page)->channels.front().plane;
            QCOMPARE(plane->value(0, 0) + 256 * plane->value(1, 0), page);
        }
    }

    void lsmAnswersToItsFormerNames() {
        const FramePtr frame = ImageFile(pathOf("LSM LZW")).readFrame(0);
        QCOMPARE(findChannel(*frame, {}, "G").name, "b");
        QCOMPARE(findChannel(*frame, {}, "luma").kind, ChannelInfo::Kind::Luma);
        const QByteArray gray = littleEndian({262, 3, 1, 0, 1}, 2);
        const QByteArray withPalette =
            QByteArray(fixtureNamed("LSM stopped early").bytes).replace(gray, littleEndian({262, 3, 1, 0, 3}, 2));
        QCOMPARE(findChannel(*ImageFile(m_folder.write(withPalette)).readFrame(0), {}, "G").name, "Ch1");
    }

    void cameraRawStatesItsSensor() {
        const QString path = m_folder.write(dngFile(counting(768), {60, 61, 62, 63}));
        const Sensor sensor = ImageFile(path).describe().sensor.value_or(Sensor());
        QCOMPARE(Samples(sensor.black.begin(), sensor.black.end()), Samples({60, 61, 62, 63}));
        QVERIFY((sensor.visible == PixelRect{4, 2, 28, 22}));
        const Samples valid = validityOf(*ImageFile(path).readFrame(0));
        QCOMPARE(std::ranges::count(valid, 1), 28 * 22);
        QCOMPARE(std::ranges::find(valid, 1) - valid.begin(), 2 * 32 + 4);
        QVERIFY(!ImageFile(path, {.margins = true}).readFrame(0)->validity);
    }

    void oldProjectKeepsTheMargins() {
        ImageFile file(pathOf("DNG with margins"));
        int frame = 0;
        Settings settings;
        QVERIFY(convertFromVersion1(file, frame, settings, false).has_value());
        QVERIFY(settings.margins);
    }

    void fortranOrderIsReadAcrossBlocks() {
        const Samples values = noise(900, 0, 65535);
        const QString path =
            m_folder.write(npyHeader("'<u2'", "3, 300", true) + littleEndian(interleaved(values, 3), 2));
        QCOMPARE(firstDifference(readWhole(path).samples, values), QString());
    }

    void dumps_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<Samples>("samples");
        QTest::newRow("1x2:u8+4") << QByteArray("\x89PNG\1\2\3\4") << counting(4, 1);
        QTest::newRow("2x1:s16be") << bigEndian({-2, 300}, 2) << Samples{-2, 300};
        QTest::newRow("1x1:u32le") << littleEndian({4e9}, 4) << Samples{4e9};
        QTest::newRow("1x1:f32be") << QByteArray("\xbf\xc0\0\0", 4) << Samples{-1.5};
        QTest::newRow("1x1:f64le") << doubleBytes({0.1}) << Samples{0.1};
        QTest::newRow("4x1:mipi10") << QByteArray("\1\2\3\xff\xe4") << Samples{4, 9, 14, 1023};
        QTest::newRow("2x2:mipi12") << QByteArray("\x12\x45\x63\xff\1\x0f") << Samples{0x123, 0x456, 4095, 16};
    }
    void dumps() {
        QFETCH(QByteArray, bytes);
        const ReadOptions options{.dump = parseDumpLayout(QTest::currentDataTag())};
        QCOMPARE(spellDumpLayout(options.dump.value_or(DumpLayout())), QTest::currentDataTag());
        QTEST(readWhole(m_folder.write(bytes), options).samples, "samples");
        QCOMPARE(readWhole(m_folder.write(bytes + 'x'), options).code(), static_cast<int>(ErrorCode::DumpDoesNotFit));
    }

    void dumpSizesAreSuggested() {
        QVERIFY((suggestDumpSizes(614400, "u16le", "a.raw").front() == Size{640, 480}));
        QVERIFY((suggestDumpSizes(614400, "u16le", "run_100x96.raw").front() == Size{100, 96}));
        QVERIFY((suggestDumpSizes(std::uint64_t{101} * 67, "u8", "a.raw") == std::vector<Size>{{101, 67}, {67, 101}}));
        QVERIFY(suggestDumpSizes(7919, "u16le", "a.raw").empty());
    }

    void variantIsRefusedByName_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto czi = [](int pixelType, int compression, int reduction, const QByteArray& indices = {}) {
            return cziFile({{{0, 0, 2, 2}, "abcd", indices, pixelType, compression, reduction}}).bytes();
        };
        QTest::newRow("Python objects") << QByteArray(npyHeader("'|O'", "1, 1") + "\x80\x04");
        QTest::newRow("records") << npyHeader("[('a', '<u2')]", "1, 1");
        QTest::newRow("beyond 2^53") << QByteArray(npyHeader("'<i8'", "1, 1") + littleEndian({0x1p60}, 8));
        QTest::newRow("complex numbers") << mrcHeader({1, 1}, 1, 4);
        QTest::newRow("ColorID 7") << serHeader({1, 1}, 8, 1, 7);
        QTest::newRow("pixel type 5") << czi(5, 0, 1);
        QTest::newRow("JPEG compression") << czi(0, 1, 1);
        QTest::newRow("another scale") << czi(0, 0, 2);
        QTest::newRow("dimension Q") << czi(0, 0, 1, "Q1");
        QTest::newRow("several files") << czi(0, 0, 1).replace(80, 1, "\1");
        QTest::newRow("lossy") << nd2File({{"ImageAttributesLV", nd2Attributes({1, 1}, 1, 16, 1)}}, {"abcd"}).bytes();
        QTest::newRow("JPEG 2000") << QByteArray(bigEndian({12}, 4) + "jP  \r\n\x87\nLABORATORY IMAGING ND BOX MAP 00" +
                                                 wholeBytes(9, 8));
        QTest::newRow("share bytes") << lifFile({{"a", {"Resolution='4' BitInc='4'"}, {"1 2 1"}, "ab"}}).bytes();
        QTest::newRow("conversion to DNG") << QByteArray("FUJIFILMCCD-RAW ").leftJustified(300, 0);
    }
    void variantIsRefusedByName() {
        QFETCH(QByteArray, bytes);
        const Reading reading = readWhole(m_folder.write(bytes));
        QCOMPARE(reading.code(), static_cast<int>(ErrorCode::UnsupportedVariant));
        QVERIFY2(reading.summary.contains(QTest::currentDataTag()), qPrintable(reading.summary));
    }

    void absurdHeaderIsDamage_data() {
        QTest::addColumn<QByteArray>("bytes");
        QByteArray nested = nd2Number("ui", 1);
        for (int i = 0; i < 200; ++i)
            nested = nd2Level("a", {nested});
        QTest::newRow("nested XML") << cziFile({{{0, 0, 1, 1}, "a"}},
                                               QByteArray("<a>").repeated(200) + QByteArray("</a>").repeated(200))
                                           .bytes();
        QTest::newRow("nested values") << nd2File({{"ImageAttributesLV", nd2Attributes({1, 1}, 1, 16)},
                                                   {"ImageMetadataLV", nested}},
                                                  {"abcd"})
                                              .bytes();
        QTest::newRow("entities") << nd2File({{"ImageAttributesLV", nd2Attributes({1, 1}, 1, 16)},
                                              {"ImageMetadata", "<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>"}},
                                             {"abcd"})
                                         .bytes();
        QTest::newRow("frames that share their bytes")
            << lifFile({{"a", {"Resolution='8'"}, {"1 2 1", "2 2 1", "4 1000 1", "3 1000 1"}, QByteArray(2002, 0)}})
                   .bytes();
        QTest::newRow("terabytes") << npyHeader("'<f8'", "1000, 1000000, 1000000");
    }
    void absurdHeaderIsDamage() {
        QFETCH(QByteArray, bytes);
        QCOMPARE(readWhole(m_folder.write(bytes)).code(), static_cast<int>(ErrorCode::FileDamaged));
    }
};

PIXTALLY_SUITE(TestInstrumentFiles, QCoreApplication)
#include "TestInstrumentFiles.moc"
