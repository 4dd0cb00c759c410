#pragma once

#include "core/image/TileGrid.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace pixtally {

// How the samples lie in a file that has no header. Frames follow one another until it ends.
struct DumpLayout {
    Size size;
    QString type = QStringLiteral("u8"); // One of dumpTypeNames().
    std::uint64_t offset = 0;

    std::uint64_t frameBytes() const;
    bool operator==(const DumpLayout&) const = default;
};

QStringList dumpTypeNames();

// As in "640x480:u16le+512".
QString spellDumpLayout(const DumpLayout& layout);
std::optional<DumpLayout> parseDumpLayout(const QString& text);

// Sizes whose frames fill so many bytes exactly, the likeliest first. The file's name may state one.
std::vector<Size> suggestDumpSizes(std::uint64_t bytes, const QString& type, const QString& fileName);

} // namespace pixtally
