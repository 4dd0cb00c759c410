// The window and the commands on slides that do not fit in memory. Arguments choose among: window, passes, growth.

#include "core/compute/ChannelRecipes.h"
#include "core/compute/TileSupply.h"
#include "core/io/decode/Limits.h"
#include "tests/bench/window/Driving.h"
#include "tests/decode/fixtures/HugeSlide.h"

#include <QApplication>

#include <cstdio>

using namespace pixtally;
using namespace pixtally::bench;
using namespace std::chrono_literals;

namespace {

constexpr int largestSide = 320000;

struct Run {
    double seconds = 0;
    double megabytes = 0;
    QByteArray output;
};

Run run(const QString& command, const QTemporaryDir& folder) {
    const QByteArray output =
        test::outputOf(QString("time -f '%e %M' -o %1 %2").arg(folder.filePath("time"), command), -1);
    const QByteArrayList figures = test::contentsOf(folder.filePath("time")).simplified().split(' ');
    if (figures.size() != 2)
        qFatal("This failed: %s", qPrintable(command));
    return {figures[0].toDouble(), figures[1].toDouble() * 1024 / 1e6, output};
}

Run stats(const QTemporaryDir& folder, const QString& options = {}) {
    return run("pixtally stats --memory 512M " + folder.filePath("slide.tif") + options, folder);
}

template <typename Condition>
double secondsUntil(Clock::time_point start, const Condition& holds) {
    while (!holds())
        runEventsFor(2ms);
    return millisecondsSince(start) / 1000;
}

// From the whole slide to single pixels and back, at three places, while the view drifts.
void wander(const test::Rig& rig) {
    Canvas& canvas = rig.canvas();
    for (const QPointF place : {QPointF(0.2, 0.3), QPointF(0.8, 0.6), QPointF(0.5, 0.1)}) {
        canvas.fit();
        for (int step = 0; canvas.viewport().zoom() < 2; ++step) {
            canvas.setZoom(canvas.viewport().zoom() * 1.08);
            canvas.centreOn(place * largestSide + QPointF(30 * step, 0) / std::max(canvas.viewport().zoom(), 0.1));
            runEventsFor(16ms);
        }
        canvas.setZoom(1);
        for (int step = 0; step < 100; ++step) {
            canvas.centreOn(place * largestSide + QPointF(60, 40) * step);
            runEventsFor(16ms);
        }
    }
}

void benchWindow(const QTemporaryDir& folder) {
    writeHugeSlide(folder.filePath("slide.tif"), largestSide, SlideKind::Deflate16);
    stats(folder, " --rect 0,0,9,9"); // Fills the driver's kernel cache.
    const Run rectangle = stats(folder, " --rect 200100,100100,1000,1000");
    std::printf("stats on 1000² of 320000²: %.2f s, %.0f MB\n", rectangle.seconds, rectangle.megabytes);

    const test::Rig rig;
    rig.window().resize(1500, 900);
    settle(rig);
    const StallWatch stalls;
    const Clock::time_point start = Clock::now();
    rig.work().opener.open({folder.filePath("slide.tif")});
    const double picture = secondsUntil(start, [&] {
        const std::vector<Picture::Layer>& layers = rig.work().scene.picture().layers;
        return !layers.empty() &&
               (layers[0].channel.resolutions.back()->whole || !layers[0].channel.resolutions.back()->tiles.empty());
    });
    const double estimate = secondsUntil(start, [&] { return rig.work().measurer.measured() != nullptr; });
    std::printf("First picture: %.2f s; first estimate: %.2f s\n", picture, estimate);
    wander(rig);
    std::printf("Longest stall while panning and zooming during a whole pass: %.0f ms\n", stalls.longestMs());
    RegionEdits(rig.document()).import({}, {{.geometry = Mask::firstPixels(rig.document().size(), 1)}});
    for (int i = 0; i < 3; ++i)
        std::printf("100 px brush at 100 %%: %.1f ms\n", stroke(rig, 100, 1).latency95);
    std::printf("Longest stall in all: %.0f ms; peak: %.0f MB\n", stalls.longestMs(), peakMegabytes());
}

// All channels are decoded into tiles, which nothing reads.
double secondsOfDecodingAlone(const QString& path) {
    const Clock::time_point start = Clock::now();
    const FramePtr frame = ImageFile(path).readFrame(0);
    std::vector<RecipePtr> planes;
    for (const ChannelInfo& channel : availableChannels(*frame, {}))
        planes.push_back(ChannelRecipes(*frame, {}, channel).samples);
    planes.resize(frame->channels.size());
    const ChannelRecipe& first = *planes.front();
    forEachSlice(planes, inBands(tilesIn(first.grid, wholeRect(frame->size())), first.grid, first.bandColumns()),
                 first.tilesAtOnce() / planes.size(), {}, Urgency::InTurn,
                 [](std::span<const int>, const TileSupply&) {});
    return millisecondsSince(start) / 1000;
}

void benchPass(const QTemporaryDir& folder, SlideKind kind) {
    const QString path = folder.filePath("slide.tif");
    writeHugeSlide(path, 65536, kind);
    stats(folder, " --rect 0,0,9,9");
    const Run ours = stats(folder);
    const Run peer =
        run(QString("vips stats '%1[access=sequential]' %2").arg(path, folder.filePath("vips.csv")), folder);
    const double peersMean =
        test::contentsOf(folder.filePath("vips.csv")).split('\n').value(1).split('\t').value(4).toDouble();
    if (std::abs(test::rowsOf(ours.output).at(0)["mean"].toDouble() / peersMean - 1) > 1e-5)
        qFatal("The means differ");
    const double decoding = secondsOfDecodingAlone(path);
    std::printf("65536² %s: %.1f s, %.0f MB; vips %.1f s, %.0f MB, ratio %.2f; decoding alone %.1f s, ratio %.2f\n",
                kind == SlideKind::RgbJpeg ? "RGB JPEG" : "16-bit deflate", ours.seconds, ours.megabytes, peer.seconds,
                peer.megabytes, peer.seconds / ours.seconds, decoding, decoding / ours.seconds);
}

void benchGrowth(const QTemporaryDir& folder) {
    for (const int side : {32000, 101193, largestSide}) {
        writeHugeSlide(folder.filePath("slide.tif"), side, SlideKind::Deflate16);
        const Run pass = stats(folder);
        std::printf("A whole pass over %d²: %.1f s, %.0f MB\n", side, pass.seconds, pass.megabytes);
    }
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const auto isWanted = [&](const char* part) { return argc < 2 || QApplication::arguments().contains(part); };
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    keepFreedMemory();
    setPixelMemory(512 << 20);
    const QTemporaryDir folder;
    if (isWanted("window"))
        benchWindow(folder);
    if (isWanted("passes")) {
        benchPass(folder, SlideKind::Deflate16);
        benchPass(folder, SlideKind::RgbJpeg);
    }
    if (isWanted("growth"))
        benchGrowth(folder);
    return 0;
}
