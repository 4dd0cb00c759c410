#include "tests/Suite.h"
#include "tests/decode/fixtures/Reading.h"

using namespace pixtally;

class TestFormats : public QObject {
    Q_OBJECT

    static void addFixtureRows() {
        QTest::addColumn<QString>("name");
        for (const Fixture& fixture : allFixtures())
            QTest::newRow(qUtf8Printable(fixture.name)) << fixture.name;
    }

    ScratchFolder m_folder;

private slots:
    void readsStoredValues_data() { addFixtureRows(); }
    void readsStoredValues() {
        QFETCH(QString, name);
        const Fixture& fixture = fixtureNamed(name);
        // cfitsio would take the brackets for an extension, and a reader that went by the ending would see a PNG.
        const Reading reading = readWhole(m_folder.write(fixture.bytes, " é 图像 (1) %s.png[1]"));
        QCOMPARE(reading.summary, fixture.summary);
        QCOMPARE(reading.remarks, fixture.remarks);
        QCOMPARE(firstDifference(reading.samples, fixture.samples, fixture.tolerance), QString());
    }

    void readsTheSameOnDemand_data() { addFixtureRows(); }
    void readsTheSameOnDemand() {
        const TinyMemory tiny;
        readsStoredValues();
    }

    void readsBackwardsAndAfterCancelling_data() { addFixtureRows(); }
    void readsBackwardsAndAfterCancelling() {
        QFETCH(QString, name);
        const Fixture& fixture = fixtureNamed(name);
        ImageFile file(m_folder.write(fixture.bytes));
        Samples samples;
        for (int index = file.frameCount() - 1; index >= 0; --index) {
            int reports = 0;
            try {
                file.readFrame(index, [&](double) { return ++reports < 2; });
                QFAIL("not cancelled");
            } catch (const Error& error) {
                QCOMPARE(error.code(), ErrorCode::Cancelled);
            }
            Samples fractions;
            const Samples frame = samplesOf(*file.readFrame(index, [&](double fraction) {
                fractions.push_back(fraction);
                return true;
            }));
            QVERIFY(std::is_sorted(fractions.begin(), fractions.end()));
            QCOMPARE(fractions.back(), 1.0);
            samples.insert(samples.begin(), frame.begin(), frame.end());
        }
        QCOMPARE(firstDifference(samples, fixture.samples, fixture.tolerance), QString());
    }

    void listFoldsIntoRows() {
        constexpr int pixels = 3 * 4096 + 5;
        const Samples values = noise(3 * pixels, 0, 255);
        QByteArray text = QByteArray::number(3 * pixels);
        for (const double value : values)
            text += ' ' + QByteArray::number(value);
        const Reading reading = readWhole(m_folder.write(text));
        QCOMPARE(reading.summary, "RGB list 4096x4 uint8:8 R,G,B rgb pixels=12293");
        Samples listed = interleaved(reading.samples, 3);
        listed.resize(values.size());
        QCOMPARE(firstDifference(listed, values), QString());
    }

    void inputFormatSettlesGridOrList() {
        const QString path = m_folder.write("3 1\n2 4\n");
        QCOMPARE(readWhole(path).code(), static_cast<int>(ErrorCode::TextGridOrList));
        QCOMPARE(readWhole(path, {InputFormat::Grid}).samples, Samples({3, 1, 2, 4}));
        QCOMPARE(readWhole(path, {InputFormat::RgbList}).samples, Samples({1, 2, 4}));
    }
};

PIXTALLY_SUITE(TestFormats, QCoreApplication)
#include "TestFormats.moc"
