// The GPU shape of convolve.
// Launch:     GROUP items, a power of two from 64 to 256. Invariants: no item returns early or skips a barrier.

#pragma OPENCL FP_CONTRACT ON

typedef JOIN(REAL, 3) Real3;
typedef JOIN(REAL, 4) Real4;

INLINE REAL sumOfTaps(__local const REAL* samples, __global const REAL* weights, int count) {
    REAL sum = 0;
    for (int start = 0; start < count; start += TAPS) {
        REAL part = 0;
        for (int tap = start; tap < min(count, start + TAPS); ++tap)
            part += weights[tap] * samples[tap];
        sum += part;
    }
    return sum;
}

// Column x of the ring, whose row `oldest` is the window's first.
INLINE REAL sumOfRing(const Window* window, __global const REAL* ring, int oldest, __global const REAL* weights) {
    const int width = window->isSeparable ? 1 : window->width;
    weights += window->isSeparable ? window->width : 0;
    REAL sum = 0;
    REAL part = 0;
    for (int row = 0, at = oldest, terms = 0; row < window->height; ++row) {
        for (int tap = 0; tap < width; ++tap)
            part += *weights++ * ring[at * RING_STRIDE + tap];
        at = at + 1 < window->height ? at + 1 : 0;
        terms += width;
        if (terms >= TAPS) {
            sum += part;
            part = terms = 0;
        }
    }
    return sum + part;
}

// Groups stride over the patches, an item for each column.
KERNEL void convolve(__global uchar* output, __global const Patch* patches, uint patchCount,
                     __global const uchar* pixels, __global const Window* windows, __global const REAL* weights,
                     __global REAL* scratch) {
    __local REAL line[3 * TILE_SIDE];
    const Window window = *windows;
    const int item = get_local_id(0);
    const int length = TILE_SIDE + window.width - 1;
    __global REAL* ring = scratch + get_group_id(0) * (window.height + 3) * RING_STRIDE;
    for (uint index = get_group_id(0); index < patchCount; index += get_num_groups(0)) {
        __global const Patch* patch = patches + index;
        const int rows = min(TILE_SIDE, window.frameHeight - patch->y);
        for (int step = 0; step < rows + window.height - 1; ++step) {
            const int y = folded(patch->y + step - window.height / 2, window.frameHeight, window.reflects);
            for (int x = item; x < length; x += GROUP)
                line[x] = sampleAt(&window, pixels, patch, patch->x + x - window.width / 2, y);
            barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
            __global REAL* newest = ring + step % window.height * RING_STRIDE;
            for (int x = item; x < (window.isSeparable ? TILE_SIDE : length); x += GROUP)
                newest[x] = window.isSeparable ? sumOfTaps(line + x, weights, window.width) : line[x];
            barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);

            const int row = step - window.height + 1;
            for (int x = item; x < (row < 0 ? 0 : TILE_SIDE); x += GROUP) {
                const REAL sum = sumOfRing(&window, ring + x, row % window.height, weights);
                const bool isCut = isCutOff(&window, patch->y + row, window.frameHeight, window.height) ||
                                   isCutOff(&window, patch->x + x, window.frameWidth, window.width);
                TILE_AT(REAL, output, patch->place)[row * TILE_SIDE + x] = isCut ? NAN : FINISHED(sum);
            }
        }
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
