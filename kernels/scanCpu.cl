// The CPU shape of histogram and meanStdDev.
// Launch: one item a group. Each run has counters of its own, which it clears and the host adds up: slots + 1 of them,
//         the last for what is not counted, and COPIES times as many where there are at most FEW_SLOTS slots.
//         Neighbouring pixels use different copies, so that equal values do not wait for each other.
//         A run that counts BY_PAIRS also has 65,536 counters, one for each two neighbouring values, which halves the
//         additions. It moves them into the others at its end.

#define WORDS (TILE_PIXELS / 64)

// Scattered additions keep a processor from reading ahead by itself.
INLINE void readAhead(__global const RAW* word) {
#if defined(__clang__) && (defined(__x86_64__) || defined(__aarch64__))
#pragma unroll
    for (size_t offset = 0; offset < 64 * sizeof(RAW); offset += 64)
        __builtin_prefetch((const void*)((size_t)word + 2048 + offset));
#endif
}

INLINE ulong maskWord(__global const ulong* masks, Tile tile, int word) {
    return tile.mask < 0 ? ~0ul : masks[(size_t)tile.mask * WORDS + word];
}

INLINE int lowestBit(ulong bits) {
    return popcount(~bits & (bits - 1));
}

INLINE Flags selectedLanes(ulong bits) {
    return ((Keys)(KEY)bits & (Keys)(1, 2, 4, 8, 16, 32, 64, 128)) != (KEY)0;
}

#define FOLD(lanes, op)                                                                                                \
    op(op(op(lanes.s0, lanes.s1), op(lanes.s2, lanes.s3)), op(op(lanes.s4, lanes.s5), op(lanes.s6, lanes.s7)))
#define ADD(a, b) ((a) + (b))

// With isPlain it takes for granted that every selected sample is valid and none saturated.
INLINE Summary summaryOf(const Run* run, __global const RAW* samples, __global const ulong* masks, Tile tile,
                         bool isPlain) {
    const KEY centre = centreOf(run, samples, tile);
    Partial partial = noSamples();
    uint selected = 0;
    for (int word = 0; word < WORDS; ++word, samples += 64) {
        const ulong bits = maskWord(masks, tile, word);
        selected += popcount(bits);
        if (bits == ~0ul) {
            readAhead(samples);
            for (int i = 0; i < 64; i += LANES) {
                const Keys raw = CONVERT(KEY, LOAD(samples + i));
                accumulate(&partial, run, raw, isPlain ? (Flags)-1 : isValid(run, KEY_OF(raw)), centre);
            }
        } else if (bits != 0) {
            for (int i = 0; i < 64; i += LANES) {
                const Keys raw = CONVERT(KEY, LOAD(samples + i));
                const Flags valid = isPlain ? (Flags)-1 : isValid(run, KEY_OF(raw));
                accumulate(&partial, run, raw, valid & selectedLanes(bits >> i), centre);
            }
        }
    }
    Summary summary = {FOLD(partial.min, min), FOLD(partial.max, max), KEY_OF(centre)};
    summary.count = isPlain ? selected : -FOLD(partial.count, ADD);
    summary.saturated = isPlain ? 0 : -FOLD(partial.saturated, ADD);
#pragma unroll
    for (int i = 0; i < SUMS; ++i)
        summary.sums[i] = SUM_BITS(FOLD(partial.sums[i], ADD));
    return summary;
}

INLINE bool provesPlain(const Run* run, Summary summary) {
    return summary.min >= run->low && summary.max - run->low <= run->span &&
           (run->nodataCount == 0 || summary.max < run->nodata || summary.min >= run->nodata + run->nodataCount) &&
           (WHOLE_SUMS || run->saturation == 0 || summary.max < run->saturation);
}

// With tryPlain it first sums the quick way, and sums again if the extremes show an excluded or saturated sample.
// Returns whether the quick way held, and so is worth trying on the next tile.
static bool summariseTile(const Run* shared, __global const RAW* samples, __global const ulong* masks, Tile tile,
                          bool tryPlain, __global Summary* summary) {
    const Run run = *shared;
    if (tryPlain) {
        *summary = summaryOf(&run, samples, masks, tile, true);
        if (provesPlain(&run, *summary))
            return true;
    }
    *summary = summaryOf(&run, samples, masks, tile, false);
    return false;
}

#if IS_WIDE
#define EITHER(a, b) ((a) | (b))

INLINE void countSlots(uint* slots, __global uint* counts, uint stride) {
    for (int i = 0; i < 64; i += LANES)
        STORE(LOAD(slots + i) + (uint8)(0, 1, 2, 3, 4, 5, 6, 7) % COPIES * stride, slots + i);
#pragma unroll 16
    for (int i = 0; i < 64; ++i)
        ++counts[slots[i]];
}

