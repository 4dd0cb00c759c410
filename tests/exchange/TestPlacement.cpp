#include "core/io/exchange/RoiFile.h"
#include "core/regions/LabelPlacement.h"
#include "core/regions/RegionImport.h"
#include "core/regions/RegionMasks.h"
#include "tests/Suite.h"
#include "tests/exchange/Files.h"
#include "tests/exchange/Rois.h"

#include <QImage>

using namespace pixtally;
using namespace pixtally::test;

namespace {

using Axes = std::vector<StackAxis>;

RegionPtr shared(Region region, RegionId id = 1) {
    region.id = id;
    return std::make_shared<const Region>(std::move(region));
}

Placement placementOf(const Region& region, const FrameLayout& frame, const Settings& settings = {}) {
    Placement placement;
    const std::vector<RegionPtr> regions{shared(region)};
    placement.update(regions, frame, settings, MaskFileCache().read(maskPathsOf(regions), frame));
    return placement;
}

} // namespace

class TestPlacement : public QObject {
    Q_OBJECT

private slots:
    void anEditLeavesOtherMasksAlone() {
        const FrameLayout frame{{600, 300}, Orientation::Rotate180};
        const Settings seen{.regionGrid = RegionGrid::Seen};
        writeMask("kept.png", randomMask(frame.size, 3));
        std::vector<RegionPtr> regions{
            shared({.geometry = EllipseShape{{5, 5, 400, 200}}}, 1),
            shared({.geometry = randomMask(frame.size, 1), .origin = {.orientation = Orientation::Normal}}, 2),
            shared({.geometry = MaskFile{"kept.png"}, .inverted = true}, 3), shared({.geometry = Mask(frame.size)}, 4)};
        MaskFileCache files;
        Placement placement;
        placement.update(regions, frame, seen, files.read({"kept.png"}, frame));
        const std::vector<RegionMask> before = placement.masks({});

        const Mask painted = randomMask(frame.size, 2);
        regions[3] = shared({.geometry = painted}, 4);
        regions[0] = shared({.name = "renamed", .geometry = regions[0]->geometry}, 1);
        placement.update(regions, frame, seen, files.read({"kept.png"}, frame));
        const std::vector<RegionMask> after = placement.masks(2);
        for (int i = 0; i < 3; ++i)
            QVERIFY(after[i].mask.isCopyOf(before[i].mask));
        QVERIFY(after[3].mask.isCopyOf(painted));
        QVERIFY(after[1].isBackground && !after[0].isBackground);

        placement.update(regions, frame, {}, files.read({"kept.png"}, frame));
        QVERIFY(placement.regions()[1].mask == randomMask(frame.size, 1));
    }

    void aMaskOfAnotherSizeIsNamed() {
        const Placement placement = placementOf({.name = "cell", .geometry = Mask({4, 2})}, {{2, 4}});
        QCOMPARE(causesOf(placement.notices()), "region-misfit");
        QCOMPARE(placement.notices().front().arguments.at(0), "cell");
        QCOMPARE(errorOf([&] { placement.requireAllFit(); }), ErrorCode::MaskSizeMismatch);
        QCOMPARE(errorOf([] {
                     RegionMasks({{1, "", MaskFile{"missing.png"}}}, {}, {}, false).forFrame({{2, 4}});
                 }),
                 ErrorCode::FileMissing);
    }

    void aMaskDrawnOnTheTurnedPicture() {
        // Viewers turn the image clockwise, so the top left of the picture is the bottom left of the stored grid.
        const FrameLayout frame{{3, 2}, Orientation::Rotate90};
        QImage picture(2, 3, QImage::Format_RGB32);
        picture.fill(Qt::black);
        picture.setPixel(0, 0, 0xffffffff);
        QVERIFY(picture.convertToFormat(QImage::Format_Grayscale8).save("seen.png"));
        for (const Region& region :
             {importRegions(RegionFileKind::Mask, "seen.png").regions.at(0),
              importRegionsFor(frame, RegionFileKind::Mask, "seen.png").regions.at(0), labelsIn("seen.png").at(0)}) {
            QCOMPARE(causesOf(placementOf(region, frame).notices()), "region-grid region-misfit");
            const Placement seen = placementOf(region, frame, {.regionGrid = RegionGrid::Seen});
            QVERIFY(seen.regions()[0].mask == Mask::fromSpans(frame.size, {{1, 0, 1}}));
            QCOMPARE(causesOf(seen.notices()), "");
        }
        QCOMPARE(errorOf([] {
                     importRegionsFor({{3, 2}}, RegionFileKind::Mask, "seen.png");
                 }),
                 ErrorCode::MaskSizeMismatch);
    }

    void labelsLieWhereTheirMasksWould() {
        const Size stored{300, 270};
        for (int number = 1; number <= 8; ++number) {
            const FrameLayout frame{.size = stored,
                                    .orientation = static_cast<Orientation>(number),
                                    .measuredSize = number % 2 == 0 ? stored : Size{113, 67}};
            const Size seen = turned(stored, Turn::toSeen(frame.orientation));
            writeStack("seen.tif", seen, 1, [](int x, int y, int) { return (x / 37 + y * x / 1500) % 4; });
            LabelReader file("seen.tif");
            const LabelFrame labels = labelsOnFrame(file, frame, RegionGrid::Seen);
            const std::vector<Region> regions = labelsIn("seen.tif");
            QCOMPARE(labels.plane->count(), 3U);
            for (ObjectIndex label = 0; label < 3; ++label)
                QVERIFY(labels.plane->maskOf(label) ==
                        placementOf(regions[label], frame, {.regionGrid = RegionGrid::Seen}).regions()[0].onLevel);
        }
    }

