#include "tests/Suite.h"
#include "tests/engine/Fixtures.h"

#include <QDir>
#include <QTemporaryFile>

using namespace pixtally;
using namespace pixtally::test;

// PoCL reads its settings once, so this suite has a process to itself.
class TestKernelCache : public QObject {
    Q_OBJECT

private slots:
    void anUnwritableOrRemovedCacheIsReplaced();
};

void TestKernelCache::anUnwritableOrRemovedCacheIsReplaced() {
    // Not even root can make a folder inside a file.
    QTemporaryFile file;
    QVERIFY(file.open());
    qunsetenv("POCL_CACHE_DIR");
    qputenv("XDG_CACHE_HOME", QFile::encodeName(file.fileName()));
    Engine engine({.device = "cpu"});
    const auto meanOf = [&](SampleType type) {
        const FramePtr frame = shared(makeFrame({planeOf({3, 1}, type, [](int x, int) { return x * 4; })}));
        return engine.measure(wholeFrame(frame)).regions[0]->front().statistics.mean;
    };
    QCOMPARE(meanOf(SampleType::UInt8), 4);

    const QString folder = qEnvironmentVariable("POCL_CACHE_DIR");
    QVERIFY(folder.contains("pixtally-kernels-"));
    QVERIFY(QDir(folder).removeRecursively());
    QCOMPARE(meanOf(SampleType::Int8), 4);
}

PIXTALLY_SUITE(TestKernelCache, QCoreApplication)
#include "TestKernelCache.moc"
