// Two channels, A and B, pixel by pixel. The host defines READ_A and READ_B, and core/compute/KernelTypes.h mirrors the
// structs. A pixel's cell is A's bin times B's bin count plus B's bin; one more cell takes the pixels that have none.

typedef struct {
    double nodata; // NaN if there is none.
    double threshold;
    double low, high;
    double scale, bias; // A bin is (value - low) * scale + bias, unless the edges have to be searched.
    uint bins, firstEdge, searches, unused;
} Side;

typedef struct {
    uint a, b;  // The places of the tiles.
    int mask;   // -1 for all pixels.
    uint first; // The first pixel of the mask.
} Entry;

#define MASK_WORDS (TILE_PIXELS / 32)
#define SUMS 10
#define ZERO ((Values)0)

INLINE Tests validAt(const Side* a, const Side* b, Values valueA, Values valueB, __global const uint* masks, int mask,
                     size_t i) {
    const Tests valid = (valueA == valueA) & (valueA != a->nodata) & (valueB == valueB) & (valueB != b->nodata);
    if (mask < 0)
        return valid;
    const long word = masks[(size_t)mask * MASK_WORDS + i * LANES / 32] >> i * LANES % 32;
    return valid & (((Tests)word & (Tests)1 << (Tests)LANE_NUMBERS) != 0);
}

// The values are within the range.
INLINE Ints binOf(const Side* side, __global const double* edges, Values value) {
    if (!side->searches)
        return min(CONVERT(int, (value - side->low) * side->scale + side->bias), (Ints)(side->bins - 1));
    double values[LANES];
    int bins[LANES];
    STORE(value, values);
    for (int lane = 0; lane < LANES; ++lane) {
        uint bin = 0;
        for (uint step = 512; step > 0; step /= 2)
            bin += bin + step < side->bins && edges[side->firstEdge + bin + step] <= values[lane] ? step : 0;
        bins[lane] = bin;
    }
    return LOAD(bins);
}

// A's bin is -1 for a pixel that has no cell.
INLINE void findBins(const Side* a, const Side* b, __global const double* edges, Values valueA, Values valueB,
                     Tests valid, Ints* binA, Ints* binB) {
    const Tests inside = valid & (valueA >= a->low) & (valueA <= a->high) & (valueB >= b->low) & (valueB <= b->high);
    *binA = binOf(a, edges, inside ? valueA : (Values)a->low) | ~CONVERT(int, inside);
    *binB = binOf(b, edges, inside ? valueB : (Values)b->low);
}

INLINE Ints cellsOf(const Side* a, const Side* b, Ints binA, Ints binB) {
    return binA < 0 ? (Ints)(a->bins * b->bins) : binA * (int)b->bins + binB;
}

#if LANES == 8
#define EACH_LANE(action) action(s0) action(s1) action(s2) action(s3) action(s4) action(s5) action(s6) action(s7)
#else
#define EACH_LANE(action) action(s0) action(s1) action(s2) action(s3)
#endif

// Most pixels of a tile fall into a few cells. The GPU shape counts a square of them in local memory.
#define NEAR 48

