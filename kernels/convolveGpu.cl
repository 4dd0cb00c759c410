// The GPU shape of convolve.
// Launch:     GROUP items, a power of two from 64 to 256. Invariants: no item returns early or skips a barrier.

#pragma OPENCL FP_CONTRACT ON

typedef JOIN(REAL, 3) Real3;
typedef JOIN(REAL, 4) Real4;

// Column x of the ring, whose row `oldest` is the window's first.
INLINE REAL sumOfRing(const Window* window, __global const REAL* ring, int oldest, __global const REAL* weights) {
    REAL sum = 0;
    REAL part = 0;
    for (int row = 0, at = oldest, terms = 0; row < window->height; ++row) {
        for (int tap = 0; tap < window->width; ++tap)
            part += *weights++ * ring[at * RING_STRIDE + tap];
        at = at + 1 < window->height ? at + 1 : 0;
        terms += window->width;
        if (terms >= TAPS) {
            sum += part;
            part = terms = 0;
        }
    }
    return sum + part;
}

INLINE bool isCutAt(const Window* window, int x, int y) {
    return isCutOff(window, y, window->frameHeight, window->height) ||
           isCutOff(window, x, window->frameWidth, window->width);
}

// For a grid that is not separable. Groups stride over the patches, an item for each column.
KERNEL void convolve(__global uchar* output, __global const Patch* patches, uint patchCount,
                     __global const uchar* pixels, __global const Window* windows, __global const REAL* weights,
                     __global REAL* scratch) {
    const Window window = *windows;
    const int item = get_local_id(0);
    __global REAL* ring = scratch + get_group_id(0) * (window.height + 3) * RING_STRIDE;
    for (uint index = get_group_id(0); index < patchCount; index += get_num_groups(0)) {
        __global const Patch* patch = patches + index;
        const int rows = min(TILE_SIDE, window.frameHeight - patch->y);
        for (int step = 0; step < rows + window.height - 1; ++step) {
            const int y = folded(patch->y + step - window.height / 2, window.frameHeight, window.reflects);
            barrier(CLK_GLOBAL_MEM_FENCE);
            for (int x = item; x < TILE_SIDE + window.width - 1; x += GROUP)
                ring[step % window.height * RING_STRIDE + x] =
                    sampleAt(&window, pixels, patch, patch->x + x - window.width / 2, y);
            barrier(CLK_GLOBAL_MEM_FENCE);

            const int row = step - window.height + 1;
            for (int x = item; x < (row < 0 ? 0 : TILE_SIDE); x += GROUP) {
                const REAL sum = sumOfRing(&window, ring + x, row % window.height, weights);
                TILE_AT(REAL, output, patch->place)
                [row * TILE_SIDE + x] = isCutAt(&window, patch->x + x, patch->y + row) ? NAN : FINISHED(sum);
            }
        }
    }
}

// Where the rows lie that a block reads, in each of the three columns of tiles.
#define TABLE_ROWS (PART_TAPS + BLOCK_ROWS)
typedef struct {
    uint starts[3][TABLE_ROWS]; // In pixels, counted in rows of a tile.
    int lengths[TABLE_ROWS];
} RowTable;

// For the rows from top on, of which those after bottom are not used.
INLINE void fillTable(const Window* window, __global const Patch* patch, int top, int bottom, __local RowTable* table) {
#pragma unroll 1
    for (uint i = get_local_id(0); i < 3 * TABLE_ROWS; i += GROUP) {
        const uint across = i / TABLE_ROWS;
        const int row = i % TABLE_ROWS;
        const int y = folded(min(top + row, bottom), window->frameHeight, window->reflects);
        const uint down = y - patch->y + TILE_SIDE;
        table->starts[across][row] =
            patch->inputs[down / TILE_SIDE * 3 + across] * (uint)(TILE_SIDE / sizeof(RAW)) + down % TILE_SIDE;
        if (across == 0)
            table->lengths[row] = existingInRow(window, y);
    }
}

