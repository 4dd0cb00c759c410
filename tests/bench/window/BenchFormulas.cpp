// Formulas and pairs in the window, and reductions on the command line against NumPy.

#include "app/document/RegionEdits.h"
#include "tests/bench/window/Driving.h"
#include "tests/bench/window/SceneFile.h"

#include <QApplication>

#include <cstdio>

using namespace pixtally;
using namespace pixtally::bench;
using namespace std::chrono_literals;

namespace {

void useRatio(const test::Rig& rig, int offset) {
    rig.document().changeSettings([&](Settings& settings) {
        settings.processing.definitions = {
            Definition::parse("ratio = c0 / (65535 - c0 + " + std::to_string(offset) + ")", FormulaUse::Channel)};
        settings.bins = {256, ValueRange{0, 8}};
    });
}

void openScene(const test::Rig& rig, int side) {
    writeSceneFile(rig.path("scene.tif"), side, SampleType::UInt16);
    rig.window().resize(1500, 900);
    rig.work().opener.open({rig.path("scene.tif")});
    settle(rig);
    useRatio(rig, 1000);
    settle(rig);
}

void benchNewNumbers() {
    const test::Rig rig;
    openScene(rig, 4096);
    double slowest = 0;
    for (int offset = 1001; offset <= 1005; ++offset) {
        latencies().clear();
        useRatio(rig, offset);
        settle(rig);
        runEventsFor(50ms);
        slowest = std::max(slowest, latencies().at(0));
    }
    std::printf("A new number in a formula at 4096², the slowest of five: %.0f ms\n", slowest);
}

void benchStrokes() {
    const test::Rig rig;
    openScene(rig, 8192);
    const Size size = rig.document().size();
    RegionEdits(rig.document()).import({}, {{.geometry = Mask::firstPixels(size, size.area() / 2)}});
    settle(rig);
    std::printf("100 px brush on a ratio at 8192²: %.1f ms\n", stroke(rig, 100, 1).latency95);
    rig.document().changeSettings([](Settings& settings) { settings.bins.range.reset(); });
    rig.trigger("showPair");
    settle(rig);
    std::printf("100 px brush on the pair plot: %.1f ms\n", stroke(rig, 100, 1).latency95);
}

// The command's output, then its seconds and its peak in kB.
QByteArrayList timed(const QString& command) {
    return test::outputOf("/usr/bin/time -f '%e %M' " + command + " 2>&1", -1).trimmed().split('\n');
}

void benchReductions(int frames) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("stack.tif");
    test::writeTiff(path, {2048, 2048}, SampleType::UInt16, frames, [](int x, int y, int frame) {
        return 5 * x + 3 * y + static_cast<int>((x * 7919U + y * 104729U + frame * 1299709U) * 2654435761U >> 24);
    });
    for (const char* kind : {"max", "median"}) {
        const QString command =
            QString("pixtally stats %1 --range 0:65536 --bins 256 --define 'v = %2_over(c0, frames)'").arg(path, kind);
        timed(command); // Fills the driver's kernel cache.
        QByteArrayList ours = timed(command);
        const QByteArrayList figures = ours.takeLast().split(' ');
        const QByteArrayList peer =
            timed(QString(
                      "/usr/bin/python3 -c 'import numpy, tifffile, time; start = time.time(); "
                      "print(numpy.%1(tifffile.imread(\"%2\", key=slice(None)), axis=0).mean(), time.time() - start)'")
                      .arg(kind, path))
                .first()
                .split(' ');
        if (peer.size() != 2 ||
            std::abs(test::rowsOf(ours.join('\n')).at(0)["mean"].toDouble() / peer[0].toDouble() - 1) > 1e-9)
            qFatal("The means differ");
        std::printf("%s_over of %d frames of 2048²: %.2f s, %.0f MB; NumPy %.2f s, ratio %.2f\n", kind, frames,
                    figures[0].toDouble(), figures[1].toDouble() * 1024 / 1e6, peer[1].toDouble(),
                    peer[1].toDouble() / figures[0].toDouble());
    }
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    benchNewNumbers();
    benchStrokes();
    for (const int frames : {32, 96})
        benchReductions(frames);
    return 0;
}
