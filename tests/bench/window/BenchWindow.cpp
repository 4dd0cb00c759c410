// The window on images in memory. Each is measured in a process of its own, so that peak memory is that image's.

#include "tests/bench/window/Driving.h"
#include "tests/bench/window/SceneFile.h"

#include <QApplication>
#include <QProcess>

#include <cstdio>

using namespace pixtally;
using namespace pixtally::bench;

namespace {

void setBins(const test::Rig& rig, int count) {
    rig.document().changeSettings([count](Settings& settings) { settings.bins.count = count; });
}

double slowestRebin(const test::Rig& rig) {
    settle(rig);
    latencies().clear();
    for (const int count : {100, 4096, 65536, 17, 256}) {
        setBins(rig, count);
        settle(rig);
    }
    return std::ranges::max(latencies());
}

// Zooms from the whole image to single pixels, panning on the way.
double frameTime95(const test::Rig& rig) {
    Canvas& canvas = rig.canvas();
    const Size size = rig.document().size();
    std::vector<double> times;
    canvas.fit();
    for (int step = 0; canvas.viewport().zoom() < 32; ++step) {
        const Clock::time_point start = Clock::now();
        canvas.setZoom(canvas.viewport().zoom() * 1.03);
        canvas.centreOn({size.width / 2.0 + 150 * std::sin(step / 5.0) / canvas.viewport().zoom(), size.height * 0.49});
        canvas.repaint();
        times.push_back(millisecondsSince(start));
        QCoreApplication::processEvents();
    }
    return percentile95(times);
}

// Prints one line of numbers.
void measureImage(const QString& path, int regionCount) {
    const test::Rig rig;
    rig.window().resize(1500, 900);
    settle(rig);
    const StallWatch stalls;
    rig.work().opener.open({path});
    settle(rig);
    if (!rig.document().image())
        qFatal("%s", qPrintable(rig.banner().message()));
    const Size size = rig.document().size();
    std::vector<Region> regions;
    for (int i = 1; i < regionCount; ++i) {
        const int row = i / 25;
        regions.push_back({.geometry = EllipseShape{{i % 25 * size.width / 25.0, row * size.height / 20.0, 120, 120}}});
    }
    regions.push_back({.geometry = Mask::firstPixels(size, size.area() / 2)});
    RegionEdits(rig.document()).import({}, regions);

    setBins(rig, 256);
    const StrokeFigures small = stroke(rig, 100, 1);
    const StrokeFigures large = stroke(rig, 2000, 0.1);
    setBins(rig, maxBinCount);
    const StrokeFigures smallFine = stroke(rig, 100, 1);
    const StrokeFigures largeFine = stroke(rig, 2000, 0.1);
    const double rebin = slowestRebin(rig);
    const double frame = frameTime95(rig);
    std::printf("%f %f %f %f %f %f %f %f\n", small.latency95, smallFine.latency95, large.updatesPerSecond,
                largeFine.updatesPerSecond, rebin, frame, stalls.longestMs(), peakMegabytes());
}

std::vector<double> measureInChild(int side, SampleType type, int regionCount) {
    const QTemporaryDir folder;
    bench::writeSceneFile(folder.filePath("scene.tif"), side, type);
    QProcess child;
    child.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    child.start(QCoreApplication::applicationFilePath(), {folder.filePath("scene.tif"), QString::number(regionCount)});
    child.waitForFinished(-1);
    std::vector<double> numbers;
    for (const QByteArray& word : child.readAllStandardOutput().simplified().split(' '))
        numbers.push_back(word.toDouble());
    if (numbers.size() != 8)
        qFatal("The measurement failed");
    return numbers;
}

void printRow(int side, SampleType type, int regionCount) {
    const std::vector<double> small = measureInChild(1024, type, 1);
    const std::vector<double> large = measureInChild(side, type, regionCount);
    const double limit = 1.35 * side * side * static_cast<double>(sampleBytes(type)) / 1e6 + 400;
    std::printf("| %d² %s | %d | %.1f (%.2fx) | %.1f (%.2fx) | %.0f | %.0f | %.1f | %.1f | %.0f | %.0f (%.0f) |\n",
                side, std::string(sampleTypeName(type)).c_str(), regionCount, large[0], large[0] / small[0], large[1],
                large[1] / small[1], large[2], large[3], large[4], large[5], large[6], large[7], limit);
    std::fflush(stdout);
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    if (argc > 2) {
        measureImage(QApplication::arguments()[1], QApplication::arguments()[2].toInt());
        return 0;
    }
    std::puts("| Image | Regions | 100 px brush, ms | with 65,536 bins | 2,000 px brush, updates/s | with 65,536 bins "
              "| New bins, ms "
              "| Pan and zoom, ms | Longest stall, ms | Peak MB (limit) |\n|---|---|---|---|---|---|---|---|---|---|");
    printRow(32768, SampleType::UInt8, 1);
    printRow(16384, SampleType::UInt16, 1);
    printRow(16384, SampleType::Float32, 1);
    printRow(4096, SampleType::UInt16, 500);
    return 0;
}
