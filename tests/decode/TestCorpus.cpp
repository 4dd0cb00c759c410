#include "tests/Suite.h"
#include "tests/decode/fixtures/Reading.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

using namespace pixtally;

namespace {

const QString corpus = SOURCE_DIR "/../shared/corpus/";

QByteArray contents(const QString& name) {
    QFile file(corpus + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

// Two plain passes, independent of the engine.
QJsonObject figures(Samples values, std::optional<double> nodata) {
    std::erase_if(values, [&](double value) { return !std::isfinite(value) || value == nodata; });
    const auto count = static_cast<double>(values.size());
    long double sum = 0;
    for (const double value : values)
        sum += value;
    long double squares = 0;
    for (const double value : values)
        squares += (value - sum / count) * (value - sum / count);
    return {{"count", count},
            {"min", *std::min_element(values.begin(), values.end())},
            {"max", *std::max_element(values.begin(), values.end())},
            {"mean", static_cast<double>(sum / count)},
            {"stddev", static_cast<double>(std::sqrt(squares / count))}};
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
        for (qsizetype c = 0; c < stats.size(); ++c) {
            const QJsonObject actual = figures(samplesOf(makeFrame({frame->channels[c].plane})), frame->nodata);
            for (const QString& key : actual.keys()) {
                const bool isExact = key != "mean" && key != "stddev";
                const double lossySlack = key == "count" ? 0 : isExact ? 2 : 0.05;
                const double slack = expected["lossy"].toBool() ? lossySlack
                                     : isExact                  ? 0
                                                                : 1e-9 * actual["stddev"].toDouble();
                QVERIFY2(
                    std::abs(actual[key].toDouble() - stats[c][key].toDouble()) <= slack,
                    qPrintable(
                        QString("%1 of channel %2 is %3").arg(key).arg(c).arg(actual[key].toDouble(), 0, 'g', 17)));
            }
        }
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
