#pragma once

#include "core/io/decode/Decoder.h"
#include "core/io/decode/SourceFile.h"

namespace pixtally {

// Each expects a file that starts with its format's signature and that outlives the decoder.
std::unique_ptr<Decoder> openBmp(SourceFile& file);
std::unique_ptr<Decoder> openDicom(SourceFile& file);
std::unique_ptr<Decoder> openExr(SourceFile& file);
std::unique_ptr<Decoder> openFits(SourceFile& file);
std::unique_ptr<Decoder> openGif(SourceFile& file);
std::unique_ptr<Decoder> openJpeg(SourceFile& file);
std::unique_ptr<Decoder> openPng(SourceFile& file);
std::unique_ptr<Decoder> openPnm(SourceFile& file);
std::unique_ptr<Decoder> openTiff(SourceFile& file);
std::unique_ptr<Decoder> openWebp(SourceFile& file);

// For every file without a signature.
std::unique_ptr<Decoder> openText(SourceFile& file, InputFormat inputFormat);

// Chooses among those by the first bytes.
std::unique_ptr<Decoder> openByContent(SourceFile& file, InputFormat inputFormat);

} // namespace pixtally
