// The CPU shape of histogram and meanStdDev.
// Launch: one item a group. Each run has counters of its own, which it clears and the host adds up: slots + 1 of them,
//         the last for what is not counted, and COPIES times as many where there are at most FEW_SLOTS slots.
//         Neighbouring pixels use different copies, so that equal values do not wait for each other.

#define WORDS (TILE_PIXELS / 64)

INLINE ulong maskWord(__global const ulong* masks, Tile tile, int word) {
    return tile.mask < 0 ? ~0ul : masks[(size_t)tile.mask * WORDS + word];
}

INLINE int lowestBit(ulong bits) {
    return popcount(~bits & (bits - 1));
}

INLINE Flags selectedLanes(ulong bits) {
    return ((Keys)(KEY)bits & (Keys)(1, 2, 4, 8, 16, 32, 64, 128)) != (KEY)0;
}

#define FOLD(lanes, op) op(op(op(lanes.s0, lanes.s1), op(lanes.s2, lanes.s3)), op(op(lanes.s4, lanes.s5), op(lanes.s6, lanes.s7)))
#define ADD(a, b) ((a) + (b))

static void summariseTile(const Run* shared, __global const RAW* samples, __global const ulong* masks, Tile tile,
                          __global Summary* summary) {
    const Run run = *shared;
    const KEY centre = centreOf(&run, samples, tile);
    Partial partial = noSamples();
    for (int word = 0; word < WORDS; ++word, samples += 64) {
        const ulong bits = maskWord(masks, tile, word);
        if (bits == ~0ul) {
            for (int i = 0; i < 64; i += LANES) {
                const Keys raw = CONVERT(KEY, LOAD(samples + i));
                accumulate(&partial, &run, raw, isValid(&run, KEY_OF(raw)), centre);
            }
        } else if (bits != 0) {
            for (int i = 0; i < 64; i += LANES) {
                const Keys raw = CONVERT(KEY, LOAD(samples + i));
                accumulate(&partial, &run, raw, isValid(&run, KEY_OF(raw)) & selectedLanes(bits >> i), centre);
            }
        }
    }
    summary->min = FOLD(partial.min, min);
    summary->max = FOLD(partial.max, max);
    summary->centre = KEY_OF(centre);
    summary->count = FOLD(partial.count, ADD);
    summary->saturated = FOLD(partial.saturated, ADD);
#pragma unroll
    for (int i = 0; i < SUMS; ++i)
        summary->sums[i] = SUM_BITS(FOLD(partial.sums[i], ADD));
}

#if IS_WIDE
// edges ends with an extra 0, which keeps the last counter's samples where they are.
INLINE void countWord(const Run* run, __global const RAW* samples, ulong bits, __global const KEY* edges,
                      __global uint* restrict counts, size_t stride) {
    KEY keys[64];
    uint slots[64];
    Flags anyValid = 0;
    for (int i = 0; i < 64; i += LANES) {
        const Keys raw = LOAD(samples + i);
        const Keys key = KEY_OF(raw);
        const Flags valid = isValid(run, key);
        const uint8 slot = run->flags & BY_GUESS ? as_uint8(guessSlot(run, raw))
                                                 : convert_uint8((key - (KEY)run->low) >> run->shift);
        STORE(key, keys + i);
        STORE(convert_int8(valid) ? slot : (uint8)run->slots, slots + i);
        anyValid |= valid;
    }
    if (run->flags & BY_GUESS) {
        if (bits == ~0ul) {
#pragma unroll
            for (int i = 0; i < 64; ++i)
                ++(counts + i % COPIES * stride)[(size_t)slots[i] - (keys[i] < edges[slots[i]])];
            return;
        }
        for (; bits != 0; bits &= bits - 1) {
            const uint i = lowestBit(bits);
            ++(counts + i % COPIES * stride)[slots[i] - (keys[i] < edges[slots[i]])];
        }
    } else if (FOLD(anyValid, ADD) != 0) {
        // Most samples miss a narrow window, so only those inside are visited.
        ulong inside = 0;
        for (int i = 0; i < 64; ++i)
            inside |= (ulong)(slots[i] != run->slots) << i;
        for (bits &= inside; bits != 0; bits &= bits - 1) {
            const uint i = lowestBit(bits);
            ++(counts + i % COPIES * stride)[run->flags & BY_SEARCH ? searchSlot(edges, run->slots, keys[i]) : slots[i]];
        }
    }
}
#else
INLINE void countWord(const Run* run, __global const RAW* samples, ulong bits, __global const KEY* edges,
                      __global uint* restrict counts, size_t unused) {
    const size_t stride = BITS == 8 ? 257 : 0;
    if (bits == ~0ul) {
#pragma unroll
        for (int i = 0; i < 64; ++i)
            ++(counts + i % COPIES * stride)[KEY_OF((KEY)samples[i])];
        return;
    }
    for (; bits != 0; bits &= bits - 1) {
        const uint i = lowestBit(bits);
        ++(counts + i % COPIES * stride)[KEY_OF((KEY)samples[i])];
    }
}
#endif

KERNEL void histogram(__global const uchar* pixels, __global const Tile* tiles, __global const ulong* masks,
                      __global const Run* runs, uint firstRun, __global Summary* summaries,
                      __global const ulong* allEdges, __global uint* allCounts) {
    const Run run = runs[firstRun + get_group_id(0)];
    __global const KEY* edges = (__global const KEY*)(allEdges + run.edges);
    __global uint* counts = allCounts + run.counts;
    const size_t stride = run.slots <= FEW_SLOTS ? run.slots + 1 : 0;
    for (size_t i = 0; i < (COPIES - 1) * stride + run.slots + 1; ++i)
        counts[i] = 0;

    for (uint entry = run.firstTile; entry < run.firstTile + run.tileCount; ++entry) {
        const Tile tile = tiles[entry];
        __global const RAW* samples = TILE_AT(const RAW, pixels, tile.place);
        for (int word = 0; word < WORDS; ++word) {
            const ulong bits = maskWord(masks, tile, word);
            if (bits != 0)
                countWord(&run, samples + word * 64, bits, edges, counts, stride);
        }
#if IS_WIDE
        if (run.flags & SUMMARISE)
            summariseTile(&run, samples, masks, tile, summaries + entry);
#endif
    }

    for (size_t slot = 0; slot < stride; ++slot) {
        for (int copy = 1; copy < COPIES; ++copy)
            counts[slot] += counts[copy * stride + slot];
    }
}

KERNEL void meanStdDev(__global const uchar* pixels, __global const Tile* tiles, __global const ulong* masks,
                       __global const Run* runs, uint firstRun, __global Summary* summaries) {
    const Run run = runs[firstRun + get_group_id(0)];
    for (uint entry = run.firstTile; entry < run.firstTile + run.tileCount; ++entry)
        summariseTile(&run, TILE_AT(const RAW, pixels, tiles[entry].place), masks, tiles[entry], summaries + entry);
}
