#include "core/compute/Workload.h"
#include "tests/Suite.h"
#include "tests/engine/Fixtures.h"

#include <QTest>

using namespace pixtally;
using namespace pixtally::test;

class TestWorkload : public QObject {
    Q_OBJECT

    const DeviceInfo m_gpu{.index = 0, .isGpu = true, .hasDoubles = true, .computeUnits = 132};
    const DeviceInfo m_cpu{.index = 1, .hasDoubles = true, .computeUnits = 16, .isCpu = true};

    static Request blank(int side, const QString& filter = {}) {
        Request request =
            wholeFrame(shared(makeFrame({std::make_shared<const Plane>(Size{side, side}, SampleType::UInt16)})));
        if (!filter.isEmpty())
            request.settings.processing.filter = Filter::parse(filter.toStdString());
        return request;
    }

private slots:
    // Each case was timed on both devices of such a machine.
    void choosesWhatWasQuicker_data() {
        QTest::addColumn<int>("side");
        QTest::addColumn<QString>("filter");
        QTest::addColumn<int>("frames");
        QTest::addColumn<bool>("isCpu");
        QTest::newRow("small") << 1024 << "" << 1 << true;
        QTest::newRow("large") << 16384 << "" << 1 << true;
        QTest::newRow("blurred") << 4096 << "gaussian:4" << 1 << true;
        QTest::newRow("large and sharpened") << 16384 << "laplacian" << 1 << false;
        QTest::newRow("large and blurred") << 16384 << "gaussian:4" << 1 << false;
        QTest::newRow("many") << 1024 << "" << 1000 << false;
    }

    void choosesWhatWasQuicker() {
        QFETCH(int, side);
        QFETCH(QString, filter);
        QFETCH(int, frames);
        QTEST(isQuickerOnCpu([&] { return workloadOf(blank(side, filter)).times(frames); }, {m_gpu, m_cpu}), "isCpu");
    }

    void aSmallRegionIsASmallJob() {
        Request request = blank(16384, "gaussian:4");
        request.regions[0].mask = Mask::rectangle(request.frame->size(), {0, 0, 500, 500});
        QVERIFY(isQuickerOnCpu([&] { return workloadOf(request); }, {m_gpu, m_cpu}));
    }

    void oneDeviceLeavesNoChoice() {
        QVERIFY(!isQuickerOnCpu([] { return Workload(); }, {m_gpu}));
        QVERIFY(!isQuickerOnCpu([] { return Workload(); }, {m_cpu}));
    }
};

PIXTALLY_SUITE(TestWorkload, QCoreApplication)
#include "TestWorkload.moc"
