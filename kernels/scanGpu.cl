// The GPU shape of histogram and meanStdDev.
// Launch:     GROUP items, a power of two, read a tile in pieces of 16 bytes, AHEAD loads at a time. A run has at most
//             RUN_TILES tiles. The runs of a region add into the same counts, which the host clears.
// Counting:   in COUNTERS words of local memory. Few slots get interleaved copies, in different banks. More
//             slots than fit are cut into bands: a few samples show which bands a tile needs, the tile is read once
//             for each of those, and the rare samples outside them go straight to the global counts.
//             Where 16-bit tiles would need many bands, a word holds four counters of 8 bits instead.
// Invariants: no item returns early or skips a barrier.

#define PIECE_SAMPLES (128 / BITS)
#define PIECES (TILE_PIXELS / PIECE_SAMPLES)
#define WHOLE_PIECE ((1u << PIECE_SAMPLES) - 1)
#define NO_SLOT 0xffffffffu
#define PACKED 32u // A method, beside the run's flags.

typedef struct {
    __local uint* counters; // This item's copy.
    uint copyBits;
    uint first, width;               // The slots that are counted locally.
    uint coveredFirst, coveredWidth; // The slots of all the tile's bands; others are strays.
    __global uint* counts;
    __global const KEY* edges;
} Band;

INLINE KEY sampleOf(uint4 piece, int index) {
#if BITS == 64
    return index == 0 ? upsample(piece.y, piece.x) : upsample(piece.w, piece.z);
#else
    const int at = index * BITS / 32;
    return (at == 0 ? piece.x : at == 1 ? piece.y : at == 2 ? piece.z : piece.w) >> (index * BITS % 32) & ALL_BITS;
#endif
}

INLINE uint slotOf(const Run* run, __global const KEY* edges, KEY raw, uint method) {
    const KEY key = KEY_OF(raw);
#if IS_WIDE
    uint slot;
    if (method & BY_GUESS) {
        slot = guessSlot(run, raw) >> GUESS_BITS;
        slot -= key < edges[slot];
    } else {
        slot = method & BY_SEARCH ? searchSlot(edges, run->slots, key) : (key - (KEY)run->low) >> run->shift;
    }
    return isValid(run, key) ? slot : NO_SLOT;
#else
    return key;
#endif
}

// Free of branches but for strays: what is not counted in this band goes to the spare counter after it.
INLINE void countPiece(const Run* run, const Band* band, uint4 piece, uint bits, uint method, bool hasStrays) {
    uint slots[PIECE_SAMPLES];
    bool anyStray = false;
#pragma unroll
    for (int i = 0; i < PIECE_SAMPLES; ++i) {
        const uint slot = slotOf(run, band->edges, sampleOf(piece, i), method);
        slots[i] = bits >> i & 1 ? slot : NO_SLOT;
        anyStray |= (slots[i] - band->coveredFirst >= band->coveredWidth) & (slots[i] != NO_SLOT);
        atomic_inc(band->counters + (min(slots[i] - band->first, band->width) << band->copyBits));
    }
    if (hasStrays && anyStray) {
#pragma unroll
        for (int i = 0; i < PIECE_SAMPLES; ++i) {
            if (slots[i] - band->coveredFirst >= band->coveredWidth && slots[i] != NO_SLOT)
                atomic_inc(band->counts + slots[i]);
        }
    }
}

// A full counter that is added to loses 256, and adds one to the next counter of its word. This makes up for both.
INLINE void settleCarry(const Band* band, uint at, uint oldWord) {
    for (; at < band->width && (oldWord >> at / PACKED_WORDS * 8 & 255) == 255; at += PACKED_WORDS) {
        atomic_add(band->counts + band->first + at, 256);
        if (at + PACKED_WORDS < band->width)
            atomic_dec(band->counts + band->first + at + PACKED_WORDS);
    }
}

INLINE void countPacked(const Band* band, uint4 piece, uint bits) {
    uint oldWords[PIECE_SAMPLES];
    bool anyCarry = false;
#pragma unroll
    for (int i = 0; i < PIECE_SAMPLES; ++i) {
        const KEY raw = sampleOf(piece, i);
        const uint key = KEY_OF(raw);
        const uint one = 1u << (key / PACKED_WORDS % 4 * 8);
        const bool counts = (bits >> i & 1) && (key ^ band->first) < 4 * PACKED_WORDS;
        oldWords[i] = counts ? atomic_add(band->counters + key % PACKED_WORDS, one) : 0;
        anyCarry |= (~oldWords[i] & 255 * one) == 0;
    }
    if (anyCarry) {
#pragma unroll
        for (int i = 0; i < PIECE_SAMPLES; ++i) {
            const KEY raw = sampleOf(piece, i);
            settleCarry(band, KEY_OF(raw) % (4 * PACKED_WORDS), oldWords[i]);
        }
    }
}

