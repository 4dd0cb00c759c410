// Tiles of channels that are made from stored ones. LANES is 1 in both shapes.
// Layout: placeLists holds, for each tile to make, its place in output and then the places of its inputs.
// Launch: one group a tile.

#if IS_FLOAT
#define TOTAL double
#elif BITS == 32
#define TOTAL ulong
#else
#define TOTAL uint
#endif

INLINE TOTAL mixed(TOTAL red, TOTAL green, TOTAL blue, bool isLuma) {
#if IS_FLOAT
    return isLuma ? (299 * red + 587 * green + 114 * blue) / 1000 : (red + green + blue) / 3;
#else
    return isLuma ? (299 * red + 587 * green + 114 * blue + 500) / 1000 : (red + green + blue + 1) / 3;
#endif
}

// Luma or mean, as OUTPUT. Where one of the three samples is excluded the result is NaN if OUTPUT_IS_FLOAT, else
// nodata.
KERNEL void mixChannels(__global uchar* output, __global const uint* placeLists, __global const uchar* reds,
                        __global const uchar* greens, __global const uchar* blues, uint isLuma, ulong nodata,
                        uint nodataCount) {
    __global const uint* places = placeLists + get_group_id(0) * 4;
    __global OUTPUT* restrict target = TILE_AT(OUTPUT, output, places[0]);
    __global const RAW* red = TILE_AT(const RAW, reds, places[1]);
    __global const RAW* green = TILE_AT(const RAW, greens, places[2]);
    __global const RAW* blue = TILE_AT(const RAW, blues, places[3]);
    for (size_t i = get_local_id(0); i < TILE_PIXELS; i += GROUP) {
        const KEY r = red[i], g = green[i], b = blue[i];
        const bool missing = (KEY_OF(r) - (KEY)nodata < nodataCount) | (KEY_OF(g) - (KEY)nodata < nodataCount) |
                             (KEY_OF(b) - (KEY)nodata < nodataCount);
#if IS_FLOAT
        double value = mixed(valueOf(r), valueOf(g), valueOf(b), isLuma);
        if (BITS == 64 && value - value != 0) // Only the sum may have overflowed.
            value = mixed(valueOf(r) * 0x1p-10, valueOf(g) * 0x1p-10, valueOf(b) * 0x1p-10, isLuma) * 0x1p10;
        target[i] = missing ? NAN : value;
#else
        // Keys are never negative, so the division rounds half up for signed samples too.
        const KEY raw = rawOfKey(missing ? (KEY)nodata : (KEY)mixed(KEY_OF(r), KEY_OF(g), KEY_OF(b), isLuma));
        target[i] = OUTPUT_IS_FLOAT ? (missing ? NAN : valueOf(raw)) : raw;
#endif
    }
}

// One colour of a mosaic, from the 2 x 2 tiles that it is spread over. cell is x + 2 y of its place in the pattern.
KERNEL void splitMosaic(__global uchar* output, __global const uint* placeLists, __global const uchar* mosaic,
                        uint cell) {
    __global const uint* places = placeLists + get_group_id(0) * 5;
    for (int quarter = 0; quarter < 4; ++quarter) {
        __global RAW* restrict target = TILE_AT(RAW, output, places[0]) + (quarter / 2 * TILE_SIDE + quarter % 2) * 128;
        __global const RAW* samples = TILE_AT(const RAW, mosaic, places[1 + quarter]) + cell / 2 * TILE_SIDE + cell % 2;
        for (size_t y = get_local_id(0) / 128; y < 128; y += (GROUP + 127) / 128) {
            for (size_t x = get_local_id(0) % 128; x < 128; x += GROUP)
                target[y * TILE_SIDE + x] = samples[2 * (y * TILE_SIDE + x)];
        }
    }
}
