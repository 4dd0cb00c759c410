#pragma once

#include "core/io/decode/ImageFile.h"

#include <QHash>

namespace pixtally {

// What added columns say of a frame beside its figures.
struct FrameFacts {
    // Reads the header only if one of the columns is from it.
    static FrameFacts of(ImageFile& file, int frame, const std::vector<std::string>& added);
    // Those that hold for a pool of frames.
    void keepCommon(const FrameFacts& other);
    // Those that hold for a projection along some of the file's axes, a bit for each.
    void keepAcross(unsigned projected, const std::vector<StackAxis>& axes);

    std::optional<int> z;
    std::optional<int> t;
    FrameCoordinates coordinates; // Only if a column needs them.
    QString image;
    QString group;                    // Of its file. The caller knows it.
    QHash<QString, QString> metadata; // By the key as it was asked for.

    bool operator==(const FrameFacts&) const = default;
};

} // namespace pixtally