INLINE void summarisePiece(const Run* run, Partial* partial, uint4 piece, uint bits, KEY centre, bool allValid) {
#pragma unroll
    for (int i = 0; i < PIECE_SAMPLES; ++i) {
        const KEY raw = sampleOf(piece, i);
        accumulate(partial, run, raw, allValid || ((bits >> i & 1) & isValid(run, KEY_OF(raw))), centre);
    }
}

#if IS_WIDE
INLINE bool isAllValid(const Run* run, uint4 piece) {
    KEY lowest = ALL_BITS;
    KEY highest = 0;
#pragma unroll
    for (int i = 0; i < PIECE_SAMPLES; ++i) {
        const KEY raw = sampleOf(piece, i);
        lowest = min(lowest, KEY_OF(raw));
        highest = max(highest, KEY_OF(raw));
    }
    return (lowest >= (KEY)run->low) & (highest <= (KEY)(run->low + run->span)) &
           ((run->nodataCount == 0) | (highest < (KEY)run->nodata) | (lowest >= (KEY)run->nodata + run->nodataCount));
}

// For valid samples whose slots all lie in the band. Only guesses that are in doubt are checked against the edges.
INLINE void countByGuess(const Run* run, const Band* band, uint4 piece) {
    uint slots[PIECE_SAMPLES];
    bool inDoubt = false;
#pragma unroll
    for (int i = 0; i < PIECE_SAMPLES; ++i) {
        const uint guess = guessSlot(run, sampleOf(piece, i));
        slots[i] = guess >> GUESS_BITS;
        inDoubt |= guess % GUESS_UNIT < 2 * run->doubt;
    }
    if (inDoubt) {
#pragma unroll
        for (int i = 0; i < PIECE_SAMPLES; ++i)
            slots[i] = slotOf(run, band->edges, sampleOf(piece, i), BY_GUESS);
    }
#pragma unroll
    for (int i = 0; i < PIECE_SAMPLES; ++i)
        atomic_inc(band->counters + (slots[i] << band->copyBits));
}
#endif

// Callers pass constants for the switches where speed matters. band is null for no counting, partial for no summary.
// With both, the method is BY_GUESS and the band has all slots.
INLINE void readTile(const Run* run, __global const uchar* pixels, __global const uint* masks, Tile tile, bool isFull,
                     const Band* band, uint method, bool hasStrays, Partial* partial, KEY centre) {
    __global const uint4* pieces = TILE_AT(const uint4, pixels, tile.place);
    for (uint start = get_local_id(0); start < PIECES; start += AHEAD * GROUP) {
        uint bits[AHEAD];
        uint4 piece[AHEAD];
#pragma unroll
        for (int i = 0; i < AHEAD; ++i) {
            const uint pixel = (start + i * GROUP) * PIECE_SAMPLES;
            bits[i] = isFull || tile.mask < 0
                          ? WHOLE_PIECE
                          : masks[(size_t)tile.mask * (TILE_PIXELS / 32) + pixel / 32] >> pixel % 32 & WHOLE_PIECE;
        }
#pragma unroll
        for (int i = 0; i < AHEAD; ++i)
            piece[i] = bits[i] != 0 ? pieces[start + i * GROUP] : (uint4)0;
#pragma unroll
        for (int i = 0; i < AHEAD; ++i) {
#if IS_WIDE
            if (band && partial && bits[i] == WHOLE_PIECE && isAllValid(run, piece[i])) {
                countByGuess(run, band, piece[i]);
                summarisePiece(run, partial, piece[i], WHOLE_PIECE, centre, true);
                continue;
            }
#endif
            if (BITS == 16 && method == PACKED)
                countPacked(band, piece[i], bits[i]);
            else if (band && bits[i] != 0)
                countPiece(run, band, piece[i], bits[i], method, hasStrays);
            if (partial && bits[i] != 0)
                summarisePiece(run, partial, piece[i], bits[i], centre, WHOLE_SUMS && isFull);
        }
    }
}

INLINE void mergeInto(Partial* partial, __local const Partial* other) {
    partial->min = min(partial->min, other->min);
    partial->max = max(partial->max, other->max);
    partial->count += other->count;
    partial->saturated += other->saturated;
#pragma unroll
    for (int i = 0; i < SUMS; ++i)
        partial->sums[i] += other->sums[i];
}

