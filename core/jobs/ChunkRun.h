#pragma once

#include "core/compute/Engine.h"
#include "core/jobs/BatchJob.h"

// Measures one image whose pixels lie in chunks, in other processes. Each process has the same job, and the image as a
// lent array of which only its own chunk is in memory. So every pixel keeps its place, for shapes and formulas alike.
// Masks, labels and inputs that are lent arrays are cut likewise.
namespace pixtally {

// What the chunks are to do with one frame in a pass.
struct FrameOrder {
    int frame = 0;
    int pool = 0;                        // Where its tallies go.
    std::optional<ValueRange> threshold; // What an automatic one has found. Until then, the pass is to find it.
};

using BytesByPool = std::map<int, std::string>;

struct ChunkPass {
    std::vector<FrameOrder> frames;
    BytesByPool scans;
    Size margin; // So many pixels around a chunk have to be in memory with it.
};

// Has tallyChunk() run on every chunk that holds one of the frames, and returns all their tallies, merged.
using PassRunner = std::function<BytesByPool(const ChunkPass&)>;

// False if a formula reads other frames, which may lie in other chunks.
bool suitsChunks(const Processing& processing);

// For a job of statistics or histograms. It reads no pixel and needs no device. Lent labels are here a row that lists
// the values in each frame.
void measureInChunks(const BatchJob& job, const PassRunner& runPass, const std::function<void(Measurement)>& measured,
                     const Progress& progress);

// The chunk is without its margin, and holds all the frames of the pass.
BytesByPool tallyChunk(Engine& engine, const BatchJob& job, const ChunkPass& pass, PixelRect chunk,
                       const Progress& progress);

BytesByPool mergeTallies(std::span<const BytesByPool> parts);

} // namespace pixtally
