#include "app/samples/SimpleFits.h"

#include "core/io/exchange/AtomicFile.h"

#include <algorithm>
#include <cmath>

namespace pixtally {

void writeSimpleFits(const QString& path, QSize size, int frames, const FitsCards& cards,
                     const std::function<double(int x, int y, int frame)>& count) {
    FitsCards all{{"SIMPLE", "T"},
                  {"BITPIX", "16"},
                  {"NAXIS", frames > 1 ? "3" : "2"},
                  {"NAXIS1", QByteArray::number(size.width())},
                  {"NAXIS2", QByteArray::number(size.height())}};
    if (frames > 1)
        all.emplace_back("NAXIS3", QByteArray::number(frames));
    all.emplace_back("BZERO", "32768");
    all.insert(all.end(), cards.begin(), cards.end());

    QByteArray file;
    const auto endBlock = [&file](char filler) { file.append((2880 - file.size() % 2880) % 2880, filler); };
    for (const auto& [key, value] : all)
        file += (key.leftJustified(8) + "= " + (value.startsWith('\'') ? value : value.rightJustified(20)))
                    .leftJustified(80);
    file += "END";
    endBlock(' ');
    for (int row = 0; row < frames * size.height(); ++row) {
        for (int x = 0; x < size.width(); ++x) {
            const long stored = std::clamp(std::lround(count(x, row % size.height(), row / size.height())), 0L, 65535L);
            file.append(static_cast<char>((stored >> 8) ^ 0x80)).append(static_cast<char>(stored));
        }
    }
    endBlock('\0');
    writeFileAtomically(path, file);
}

} // namespace pixtally