// Samples that follow one another: along a row in local memory, or down column x of the frame.
typedef struct {
    __local const REAL* row;
    __global const RAW* column;
    __local const uint* starts;
    __local const int* lengths;
    int x;
} Line;

#define EACH_ROW(i) _Pragma("unroll") for (int i = 0; i < BLOCK_ROWS; ++i)

// Reads count samples, and repeats the last up to BLOCK_ROWS. No load depends on a branch, so their waits overlap.
INLINE void readLine(const Window* window, Line line, bool isRow, int first, int count, REAL* values) {
    if (isRow) {
        EACH_ROW(i) values[i] = line.row[first + min(i, count - 1)];
        return;
    }
    KEY raw[BLOCK_ROWS];
    EACH_ROW(i) raw[i] = line.column[(size_t)line.starts[first + min(i, count - 1)] * TILE_SIDE];
    EACH_ROW(i) values[i] = valueOf(raw[i]);
    if (window->nodataCount > 0 || window->lastRow < window->frameHeight) {
        EACH_ROW(i) values[i] = line.x < line.lengths[first + min(i, count - 1)] ? valueOrNan(window, raw[i]) : NAN;
    }
}

// Adds up to BLOCK_ROWS taps from first on. The second half of held has the first samples that they need.
INLINE void addTaps(const Window* window, REAL* sums, REAL* held, Line line, bool isRow, __global const REAL* weights,
                    int first, int count) {
    EACH_ROW(i) held[i] = held[BLOCK_ROWS + i];
    readLine(window, line, isRow, first + BLOCK_ROWS - 1, count, held + BLOCK_ROWS - 1);
    EACH_ROW(tap) {
        if (tap < count) {
            const REAL weight = weights[first + tap];
            EACH_ROW(i) sums[i] += weight * held[tap + i];
        }
    }
}

// BLOCK_ROWS neighbouring sums at once, so that each sample is read once for all of them.
INLINE void slide(const Window* window, REAL* sums, Line line, bool isRow, __global const REAL* weights, int taps) {
    REAL held[2 * BLOCK_ROWS];
    EACH_ROW(i) sums[i] = 0;
    readLine(window, line, isRow, 0, BLOCK_ROWS - 1, held + BLOCK_ROWS);
    int first = 0;
#pragma unroll 1
    for (; first + BLOCK_ROWS < taps; first += BLOCK_ROWS)
        addTaps(window, sums, held, line, isRow, weights, first, BLOCK_ROWS);
    if (first + 1 == taps) // As for most Gaussians.
        addTaps(window, sums, held, line, isRow, weights, first, 1);
    else
        addTaps(window, sums, held, line, isRow, weights, first, taps - first);
}

// One more than a multiple of 32, so that the rows of a column lie in different banks.
#define BLOCK_STRIDE (GROUP + PART_TAPS)

// Filters some columns of the frame downwards, from (x, y) on. Each item writes only columns of its own.
INLINE void filterDown(const Window* window, __global const uchar* pixels, __global const Patch* patch, int x, int y,
                       int columns, __global const REAL* weights, __local RowTable* table, __local REAL* block) {
    for (int first = 0; first < window->height; first += PART_TAPS) {
        const int radius = window->height / 2;
        fillTable(window, patch, y + first - radius, min(y + BLOCK_ROWS, window->frameHeight) - 1 + radius, table);
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int at = get_local_id(0); at < columns; at += GROUP) {
            const int from =
                folded(min(x + at, window->frameWidth - 1 + window->width / 2), window->frameWidth, window->reflects);
            const uint across = from - patch->x + TILE_SIDE;
            const Line line = {0, (__global const RAW*)pixels + across % TILE_SIDE, table->starts[across / TILE_SIDE],
                               table->lengths, from};
            REAL sums[BLOCK_ROWS];
            slide(window, sums, line, false, weights + first, min(window->height - first, PART_TAPS));
            if (first > 0) {
                EACH_ROW(i) sums[i] += block[i * BLOCK_STRIDE + at];
            }
            EACH_ROW(i) block[i * BLOCK_STRIDE + at] = sums[i];
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }
}

