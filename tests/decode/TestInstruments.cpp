#include "core/io/decode/Units.h"
#include "tests/Suite.h"
#include "tests/decode/fixtures/Answers.h"
#include "tests/decode/fixtures/Reading.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

using namespace pixtally;

// Public files from instruments that are not part of the project, in ../shared/instruments.
class TestInstruments : public QObject {
    Q_OBJECT

    const QDir m_folder{SOURCE_DIR "/../shared/instruments"};

private slots:
    void matchesExpected_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QJsonObject>("expected");
        QFile answers(m_folder.filePath("expected.json"));
        if (!answers.open(QIODevice::ReadOnly))
            QSKIP("Skipped, as the files are not in ../shared/instruments.");
        const QJsonObject all = QJsonDocument::fromJson(answers.readAll()).object();
        for (const QString& name :
             m_folder.entryList({"*.svs", "*.ndpi", "*.tif", "*.zarr", "*.gz", "dicom-*", "*.czi", "*.nd2", "*.lif",
                                 "*.lsm", "*.dng", "*.kdc", "*.npy", "*.ser", "*.map"}))
            QTest::newRow(qUtf8Printable(name)) << m_folder.filePath(name) << all[name].toObject();
    }
    void matchesExpected() {
        QFETCH(QString, path);
        QFETCH(const QJsonObject, expected);
        ReadOptions options;
        if (expected["options"].toArray().contains("--stack")) {
            for (const QFileInfo& member : QDir(path).entryInfoList(QDir::Files))
                options.stack.append(member.filePath());
        }
        const TinyMemory tiny;
        ImageFile file(path, options);
        const FramePtr frame = file.readFrame(0);
        QVERIFY((frame->size() == Size{expected["width"].toInt(), expected["height"].toInt()}));
        QCOMPARE(file.frameCount(), expected["frames"].toInt());
        QCOMPARE(std::string(sampleTypeName(frame->type())), expected["dtype"].toString().toStdString());
        QCOMPARE(file.levelCount(0), expected["levels"].toInt(1));
        const QJsonArray stats = expected["stats"].toArray();
        QCOMPARE(std::ssize(frame->channels), stats.size());
        const QJsonArray names = expected["channel_names"].toArray();
        for (qsizetype c = 0; c < names.size(); ++c)
            QCOMPARE(frame->channels[c].name, names[c].toString().toStdString());
        if (expected.contains("pixel_size_um")) {
            const PixelSize size = frame->pixelSize.value_or(PixelSize{0});
            QCOMPARE(convertUnit(size.width, QString::fromStdString(size.unit), "um").value_or(0),
                     expected["pixel_size_um"].toDouble());
        }
        QCOMPARE(firstWrongFigure(*frame, stats, expected["lossy"].toBool()), QString());
        if (expected.contains("cfa")) {
            QCOMPARE(
                remarksOn(*frame),
                QString("saturation=%1 bayer=%2").arg(expected["white_level"].toInt()).arg(expected["cfa"].toString()));
            QCOMPARE(frame->sensor.value_or(Sensor()).black[0], expected["black_level"][0].toDouble());
        }
    }
};

PIXTALLY_SUITE(TestInstruments, QCoreApplication)
#include "TestInstruments.moc"
