#include "tests/Suite.h"
#include "tests/decode/fixtures/ZarrWriter.h"

#include <QDir>
#include <QJsonDocument>

#include <random>

using namespace pixtally;

namespace {

// Single quotes stand for double ones.
QByteArray json(QByteArray text) {
    return text.replace('\'', '"');
}

QByteArray multiscales(const QByteArray& datasets, const QByteArray& more = {}) {
    return json("{'multiscales': [{'axes': [{'name': 'c', 'type': 'channel'}, {'name': 'z'},"
                "{'name': 'y', 'unit': 'nanometer'}, {'name': 'x', 'unit': 'micrometer'}], 'datasets': [" +
                datasets + "]}]" + more + '}');
}

void writeFlatImage(const ScratchFolder& folder, const QString& key, double value) {
    writeZarrGroup(folder, key, 2, multiscales("{'path': '0'}"));
    writeZarrArray(folder, key + "/0", {.shape = {1, 2, 1, 1}, .chunk = {1, 1, 1, 1}}, {value, value + 1});
}

} // namespace

class TestZarr : public QObject {
    Q_OBJECT

private slots:
    void anyLayoutGivesItsSamples() {
        std::mt19937 random(12);
        const auto upTo = [&](int most) { return static_cast<int>(1 + random() % most); };
        for (int round = 0; round < 120; ++round) {
            ZarrSpec spec{.version = 2 + round % 2,
                          .shape = {upTo(3), upTo(3), 4 + upTo(9), 4 + upTo(round % 10 == 0 ? 400 : 9)},
                          .chunk = {upTo(3), upTo(4), 2 + upTo(8), 2 + upTo(round % 10 == 0 ? 300 : 8)},
                          .order = upTo(2) == 1 ? QList{0, 1, 2, 3} : QList{3, 2, 1, 0},
                          .compressor = QStringList{"", "blosc", "zstd", "gzip", "zlib"}[upTo(5) - 1],
                          .isBigEndian = upTo(2) == 1,
                          .separator = upTo(2) == 1 ? "/" : ".",
                          .type = upTo(4) == 1 ? "int64" : "uint16"};
            if (spec.version == 3) {
                std::shuffle(spec.order.begin(), spec.order.end(), random);
                spec.chunksOfShard = upTo(2) == 1 ? QList{upTo(2), upTo(2), upTo(3), upTo(3)} : QList<int>();
                spec.isTableFirst = upTo(2) == 1;
                spec.hasChecksum = upTo(2) == 1;
                spec.metadata = QJsonDocument::fromJson(json("{'dimension_names': ['t', 'c', 'y', 'x']}")).object();
            }
            const Samples samples =
                noise(std::int64_t{1} * spec.shape[0] * spec.shape[1] * spec.shape[2] * spec.shape[3],
                      spec.type == u"int64" ? -1e12 : 0, 65535);
            const ScratchFolder folder;
            const QString store = writeZarrArray(folder, "a.zarr", spec, samples);
            QCOMPARE(firstDifference(readWhole(store).samples, samples), QString());
            const TinyMemory tiny;
            QCOMPARE(firstDifference(readWhole(store).samples, samples), QString());
        }
    }

    void axes_data() {
        QTest::addColumn<QList<int>>("shape");
        QTest::addColumn<QByteArray>("attributes");
        QTest::addColumn<QString>("summary");
        QTest::addColumn<Samples>("firstSamples");
        const auto row = [](const char* name, const QList<int>& shape, const QByteArray& attributes,
                            const QString& summary, const Samples& first) {
            QTest::newRow(name) << shape << json(attributes) << "Zarr " + summary << first;
        };
        row("frames", {3, 2, 5}, "{}", "5x2 uint16:16 Y axes=F3", {0, 1});
        row("colour", {5, 6, 3}, "{}", "6x5 uint16:16 R,G,B rgb", {0, 3});
        row("no colour after a short axis", {2, 6, 3}, "{}", "3x6 uint16:16 Y axes=F2", {0, 1});
        row("named", {3, 2, 5}, "{'_ARRAY_DIMENSIONS': ['x', 'y', 'time']}", "3x2 uint16:16 Y axes=T5 nodata=7",
            {0, 10});
        row("channels last", {2, 5, 2}, "{'_ARRAY_DIMENSIONS': ['a', 'b', 'c'], '_FillValue': 3, 'top': NaN}",
            "5x2 uint16:16 0,1 nodata=3", {0, 2});
    }
    void axes() {
        QFETCH(QList<int>, shape);
        QFETCH(QByteArray, attributes);
        Samples samples(std::size_t{1} * shape[0] * shape[1] * shape[2]);
        std::iota(samples.begin(), samples.end(), 0);
        const ScratchFolder folder;
        folder.write(attributes, "a/.zattrs");
        const Reading reading = readWhole(writeZarrArray(folder, "a", {.shape = shape, .chunk = {2, 2, 2}}, samples));
        QTEST(reading.summary, "summary");
        QTEST(Samples(reading.samples.begin(), reading.samples.begin() + 2), "firstSamples");
    }