    void someMasksAreNeverInDoubt() {
        const FrameLayout frame{{3, 2}, Orientation::FlipVertical};
        const Mask mask = Mask::fromSpans(frame.size, {{0, 0, 2}});
        writeMask("own.png", mask);
        writeLabelImage("own.tif", {mask});
        for (const Region& region : {Region{.geometry = MaskFile{"own.png"}}, labelsIn("own.tif").at(0),
                                     Region{.geometry = mask, .origin = {.orientation = frame.orientation}},
                                     Region{.geometry = RectangleShape{{0, 0, 2, 1}}}}) {
            QCOMPARE(causesOf(placementOf(region, frame).notices()), "");
            QVERIFY(placementOf(region, frame, {.regionGrid = RegionGrid::Seen}).regions()[0].mask == mask);
        }
    }

    void aTurnedRoiKeepsItsPixelsAndIsEditedWhereItLies() {
        // The lower edge passes through centres, which belong to the ROI in ImageJ.
        const FrameLayout frame{{4, 10}, Orientation::FlipVertical};
        const Settings seen{.regionGrid = RegionGrid::Seen};
        Region roi{.geometry = RectangleShape{{1, 0, 2, 1.5}}, .origin = {.orientation = Orientation::Normal}};
        const PlacedRegion placed = placementOf(roi, frame, seen).regions()[0];
        QVERIFY(placed.mask == Mask::fromSpans(frame.size, {{8, 1, 3}, {9, 1, 3}}));
        QVERIFY(placed.shape() == Shape(RectangleShape{{1, 8.5, 2, 1.5}}));
        roi.reshape(RectangleShape{{1, 7, 2, 1}});
        QVERIFY(placementOf(roi, frame, seen).regions()[0].mask == Mask::fromSpans(frame.size, {{7, 1, 3}}));
    }

    void ownFrames_data() {
        QTest::addColumn<QByteArray>("roi");
        QTest::addColumn<Axes>("axes");
        QTest::addColumn<QString>("frames");
        const auto row = [](const char* name, int position, std::array<int, 3> czt, const Axes& axes, const char* on) {
            QTest::newRow(name) << roiBytes(1, {0, 0, 2, 2}, position, czt) << axes << on;
        };
        using enum StackAxis::Kind;
        const Axes both{{Slice, 3}, {Time, 2}};
        row("no position", 0, {}, {{Frame, 3}}, "012");
        row("plain", 2, {}, {{Frame, 3}}, "1");
        row("a slice and a time", 0, {2, 3, 2}, both, "5");
        row("time varies fastest", 0, {1, 2, 1}, {{Time, 2}, {Slice, 3}}, "2");
        row("a slice at any time", 0, {0, 2, 0}, both, "14");
        row("a time on any slice", 0, {0, 0, 2}, both, "345");
        row("only a channel", 3, {2, 0, 0}, both, "012345");
        row("plain is a hyperstack's slice", 2, {}, both, "14");
        row("plain past the slices counts both channels", 9, {}, both, "4");
        row("a time on a plain stack", 0, {1, 1, 3}, {{Frame, 3}}, "2");
        row("a slice on a time series", 0, {1, 2, 1}, {{Time, 3}}, "1");
        row("any slice at the only time", 0, {1, 0, 1}, {{Slice, 3}}, "012");
        row("the second channel of one frame", 2, {}, {}, "0");
        row("past the stack", 7, {}, {{Frame, 3}}, "roi-frame-missing");
        row("past the times", 0, {1, 1, 3}, both, "roi-frame-missing");
    }
    void ownFrames() {
        QFETCH(QByteArray, roi);
        QFETCH(Axes, axes);
        const Region region = parseRois(roi).regions.at(0);
        QString frames;
        FrameLayout frame{.size = {4, 4}, .axes = axes, .imagesPerFrame = 2};
        for (; frame.index < frame.frameCount(); ++frame.index) {
            const Placement own = placementOf(region, frame, {.ownFrames = true});
            const bool isMeasured = !own.masks({}).empty();
            frames += isMeasured ? QString::number(frame.index) : frame.index == 0 ? causesOf(own.notices()) : "";
            QCOMPARE(own.masks({}, true).at(0).mask.count(), isMeasured ? 4 : 0);
            QCOMPARE(causesOf(placementOf(region, frame).notices()), isMeasured ? "" : "roi-position");
            const Placement every = placementOf(region, frame, {.ownFrames = false});
            QVERIFY(every.masks({}).at(0).mask.count() == 4 && every.notices().empty());
        }
        QTEST(frames, "frames");
    }

    void anRoiBesideTheImageIsNamed() {
        const Region roi = parseRois(roiBytes(1, {10, 0, 12, 2})).regions.at(0);
        QCOMPARE(causesOf(placementOf(roi, {{4, 4}}).notices()), "roi-empty");
    }

private:
    Scratch m_scratch;
};

PIXTALLY_SUITE(TestPlacement, QCoreApplication)
#include "TestPlacement.moc"