// A group makes a block of GROUP x BLOCK_ROWS pixels: down into local memory, and then across, PART_TAPS at a time.
KERNEL void convolveSeparable(__global uchar* restrict output, __global const Patch* restrict patches,
                              __global const uchar* restrict pixels, __global const Window* restrict windows,
                              __global const REAL* restrict weights) {
    __local REAL block[BLOCK_ROWS * BLOCK_STRIDE];
    __local RowTable table;
    const Window window = *windows;
    const int item = get_local_id(0);
    const uint group = get_group_id(0);
    __global const Patch* patch = patches + group / (TILE_PIXELS / GROUP / BLOCK_ROWS);
    const int column = group * GROUP % TILE_SIDE;
    const int row = group / (TILE_SIDE / GROUP) * BLOCK_ROWS % TILE_SIDE;
    const int x = patch->x + column;
    const int y = patch->y + row;
    __global REAL* target = TILE_AT(REAL, output, patch->place) + row * TILE_SIDE + column + item;
    __local REAL* stretch = block + item % BLOCK_ROWS * BLOCK_STRIDE + item / BLOCK_ROWS * BLOCK_ROWS;
    for (int first = 0; first < (y < window.frameHeight ? window.width : 0); first += PART_TAPS) {
        const int taps = min(window.width - first, PART_TAPS);
        filterDown(&window, pixels, patch, x + first - window.width / 2, y, GROUP + taps - 1, weights + window.width,
                   &table, block);
        const Line line = {stretch};
        REAL sums[BLOCK_ROWS];
        slide(&window, sums, line, true, weights + first, taps);
        // Through local memory again, so that neighbouring items write neighbouring pixels.
        barrier(CLK_LOCAL_MEM_FENCE);
        EACH_ROW(i) stretch[i] = sums[i];
        barrier(CLK_LOCAL_MEM_FENCE);
        EACH_ROW(i) sums[i] = block[i * BLOCK_STRIDE + item];
        if (first > 0) {
            EACH_ROW(i) sums[i] += target[i * TILE_SIDE];
        }
        if (window.validOnly) {
            EACH_ROW(i) sums[i] = isCutAt(&window, x + item, y + i) ? NAN : sums[i];
        }
        EACH_ROW(i) target[i * TILE_SIDE] = FINISHED(sums[i]);
    }
}

// Six neighbouring samples of a row: four, and one on each side.
typedef struct {
    Real4 middle;
    REAL left, right;
} Six;

INLINE Real4 weighted(Six six, Real3 weights) {
    return weights.x * (Real4)(six.left, six.middle.xyz) + weights.y * six.middle +
           weights.z * (Real4)(six.middle.yzw, six.right);
}

INLINE Six sixAt(const Window* window, __global const RAW* left, __global const RAW* middle,
                 __global const RAW* right) {
    const JOIN(RAW, 4) raw = *(__global const JOIN(RAW, 4)*)middle;
    const Six six = {(Real4)(valueOrNan(window, raw.x), valueOrNan(window, raw.y), valueOrNan(window, raw.z),
                             valueOrNan(window, raw.w)),
                     valueOrNan(window, *left), valueOrNan(window, *right)};
    return six;
}

// For any place, at the cost of finding each sample by itself.
INLINE Six sixAnywhere(const Window* window, __global const uchar* pixels, __global const Patch* patch, int x, int y) {
    y = folded(min(y, window->frameHeight), window->frameHeight, window->reflects);
#define SAMPLE(across) sampleAt(window, pixels, patch, x + (across), y)
    const Six six = {(Real4)(SAMPLE(0), SAMPLE(1), SAMPLE(2), SAMPLE(3)), SAMPLE(-1), SAMPLE(4)};
    return six;
}

