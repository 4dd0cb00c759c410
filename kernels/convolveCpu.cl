// The CPU shape of convolve.
// Launch: one item a group; groups stride over the patches. Rows are worked in spans of SPAN vectors.

#pragma OPENCL FP_CONTRACT ON

#define SPAN (sizeof(REAL) == 4 ? 8 : 4)
#define EACH_VECTOR _Pragma("unroll") for (int v = 0; v < SPAN; ++v)

// Fills line with the samples from half a window left of the tile to half a window right of it.
INLINE void loadLine(const Window* window, __global const uchar* pixels, __global const Patch* patch, int y,
                     __global REAL* restrict line) {
    const int left = patch->x - window->width / 2;
    const int right = patch->x + TILE_SIDE + window->width / 2;
    const int existing = existingInRow(window, y);
    for (int x = left; x < right;) {
        const int end = min(min(right, existing), (x | (TILE_SIDE - 1)) + 1);
        if (x < 0 || end - x < LANES) {
            line[x - left] = sampleAt(window, pixels, patch, x, y).s0;
            ++x;
            continue;
        }
        __global const RAW* source = inputAt(pixels, patch, x, y);
        for (; x + LANES <= end; x += LANES, source += LANES)
            STORE(valueOrNan(window, CONVERT(KEY, LOAD(source))), line + (x - left));
    }
}

// Adds to sums the weighted samples at source, source + step and so on.
INLINE void addTaps(Reals* sums, __global const REAL* source, size_t step, __global const REAL* weights, int count) {
    for (int tap = 0; tap < count; ++tap, source += step) {
        const REAL weight = weights[tap];
        EACH_VECTOR sums[v] += weight * LOAD(source + v * LANES);
    }
}

// Adds one part to the row at target, or with isFirst starts it.
INLINE void addPart(__global REAL* target, bool isFirst, __global const REAL* source, size_t step,
                    __global const REAL* weights, int count) {
    for (int x = 0; x < TILE_SIDE; x += SPAN * LANES) {
        Reals sums[SPAN];
        EACH_VECTOR sums[v] = 0;
        addTaps(sums, source + x, step, weights, count);
        if (!isFirst)
            EACH_VECTOR sums[v] += LOAD(target + x + v * LANES);
        EACH_VECTOR STORE(FINISHED(sums[v]), target + x + v * LANES);
    }
}

// The ring's row `oldest` is the window's first.
INLINE void writeRow(const Window* window, __global const REAL* ring, int oldest, __global const REAL* weights,
                     __global REAL* target) {
    if (window->width == 3 && window->height == 3) {
        for (int x = 0; x < TILE_SIDE; x += SPAN * LANES) {
            Reals sums[SPAN];
            EACH_VECTOR sums[v] = 0;
            for (int row = 0; row < 3; ++row)
                addTaps(sums, ring + (oldest + row) % 3 * RING_STRIDE + x, 1, weights + row * 3, 3);
            EACH_VECTOR STORE(FINISHED(sums[v]), target + x + v * LANES);
        }
        return;
    }
    for (int row = 0; row < window->height;) {
        const int at = (oldest + row) % window->height;
        if (window->isSeparable) {
            const int count = min(TAPS, window->height - max(at, row));
            addPart(target, row == 0, ring + at * RING_STRIDE, RING_STRIDE, weights + window->width + row, count);
            row += count;
        } else {
            addPart(target, row == 0, ring + at * RING_STRIDE, 1, weights + row * window->width, window->width);
            ++row;
        }
    }
}

KERNEL void convolve(__global uchar* output, __global const Patch* patches, uint patchCount,
                     __global const uchar* pixels, __global const Window* windows, __global const REAL* weights,
                     __global REAL* scratch) {
    const Window window = *windows;
    __global REAL* line = scratch + get_group_id(0) * (window.height + 3) * RING_STRIDE;
    __global REAL* ring = line + 3 * RING_STRIDE;
    for (uint index = get_group_id(0); index < patchCount; index += get_num_groups(0)) {
        __global const Patch* patch = patches + index;
        const int rows = min(TILE_SIDE, window.frameHeight - patch->y);
        for (int step = 0; step < rows + window.height - 1; ++step) {
            __global REAL* newest = ring + step % window.height * RING_STRIDE;
            const int y = folded(patch->y + step - window.height / 2, window.frameHeight, window.reflects);
            loadLine(&window, pixels, patch, y, window.isSeparable ? line : newest);
            for (int tap = 0; window.isSeparable && tap < window.width; tap += TAPS)
                addPart(newest, tap == 0, line + tap, 1, weights + tap, min(TAPS, window.width - tap));

            const int row = step - window.height + 1;
            if (row < 0)
                continue;
            __global REAL* target = TILE_AT(REAL, output, patch->place) + row * TILE_SIDE;
            writeRow(&window, ring, row % window.height, weights, target);
            if (window.validOnly) {
                const bool rowIsCut = isCutOff(&window, patch->y + row, window.frameHeight, window.height);
                for (int x = 0; x < TILE_SIDE; ++x)
                    target[x] = rowIsCut | isCutOff(&window, patch->x + x, window.frameWidth, window.width) ? NAN : target[x];
            }
        }
    }
}
