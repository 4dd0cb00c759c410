#include "core/io/exchange/Project.h"
#include "tests/Suite.h"
#include "tests/cli/Shell.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace pixtally;
using namespace pixtally::test;

namespace {

// One row of 16-bit samples with a description, and a resolution of 300 dpi if it is for printing.
void writeDescribedTiff(const QString& path, const QList<quint16>& samples, const QByteArray& text,
                        bool isForPrinting = false) {
    const QByteArray description = text + '\0';
    constexpr qsizetype resolutionOffset = 8;
    constexpr qsizetype descriptionOffset = 16;
    const qsizetype samplesOffset = descriptionOffset + description.size();
    QList<std::array<qsizetype, 4>> tags{{256, 4, 1, samples.size()},
                                         {257, 4, 1, 1},
                                         {258, 3, 1, 16},
                                         {262, 3, 1, 1},
                                         {270, 2, description.size(), descriptionOffset},
                                         {273, 4, 1, samplesOffset},
                                         {279, 4, 1, 2 * samples.size()}};
    if (isForPrinting)
        tags.append({{282, 5, 1, resolutionOffset}, {283, 5, 1, resolutionOffset}, {296, 3, 1, 2}});
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream << quint32{0x2a4949} << quint32(samplesOffset + 2 * samples.size()) << quint32{300} << quint32{1};
    stream.writeRawData(description.data(), static_cast<int>(description.size()));
    for (const quint16 sample : samples)
        stream << sample;
    stream << quint16(tags.size());
    for (const auto& [tag, type, count, value] : tags)
        stream << quint16(tag) << quint16(type) << quint32(count) << quint32(value);
    stream << quint32{0};
    writeFileAtomically(path, bytes);
}

// Three frames of 2 x 2 pixels, which count from 1 to 12.
void writeFitsCube(const QString& path, const QByteArrayList& moreCards) {
    QByteArray header;
    for (const char* card : {"SIMPLE=T", "BITPIX=8", "NAXIS=3", "NAXIS1=2", "NAXIS2=2", "NAXIS3=3"}) {
        const QByteArrayList parts = QByteArray(card).split('=');
        header += QByteArray(parts[0].leftJustified(8) + "= " + parts[1].rightJustified(20)).leftJustified(80);
    }
    for (const QByteArray& card : moreCards)
        header += card.leftJustified(80);
    writeFileAtomically(path, QByteArray(header + "END").leftJustified(2880) +
                                  QByteArray::fromHex("0102030405060708090a0b0c").leftJustified(2880, 0));
}

void writeVersion1Project(const QString& path, const Project& project) {
    writeProject(path, project);
    const QByteArray newest = contentsOf(path).chopped(4);
    const QByteArray contents = "Pixtally project 1" + newest.sliced(newest.indexOf('\n'));
    writeFileAtomically(path, contents + projectChecksum(contents));
}

} // namespace

