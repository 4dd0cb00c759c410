// Marks the pixels whose key is in low..low + span and is not one of the nodataCount keys from nodata up.
// Layout: places lists the tiles; bits gets 2,048 words for each, the lowest bit for the leftmost pixel.
// Launch: one group a tile, in either shape.
KERNEL void selectRange(__global const uchar* pixels, __global const uint* places, ulong low, ulong span, ulong nodata,
                        uint nodataCount, __global uint* bits) {
    __global const RAW* samples = TILE_AT(const RAW, pixels, places[get_group_id(0)]);
    for (uint word = get_local_id(0); word < TILE_PIXELS / 32; word += GROUP) {
        uint found = 0;
        for (int i = 0; i < 32; ++i) {
            const KEY raw = samples[(size_t)word * 32 + i];
            const KEY key = KEY_OF(raw);
            found |= (uint)((key - (KEY)low <= (KEY)span) & (key - (KEY)nodata >= nodataCount)) << i;
        }
        bits[get_group_id(0) * (TILE_PIXELS / 32) + word] = found;
    }
}
