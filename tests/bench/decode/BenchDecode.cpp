// Decodes an 8192 x 8192 16-bit deflate TIFF, in strips and in tiles, against the vips command where it is installed.

#include "core/io/decode/ImageFile.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <tiffio.h>

#include <cmath>
#include <cstdio>
#include <numeric>
#include <random>

using namespace pixtally;

namespace {

constexpr int side = 8192;
constexpr int rounds = 5;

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

double milliseconds(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void run() {
    const QTemporaryDir folder;
    const QString path = folder.filePath("scene.tif");
    const QString tinyPath = folder.filePath("tiny.tif");
    const QString vips = QStandardPaths::findExecutable("vips");
    const Pixels pixels = scene(side);
    const double mean = std::accumulate(pixels.begin(), pixels.end(), 0.0) / side / side;
    writeTiff(tinyPath, scene(16), 16, false);

    std::printf("%d x %d uint16, deflate; best of %d, in ms. The time of vips is without its start-up.\n", side, side,
                rounds);
    for (const bool tiled : {false, true}) {
        writeTiff(path, pixels, side, tiled);
        checkOurs(path, pixels);
        require(vips.isEmpty() || std::abs(vipsMean(vips, path) - mean) < 1e-3, "vips decoded wrong values");
        double ours = HUGE_VAL;
        double theirs = HUGE_VAL;
        double startUp = HUGE_VAL;
        for (int round = 0; round < rounds; ++round) {
            ours = std::min(ours, milliseconds([&] { ImageFile(path).readFrame(0); }));
            if (vips.isEmpty())
                continue;
            theirs = std::min(theirs, milliseconds([&] { vipsMean(vips, path); }));
            startUp = std::min(startUp, milliseconds([&] { vipsMean(vips, tinyPath); }));
        }
        std::printf("%-6s  Pixtally %6.0f", tiled ? "tiles" : "strips", ours);
        if (vips.isEmpty())
            std::printf("  vips is not installed\n");
        else
            std::printf("  vips %6.0f  ratio %.2fx\n", theirs - startUp, (theirs - startUp) / ours);
    }
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    try {
        run();
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "bench-decode: %s\n", failure.what());
        return 1;
    }
    return 0;
}
