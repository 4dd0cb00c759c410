#include "core/io/decode/QImageFrame.h"
#include "tests/decode/Reading.h"

#include <QImage>
#include <QTest>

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
        QCOMPARE(firstDifference(reading.samples, fixture.samples, fixture.tolerance), QString());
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
        QCOMPARE(readWhole(path, InputFormat::Grid).samples, Samples({3, 1, 2, 4}));
        QCOMPARE(readWhole(path, InputFormat::RgbList).samples, Samples({1, 2, 4}));
    }

    void pastedImage_data() {
        QTest::addColumn<QImage>("image");
        QTest::addColumn<QString>("summary");
        QTest::addColumn<Samples>("samples");
        const auto filled = [](QImage::Format format, const QColor& color) {
            QImage image(1, 1, format);
            image.fill(color);
            return image;
        };
        QTest::newRow("RGB") << filled(QImage::Format_RGB32, {1, 2, 3}) << "1x1 uint8:8 R,G,B rgb" << Samples{1, 2, 3};
        QTest::newRow("premultiplication is undone") << filled(QImage::Format_ARGB32_Premultiplied, {255, 0, 85, 51})
                                                     << "1x1 uint8:8 R,G,B,A rgb alpha=3" << Samples{255, 0, 85, 51};
        QTest::newRow("transparent pixels keep their colour")
            << filled(QImage::Format_ARGB32, {1, 2, 3, 0}) << "1x1 uint8:8 R,G,B,A rgb alpha=3" << Samples{1, 2, 3, 0};
        QTest::newRow("16-bit gray") << filled(QImage::Format_Grayscale16, Qt::white) << "1x1 uint16:16 Y"
                                     << Samples{65535};
        QTest::newRow("16-bit RGB") << filled(QImage::Format_RGBX64, QColor::fromRgba64(1, 2, 300))
                                    << "1x1 uint16:16 R,G,B rgb" << Samples{1, 2, 300};
        QTest::newRow("float") << filled(QImage::Format_RGBX32FPx4, Qt::red) << "1x1 float32:32 R,G,B rgb"
                               << Samples{1, 0, 0};
        QImage indexed(1, 1, QImage::Format_Mono);
        indexed.setColorTable({qRgb(0, 0, 0), qRgb(255, 255, 255)});
        indexed.fill(1);
        QTest::newRow("gray ramp") << indexed << "1x1 uint8:1 Y" << Samples{1};
        indexed.setColor(1, qRgb(4, 5, 6));
        QTest::newRow("palette") << indexed << "1x1 uint8:8 R,G,B rgb" << Samples{4, 5, 6};
    }
    void pastedImage() {
        QFETCH(QImage, image);
        const FramePtr frame = frameFromQImage(image);
        QTEST(summarize(*frame), "summary");
        QTEST(samplesOf(*frame), "samples");
    }
};

QTEST_GUILESS_MAIN(TestFormats)
#include "TestFormats.moc"
