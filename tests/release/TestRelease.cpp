#include "core/io/exchange/Project.h"
#include "tests/Suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>
#include <QThreadPool>

#include <cmath>
#include <future>

using namespace pixtally;

namespace {

const char* const releasesFolder = SOURCE_DIR "/tests/release/";

struct Entry {
    QString command;
    QString output;
    int status = 0;
};

QList<Entry> entriesIn(const QString& transcript) {
    static const QRegularExpression entry(R"(^\$ ([^\n]+)\n(.*?)^exit (\d+)$)",
                                          QRegularExpression::MultilineOption |
                                              QRegularExpression::DotMatchesEverythingOption);
    QList<Entry> entries;
    for (const QRegularExpressionMatch& match : entry.globalMatch(transcript))
        entries.append({match.captured(1), match.captured(2), match.captured(3).toInt()});
    return entries;
}

struct Rerun {
    QString transcript;
    QString messages;
};

Rerun runAgain(const QString& release, const QString& command) {
    QProcess process;
    process.start(releasesFolder + QString("transcribe"),
                  {qEnvironmentVariable("PIXTALLY_PROGRAM", BUILT_PROGRAM), release, command});
    process.waitForFinished(300'000);
    return {process.readAllStandardOutput(), process.readAllStandardError()};
}

// The manual allows figures this much from device to device. It leaves no room for a count to differ.
bool isSameFigure(double then, double now) {
    const bool areWhole = then == std::floor(then) && now == std::floor(now);
    return areWhole ? then == now : std::abs(now - then) <= 1e-9 * std::max(1.0, std::abs(then));
}

bool isSameText(const QString& then, const QString& now) {
    static const QRegularExpression beforeOrAfterSeparator("(?=[,\t ␍\n])|(?<=[,\t ␍\n])");
    const auto isSameCell = [](const QString& a, const QString& b) {
        // Another spelling of the same number counts as a change.
        bool isNumber = false;
        bool isNumberNow = false;
        const double number = a.toDouble(&isNumber);
        const double numberNow = b.toDouble(&isNumberNow);
        return a == b || (isNumber && isNumberNow && number != numberNow && isSameFigure(number, numberNow));
    };
    return std::ranges::equal(then.split(beforeOrAfterSeparator), now.split(beforeOrAfterSeparator), isSameCell);
}

// Objects may have gained keys.
bool isKeptInJson(const QJsonValue& then, const QJsonValue& now) {
    if (then.type() != now.type())
        return false;
    if (then.isObject()) {
        const auto isKept = [&](const QString& key) { return isKeptInJson(then[key], now[key]); };
        return std::ranges::all_of(then.toObject().keys(), isKept);
    }
    if (then.isArray()) {
        const QJsonArray items = then.toArray();
        const QJsonArray itemsNow = now.toArray();
        return std::equal(items.begin(), items.end(), itemsNow.begin(), itemsNow.end(), isKeptInJson);
    }
    return then.isDouble() ? isSameFigure(then.toDouble(), now.toDouble()) : then == now;
}

bool isKeptInOutput(const QString& then, const QString& now) {
    QJsonObject json = QJsonDocument::fromJson(then.toUtf8()).object();
    if (json.isEmpty())
        return isSameText(then, now);
    const QJsonObject jsonNow = QJsonDocument::fromJson(now.toUtf8()).object();
    json.remove("version");
    return jsonNow["version"].isString() && isKeptInJson(json, jsonNow);
}

} // namespace

class TestRelease : public QObject {
    Q_OBJECT

private slots:
    void comparisonAllowsOnlyWhatMayChange_data() {
        QTest::addColumn<QString>("then");
        QTest::addColumn<QString>("now");
        QTest::addColumn<bool>("isKept");
        const auto row = [](const char* name, const char* then, const char* now, bool isKept) {
            QTest::newRow(name) << then << now << isKept;
        };
        row("last digits", "a,0.3␍\n", "a,0.30000000000001␍\n", true);
        row("figure", "a,0.3\n", "a,0.3000001\n", false);
        row("large count", "5000000000\n", "5000000001\n", false);
        row("spelling", "5\n", "5.0\n", false);
        row("empty cell", "a,,1\n", "a,0,1\n", false);
        row("new column", "a,1\n", "a,1,2\n", false);
        row("line ending", "a␍\n", "a\n", false);
        const char* json = R"({"version":"1","rows":[{"a":null}]})";
        row("new key", json, R"({"version":"2","rows":[{"a":null,"b":1}]})", true);
        row("lost key", json, R"({"version":"1","rows":[{}]})", false);
        row("new row", json, R"({"version":"1","rows":[{"a":null},{"a":null}]})", false);
    }
    void comparisonAllowsOnlyWhatMayChange() {
        QFETCH(QString, then);
        QFETCH(QString, now);
        QTEST(isKeptInOutput(then, now), "isKept");
    }

    void printsWhatTheReleasePrinted_data() {
        QTest::addColumn<Entry>("then");
        QTest::addColumn<std::shared_future<Rerun>>("rerun");
        const QString release = "1.0";
        const QFileInfoList transcripts = QDir(releasesFolder + release).entryInfoList({"*.txt"});
        QVERIFY(!transcripts.isEmpty());
        for (const QFileInfo& transcript : transcripts) {
            QFile file(transcript.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QString text = '\n' + file.readAll();
            const QList<Entry> entries = entriesIn(text);
            QCOMPARE(entries.size(), text.count("\n$ "));
            for (const Entry& entry : entries) {
                // Most of a command's time goes to starting OpenCL, so they run side by side.
                const auto rerun = std::make_shared<std::promise<Rerun>>();
                QTest::newRow(qPrintable(entry.command)) << entry << rerun->get_future().share();
                m_reruns.start([=] { rerun->set_value(runAgain(release, entry.command)); });
            }
        }
    }
    void printsWhatTheReleasePrinted() {
        QFETCH(Entry, then);
        QFETCH(std::shared_future<Rerun>, rerun);
        const auto& [transcript, messages] = rerun.get();
        const Entry now = entriesIn(transcript).value(0, {.status = -1});
        QVERIFY2(now.status == then.status, qPrintable(messages + transcript));
        QVERIFY(now.status == 0 || !messages.isEmpty());
        QVERIFY2(isKeptInOutput(then.output, now.output), qPrintable("It prints now:\n" + now.output));
    }

    // No command prints these.
    void projectKeepsItsColoursAndView() {
        const Project project = readProject(releasesFolder + QString("1.0/inputs/cells.pixtally"));
        QStringList looks;
        for (const Region& region : project.regions)
            looks.append(QString::asprintf("%06x%s", region.color, region.visible ? "" : " hidden"));
        QCOMPARE(looks, QStringList({"336699", "ff8800 hidden", "00aa55", "cc00cc", "777700"}));
        const char* view = R"({"brushSize":7,"colorMap":2,"contrast":[100,3000],"cumulative":true,"logarithmic":true,
                               "normalised":true,"showFiltered":false,"showWarnings":true,"wandTolerance":12.5})";
        QCOMPARE(project.view, QJsonDocument::fromJson(view).object());
    }

private:
    QThreadPool m_reruns;
};

PIXTALLY_SUITE(TestRelease, QCoreApplication)
#include "TestRelease.moc"
