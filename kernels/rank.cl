// The lowest, the highest or the middle sample of a window, as REAL; NaN where it holds an excluded one.
// Layout: as in window.cl, but a group's part of scratch holds a whole tile with its margins.
// Launch: any number of groups, which take the patches in turn.

#define MEDIAN 0
#define LOWEST 1

#if LANES == 1
#define FIRST_LANE(value) (value)
#define ANY(test) (test)
#else
#define FIRST_LANE(value) (value).s0
#define ANY(test) any(test)
#endif

INLINE void stage(const Window* window, __global const uchar* pixels, __global const Patch* patch, int row,
                  __global REAL* line) {
    const int margin = window->width / 2;
    const int wanted = patch->y + row - window->height / 2;
    const int y =
        folded(min(wanted, window->frameHeight - 1 + window->height / 2), window->frameHeight, window->reflects);
    const bool isRowCutOff = window->validOnly && y != wanted;
    const bool isWhole = !isRowCutOff && patch->x + TILE_SIDE <= existingInRow(window, y);
    if (isWhole) {
        __global const RAW* samples = inputAt(pixels, patch, patch->x, y);
        for (int x = get_local_id(0) * LANES; x < TILE_SIDE; x += GROUP * LANES)
            STORE(valueOrNan(window, CONVERT(KEY, LOAD(samples + x))), line + margin + x);
    }
    for (int i = get_local_id(0); i < 2 * margin + (isWhole ? 0 : TILE_SIDE); i += GROUP) {
        const int column = isWhole && i >= margin ? i + TILE_SIDE : i;
        const int x = patch->x + column - margin;
        const bool isCut = isRowCutOff || (window->validOnly && (x < 0 || x >= window->frameWidth));
        line[column] = isCut ? NAN : FIRST_LANE(sampleAt(window, pixels, patch, x, y));
    }
}

#define EACH_TAP                                                                                                       \
    for (int down = 0; down < window->height; ++down)                                                                  \
        for (int across = 0; across < window->width; ++across)

// The median's bounds close in on it: each round splits them in the middle, and moves one to the nearest sample.
INLINE Reals ranked(const Window* window, __global const REAL* corner, int stride, uint rank) {
    Reals low = LOAD(corner);
    Reals high = low;
    Reals taint = 0;
    EACH_TAP {
        const Reals value = LOAD(corner + down * stride + across);
        low = value < low ? value : low;
        high = value > high ? value : high;
        taint += value - value;
    }
    low += taint;
    high += taint;
    const Reals belowMiddle = (REAL)(window->width * window->height / 2);
    while (rank == MEDIAN && ANY(low < high)) {
        Reals middle = low / 2 + high / 2;
        middle = (middle >= low) & (middle < high) ? middle : low;
        Reals count = 0;
        Reals below = low;
        Reals above = high;
        EACH_TAP {
            const Reals value = LOAD(corner + down * stride + across);
            count += value <= middle ? (Reals)1 : (Reals)0;
            below = (value <= middle) & (value > below) ? value : below;
            above = (value > middle) & (value < above) ? value : above;
        }
        low = count > belowMiddle ? low : above;
        high = count > belowMiddle ? below : high;
    }
    return rank <= LOWEST ? low : high;
}

KERNEL void rankFilter(__global uchar* output, __global const Patch* patches, uint patchCount,
                       __global const uchar* pixels, __global const Window* shared, uint rank,
                       __global REAL* allScratch) {
    const Window window = *shared;
    const int stride = TILE_SIDE + window.width - 1;
    const int rows = TILE_SIDE + window.height - 1;
    __global REAL* scratch = allScratch + get_group_id(0) * stride * rows;
    for (size_t index = get_group_id(0); index < patchCount; index += get_num_groups(0)) {
        for (int row = 0; row < rows; ++row)
            stage(&window, pixels, patches + index, row, scratch + row * stride);
        barrier(CLK_GLOBAL_MEM_FENCE);
        __global REAL* target = TILE_AT(REAL, output, patches[index].place);
        for (int i = get_local_id(0) * LANES; i < TILE_PIXELS; i += GROUP * LANES)
            STORE(ranked(&window, scratch + i / TILE_SIDE * stride + i % TILE_SIDE, stride, rank), target + i);
        barrier(CLK_GLOBAL_MEM_FENCE);
    }
}