// edges ends with an extra 0, so that the check against the edges never moves a sample out of the uncounted last slot.
INLINE void countByGuess(const Run* run, __global const RAW* samples, ulong bits, __global const KEY* edges,
                         __global uint* counts, uint stride, bool allValid) {
    uint slots[64];
    uint8 nearest = GUESS_UNIT; // To the edge below.
    for (int i = 0; i < 64; i += LANES) {
        const Keys raw = LOAD(samples + i);
        const uint8 guess = guessSlot(run, raw);
        const int8 valid = allValid ? (int8)-1 : convert_int8(isValid(run, KEY_OF(raw)));
        STORE(valid ? guess >> GUESS_BITS : (uint8)run->slots, slots + i);
        nearest = min(nearest, guess & (GUESS_UNIT - 1));
    }
    const ulong4 inDoubt = as_ulong4(nearest < 2 * run->doubt);
    if ((inDoubt.x | inDoubt.y | inDoubt.z | inDoubt.w) != 0) {
        for (int i = 0; i < 64; ++i) {
            const KEY raw = samples[i];
            slots[i] -= (KEY_OF(raw) < edges[slots[i]]) & (slots[i] > 0);
        }
    }
    if (bits == ~0ul) {
        countSlots(slots, counts, stride);
        return;
    }
    for (; bits != 0; bits &= bits - 1)
        ++counts[lowestBit(bits) % COPIES * stride + slots[lowestBit(bits)]];
}

// Most samples miss a narrow window, so only those inside are visited.
INLINE void countValid(const Run* run, __global const RAW* samples, ulong bits, __global const KEY* edges,
                       __global uint* counts, uint stride) {
    Keys halves[2] = {0, 0};
#pragma unroll
    for (int i = 0; i < 64; i += LANES) {
        const Keys raw = LOAD(samples + i);
        halves[i / 32] |= AS(KEY, isValid(run, KEY_OF(raw))) & (Keys)(1, 2, 4, 8, 16, 32, 64, 128) << i % 32;
    }
    const ulong8 inside = convert_ulong8(halves[0]) | convert_ulong8(halves[1]) << 32;
    bits &= FOLD(inside, EITHER);
    if (bits == ~0ul && (run->flags & BY_SEARCH) == 0) {
        uint slots[64];
        for (int i = 0; i < 64; i += LANES) {
            const Keys raw = LOAD(samples + i);
            STORE(CONVERT(uint, (KEY_OF(raw) - (KEY)run->low) >> run->shift), slots + i);
        }
        countSlots(slots, counts, stride);
        return;
    }
    for (; bits != 0; bits &= bits - 1) {
        const KEY raw = samples[lowestBit(bits)];
        const KEY key = KEY_OF(raw);
        ++counts[lowestBit(bits) % COPIES * stride +
                 (run->flags & BY_SEARCH ? searchSlot(edges, run->slots, key) : (key - (KEY)run->low) >> run->shift)];
    }
}

INLINE void countWord(const Run* run, __global const RAW* samples, ulong bits, __global const KEY* edges,
                      __global uint* counts, uint stride, bool allValid) {
    if ((run->flags & BY_GUESS) == 0)
        countValid(run, samples, bits, edges, counts, stride);
    else if (allValid)
        countByGuess(run, samples, bits, edges, counts, stride, true);
    else
        countByGuess(run, samples, bits, edges, counts, stride, false);
}

#define NEAR_SLOTS 1024

