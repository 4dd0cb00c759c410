// What both shapes of histogram and meanStdDev share. core/compute/KernelTypes.h mirrors the structs.
//
// Layout:     a work-group takes one run: consecutive entries of tiles, all of one channel and region. masks holds
//             1,024 words of 64 bits for each partly selected tile. summaries has an entry for each entry of tiles.
// Invariants: a launch has fewer than 65,536 tiles, so no 32-bit counter wraps.
// Result:     histogram counts every key of a narrow type (up to 16 bits), and the valid samples of a wide type by
//             slot; with SUMMARISE it also does the work of meanStdDev, in the same pass over memory.
//             Counts, extremes and integer sums are identical on every device.

#define IS_WIDE (BITS > 16)
#define WHOLE_SUMS (!IS_WIDE && !IS_FLOAT)

#define BY_GUESS 1u  // Slots lie between edges, and arithmetic finds them to within one.
#define BY_SEARCH 2u // Slots lie between edges. With neither flag, a slot is (key - low) >> shift.
#define SUMMARISE 4u
#define CENTRED 8u   // The run names the centre of the sums.
#define BY_PAIRS 16u // In the CPU shape, 8-bit samples are counted two at a time.

typedef struct {
    uint place;
    int mask;   // -1 where every pixel is selected.
    uint first; // A selected pixel.
} Tile;

typedef struct {
    ulong low, span;                  // A key is valid if key - low <= span, unless key - nodata < nodataCount.
    ulong nodata, saturation, centre; // Keys. With a saturation of 0, the count of saturated samples has no meaning.
    ulong origin, scale, unit;        // Doubles. Distances from the centre are multiplied by unit, against overflow.
    uint nodataCount, firstTile, tileCount;
    uint counts, slots, edges, shift, doubt, flags, pairs;
} Run;

typedef struct {
    ulong min, max, centre; // Keys.
    // With WHOLE_SUMS, the sums of the keys and of their squares. Else doubles: the sums of the first to fourth
    // powers of (value - centre) * unit.
    ulong sums[4];
    uint count, saturated;
} Summary;

#if !WHOLE_SUMS
#define SUM double
#define SUMS 4
#elif BITS == 8
#define SUM uint
#define SUMS 2
#else
#define SUM ulong
#define SUMS 2
#endif

typedef struct {
    LANES_OF(SUM) sums[SUMS];
    Keys min, max;
    Keys count, saturated; // Sums of flags, and so negative in vectors.
} Partial;

INLINE Partial noSamples(void) {
    Partial partial;
#pragma unroll
    for (int i = 0; i < SUMS; ++i)
        partial.sums[i] = 0;
    partial.min = ALL_BITS;
    partial.max = partial.count = partial.saturated = 0;
    return partial;
}

INLINE Flags isValid(const Run* run, Keys key) {
#if WHOLE_SUMS
    return key - (KEY)run->nodata >= (KEY)run->nodataCount;
#else
    return (key - (KEY)run->low <= (KEY)run->span) & (key - (KEY)run->nodata >= (KEY)run->nodataCount);
#endif
}

// The raw sample that a tile's sums are taken about. The host asks again, CENTRED, where it proves a poor one.
INLINE KEY centreOf(const Run* run, __global const RAW* samples, Tile tile) {
    if (run->flags & CENTRED)
        return rawOfKey((KEY)run->centre);
    const KEY raw = samples[tile.first];
    const KEY key = KEY_OF(raw);
    return key - (KEY)run->low <= (KEY)run->span && key - (KEY)run->nodata >= run->nodataCount ? raw : 0;
}

INLINE void accumulate(Partial* partial, const Run* run, Keys raw, Flags counts, KEY centre) {
    const Keys key = KEY_OF(raw);
    const Keys keyOrZero = counts ? key : (Keys)0;
    partial->min = min(partial->min, counts ? key : (Keys)ALL_BITS);
    partial->max = max(partial->max, keyOrZero);
    partial->count += AS(KEY, counts);
#if WHOLE_SUMS
    partial->sums[0] += CONVERT(SUM, keyOrZero);
    partial->sums[1] += CONVERT(SUM, keyOrZero * keyOrZero);
#else
    partial->saturated += CONVERT(KEY, counts & (key >= (KEY)run->saturation));
    // A sample that does not count stands at the centre, where it adds nothing.
    const LANES_OF(double) value = CONVERT(double, valueOf(counts ? raw : (Keys)centre));
    const LANES_OF(double) about = CONVERT(double, valueOf((Keys)centre));
#if BITS == 64
    const LANES_OF(double) distance = value * as_double(run->unit) - about * as_double(run->unit);
#else
    const LANES_OF(double) distance = value - about;
#endif
    {
#pragma OPENCL FP_CONTRACT ON
        const LANES_OF(double) square = distance * distance;
        partial->sums[0] += distance;
        partial->sums[1] += square;
        partial->sums[2] += square * distance;
        partial->sums[3] += square * square;
    }
#endif
}

#if WHOLE_SUMS
#define SUM_BITS(sum) (sum)
#else
#define SUM_BITS(sum) as_ulong(sum)
#endif

#if IS_WIDE
#define GUESS_BITS 14
#define GUESS_UNIT (1 << GUESS_BITS)

// A value's slot in units of GUESS_UNIT, too high by up to twice the run's doubt and never too low.
// core/stats/BinKeys.cpp proves that, by the same steps. NaN gives slot 0.
INLINE LANES_OF(uint) guessSlot(const Run* run, Keys raw) {
    const REAL least = GUESS_UNIT / 4;
    const REAL most = (run->slots - 1) * GUESS_UNIT + GUESS_UNIT / 4;
    Reals guess = (valueOf(raw) - (REAL)as_double(run->origin)) * (REAL)as_double(run->scale) + (REAL)GUESS_UNIT;
#if LANES == 1
    guess = fmin(fmax(guess, least), most);
#else
    guess = guess > least ? guess : (Reals)least;
    guess = guess < most ? guess : (Reals)most;
#endif
    return AS(uint, CONVERT(int, guess)) + run->doubt;
}

// edges holds the first key of each slot.
INLINE uint searchSlot(__global const KEY* edges, uint slots, KEY key) {
    uint slot = 0;
    for (uint left = slots; left > 1; left -= left / 2)
        slot += edges[slot + left / 2] <= key ? left / 2 : 0;
    return slot;
}
#endif
