#pragma once

#include "core/mask/Mask.h"

namespace pixtally {

// A mask seen as plain rows of bits, which may be cleared. Tiles are copied when first written.
class BitGrid {
public:
    explicit BitGrid(Mask mask);

    // The first x in from..limit whose pixel in row y has the wanted state, else limit.
    int find(bool wanted, int y, int from, int limit) const;
    // Where the run of set pixels that holds (x, y) begins.
    int runBegin(int x, int y) const;
    // The runs of set pixels of row y, cut to from..limit, appended.
    void appendRuns(std::vector<Span>& runs, int y, int from, int limit) const;

    void clear(Span span);
    Mask toMask() const;

private:
    const MaskBits* bitsAt(int x, int y) const;

    Mask m_mask;
    std::vector<std::unique_ptr<MaskBits>> m_written;
};

} // namespace pixtally
