#pragma once

#include "core/io/decode/Decoder.h"
#include "core/io/decode/SourceFile.h"

namespace pixtally {

class TiffEntries;

// Each expects a file that starts with its format's signature and that outlives the decoder.
std::unique_ptr<Decoder> openBmp(SourceFile& file, const ReadOptions& options);
std::unique_ptr<Decoder> openCzi(SourceFile& file, const ReadOptions& options);
std::unique_ptr<Decoder> openDicom(SourceFile& file, const ReadOptions& options);
std::unique_ptr<Decoder> openExr(SourceFile& file, const ReadOptions& options);
std::unique_ptr<Decoder> openFits(SourceFile& file, const ReadOptions& options);
std::unique_ptr<Decoder> openGif(SourceFile& file, const ReadOptions& options);
std::unique_ptr<Decoder> openJpeg(SourceFile& file, const ReadOptions& options);
std::unique_ptr<Decoder> openLif(SourceFile& file, const ReadOptions& options);
std::unique_ptr<Decoder> openLsm(SourceFile& file, const ReadOptions& options);
std::unique_ptr<Decoder> openMrc(SourceFile& file, const ReadOptions& options);
std::unique_ptr<Decoder> openNd2(SourceFile& file, const ReadOptions& options);
std::unique_ptr<Decoder> openNpy(SourceFile& file, const ReadOptions& options);
std::unique_ptr<Decoder> openOmeCompanion(SourceFile& file, const ReadOptions& options);
std::unique_ptr<Decoder> openPng(SourceFile& file, const ReadOptions& options);
std::unique_ptr<Decoder> openPnm(SourceFile& file, const ReadOptions& options);
std::unique_ptr<Decoder> openSer(SourceFile& file, const ReadOptions& options);
std::unique_ptr<Decoder> openTiff(SourceFile& file, const ReadOptions& options);
std::unique_ptr<Decoder> openWebp(SourceFile& file, const ReadOptions& options);

// For the formats that no fixed bytes tell.
bool isLsm(const TiffEntries& first);
bool isMrc(std::string_view head);

// A TIFF file that LibRaw does not know is opened as one.
std::unique_ptr<Decoder> openCameraRaw(SourceFile& file, const ReadOptions& options);
Error unknownCameraRaw();

// As ReadOptions::dump lays it out, whatever its content.
std::unique_ptr<Decoder> openDump(SourceFile& file, const ReadOptions& options);

// For every file without a signature.
std::unique_ptr<Decoder> openText(SourceFile& file, const ReadOptions& options);

std::unique_ptr<Decoder> openZarr(const QString& folder, const ReadOptions& options);

// Null unless LentArrays has one of that name on offer.
std::unique_ptr<Decoder> openLentArray(const QString& name);

// The files of ReadOptions::stack as the frames of one image.
std::unique_ptr<Decoder> openStack(const ReadOptions& options);

// Chooses among those by the first bytes.
std::unique_ptr<Decoder> openByContent(SourceFile& file, const ReadOptions& options);

} // namespace pixtally
