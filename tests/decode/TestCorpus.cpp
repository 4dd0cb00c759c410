#include "tests/Suite.h"
#include "tests/decode/fixtures/Answers.h"
#include "tests/decode/fixtures/Reading.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace pixtally;

namespace {

const QString corpus = SOURCE_DIR "/../shared/corpus/";

QByteArray contents(const QString& name) {
    QFile file(corpus + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

// Public files that are not part of the project, in ../shared/corpus.
class TestCorpus : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QJsonObject>("expected");
        const QJsonObject all = QJsonDocument::fromJson(contents("expected.json")).object();
        for (const QString& name : all.keys())
            QTest::newRow(qUtf8Printable(name)) << name << all[name].toObject();
    }
    void initTestCase() {
        if (!QFile::exists(corpus + "expected.json"))
            QSKIP("Skipped, as the corpus is not in ../shared/corpus.");
    }

    void matchesExpected() {
        QFETCH_GLOBAL(QString, name);
        QFETCH_GLOBAL(const QJsonObject, expected);
        ImageFile file(corpus + name);
        const FramePtr frame = file.readFrame(0);
        QCOMPARE(frame->size().width, expected["width"].toInt());
        QCOMPARE(frame->size().height, expected["height"].toInt());
        QCOMPARE(std::string(sampleTypeName(frame->type())), expected["sample_type"].toString().toStdString());
        QCOMPARE(frame->bitDepth(), expected["bits_per_sample"].toInt());
        // The answers are of the first page, and here pages may be channels.
        const bool pagesAreChannels = expected["note"].toString().contains("stored as separate pages");
        const int channels = static_cast<int>(frame->channels.size());
        QCOMPARE(pagesAreChannels ? 1 : channels, expected["channels"].toInt());
        QCOMPARE(channels > expected["channels"].toInt(), pagesAreChannels);
        QCOMPARE(file.frameCount() * (pagesAreChannels ? channels : 1), expected["pages"].toInt());
        if (expected.contains("exif_orientation"))
            QCOMPARE(static_cast<int>(frame->orientation), expected["exif_orientation"].toInt());

        const QJsonArray stats =
            (expected.contains("nodata") ? expected["alternatives"]["nodata_excluded"] : expected["stats"]).toArray();
        QCOMPARE(stats.size(), expected["channels"].toInt());
        QCOMPARE(firstWrongFigure(*frame, stats, expected["lossy"].toBool()), QString());
    }

    void cutInHalfIsAnErrorOrWhole() {
        QFETCH_GLOBAL(QString, name);
        const Reading whole = readWhole(corpus + name);
        QCOMPARE(whole.code(), -1);
        const QByteArray bytes = contents(name);
        const QString path = m_folder.write(bytes.left(bytes.size() / 2));
        const Reading cut = readWhole(path);
        if (cut.error) {
            QCOMPARE(cut.code(), static_cast<int>(ErrorCode::FileDamaged));
            QCOMPARE(cut.error->file(), path.toStdString());
        } else {
            QCOMPARE(cut.summary, whole.summary);
            QCOMPARE(firstDifference(cut.samples, whole.samples), QString());
        }
    }
};

PIXTALLY_SUITE(TestCorpus, QCoreApplication)
#include "TestCorpus.moc"
