// The CPU shape of convolve.
// Launch: one item a group; each group takes consecutive patches. Rows are worked in spans of SPAN vectors.

#pragma OPENCL FP_CONTRACT ON

#define SPAN (sizeof(REAL) == 4 ? 8 : 4)
#define EACH_VECTOR _Pragma("unroll") for (int v = 0; v < SPAN; ++v)

// Fills line with the samples from half a window left of the tile to half a window right of it.
INLINE void loadLine(const Window* window, __global const uchar* pixels, __global const Patch* patch, int y,
                     __global REAL* line) {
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
        __global const RAW* samples = inputAt(pixels, patch, x, y);
        for (; x + LANES <= end; x += LANES, samples += LANES)
            STORE(valueOrNan(window, CONVERT(KEY, LOAD(samples))), line + (x - left));
    }
}

// Brings the columns beside the tile into the cache, all at once. Row by row, each would wait for memory.
INLINE RAW touchNeighbours(__global const uchar* pixels, __global const Patch* patch) {
    __global const RAW* left = TILE_AT(const RAW, pixels, patch->inputs[3]) + TILE_SIDE - 1;
    __global const RAW* right = TILE_AT(const RAW, pixels, patch->inputs[5]);
    RAW any = 0;
    for (size_t at = 0; at < TILE_PIXELS; at += TILE_SIDE)
        any |= left[at] | right[at];
    return any;
}

// Adds to sums the weighted samples at samples, samples + step and so on.
INLINE void addTaps(Reals* sums, __global const REAL* samples, size_t step, __global const REAL* weights, int count) {
    for (int tap = 0; tap < count; ++tap, samples += step) {
        const REAL weight = weights[tap];
        EACH_VECTOR sums[v] += weight * LOAD(samples + v * LANES);
    }
}

// Adds one part to the row at target, or with isFirst starts it. Its last `wrapped` samples start at ring. One sum runs
// over both, so that equal windows round equally wherever the ring wraps.
INLINE void addPart(__global REAL* target, bool isFirst, __global const REAL* samples, size_t step,
                    __global const REAL* weights, int count, __global const REAL* ring, int wrapped) {
    for (int x = 0; x < TILE_SIDE; x += SPAN * LANES) {
        Reals sums[SPAN];
        EACH_VECTOR sums[v] = 0;
        addTaps(sums, samples + x, step, weights, count - wrapped);
        addTaps(sums, ring + x, step, weights + count - wrapped, wrapped);
        if (!isFirst)
            EACH_VECTOR sums[v] += LOAD(target + x + v * LANES);
        EACH_VECTOR STORE(FINISHED(sums[v]), target + x + v * LANES);
    }
}

// The ring's row `oldest` is the window's first.
INLINE void writeRow(const Window* window, __global const REAL* ring, int oldest, __global const REAL* weights,
                     __global REAL* target) {
    if (window->width == 3 && window->height == 3) {
        REAL grid[9];
#pragma unroll
        for (int tap = 0; tap < 9; ++tap)
            grid[tap] = weights[tap];
        for (size_t x = 0; x < TILE_SIDE; x += LANES) {
            Reals sum = 0;
#pragma unroll
            for (int tap = 0; tap < 9; ++tap)
                sum += grid[tap] * LOAD(ring + (oldest + tap / 3) % 3 * RING_STRIDE + tap % 3 + x);
            STORE(FINISHED(sum), target + x);
        }
        return;
    }
    for (int row = 0; row < window->height;) {
        const int at = (oldest + row) % window->height;
        if (window->isSeparable) {
            const int count = min(TAPS, window->height - row);
            addPart(target, row == 0, ring + at * RING_STRIDE, RING_STRIDE, weights + window->width + row, count, ring,
                    max(0, at + count - window->height));
            row += count;
        } else {
            addPart(target, row == 0, ring + at * RING_STRIDE, 1, weights + row * window->width, window->width, ring,
                    0);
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
    const uint end = patchCount * (get_group_id(0) + 1) / get_num_groups(0);
    for (uint index = patchCount * get_group_id(0) / get_num_groups(0); index < end; ++index) {
        __global const Patch* patch = patches + index;
        *line = touchNeighbours(pixels, patch);
        const int rows = min(TILE_SIDE, window.frameHeight - patch->y);
        for (int step = 0; step < rows + window.height - 1; ++step) {
            __global REAL* newest = ring + step % window.height * RING_STRIDE;
            const int y = folded(patch->y + step - window.height / 2, window.frameHeight, window.reflects);
            loadLine(&window, pixels, patch, y, window.isSeparable ? line : newest);
            for (int tap = 0; window.isSeparable && tap < window.width; tap += TAPS)
                addPart(newest, tap == 0, line + tap, 1, weights + tap, min(TAPS, window.width - tap), ring, 0);

            const int row = step - window.height + 1;
            if (row < 0)
                continue;
            __global REAL* target = TILE_AT(REAL, output, patch->place) + row * TILE_SIDE;
            writeRow(&window, ring, row % window.height, weights, target);
            if (window.validOnly) {
                const bool rowIsCut = isCutOff(&window, patch->y + row, window.frameHeight, window.height);
                for (int x = 0; x < TILE_SIDE; ++x)
                    target[x] =
                        rowIsCut | isCutOff(&window, patch->x + x, window.frameWidth, window.width) ? NAN : target[x];
            }
        }
    }
}