// For each entry: the centre of each side, the count, the sums of the distances from it, of their squares and of their
// product, and the sum of each side where the other is above its threshold. The cells are added to one of the copies of
// the counters, if there are any.
// Launch: in the CPU shape a group for each copy, and else one for each entry.
KERNEL void jointHistogram(__global const uchar* pixelsA, __global const uchar* pixelsB, __global const Entry* entries,
                           uint entryCount, __global const uint* masks, __global const Side* sides,
                           __global const double* edges, uint copies, __global uint* allCounts,
                           __global double* allSums) {
    const Side a = sides[0];
    const Side b = sides[1];
    __global uint* counts = allCounts + get_group_id(0) % max(copies, 1u) * (a.bins * b.bins + 1);
#if GROUP > 1
    __local uint near[NEAR * NEAR];
    __local double partials[GROUP];
#endif
    for (size_t index = get_group_id(0); index < entryCount; index += get_num_groups(0)) {
        const Entry entry = entries[index];
        __global const uchar* tileA = TILE_AT(const uchar, pixelsA, entry.a);
        __global const uchar* tileB = TILE_AT(const uchar, pixelsB, entry.b);

        // The centre is the first pixel that counts.
        double centreA = 0;
        double centreB = 0;
        bool hasCentre = false;
        for (size_t i = entry.first / LANES; i < VECTORS && !hasCentre; ++i) {
            const Values valueA = READ_A(tileA, i);
            const Values valueB = READ_B(tileB, i);
            const Tests valid = validAt(&a, &b, valueA, valueB, masks, entry.mask, i);
#define TRY_AS_CENTRE(lane)                                                                                            \
    if (valid.lane != 0 && !hasCentre) {                                                                               \
        centreA = valueA.lane;                                                                                         \
        centreB = valueB.lane;                                                                                         \
        hasCentre = true;                                                                                              \
    }
            EACH_LANE(TRY_AS_CENTRE)
        }
#if GROUP > 1
        const int nearA = binOf(&a, edges, (Values)clamp(centreA, a.low, a.high)).s0 - NEAR / 2;
        const int nearB = binOf(&b, edges, (Values)clamp(centreB, b.low, b.high)).s0 - NEAR / 2;
        for (int i = get_local_id(0); i < NEAR * NEAR; i += GROUP)
            near[i] = 0;
        barrier(CLK_LOCAL_MEM_FENCE);
#endif

        Tests count = 0;
        Values sumA = 0, sumB = 0, squaresA = 0, squaresB = 0, product = 0, aboveA = 0, aboveB = 0;
        for (size_t i = get_local_id(0); i < VECTORS; i += GROUP) {
#if GROUP == 1
            if (entry.mask >= 0 && masks[(size_t)entry.mask * MASK_WORDS + i * LANES / 32] == 0)
                continue;
#endif
            const Values valueA = READ_A(tileA, i);
            const Values valueB = READ_B(tileB, i);
            const Tests valid = validAt(&a, &b, valueA, valueB, masks, entry.mask, i);
            const Values fromA = valid ? valueA - centreA : ZERO;
            const Values fromB = valid ? valueB - centreB : ZERO;
            count -= valid;
            sumA += fromA;
            sumB += fromB;
            squaresA += fromA * fromA;
            squaresB += fromB * fromB;
            product += fromA * fromB;
            aboveA += valid & (valueB > b.threshold) ? valueA : ZERO;
            aboveB += valid & (valueA > a.threshold) ? valueB : ZERO;
            if (copies == 0)
                continue;
            Ints binA, binB;
            findBins(&a, &b, edges, valueA, valueB, valid, &binA, &binB);
            const Ints cells = cellsOf(&a, &b, binA, binB);
#if GROUP == 1
#define COUNT(lane) ++counts[(uint)cells.lane];
#else
#define COUNT(lane)                                                                                                    \
    if (binA.lane >= 0 && (uint)(binA.lane - nearA) < NEAR && (uint)(binB.lane - nearB) < NEAR)                        \
        atomic_inc(near + (binA.lane - nearA) * NEAR + binB.lane - nearB);                                             \
    else if (binA.lane >= 0)                                                                                           \
        atomic_inc(counts + cells.lane);
#endif
            EACH_LANE(COUNT)
        }

        for (int which = 0; which < SUMS - 2; ++which) {
            const Values lanes = which == 0   ? CONVERT(double, count)
                                 : which == 1 ? sumA
                                 : which == 2 ? sumB
                                 : which == 3 ? squaresA
                                 : which == 4 ? squaresB
                                 : which == 5 ? product
                                 : which == 6 ? aboveA
                                              : aboveB;
            double total = 0;
#define ADD_UP(lane) total += lanes.lane;
            EACH_LANE(ADD_UP)
#if GROUP > 1
            partials[get_local_id(0)] = total;
            for (uint step = GROUP / 2; step > 0; step /= 2) {
                barrier(CLK_LOCAL_MEM_FENCE);
                if (get_local_id(0) < step)
                    partials[get_local_id(0)] += partials[get_local_id(0) + step];
            }
            total = partials[get_local_id(0)];
            barrier(CLK_LOCAL_MEM_FENCE);
#endif
            if (get_local_id(0) == 0)
                allSums[index * SUMS + 2 + which] = total;
        }
        if (get_local_id(0) == 0) {
            allSums[index * SUMS] = centreA;
            allSums[index * SUMS + 1] = centreB;
        }
#if GROUP > 1
        for (int i = get_local_id(0); i < NEAR * NEAR; i += GROUP) {
            if (near[i] != 0)
                atomic_add(counts + (nearA + i / NEAR) * (int)b.bins + nearB + i % NEAR, near[i]);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
#endif
    }
}

// Marks the pixels whose cell is not 0 in the gate. bits is as for selectRange.
// Launch: one group an entry.
KERNEL void selectCells(__global const uchar* pixelsA, __global const uchar* pixelsB, __global const Entry* entries,
                        __global const uint* masks, __global const Side* sides, __global const double* edges,
                        __global const uchar* gate, __global uint* bits) {
    const Side a = sides[0];
    const Side b = sides[1];
    const Entry entry = entries[get_group_id(0)];
    for (size_t word = get_local_id(0); word < MASK_WORDS; word += GROUP) {
        uint found = 0;
        uint bit = 0;
        for (size_t i = word * 32 / LANES; bit < 32; ++i) {
            const Values valueA = READ_A(TILE_AT(const uchar, pixelsA, entry.a), i);
            const Values valueB = READ_B(TILE_AT(const uchar, pixelsB, entry.b), i);
            Ints binA, binB;
            findBins(&a, &b, edges, valueA, valueB, validAt(&a, &b, valueA, valueB, masks, entry.mask, i), &binA,
                     &binB);
            const Ints cells = cellsOf(&a, &b, binA, binB);
#define MARK(lane) found |= (uint)(gate[cells.lane] != 0) << bit++;
            EACH_LANE(MARK)
        }
        bits[get_group_id(0) * MASK_WORDS + word] = found;
    }
}