    void aScaleFactorIsACalibration() {
        const ScratchFolder folder;
        folder.write(json("{'scale_factor': 0.5, 'add_offset': 1}"), "a/.zattrs");
        const QString store = writeZarrArray(folder, "a", {.shape = {1, 2}}, {2, 4});
        QCOMPARE(readWhole(store).remarks, "calibration");
        QCOMPARE(readWhole(store, {.calibrated = true}).samples, (Samples{2, 3}));
    }

    void omeZarrHasNamesASizeAndLevels() {
        for (const int version : {2, 3}) {
            const ScratchFolder folder;
            const QString store = writeZarrGroup(
                folder, "s", version,
                multiscales("{'path': 'full', 'coordinateTransformations': [{'scale': [1, 9, 250, 0.5]}]},"
                            "{'path': 'half'}, {'path': 'deleted'}",
                            ", 'omero': {'channels': [{'label': 'DAPI'}, {'label': 'GFP'}]}"));
            writeZarrArray(folder, "s/full", {version, {2, 4, 2, 2}, {1, 1, 2, 2}}, noise(32, 0, 9));
            writeZarrArray(folder, "s/half", {version, {2, 2, 1, 1}, {1, 1, 2, 2}}, {1, 2, 3, 4});
            QCOMPARE(readWhole(store).summary, "OME-Zarr 2x2 uint16:16 DAPI,GFP axes=Z4 pixel=0.5x0.25µm");
            QCOMPARE(ImageFile(store).describe().levels, 2);
            const Reading half = readWhole(store, {.level = 1});
            QCOMPARE(half.samples, (Samples{1, 3, 1, 3, 2, 4, 2, 4}));
            QCOMPARE(half.remarks, "level-merges-frames");
            QCOMPARE(readWhole(store, {.level = 2}).code(), static_cast<int>(ErrorCode::NoSuchLevel));
        }
    }

    void aPlateListsItsFields() {
        const ScratchFolder folder;
        const QString plate = writeZarrGroup(
            folder, "p", 2, json("{'plate': {'wells': [{'path': 'B/10'}, {'path': 'A/1'}, {'path': 'C/3'}]}}"));
        writeZarrGroup(folder, "p/B/10", 2, json("{'well': {'images': [{'path': '0'}, {'path': '1'}]}}"));
        writeZarrGroup(folder, "p/A/1", 2, json("{'well': {'images': [{'path': '0'}]}}"));
        writeFlatImage(folder, "p/B/10/0", 10);
        writeFlatImage(folder, "p/B/10/1", 20);
        writeFlatImage(folder, "p/A/1/0", 30);
        QCOMPARE(ImageFile(plate).imageNames(), (std::vector<std::string>{"B/10/0", "B/10/1", "A/1/0"}));
        const Reading all = readWhole(plate);
        QCOMPARE(all.samples, (Samples{10, 11, 20, 21, 30, 31}));
        QVERIFY(all.summary.contains("axes=Z2,F3") && all.remarks == "missing-images");
        QCOMPARE(readWhole(plate, {.image = "A/1/0"}).samples, (Samples{30, 31}));
        QCOMPARE(readWhole(plate + "/.zgroup", {.image = "1"}).samples, (Samples{20, 21}));
        QCOMPARE(readWhole(plate, {.image = "3"}).code(), static_cast<int>(ErrorCode::NoSuchImage));
    }

    void aGroupsArraysAreItsImages() {
        const ScratchFolder folder;
        const QString group = writeZarrGroup(folder, "g", 3);
        writeZarrArray(folder, "g/a10", {3, {1, 1}}, {10});
        writeZarrArray(folder, "g/a9", {3, {1, 2}}, {8, 9});
        writeZarrArray(folder, "g/x", {3, {2}, {2}}, {0, 1});
        QCOMPARE(readWhole(group).samples, (Samples{8, 9, 10}));
    }

    void aChunkThatWasNeverWrittenHoldsTheFillValue() {
        const ScratchFolder folder;
        ZarrSpec spec{.version = 3, .shape = {1, 4}, .chunk = {1, 2}, .skippedChunk = 1};
        QCOMPARE(readWhole(writeZarrArray(folder, "plain", spec, {1, 2, 3, 4})).samples, (Samples{1, 2, 7, 7}));
        spec.chunksOfShard = {1, 2};
        QCOMPARE(readWhole(writeZarrArray(folder, "sharded", spec, {1, 2, 3, 4})).samples, (Samples{1, 2, 7, 7}));
        spec.metadata = {{"fill_value", QJsonValue()}};
        QCOMPARE(gapsIn(*ImageFile(writeZarrArray(folder, "none", spec, {1, 2, 3, 4})).readFrame(0)), "2,0,2x1");
    }