// 3 x 3 weights, in registers. An item makes a strip of 4 x STRIP_ROWS pixels; a patch takes 16,384 / STRIP_ROWS items.
// It keeps three rolling rows and no array, because Mesa 25's rusticl driver miscompiles a private array of them.
// output and pixels may be one buffer, but no tile is both read and written, so restrict holds.
KERNEL void convolve3x3(__global uchar* restrict output, __global const Patch* restrict patches,
                        __global const uchar* restrict pixels, __global const Window* windows,
                        __global const REAL* grid) {
    const Window window = *windows;
    const uint strips = TILE_PIXELS / 4 / STRIP_ROWS;
    __global const Patch* patch = patches + get_global_id(0) / strips;
    const int column = get_global_id(0) % 64 * 4;
    const int row = get_global_id(0) % strips / 64 * STRIP_ROWS;
    const int x = patch->x + column;
    const int y = patch->y + row;
    if (x >= window.frameWidth || y >= window.frameHeight)
        return;
    const Real3 top = (Real3)(grid[0], grid[1], grid[2]);
    const Real3 centre = (Real3)(grid[3], grid[4], grid[5]);
    const Real3 bottom = (Real3)(grid[6], grid[7], grid[8]);
    __global Real4* target = (__global Real4*)(TILE_AT(REAL, output, patch->place) + row * TILE_SIDE + column);

    const bool touchesEdge = x == 0 || y == 0 || x + 4 >= window.frameWidth || y + STRIP_ROWS >= window.frameHeight;
    const int above = folded(y - 1, window.frameHeight, window.reflects);
    const int below = folded(min(y + STRIP_ROWS, window.frameHeight), window.frameHeight, window.reflects);
    if (x + 4 <= window.frameWidth && y + STRIP_ROWS <= window.frameHeight && !(touchesEdge && window.validOnly) &&
        existingInRow(&window, min(y + STRIP_ROWS, window.frameHeight - 1)) == window.frameWidth) {
        const int left = folded(x - 1, window.frameWidth, window.reflects);
        const int right = folded(x + 4, window.frameWidth, window.reflects);
#define SIX_IN_ROW(at, down)                                                                                           \
    sixAt(&window, inputAt(pixels, patch, left, at) + (down)*TILE_SIDE,                                                \
          inputAt(pixels, patch, x, at) + (down)*TILE_SIDE, inputAt(pixels, patch, right, at) + (down)*TILE_SIDE)
        Six previous = SIX_IN_ROW(above, 0);
        Six current = SIX_IN_ROW(y, 0);
#pragma unroll
        for (int i = 0; i < STRIP_ROWS; ++i) {
            const Six next = SIX_IN_ROW(i + 1 < STRIP_ROWS ? y : below, i + 1 < STRIP_ROWS ? i + 1 : 0);
            const Real4 sum = weighted(previous, top) + weighted(current, centre) + weighted(next, bottom);
            previous = current;
            current = next;
            target[i * 64] = FINISHED(sum);
        }
        return;
    }

    for (int i = 0; i < min(STRIP_ROWS, window.frameHeight - y); ++i) {
        Real4 sum = 0;
#pragma unroll
        for (int down = 0; down < 3; ++down)
            sum += weighted(sixAnywhere(&window, pixels, patch, x, y + i + down - 1), down == 0   ? top
                                                                                      : down == 1 ? centre
                                                                                                  : bottom);
#define CUT(lane) (isCutOff(&window, x + lane, window.frameWidth, 3) ? NAN : 0)
        sum += (Real4)(CUT(0), CUT(1), CUT(2), CUT(3));
        target[i * 64] = isCutOff(&window, y + i, window.frameHeight, 3) ? (Real4)NAN : FINISHED(sum);
    }
}
