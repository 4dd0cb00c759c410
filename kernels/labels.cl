// The sums of the samples under each part of a plane of labels. core/mask/LabelPlane.h explains parts and blocks, and
// KernelTypes.h and LabelSums.h in core/compute mirror the structs. Samples that are not finite are left out.

typedef struct {
    uint object, firstBlock, tile;
} Part;

typedef struct {
    uint place, firstPart, partCount;
} Entry;

typedef struct {
    double count, min, max, sum, stddev;
    double sumX, sumY; // Of the samples times their column, and times their row, in the tile.
    double rest;       // The mean less sum / count, once that is brought between the extremes.
} Sums;

INLINE double sampleAt(__global const RAW* samples, uint x, uint y) {
    return valueOf((KEY)samples[y * TILE_SIDE + x]);
}

INLINE bool isPresent(double value) {
    return !IS_FLOAT || value - value == 0;
}

// Layout:     parts and blocks are stretches of a plane's; blocks begins with the first of parts, which ends with one
//             more than are summed. allSums has an entry for each part.
// Launch:     one group an entry, in either shape. An item takes whole parts, each in row order.
// Result:     the same on every device.
KERNEL void labelSums(__global const uchar* pixels, __global const Entry* entries, __global const Part* parts,
                      __global const uchar4* blocks, __global Sums* allSums) {
    const Entry entry = entries[get_group_id(0)];
    __global const RAW* samples = TILE_AT(const RAW, pixels, entry.place);
    for (uint part = entry.firstPart + get_local_id(0); part < entry.firstPart + entry.partCount; part += GROUP) {
        const uint first = parts[part].firstBlock - parts[0].firstBlock;
        const uint end = parts[part + 1].firstBlock - parts[0].firstBlock;
        Sums sums = {0, INFINITY, -INFINITY, 0, 0, 0, 0, 0};
        uint count = 0;
        for (uint index = first; index < end; ++index) {
            const uchar4 block = blocks[index];
            for (uint y = block.s1; y <= block.s3; ++y) {
                double row = 0;
                for (uint x = block.s0; x <= block.s2; ++x) {
                    const double value = sampleAt(samples, x, y);
                    if (isPresent(value)) {
                        ++count;
                        sums.min = value < sums.min ? value : sums.min;
                        sums.max = value > sums.max ? value : sums.max;
                        row += value;
                        sums.sumX += value * (int)x;
                    }
                }
                sums.sum += row;
                sums.sumY += row * (int)y;
            }
        }
        sums.count = count;

        // Distances are in units of the range, so that their squares neither overflow nor vanish.
        const double mean = fmin(fmax(sums.sum / count, sums.min), sums.max);
        const double range = BITS == 64 ? fmax(sums.max / 2 - sums.min / 2, DBL_MIN) : 1;
        const double unit = 1 / range;
        double distances = 0; // They show what rounding took from the mean.
        double squares = 0;
        for (uint index = first; index < end && sums.min < sums.max; ++index) {
            const uchar4 block = blocks[index];
            for (uint y = block.s1; y <= block.s3; ++y) {
                for (uint x = block.s0; x <= block.s2; ++x) {
                    const double value = sampleAt(samples, x, y);
                    const double distance = isPresent(value) ? (value - mean) * unit : 0;
                    distances += distance;
                    squares += distance * distance;
                }
            }
        }
        const double rest = count > 0 ? distances / count : 0;
        sums.rest = rest * range;
        sums.stddev = count > 0 ? sqrt(fmax(squares / count - rest * rest, 0)) * range : 0;
        allSums[part] = sums;
    }
}