    void aDamagedChunkIsAGapThatNamesItsFile() {
        for (const char* compressor : {"", "blosc", "zstd", "gzip", "zlib"}) {
            for (const QByteArray& damage : {QByteArray(), QByteArray(20, 'x')}) {
                const ScratchFolder folder;
                const QString store = writeZarrArray(folder, "a", {.compressor = compressor}, noise(35, 0, 99));
                const QString chunk = folder.write(damage, "a/1/1");
                QCOMPARE(gapsIn(*ImageFile(store).readFrame(0)), "4,2,3x2");
                const Reading reading = readWhole(store);
                QCOMPARE(reading.code(), static_cast<int>(ErrorCode::FileDamaged));
                QCOMPARE(reading.error.value_or(Error(ErrorCode::Cancelled)).file(), chunk.toStdString());
            }
        }
    }

    void aChunkThatChangesOrGoesIsNotFilled() {
        const TinyMemory tiny;
        const ScratchFolder folder;
        const QString store = writeZarrArray(folder, "a", {}, noise(35, 0, 99));
        const FramePtr frame = ImageFile(store).readFrame(0);
        QTest::qSleep(30); // Files get their times from a coarse clock.
        folder.write(QByteArray(16, 1), "a/0/0");
        QVERIFY(QDir(store + "/1").removeRecursively());
        QCOMPARE(gapsIn(*frame), "0,0,4x2 0,2,4x2 4,2,3x2");
    }

    void pathsStayInsideTheStore() {
        const ScratchFolder folder;
        const QString outside = writeZarrArray(folder, "outside", {.shape = {1, 1, 1, 1}, .chunk = {1, 1, 1, 1}}, {5});
        for (const QByteArray& path : QByteArrayList{"../outside", "0/../../outside", outside.toUtf8(), "", "."}) {
            for (const QByteArray& attributes :
                 {multiscales("{'path': '" + path + "'}"), json("{'plate': {'wells': [{'path': '" + path + "'}]}}")})
                QCOMPARE(readWhole(writeZarrGroup(folder, "s", 2, attributes)).code(),
                         static_cast<int>(ErrorCode::FileDamaged));
        }
        const ZarrSpec spec{.metadata = {{"dimension_separator", "/../"}}};
        QCOMPARE(readWhole(writeZarrArray(folder, "a", spec, noise(35, 0, 9))).code(),
                 static_cast<int>(ErrorCode::FileDamaged));
    }

    void refuses_data() {
        QTest::addColumn<QByteArray>("metadata");
        QTest::addColumn<int>("code");
        const auto row = [](const char* metadata, ErrorCode code) {
            QTest::newRow(metadata) << json(metadata) << static_cast<int>(code);
        };
        row("{'chunks': [100000, 100000]}", ErrorCode::BlockTooLarge);
        row("{'chunks': [1, 1], 'shape': [1000000, 1000000]}", ErrorCode::TooManyBlocks);
        row("{'shape': [2, 2000000]}", ErrorCode::SideTooLong);
        row("{'chunks': [1, 1, 1, 1], 'shape': [1e9, 1e9, 5, 5]}", ErrorCode::UnsupportedVariant);
        row("{'chunks': [0, 4]}", ErrorCode::FileDamaged);
        row("{'chunks': [4]}", ErrorCode::FileDamaged);
        row("{'fill_value': -1}", ErrorCode::FileDamaged);
        row("{'shape': [7], 'chunks': [7]}", ErrorCode::NoImageInFile);
        row("{'dtype': '<c8'}", ErrorCode::UnsupportedVariant);
        row("{'filters': [{'id': 'delta'}]}", ErrorCode::UnsupportedVariant);
        row("{'zarr_format': 4}", ErrorCode::UnsupportedVariant);
    }
    void refuses() {
        QFETCH(QByteArray, metadata);
        const ScratchFolder folder;
        const ZarrSpec spec{.metadata = QJsonDocument::fromJson(metadata).object()};
        QTEST(readWhole(writeZarrArray(folder, "a", spec, noise(35, 0, 9))).code(), "code");
    }

    // The sanitizers watch.
    void aChangedByteIsReadOrRefused() {
        const ScratchFolder folder;
        const ZarrSpec spec{.version = 3, .chunksOfShard = {3, 2}, .compressor = "blosc"};
        const QString store = writeZarrArray(folder, "a", spec, noise(35, 0, 9));
        for (const QString name : {"a/zarr.json", "a/c/0/0"}) {
            QFile file(folder.filePath(name));
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QByteArray whole = name.endsWith(u".json") ? file.readAll().simplified() : file.readAll();
            for (qsizetype at = 0; at < whole.size(); ++at) {
                folder.write(QByteArray(whole).replace(at, 1, at % 2 == 0 ? "0" : "9"), name);
                const int code = readWhole(store).code();
                QVERIFY(code != static_cast<int>(ErrorCode::CannotRead) &&
                        code != static_cast<int>(ErrorCode::OutOfMemory));
            }
            folder.write(whole, name);
        }
    }
};

PIXTALLY_SUITE(TestZarr, QCoreApplication)
#include "TestZarr.moc"
