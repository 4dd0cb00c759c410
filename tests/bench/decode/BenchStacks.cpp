// For each format of instruments: how long a 10 GB stack takes to open and give its last frame, how much of it is read
// for that, and how fast uncompressed frames decode beside a plain read of their file.

#include "core/io/decode/ImageFile.h"
#include "core/io/decode/Limits.h"
#include "tests/bench/Timing.h"
#include "tests/decode/fixtures/InstrumentWriters.h"

#include <QCoreApplication>
#include <QFile>
#include <QTemporaryDir>

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>

using namespace pixtally;
using bench::wallMs;

namespace {

constexpr Size frameSize{2048, 2048};
constexpr qint64 frameBytes = qint64{2} * frameSize.width * frameSize.height;

// Frames that are left empty are holes.
using Writer = std::function<FileBuilder(const QByteArrayList& frames)>;

FileBuilder afterHeader(const QByteArray& header, const QByteArrayList& frames) {
    FileBuilder file;
    file.add(header);
    for (const QByteArray& frame : frames)
        file.add(frame, frameBytes);
    return file;
}

FileBuilder cziStack(const QByteArrayList& frames) {
    std::vector<CziSubblockSpec> subblocks;
    for (const QByteArray& frame : frames)
        subblocks.push_back({wholeRect(frameSize), frame, 'T' + QByteArray::number(std::ssize(subblocks)), 1});
    return cziFile(subblocks);
}

FileBuilder nd2Stack(const QByteArrayList& frames) {
    return nd2File({{"ImageAttributesLV", nd2Attributes(frameSize, 1, 12)},
                    {"ImageMetadataLV", nd2Loop(1, {nd2Number("uiCount", static_cast<double>(frames.size()))})}},
                   frames, frameBytes);
}

FileBuilder lifStack(const QByteArrayList& frames) {
    const QByteArray data = frames.join();
    const QStringList dimensions{"1 2048 2", "2 2048 4096", QString("4 %1 %2").arg(frames.size()).arg(frameBytes)};
    return lifFile({{"stack", {"Resolution='12'"}, dimensions, data, {}, frames.size() * frameBytes - data.size()}});
}

std::vector<std::pair<const char*, Writer>> stackWriters() {
    using Frames = const QByteArrayList&;
    const auto count = [](Frames frames) { return static_cast<int>(frames.size()); };
    return {{"CZI", cziStack},
            {"ND2", nd2Stack},
            {"LIF", lifStack},
            {"LSM",
             [=](Frames frames) { return lsmFile({.size = frameSize, .bits = 16, .times = count(frames)}, frames); }},
            {"NumPy",
             [=](Frames frames) {
                 return afterHeader(npyHeader("'<u2'", QByteArray::number(count(frames)) + ", 2048, 2048"), frames);
             }},
            {"SER", [=](Frames frames) { return afterHeader(serHeader(frameSize, 12, count(frames)), frames); }},
            {"MRC", [=](Frames frames) { return afterHeader(mrcHeader(frameSize, count(frames), 6), frames); }}};
}

double bytesReadSoFar() {
    QFile counters("/proc/self/io");
    require(counters.open(QIODevice::ReadOnly));
    return counters.readAll().simplified().split(' ').value(1).toDouble();
}

void readPlainly(const QString& path) {
    QFile file(path);
    require(file.open(QIODevice::ReadOnly | QIODevice::Unbuffered));
    QByteArray frame(frameBytes, Qt::Uninitialized);
    while (file.read(frame.data(), frameBytes) > 0) {
    }
}

void dropFromPageCache(const QString& path) {
    QFile file(path);
    require(file.open(QIODevice::ReadOnly) && fdatasync(file.handle()) == 0 &&
            posix_fadvise(file.handle(), 0, 0, POSIX_FADV_DONTNEED) == 0);
}

void decodeAll(const QString& path) {
    ImageFile file(path);
    for (int index = 0; index < file.frameCount(); ++index)
        file.readFrame(index);
}

void compareWithPlainRead(const QString& path, bool fromDisk) {
    const auto rateOf = [&](void (*read)(const QString&)) {
        if (fromDisk)
            dropFromPageCache(path);
        return 1e-6 * static_cast<double>(QFile(path).size()) / wallMs([&] { read(path); });
    };
    double ours = 0;
    double plain = 0;
    for (int round = 0; round < (fromDisk ? 3 : 7); ++round) {
        plain = std::max(plain, rateOf(readPlainly));
        ours = std::max(ours, rateOf(decodeAll));
    }
    std::printf("; %s %.2f of %.2f GB/s, ratio %.2f", fromDisk ? "from disk" : "cached", ours, plain, ours / plain);
}

void benchFormat(const char* name, const Writer& write, const Samples& values) {
    const QTemporaryDir folder;
    const QByteArray frame = littleEndian(values, 2);
    QByteArrayList frames(1200);
    frames.back() = frame;
    const QString large = write(frames).save(folder.filePath("large"));
    const double before = bytesReadSoFar();
    FramePtr last;
    const double openMs = wallMs([&] {
        ImageFile file(large);
        last = file.readFrame(file.frameCount() - 1);
        file.metadataOf(file.frameCount() - 1);
        file.coordinatesOf(file.frameCount() - 1);
    });
    const double beyondFrame = bytesReadSoFar() - before - frameBytes;
    for (int i = 0; i < frameSize.area(); ++i)
        require(last->channels.front().plane->value(i % frameSize.width, i / frameSize.width) == values[i]);

    const QString full = write(QByteArrayList(64, frame)).save(folder.filePath("full"));
    std::printf("%-6s last frame of 10 GB: %.1f ms, %.0f kB beside it", name, openMs, beyondFrame / 1e3);
    compareWithPlainRead(full, false);
    compareWithPlainRead(full, true);
    std::printf("\n");
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    keepFreedMemory();
    const Samples values = noise(frameSize.area(), 0, 4095);
    for (const auto& [name, write] : stackWriters())
        benchFormat(name, write, values);
    return 0;
} catch (const std::exception& failure) {
    std::fprintf(stderr, "bench-stacks: %s\n", failure.what());
    return 1;
}