// Notices on standard error and in JSON, the options that settle them, and what "pixtally info" tells.
class TestAmbiguousFiles : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        writeDescribedTiff("line.tif", {1, 2, 3}, "ImageJ=1.53t\ncf=0\nc0=10\nc1=2\n");
        writeDescribedTiff("other.tif", {4}, "ImageJ=1.53t\ncf=0\nc0=10\nc1=2\n");
        writeDescribedTiff("signed.tif", {32766, 32769, 32775}, "ImageJ=1.53t\ncf=0\nc0=-32768.0\nc1=1.0\n");
        writeDescribedTiff("print.tif", {5}, "A picture", true);
        writeFitsCube("mosaic.fits", {"BAYERPAT= 'BGGR'", "ROWORDER= 'TOP-DOWN'", "HISTORY one", "HISTORY two"});
        writeStack("plain.tif", {2, 1}, 1, [](int x, int, int) { return x; });
        QCOMPARE(shell("mkdir mixed && cp plain.tif mixed/a.tif && cp plain.tif mixed/b.lsm").status, 0);
        writeProject("typed.pixtally", {.imagePath = "plain.tif",
                                        .imageSize = {2, 1},
                                        .settings = {.pixelSize = {PixelSizeChoice::Source::Value, {2, 2, "mm"}}}});
        writeVersion1Project(
            "old.pixtally",
            {.imagePath = "signed.tif", .imageSize = {3, 1}, .settings = {.threshold = Threshold{{32769, 65535}}}});
    }

    void notices_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QByteArray>("sums");
        QTest::addColumn<QStringList>("causes");
        const auto row = [](const char* command, const char* sums, const QStringList& causes = {}) {
            QTest::newRow(command) << QString("pixtally stats ") + command << QByteArray(sums) << causes;
        };
        row("plain.tif --area", "1");
        row("print.tif", "5");
        row("print.tif --area", "5", {"print-resolution"});
        row("print.tif --area --pixel-size 2um", "5");
        row("line.tif", "6", {"calibration"});
        row("line.tif other.tif line.tif", "6 4 6", {"calibration", "calibration"});
        row("line.tif --calibrated", "42");
        row("line.tif --uncalibrated", "6");
        row("mosaic.fits --frame all --bayer RGGB --channel R", "1 5 9", {"bayer-pattern"});
        row("mosaic.fits --pool --bayer RGGB --channel R", "15", {"bayer-pattern"});
        row("mosaic.fits --bayer BGGR --channel R", "4");
        row("mosaic.fits --bayer file --channel R", "4");
        row("mixed", "1", {"other-formats"});
        row("mixed --all-formats", "1 1");
        row("--project typed.pixtally --area", "1");
        row("mixed/a.tif --project typed.pixtally", "1");
        row("mixed/a.tif --project typed.pixtally --area", "1", {"project-pixel-size"});
        row("mixed/a.tif --project typed.pixtally --area --pixel-size 2mm", "1");
        row("--project old.pixtally", "8", {"project-converted"});
        row("--project old.pixtally --threshold=-2:1", "-1", {"project-converted"});
        row("--project old.pixtally --uncalibrated", "65544");
    }
    void notices() {
        QFETCH(QString, command);
        const Outcome outcome = shell(command + " -o rows.json && " + command + " 2>/dev/null");
        QCOMPARE(outcome.status, 0);
        QTEST(columnsOf(outcome.out, "sum"), "sums");
        const QJsonValue notices = QJsonDocument::fromJson(contentsOf("rows.json"))["notices"];
        QVERIFY(notices.isArray());
        const QStringList lines = QString::fromUtf8(outcome.err).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), notices.toArray().size());
        QStringList causes;
        for (const QString& line : lines) {
            const QJsonValue notice = notices[causes.size()];
            causes.append(notice["cause"].toString());
            const QString start = "pixtally: \"" + notice["file"].toString() + "\": " + notice["message"].toString();
            QVERIFY2(line.startsWith(start), qPrintable(line));
            for (const QString& option : notice["options"].toVariant().toStringList())
                QVERIFY2(line.contains(option), qPrintable(line));
        }
        QTEST(causes, "causes");
    }

    void filterNamesAndAppliesACalibration() {
        QVERIFY(shell("pixtally filter line.tif --filter 1 -o out.tif").err.contains("--calibrated"));
        const Outcome outcome = shell("pixtally filter line.tif --calibrated --pixel-size 2,3mm --filter 1 -o out.tif "
                                      "&& pixtally stats out.tif --area");
        QCOMPARE(outcome.err, "");
        QCOMPARE(columnsOf(outcome.out, "sum,area,area_unit"), "42,18,mm²");
    }

    void anOrdinaryPictureRaisesNoNotice() {
        const Outcome outcome = shell("pixtally info print.tif && pixtally filter print.tif --filter 1 -o out.tif");
        QCOMPARE(outcome.err, "");
        QCOMPARE(outcome.status, 0);
    }

    void infoDescribesAFile() {
        const Outcome outcome = shell("pixtally info mosaic.fits");
        QCOMPARE(outcome.status, 0);
        QJsonObject info = QJsonDocument::fromJson(outcome.out).object();
        const QJsonValue metadata = info.take("metadata");
        QCOMPARE(metadata["BAYERPAT"].toString(), "BGGR");
        QCOMPARE(metadata["HISTORY"].toString(), "one\ntwo");
        QCOMPARE(QJsonDocument(info).toJson(QJsonDocument::Compact),
                 R"({"axes":[{"length":3,"name":"z"}],"bayer":"BGGR","bit_depth":8,"channels":["Y"],)"
                 R"("format":"FITS","frames":3,)"
                 R"("height":2,"images":[],"levels":1,"notices":[],"pixel_size":null,"type":"uint8","width":2})");
    }

    void infoFollowsTheOptions() {
        const auto info = [](const QString& options) {
            return QJsonDocument::fromJson(shell("pixtally info line.tif " + options).out);
        };
        QCOMPARE(info("")["notices"][0]["cause"].toString(), "calibration");
        const QJsonDocument settled = info("--calibrated --pixel-size 0.5um");
        QCOMPARE(settled["notices"], QJsonValue(QJsonArray()));
        QCOMPARE(settled["type"].toString(), "float64");
        QCOMPARE(settled["pixel_size"].toObject(), QJsonObject({{"width", 0.5}, {"height", 0.5}, {"unit", "µm"}}));
    }

private:
    Scratch m_scratch;
};

PIXTALLY_SUITE(TestAmbiguousFiles, QCoreApplication)
#include "TestAmbiguousFiles.moc"
