// Objects on the command line against scikit-image and OpenCV, and in the window.
#include "app/objects/GatePanel.h"
#include "app/objects/ObjectPanel.h"
#include "core/labels/ObjectShape.h"
#include "core/objects/ObjectFinding.h"
#include "tests/bench/Timing.h"
#include "tests/bench/window/Driving.h"

#include <QApplication>
#include <QScrollBar>

using namespace pixtally;
using namespace pixtally::bench;
using namespace std::chrono_literals;

namespace {

constexpr int discLevel = 10000; // The background is below it.

// Discs 13 wide, one in each cell of 16 x 16.
int discAt(int x, int y, int side) {
    const int across = x % 16 - 8;
    const int down = y % 16 - 8;
    return across * across + down * down <= 42 ? y / 16 * (side / 16) + x / 16 + 1 : 0;
}

void writeDiscs(const QString& path, int side) {
    test::writeTiff(path, {side, side}, SampleType::UInt16, 1, [side](int x, int y, int) {
        const auto noise = [](unsigned seed) {
            return static_cast<int>((seed * 2654435761U ^ seed >> 7) * 2246822519U >> 20);
        };
        const int disc = discAt(x, y, side);
        return noise(x + y * side) + (disc > 0 ? discLevel + 8 * noise(disc) : 0);
    });
}

struct CommandCost {
    double seconds = HUGE_VAL;
    double megabytes = 0;
};

// The best of three, after which the kernels are cached.
CommandCost costOf(const QString& command) {
    CommandCost best;
    for (int run = 0; run < 3; ++run) {
        QByteArray peak;
        best.seconds =
            std::min(best.seconds,
                     wallMs([&] { peak = test::outputOf("/usr/bin/time -f %M " + command + " 2>&1", -1); }) / 1000);
        best.megabytes = peak.trimmed().toDouble() * 1024 / 1e6;
    }
    return best;
}

QByteArrayList peerOutput(const QString& arguments) {
    QByteArrayList words =
        test::outputOf("/usr/bin/python3 " BENCH_DIR "/object_peers.py " + arguments, -1).trimmed().split(' ');
    if (words.size() != 3)
        qFatal("The peer failed");
    return words;
}

void benchParts(const QString& path) {
    Engine engine;
    const FramePtr frame = ImageFile(path).readFrame(0);
    const Request request{frame, {.threshold = Threshold{{discLevel, HUGE_VAL}}}, {{1, Mask::full(frame->size())}}};
    std::vector<double> centres;
    const double ours = medianWallMs([&] {
        const LabelPlanePtr parts = findObjects(engine, request, nullptr, {}).plane;
        centres.resize(parts->count());
        forEachIndex(parts->count(), 2048, {},
                     [&](std::size_t part) { centres[part] = ObjectShape(parts->spansOf(part)).x; });
    });
    const QByteArrayList peer = peerOutput(QString("components %1 %2").arg(path).arg(discLevel));
    if (peer[1].toULongLong() != centres.size())
        qFatal("The counts differ");
    std::printf("Threshold, parts and shapes: %.0f ms; OpenCV from the binary image %.0f ms, ratio %.2f\n", ours,
                1000 * peer[0].toDouble(), 1000 * peer[0].toDouble() / ours);
}

void benchCommands() {
    const QTemporaryDir folder;
    const QString image = folder.filePath("discs.tif");
    const QString labels = folder.filePath("labels.tif");
    const QString table = folder.filePath("table.csv");
    for (const int side : {2592, 8192, 16}) { // The second has ten times the objects of the first.
        writeDiscs(image, side);
        test::writeTiff(labels, {side, side}, SampleType::UInt32, 1,
                        [side](int x, int y, int) { return discAt(x, y, side); });
        const int count = side / 16 * (side / 16);
        for (const QString& source : {"stats --labels " + labels, QString("objects --threshold %1:inf").arg(discLevel),
                                      "objects --labels " + labels}) {
            const CommandCost cost = costOf(QString("pixtally %1 %2 -o %3").arg(source, image, table));
            std::printf("%d objects on %d², %s: %.2f s, %.0f MB, of which the image is %.0f\n", count, side,
                        qPrintable(source.section(u' ', 0, 1)), cost.seconds, cost.megabytes, 2e-6 * side * side);
            if (side != 8192 || !source.startsWith(u"objects --labels"))
                continue;
            const QByteArrayList peer = peerOutput("regionprops " + image + u' ' + labels);
            double means = 0;
            for (const QByteArray& line : test::contentsOf(table).split('\n'))
                means += line.split(',').value(19).toDouble();
            if (peer[1].toInt() != count || std::abs(means / peer[2].toDouble() - 1) > 1e-9)
                qFatal("The tables differ");
            std::printf("regionprops_table: %.1f s, ratio %.1f\n", peer[0].toDouble(),
                        peer[0].toDouble() / cost.seconds);
            benchParts(image);
        }
    }
}

void findDiscs(const test::Rig& rig, int side) {
    writeDiscs(rig.path("discs.tif"), side);
    rig.window().resize(1500, 900);
    rig.work().opener.open({rig.path("discs.tif")});
    settle(rig);
    rig.work().highlighter.setRange(ValueRange{discLevel, HUGE_VAL});
    rig.trigger("findObjects");
    settle(rig);
    if (!rig.work().objectFinder.objects() ||
        std::cmp_not_equal(rig.work().objectFinder.objects()->plane->count(), side / 16 * (side / 16)))
        qFatal("The count is wrong");
}

void benchDragging() {
    const test::Rig rig;
    findDiscs(rig, 2048);
    int tables = 0;
    QTimer mouse;
    QObject::connect(&rig.work().objectFinder.measurer(), &Measurer::updated, &mouse, [&] { ++tables; });
    QObject::connect(&mouse, &QTimer::timeout, [&, level = 5000.0]() mutable {
        rig.work().highlighter.setRange(ValueRange{level += 20, HUGE_VAL});
    });
    mouse.start(8ms);
    runEventsFor(3s);
    std::printf("Dragging the threshold at 2048²: %.1f tables a second\n", tables / 3.0);
}

void benchAMillionRows() {
    const test::Rig rig;
    findDiscs(rig, 16384);
    rig.trigger("showGate");
    settle(rig);
    // The slowest of several steps, each until the window is painted.
    const auto slowest = [](int steps, const std::function<void(int)>& step) {
        double ms = 0;
        for (int index = 0; index < steps; ++index) {
            ms = std::max(ms, wallMs([&] {
                              step(index);
                              QCoreApplication::processEvents();
                          }));
        }
        return ms;
    };
    ObjectTable& table = rig.child<ObjectPanel>().table();
    std::printf("1,048,576 rows, sorting: %.0f ms\n",
                slowest(6, [&](int step) { table.sortByColumn(5 + step / 2, Qt::SortOrder(step % 2)); }));
    std::printf("Gating: %.0f ms\n", slowest(10, [&](int step) {
                    rig.work().objectMarker.setGate({{"Y_mean", {15000, 16000.0 + 2500 * step}}});
                }));
    std::printf("Scrolling: %.0f ms\n",
                slowest(50, [&](int step) { table.verticalScrollBar()->setValue(20'000 * step); }));
    std::printf("Panning and zooming: %.0f ms\n", slowest(40, [&, fitting = rig.canvas().viewport().zoom()](int step) {
                    rig.canvas().setZoom(fitting * std::pow(1.15, step));
                    rig.canvas().centreOn({8192.0 + 50 * step, 8192});
                }));
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    const QString only = QApplication::arguments().value(1);
    if (only != u"window")
        benchCommands();
    if (only != u"commands") {
        benchDragging();
        benchAMillionRows();
    }
    return 0;
}
