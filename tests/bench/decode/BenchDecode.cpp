// Decodes an 8192 x 8192 16-bit deflate TIFF, in strips and in tiles, against the vips command where it is installed.

#include "core/io/decode/ImageFile.h"
#include "tests/bench/Timing.h"

#include <QCoreApplication>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>
#include <tiffio.h>

#include <cmath>
#include <cstdio>
#include <numeric>
#include <random>

using namespace pixtally;
using bench::wallMs;

namespace {

constexpr int side = 8192;
constexpr int rounds = 10;

using Pixels = std::vector<std::uint16_t>;

void require(bool succeeded, const char* what) {
    if (!succeeded)
        throw std::runtime_error(what);
}

// Smooth, with slight noise.
Pixels scene(int length) {
    std::minstd_rand random(1);
    Pixels pixels;
    std::vector<double> wave(length);
    for (int i = 0; i < length; ++i)
        wave[i] = std::sin(i / 300.0);
    for (const double down : wave) {
        for (const double across : wave)
            pixels.push_back(
                static_cast<std::uint16_t>(20000 + 9000 * down * across + static_cast<int>(random() % 32)));
    }
    return pixels;
}

void writeTiff(const QString& path, const Pixels& pixels, int length, bool tiled) {
    const std::unique_ptr<TIFF, void (*)(TIFF*)> file(TIFFOpen(QFile::encodeName(path).constData(), "w"), TIFFClose);
    require(file != nullptr, "cannot write the test file");
    TIFF* tiff = file.get();
    const Size block = tiled ? Size{256, 256} : Size{length, 16};
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, length);
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, length);
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 16);
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
    TIFFSetField(tiff, TIFFTAG_COMPRESSION, COMPRESSION_ADOBE_DEFLATE);
    TIFFSetField(tiff, TIFFTAG_PREDICTOR, PREDICTOR_HORIZONTAL);
    TIFFSetField(tiff, tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, block.height);
    if (tiled)
        TIFFSetField(tiff, TIFFTAG_TILEWIDTH, block.width);
    Pixels samples(block.area());
    for (int y = 0, index = 0; y < length; y += block.height) {
        for (int x = 0; x < length; x += block.width, ++index) {
            for (int row = 0; row < block.height; ++row)
                std::copy_n(&pixels[(y + row) * length + x], block.width, &samples[row * block.width]);
            const auto write = tiled ? TIFFWriteEncodedTile : TIFFWriteEncodedStrip;
            require(write(tiff, index, samples.data(), 2 * block.area()) > 0, "cannot write the test file");
        }
    }
}

void checkOurs(const QString& path, const Pixels& pixels) {
    const FramePtr frame = ImageFile(path).readFrame(0);
    Pixels row(side);
    for (int y = 0; y < side; ++y) {
        frame->channels.front().plane->readRow(0, y, side, row.data());
        require(std::equal(row.begin(), row.end(), &pixels[y * side]), "Pixtally decoded wrong values");
    }
}

// The mean is the least work that makes vips decode every pixel.
double vipsMean(const QString& vips, const QString& path) {
    QProcess process;
    process.start(vips, {"avg", path + "[access=sequential]"});
    require(process.waitForFinished(-1) && process.exitCode() == 0, "vips failed");
    return process.readAllStandardOutput().trimmed().replace(',', '.').toDouble();
}

// The peer runs beside each of our rounds, so that both meet the same load.
void decode(benchmark::State& state, bool tiled) try {
    const QTemporaryDir folder;
    const QString path = folder.filePath("scene.tif");
    const QString tinyPath = folder.filePath("tiny.tif");
    const QString vips = QStandardPaths::findExecutable("vips");
    const Pixels pixels = scene(side);
    const double mean = std::accumulate(pixels.begin(), pixels.end(), 0.0) / side / side;
    writeTiff(tinyPath, scene(16), 16, false);
    writeTiff(path, pixels, side, tiled);
    checkOurs(path, pixels);
    require(vips.isEmpty() || std::abs(vipsMean(vips, path) - mean) < 1e-3, "vips decoded wrong values");

    double ours = 0;
    double theirs = 0;
    while (state.KeepRunning()) {
        const double time = wallMs([&] { ImageFile(path).readFrame(0); });
        state.SetIterationTime(time / 1000);
        ours += time;
        if (!vips.isEmpty()) // Less its start-up.
            theirs += wallMs([&] { vipsMean(vips, path); }) - wallMs([&] { vipsMean(vips, tinyPath); });
    }
    if (vips.isEmpty()) {
        state.SetLabel("vips is not installed");
        return;
    }
    state.counters["vips_ms"] = {theirs, benchmark::Counter::kAvgIterations};
    state.counters["ratio"] = theirs / ours;
} catch (const std::exception& failure) {
    std::fprintf(stderr, "bench-decode: %s\n", failure.what());
    std::exit(1);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    for (const bool tiled : {false, true}) {
        benchmark::RegisterBenchmark(tiled ? "tiles" : "strips", decode, tiled)
            ->Iterations(rounds)
            ->UseManualTime()
            ->Unit(benchmark::kMillisecond);
    }
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