// A window has too many slots for copies, but most tiles use a few, which get one for each lane. For a tile whose
// samples are all valid; returns whether it is such a one.
static bool countIfNear(const Run* run, __global const RAW* samples, __global const ulong* masks, Tile tile,
                        __global const Summary* summary, __global uint* counts) {
    const uint shift = run->shift;
    const uint first = (summary->min - run->low) >> shift;
    const uint width = ((summary->max - run->low) >> shift) - first + 1;
    if ((run->flags & (BY_GUESS | BY_SEARCH)) || width > NEAR_SLOTS)
        return false;
    const KEY low = run->low + ((ulong)first << shift);
    uint near[NEAR_SLOTS * LANES];
    for (uint i = 0; i < width * LANES; ++i)
        near[i] = 0;
    for (int word = 0; word < WORDS; ++word, samples += 64) {
        ulong bits = maskWord(masks, tile, word);
        if (bits == ~0ul) {
            uint places[64];
#pragma unroll
            for (int i = 0; i < 64; i += LANES) {
                const Keys raw = LOAD(samples + i);
                STORE(CONVERT(uint, (KEY_OF(raw) - low) >> shift) * LANES + (uint8)(0, 1, 2, 3, 4, 5, 6, 7),
                      places + i);
            }
#pragma unroll 16
            for (int i = 0; i < 64; ++i)
                ++near[places[i]];
            continue;
        }
        for (; bits != 0; bits &= bits - 1) {
            const KEY raw = samples[lowestBit(bits)];
            ++near[((KEY_OF(raw) - low) >> shift) * LANES + lowestBit(bits) % LANES];
        }
    }
    for (uint slot = 0; slot < width; ++slot) {
        const uint8 lanes = LOAD(near + slot * LANES);
        counts[first + slot] += FOLD(lanes, ADD);
    }
    return true;
}
#else
// Of 8-bit samples, two make a value.
INLINE void countValues(__global const ushort* values, int count, __global uint* counts) {
    // Additions to one counter wait for each other, and black or saturated areas are common.
    __global const ulong* fours = (__global const ulong*)values;
    ulong differences = fours[0] ^ values[0] * 0x0001000100010001ul;
    if (differences == 0) {
        for (int i = 1; i < count / 4; ++i)
            differences |= fours[i] ^ fours[0];
    }
    if (differences == 0) {
        counts[BITS == 8 ? values[0] : KEY_OF((KEY)values[0])] += count;
        return;
    }
#pragma unroll
    for (int i = 0; i < count; ++i)
        ++counts[BITS == 8 ? values[i] : KEY_OF((KEY)values[i])];
}

INLINE void addPairs(__global const uint* pairs, __global uint* counts) {
    uint ofFirst[256] = {0};
    for (KEY second = 0; second < 256; ++second, pairs += 256) {
        uint8 sum = 0;
        for (int first = 0; first < 256; first += LANES) {
            sum += LOAD(pairs + first);
            STORE(LOAD(ofFirst + first) + LOAD(pairs + first), ofFirst + first);
        }
        counts[KEY_OF(second)] += FOLD(sum, ADD);
    }
    for (KEY first = 0; first < 256; ++first)
        counts[KEY_OF(first)] += ofFirst[first];
}

INLINE void countWord(const Run* run, __global const RAW* samples, ulong bits, __global uint* pairs,
                      __global uint* counts) {
    const size_t stride = BITS == 8 ? 257 : 0;
    if (bits != ~0ul) {
        for (; bits != 0; bits &= bits - 1) {
            const uint i = lowestBit(bits);
            ++(counts + i % COPIES * stride)[KEY_OF((KEY)samples[i])];
        }
    } else if (BITS == 16 || (run->flags & BY_PAIRS)) {
        countValues((__global const ushort*)samples, 4 * BITS, BITS == 16 ? counts : pairs);
    } else {
#pragma unroll
        for (int i = 0; i < 64; ++i)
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
    __global uint* pairs = allCounts + run.pairs;
    for (size_t i = 0; i < (run.flags & BY_PAIRS ? 65536 : 0); ++i)
        pairs[i] = 0;

    bool isPlain = IS_WIDE && (run.flags & SUMMARISE) != 0;
    for (uint entry = run.firstTile; entry < run.firstTile + run.tileCount; ++entry) {
        const Tile tile = tiles[entry];
        __global const RAW* samples = TILE_AT(const RAW, pixels, tile.place);
#if IS_WIDE
        if (run.flags & SUMMARISE)
            isPlain = summariseTile(&run, samples, masks, tile, isPlain, summaries + entry);
        if (isPlain && countIfNear(&run, samples, masks, tile, summaries + entry, counts))
            continue;
#endif
        for (int word = 0; word < WORDS; ++word) {
            const ulong bits = maskWord(masks, tile, word);
            if (bits == 0)
                continue;
            readAhead(samples + word * 64);
#if IS_WIDE
            countWord(&run, samples + word * 64, bits, edges, counts, stride, isPlain);
#else
            countWord(&run, samples + word * 64, bits, pairs, counts);
#endif
        }
    }
#if BITS == 8
    if (run.flags & BY_PAIRS)
        addPairs(pairs, counts);
#endif

    for (size_t slot = 0; slot < stride; ++slot) {
        for (int copy = 1; copy < COPIES; ++copy)
            counts[slot] += counts[copy * stride + slot];
    }
}

KERNEL void meanStdDev(__global const uchar* pixels, __global const Tile* tiles, __global const ulong* masks,
                       __global const Run* runs, uint firstRun, __global Summary* summaries) {
    const Run run = runs[firstRun + get_group_id(0)];
    bool isPlain = true;
    for (uint entry = run.firstTile; entry < run.firstTile + run.tileCount; ++entry) {
        const Tile tile = tiles[entry];
        isPlain = summariseTile(&run, TILE_AT(const RAW, pixels, tile.place), masks, tile, isPlain, summaries + entry);
    }
}
