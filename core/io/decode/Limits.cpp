#include "core/io/decode/Limits.h"

#include "core/io/decode/Decoder.h"

#include <QFile>

#include <malloc.h>

#include <atomic>
#include <cmath>

namespace pixtally {
namespace {

// Asking the system takes longer than decoding a small image.
constexpr double alwaysGranted = 32e6;

std::atomic<double> memoryCap{HUGE_VAL};
std::atomic<std::size_t> chosenPixelMemory{0};

QByteArray contents(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

// The number after the key that starts a line.
std::optional<double> field(const QByteArray& text, const QByteArray& key) {
    for (const QByteArray& line : text.split('\n')) {
        if (line.startsWith(key))
            return line.mid(key.size()).simplified().split(' ').first().toDouble();
    }
    return {};
}

struct GroupFiles {
    const char* mount;
    const char* limit;
    const char* usage;
    const char* statPrefix;
};

constexpr GroupFiles version1{"/sys/fs/cgroup/memory", "/memory.limit_in_bytes", "/memory.usage_in_bytes", "total_"};
constexpr GroupFiles version2{"/sys/fs/cgroup", "/memory.max", "/memory.current", ""};

std::optional<double> roomInGroup(const QString& folder, const GroupFiles& files) {
    bool limited = false;
    const double limit = contents(folder + files.limit).trimmed().toDouble(&limited);
    if (!limited)
        return {};
    // The usage includes cached files, which the kernel gives up on demand.
    const QByteArray stat = contents(folder + "/memory.stat");
    const QByteArray prefix(files.statPrefix);
    const double cache =
        field(stat, prefix + "active_file ").value_or(0) + field(stat, prefix + "inactive_file ").value_or(0);
    return std::max(0.0, limit - contents(folder + files.usage).trimmed().toDouble() + cache);
}

std::string megabytes(double count) {
    return QByteArray::number(count, 'f', 0).toStdString();
}

} // namespace

Size checkedSize(std::int64_t width, std::int64_t height, const char* format) {
    if (width > maxImageSide || height > maxImageSide) {
        throw Error(ErrorCode::SideTooLong,
                    {std::to_string(width), std::to_string(height), std::to_string(maxImageSide)});
    }
    if (width < 1 || height < 1)
        throw damaged(format, std::to_string(width) + " x " + std::to_string(height));
    return {static_cast<int>(width), static_cast<int>(height)};
}

double planeBytes(Size size, SampleType type, double planeCount) {
    // The allocator clears all of a small block, so a plane takes a tile at least.
    const double samples = std::max<double>(1.0 * TileGrid(size).columns() * tileSide * size.height, tilePixels);
    return planeCount * samples * static_cast<double>(sampleBytes(type));
}

void checkBlockBytes(Size block, double bytes) {
    constexpr double mostBytes = 2e9;
    if (bytes > mostBytes) {
        throw Error(ErrorCode::BlockTooLarge,
                    {std::to_string(block.width), std::to_string(block.height), megabytes(mostBytes / 1e6)});
    }
}

std::size_t pixelMemory() {
    static const auto usual = static_cast<std::size_t>(availableMemory().value_or(4e9) / 4);
    const std::size_t chosen = chosenPixelMemory;
    return chosen > 0 ? chosen : usual;
}

void setPixelMemory(std::size_t bytes) {
    chosenPixelMemory = bytes;
}

void keepFreedMemory() {
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
}

bool fitsInPixelMemory(const Frame& frame) {
    return frame.isInMemory() || planeBytes(frame.size(), frame.type(), static_cast<double>(frame.channels.size())) <=
                                     static_cast<double>(pixelMemory());
}

void requireMemory(double bytes) {
    if (bytes <= alwaysGranted)
        return;
    const double available = std::min(availableMemory().value_or(HUGE_VAL), memoryCap.load());
    if (bytes > available)
        throw Error(ErrorCode::NotEnoughMemory,
                    {megabytes(std::ceil(bytes / 1e6)), megabytes(std::floor(available / 1e6))});
}

void capMemory(double bytes) {
    memoryCap = bytes;
}

std::optional<double> availableMemory(const QString& root) {
    std::optional<double> least;
    const auto consider = [&](std::optional<double> room) {
        if (room && (!least || *room < *least))
            least = room;
    };
    if (const auto kibibytes = field(contents(root + "/proc/meminfo"), "MemAvailable:"))
        consider(*kibibytes * 1024);
    // "unlimited" reads as 0.
    if (const double limit = field(contents(root + "/proc/self/limits"), "Max address space").value_or(0); limit > 0)
        consider(std::max(0.0, limit - 1024 * field(contents(root + "/proc/self/status"), "VmSize:").value_or(0)));
    for (const QByteArray& line : contents(root + "/proc/self/cgroup").split('\n')) {
        const QByteArrayList parts = line.split(':');
        if (parts.size() < 3 || !(parts[1].isEmpty() || parts[1].split(',').contains("memory")))
            continue;
        const GroupFiles& files = parts[1].isEmpty() ? version2 : version1;
        // Every ancestor limits the group too, and in a container only the topmost is visible.
        for (QString group = QFile::decodeName(parts.mid(2).join(':'));; group.truncate(group.lastIndexOf(u'/'))) {
            consider(roomInGroup(root + files.mount + group, files));
            if (group.isEmpty())
                break;
        }
    }
    return least;
}

} // namespace pixtally
