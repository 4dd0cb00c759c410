#include "core/io/exchange/MaskFiles.h"
#include "core/regions/RegionImport.h"
#include "tests/Suite.h"
#include "tests/exchange/Files.h"

#include <QImage>

#include <sys/resource.h>

#include <csignal>

using namespace pixtally;
using namespace pixtally::test;

class TestMaskFiles : public QObject {
    Q_OBJECT

private slots:
    void reloadsUnflipped() {
        for (const Size size : {Size{1, 1}, Size{255, 257}, Size{800, 520}}) {
            for (const QString path : {"mask.png", "mask.TIF"}) {
                const Mask mask = randomMask(size, 3);
                writeMask(path, mask);
                QVERIFY(MaskReader(path).read().mask == mask);
            }
        }
    }

    void anotherReaderSees0And255() {
        const Mask mask = randomMask({600, 300}, 6);
        writeMask("mask.png", mask);
        const QImage image("mask.png");
        QCOMPARE(image.format(), QImage::Format_Grayscale8);
        for (int i = 0; i < 600 * 300; ++i)
            QCOMPARE(image.constScanLine(i / 600)[i % 600], mask.contains(i % 600, i / 600) ? 255 : 0);
    }

    void refusesWhatDoesNotFit() {
        writeStack("three.tif", {4, 2}, 3, [](int x, int, int frame) { return x <= frame ? 256 : 0; });
        QCOMPARE(MaskReader("three.tif").read(2, 3).mask.count(), 6);
        QCOMPARE(errorOf([] { MaskReader("three.tif").read(0, 2); }), ErrorCode::MaskFrameMismatch);
        QCOMPARE(errorOf([] { writeMask("mask.jpg", Mask({1, 1})); }), ErrorCode::CannotWrite);
    }

    void cancellingKeepsTheEarlierFile() {
        for (const QString path : {"kept.png", "kept.tif"}) {
            writeFileAtomically(path, "earlier");
            QCOMPARE(errorOf([&] {
                         writeMask(path, Mask({9, 600}), [](double done) { return done == 0; });
                     }),
                     ErrorCode::Cancelled);
            QCOMPARE(contentsOf(path), "earlier");
        }
    }

    void aFullDiskKeepsTheEarlierFile() {
        rlimit usual{};
        QCOMPARE(getrlimit(RLIMIT_FSIZE, &usual), 0);
        const rlimit tiny{20, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        for (const QString path : {"full.png", "full.tif"}) {
            writeFileAtomically(path, "earlier");
            // So small a file fails only as its last buffer is flushed.
            setrlimit(RLIMIT_FSIZE, &tiny);
            const std::optional<ErrorCode> error = errorOf([&] { writeMask(path, Mask({9, 9})); });
            setrlimit(RLIMIT_FSIZE, &usual);
            QCOMPARE(error, ErrorCode::CannotWrite);
            QCOMPARE(contentsOf(path), "earlier");
        }
    }

    void laterLabelsWin() {
        const Size size{700, 2};
        for (const int count : {3, 300}) {
            std::vector<Mask> masks(count);
            for (int i = 0; i < count; ++i)
                masks[i] = Mask::fromSpans(size, {{1, 2 * i, 2 * i + 3}});
            for (const QString path : {"labels.png", "labels.tif"}) {
                writeLabelImage(path, masks);
                const std::vector<Region> regions = labelsIn(path);
                QCOMPARE(static_cast<int>(regions.size()), count);
                for (int i = 0; i < count; ++i) {
                    QCOMPARE(regions[i].name, std::to_string(i + 1));
                    QVERIFY(std::get<Mask>(regions[i].geometry) ==
                            Mask::fromSpans(size, {{1, 2 * i, 2 * i + (i + 1 == count ? 3 : 2)}}));
                }
            }
        }
    }

    void labelsKeepTheirNumbers() {
        writeFileAtomically("cells.csv", "1,2,3,5\n0,0,0,0\n");
        std::vector<Region> regions = labelsIn("cells.csv");
        regions.erase(regions.begin() + 1);
        regions[2].name = "nucleus";
        regions.push_back({.name = "3 (2)", .origin = regions[1].origin});
        regions.push_back({.name = "9"});
        regions.insert(regions.begin(), {.name = "007"});
        std::vector<RegionPtr> kept(regions.size());
        std::ranges::transform(regions, kept.begin(),
                               [](const Region& each) { return std::make_shared<Region>(each); });
        QCOMPARE(labelNumbers(kept), (std::vector<std::int64_t>{10, 1, 3, 5, 11, 9}));
        QCOMPARE(labelNumbers({kept[0], kept[0]}), (std::vector<std::int64_t>{1, 2}));
    }

    void everyLabelThatIsReadCanBeWritten() {
        const Mask pixel = Mask::fromSpans({3, 2}, {{1, 1, 2}});
        for (const std::int64_t label : {255LL, 256LL, 70000LL, 4000000000LL, -1LL, 1LL << 53}) {
            writeLabelImage("wide.tif", {pixel}, {label});
            const Region region = labelsIn("wide.tif").at(0);
            QVERIFY(region.origin.label == label && region.geometry == Geometry(pixel));
        }
        QCOMPARE(errorOf([&] { writeLabelImage("wide.png", {pixel}, {70000}); }), ErrorCode::CannotWrite);
    }

    void labelsAreWholeNumbers() {
        writeFileAtomically("labels.csv", "1,2.5\n0,1\n");
        QCOMPARE(errorOf([] { labelsIn("labels.csv"); }), ErrorCode::LabelsNotWhole);
        writeFileAtomically("labels.csv", "0,0\n0,0\n");
        QCOMPARE(errorOf([] { importRegions(RegionFileKind::Labels, "labels.csv"); }), ErrorCode::NotALabelImage);
    }

private:
    Scratch m_scratch;
};

PIXTALLY_SUITE(TestMaskFiles, QCoreApplication)
#include "TestMaskFiles.moc"