// Merges the items' partials in a fixed order, through a quarter as many places in local memory.
INLINE void writeSummary(Partial partial, __local Partial* shared, KEY centre, bool wanted, __global Summary* summary) {
    const uint item = get_local_id(0);
    for (uint left = GROUP; left > 1;) {
        const uint givers = min(left / 2, (uint)GROUP / 4);
        left -= givers;
        if (item - left < givers)
            shared[item - left] = partial;
        barrier(CLK_LOCAL_MEM_FENCE);
        if (item < givers)
            mergeInto(&partial, shared + item);
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    if (item == 0 && wanted) {
        summary->min = partial.min;
        summary->max = partial.max;
        summary->centre = KEY_OF(centre);
        summary->count = partial.count;
        summary->saturated = partial.saturated;
#pragma unroll
        for (int i = 0; i < SUMS; ++i)
            summary->sums[i] = SUM_BITS(partial.sums[i]);
    }
}

INLINE void clearCounters(__local uint* counters, const Band* band) {
    for (uint i = get_local_id(0); i < band->width << band->copyBits; i += GROUP)
        counters[i] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
}

INLINE void flushCounters(__local const uint* counters, const Band* band) {
    barrier(CLK_LOCAL_MEM_FENCE);
    const uint copies = 1u << band->copyBits;
    for (uint slot = get_local_id(0); slot < band->width; slot += GROUP) {
        uint count = 0;
        for (uint copy = 0; copy < copies; ++copy)
            count += counters[slot * copies + ((slot + copy) & (copies - 1))];
        if (count != 0)
            atomic_add(band->counts + band->first + slot, count);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
}

#if BITS == 8
KERNEL void histogram(__global const uchar* pixels, __global const Tile* tiles, __global const uint* masks,
                      __global const Run* runs, uint firstRun, __global Summary* summaries,
                      __global const ulong* allEdges, __global uint* allCounts) {
    __local uint counters[COUNTERS + 32];
    const Run run = runs[firstRun + get_group_id(0)];
    const Band band = {counters + get_local_id(0) % (COUNTERS / 256),
                       31 - clz((uint)COUNTERS / 256),
                       0,
                       256,
                       0,
                       0,
                       allCounts + run.counts,
                       0};
    clearCounters(counters, &band);
    for (uint entry = run.firstTile; entry < run.firstTile + run.tileCount; ++entry) {
        const Tile tile = tiles[entry];
        if (tile.mask < 0)
            readTile(&run, pixels, masks, tile, true, &band, 0, false, 0, 0);
        else
            readTile(&run, pixels, masks, tile, false, &band, 0, false, 0, 0);
    }
    flushCounters(counters, &band);
}
#else
// Finds for each tile of the run the lowest and highest slot among a few of its samples. The last entry is for all.
INLINE void sampleSlots(const Run* run, __global const uchar* pixels, __global const Tile* tiles,
                        __global const KEY* edges, __local uint* lowest, __local uint* highest) {
    const uint item = get_local_id(0);
    const bool allFit = run->slots <= COUNTERS;
    for (uint i = item; i <= RUN_TILES; i += GROUP) {
        lowest[i] = allFit ? 0 : run->slots - 1;
        highest[i] = 0;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint i = item; i < (allFit ? 0 : run->tileCount * 64); i += GROUP) {
        const uint pixel = (i / 8 % 8 * TILE_SIDE + i % 8) * 36 + TILE_SIDE + 1; // An 8 x 8 grid.
        const KEY raw = TILE_AT(const RAW, pixels, tiles[run->firstTile + i / 64].place)[pixel];
        const uint slot = slotOf(run, edges, raw, run->flags);
        if (slot != NO_SLOT) {
            atomic_min(lowest + i / 64, slot);
            atomic_max(highest + i / 64, slot);
            atomic_min(lowest + RUN_TILES, slot);
            atomic_max(highest + RUN_TILES, slot);
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
}

// Returns whether the run's tiles span so many bands that it counted them with packed counters.
INLINE bool countIfScattered(const Run* run, __global const uchar* pixels, __global const Tile* tiles,
                             __global const uint* masks, __local const uint* lowest, __local const uint* highest,
                             __local uint* counters, __global uint* counts) {
    uint spans = 0;
    for (uint i = 0; i < run->tileCount; ++i)
        spans += highest[i] - lowest[i];
    const bool isScattered = spans > 2 * COUNTERS * run->tileCount;
    for (uint first = 0; first < (isScattered ? run->slots : 0); first += 4 * PACKED_WORDS) {
        const Band band = {counters, 0, first, 4 * PACKED_WORDS, 0, 0, counts, 0};
        for (uint word = get_local_id(0); word < PACKED_WORDS; word += GROUP)
            counters[word] = 0;
        barrier(CLK_LOCAL_MEM_FENCE);
        for (uint i = 0; i < run->tileCount; ++i) {
            // Back and forth, as the last tiles may still be in a cache.
            const Tile tile = tiles[run->firstTile + (first / band.width % 2 ? run->tileCount - 1 - i : i)];
            if (tile.mask < 0)
                readTile(run, pixels, masks, tile, true, &band, PACKED, false, 0, 0);
            else
                readTile(run, pixels, masks, tile, false, &band, PACKED, false, 0, 0);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        for (uint at = get_local_id(0); at < band.width; at += GROUP) {
            const uint count = counters[at % PACKED_WORDS] >> at / PACKED_WORDS * 8 & 255;
            if (count != 0)
                atomic_add(counts + first + at, count);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    return isScattered;
}

KERNEL void histogram(__global const uchar* pixels, __global const Tile* tiles, __global const uint* masks,
                      __global const Run* runs, uint firstRun, __global Summary* summaries,
                      __global const ulong* allEdges, __global uint* allCounts) {
    __local uint counters[COUNTERS + 32];
    __local uint lowest[RUN_TILES + 1];
    __local uint highest[RUN_TILES + 1];
#if IS_WIDE
    __local Partial shared[GROUP / 4];
#endif
    const Run run = runs[firstRun + get_group_id(0)];
    Band band;
    band.copyBits = IS_WIDE ? 31 - clz(clamp(COUNTERS / run.slots, 1u, 32u)) : 0;
    band.counters = counters + (get_local_id(0) & ((1u << band.copyBits) - 1));
    band.counts = allCounts + run.counts;
    band.edges = (__global const KEY*)(allEdges + run.edges);
    sampleSlots(&run, pixels, tiles, band.edges, lowest, highest);

    // The bands are centred on the sampled slots, which leaves the same margin at both ends.
    const uint high = highest[RUN_TILES];
    const uint low = min(lowest[RUN_TILES], high);
    const uint bands = (high - low) / COUNTERS + 1;
    const uint start = low - min(low, (bands * COUNTERS - (high - low) - 1) / 2);
    const bool isDone =
        !IS_WIDE && countIfScattered(&run, pixels, tiles, masks, lowest, highest, counters, band.counts);
    for (uint index = 0; index < (isDone ? 0 : bands); ++index) {
        band.first = start + index * COUNTERS;
        band.width = min((uint)COUNTERS, run.slots - band.first);
        clearCounters(counters, &band);
        for (uint i = 0; i < run.tileCount; ++i) {
            const uint margin = COUNTERS / 32;
            const uint lastBand = min((max(highest[i], start) - start + margin) / COUNTERS, bands - 1);
            const uint firstBand = min((max(lowest[i], start + margin) - start - margin) / COUNTERS, lastBand);
            band.coveredFirst = start + firstBand * COUNTERS;
            band.coveredWidth = (lastBand - firstBand + 1) * COUNTERS;
            const Tile tile = tiles[run.firstTile + i];
            const bool isFirst = index == firstBand;
#if IS_WIDE
            const bool summarise = isFirst && (run.flags & SUMMARISE) != 0;
            const KEY centre = centreOf(&run, TILE_AT(const RAW, pixels, tile.place), tile);
            Partial partial = noSamples();
            const bool isFused = summarise && (run.flags & BY_GUESS) && run.slots <= COUNTERS;
            if (isFused && tile.mask < 0) {
                readTile(&run, pixels, masks, tile, true, &band, BY_GUESS, false, &partial, centre);
            } else if (isFused) {
                readTile(&run, pixels, masks, tile, false, &band, BY_GUESS, false, &partial, centre);
            } else if (index >= firstBand && index <= lastBand) {
                readTile(&run, pixels, masks, tile, false, &band, run.flags, isFirst, 0, 0);
                if (summarise)
                    readTile(&run, pixels, masks, tile, false, 0, 0, false, &partial, centre);
            }
            writeSummary(partial, shared, centre, summarise, summaries + run.firstTile + i);
#else
            if (isFirst)
                readTile(&run, pixels, masks, tile, false, &band, 0, true, 0, 0);
            else if (index > firstBand && index <= lastBand)
                readTile(&run, pixels, masks, tile, false, &band, 0, false, 0, 0);
#endif
        }
        flushCounters(counters, &band);
    }
}
#endif

KERNEL void meanStdDev(__global const uchar* pixels, __global const Tile* tiles, __global const uint* masks,
                       __global const Run* runs, uint firstRun, __global Summary* summaries) {
    __local Partial shared[GROUP / 4];
    const Run run = runs[firstRun + get_group_id(0)];
    for (uint entry = run.firstTile; entry < run.firstTile + run.tileCount; ++entry) {
        const Tile tile = tiles[entry];
        const KEY centre = WHOLE_SUMS ? 0 : centreOf(&run, TILE_AT(const RAW, pixels, tile.place), tile);
        Partial partial = noSamples();
        if (WHOLE_SUMS && tile.mask < 0 && run.nodataCount == 0)
            readTile(&run, pixels, masks, tile, true, 0, 0, false, &partial, centre);
        else
            readTile(&run, pixels, masks, tile, false, 0, 0, false, &partial, centre);
        writeSummary(partial, shared, centre, true, summaries + entry);
    }
}
