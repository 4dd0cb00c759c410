#pragma once

#include "core/io/exchange/LabelFiles.h"
#include "core/io/exchange/TiffWriter.h"
#include "core/mask/Mask.h"

#include <QDir>
#include <QTemporaryDir>

#include <cstring>
#include <filesystem>
#include <random>

namespace pixtally::test {

// A temporary folder that is the current one while it lives.
class Scratch {
public:
    Scratch() { QDir::setCurrent(m_folder.path()); }
    ~Scratch() {
        QDir::setCurrent(m_previous);
        // Qt cannot remove a name that is not UTF-8.
        std::error_code ignored;
        std::filesystem::remove_all(m_folder.path().toStdString(), ignored);
    }

private:
    QString m_previous = QDir::currentPath();
    QTemporaryDir m_folder;
};

inline QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

// A 16-bit TIFF with a page for each frame.
inline void writeStack(const QString& path, Size size, int frames,
                       const std::function<int(int x, int y, int frame)>& value) {
    TiffWriter writer(path, {}, 1);
    for (int frame = 0; frame < frames; ++frame) {
        const auto fill = [&](PixelRect area, std::byte* band) {
            for (int i = 0; i < area.height * size.width; ++i) {
                const auto sample = static_cast<std::uint16_t>(value(i % size.width, area.y + i / size.width, frame));
                std::memcpy(band + sizeof sample * i, &sample, sizeof sample);
            }
        };
        writer.addPage({.size = size, .type = SampleType::UInt16, .fill = fill}, {});
    }
    writer.commit();
}

// Has empty, full and noisy tiles, as far as its size allows.
inline Mask randomMask(Size size, unsigned seed) {
    std::mt19937_64 random(seed);
    Mask mask(size);
    for (int tile = 0; tile < mask.grid().tileCount(); ++tile) {
        const unsigned kind = (tile + seed) % 3;
        MaskBits bits{};
        for (std::uint64_t& word : bits)
            word = kind == 0 ? random() : kind == 1 ? ~std::uint64_t{0} : 0;
        mask.setTile(tile, bits);
    }
    return mask;
}

// A mask for each label, named by it.
inline std::vector<Region> labelsIn(const QString& path) {
    const LabelFrame labels = LabelReader(path).read();
    std::vector<Region> regions;
    for (RegionOrigin origin = labels.origin; const std::int64_t number : *labels.numbers) {
        origin.label = number;
        regions.push_back(
            {.name = std::to_string(number), .geometry = labels.plane->maskOf(regions.size()), .origin = origin});
    }
    return regions;
}

inline QString causesOf(const Notices& notices) {
    QStringList causes;
    for (const Notice& notice : notices)
        causes.append(QString::fromStdString(notice.cause));
    return causes.join(u' ');
}

// Nothing if the work throws no Error.
inline std::optional<ErrorCode> errorOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.code();
    }
    return {};
}

} // namespace pixtally::test
