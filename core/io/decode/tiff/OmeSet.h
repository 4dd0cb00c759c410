#pragma once

#include "core/io/decode/Decoder.h"

// OME-TIFF files that one description puts together. That is in each of them, in one of them, or in a companion file.
namespace pixtally {

struct OmeSet {
    std::unique_ptr<Decoder> decoder; // Null if the file is not part of a set.
    QStringList files;                // All that the decoder stands for.
};

// A companion stands for all the files that it names, and any other file for those of its set that are among the given.
OmeSet openOmeSet(const QString& path, const QStringList& given, const ReadOptions& options);

} // namespace pixtally
