// What both shapes of convolve share. core/compute/KernelTypes.h mirrors the structs.
//
// Layout:     a filter reaches at most 256 pixels, so a tile needs only the 3 x 3 tiles around it. weights holds the
//             grid row by row or, if it is separable, the factors across and then those down.
// Method:     input rows pass through a ring of `height` rows, RING_STRIDE apart, in the group's part of scratch. In
//             the CPU shape, a separable filter is applied across on the way in.
//             The host defines RING_STRIDE, STRIP_ROWS, BLOCK_ROWS and PART_TAPS.
// Result:     REAL. An excluded sample is read as NaN, which any weight, 0 too, carries into the result. Sums are
//             split into parts of at most TAPS or PART_TAPS terms, which keeps the rounding error below 1e-5.

#define TAPS 40

typedef struct {
    ulong nodata;
    int nodataCount;
    int frameWidth, frameHeight;
    int lastRow, lastRowLength; // Pixels after these do not exist.
    int width, height;
    int isSeparable, reflects, validOnly;
} Window;

typedef struct {
    uint place;
    uint inputs[9]; // Row by row, with the tile's own input in the middle.
    int x, y;
} Patch;

// Where a coordinate outside 0..size reads from.
INLINE int folded(int at, int size, bool reflects) {
    if (at >= 0 && at < size)
        return at;
    if (!reflects || size == 1)
        return at < 0 ? 0 : size - 1;
    at = abs(at) % (2 * size - 2);
    return at < size ? at : 2 * size - 2 - at;
}

INLINE int existingInRow(const Window* window, int y) {
    return y < window->lastRow ? window->frameWidth : y == window->lastRow ? window->lastRowLength : 0;
}

// (x, y) is in the frame.
INLINE __global const RAW* inputAt(__global const uchar* pixels, __global const Patch* patch, int x, int y) {
    const uint across = x - patch->x + TILE_SIDE;
    const uint down = y - patch->y + TILE_SIDE;
    return TILE_AT(const RAW, pixels, patch->inputs[down / TILE_SIDE * 3 + across / TILE_SIDE]) +
           down % TILE_SIDE * TILE_SIDE + across % TILE_SIDE;
}

INLINE Reals valueOrNan(const Window* window, Keys raw) {
    const Flags missing = KEY_OF(raw) - (KEY)window->nodata < (KEY)window->nodataCount;
#if BITS == 32 && !IS_FLOAT
    return CONVERT(long, missing) ? (Reals)NAN : valueOf(raw);
#else
    return missing ? (Reals)NAN : valueOf(raw);
#endif
}

// y is in the frame. Columns that no pixel of the frame needs repeat the last that one does.
INLINE Reals sampleAt(const Window* window, __global const uchar* pixels, __global const Patch* patch, int x, int y) {
    x = folded(min(x, window->frameWidth - 1 + window->width / 2), window->frameWidth, window->reflects);
    return x < existingInRow(window, y) ? valueOrNan(window, (Keys)*inputAt(pixels, patch, x, y)) : (Reals)NAN;
}

INLINE bool isCutOff(const Window* window, int at, int size, int side) {
    return window->validOnly && (at < side / 2 || at >= size - side / 2);
}

// Infinities become NaN.
#define FINISHED(sum) ((sum) + ((sum) - (sum)))
