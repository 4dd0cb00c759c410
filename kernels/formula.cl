// Tiles of a channel that a formula defines. core/formula/Operation.cpp does the same on the host.
// The host defines INPUT_COUNT, and from the formula's steps, never from its text:
//   INPUTS   a parameter for each input's buffer
//   SET_UP   declares the inputs' tiles and the numbers
//   STEPS    declares result, from the vector i at the columns x of the row y
// Layout: placeLists holds, for each tile to make, its place, its corner and the places of its inputs.
// Launch: one group a tile.

#define ZERO ((Values)0)
#define ONE ((Values)1)
#define MISSING ((Values)NAN)

// 0, or NaN if either is missing.
INLINE Values taint(Values a, Values b) {
    return (a - a) + (b - b);
}

#define UNARY(name, value)                                                                                             \
    INLINE Values do##name(Values a) {                                                                                 \
        return value;                                                                                                  \
    }
#define BINARY(name, value)                                                                                            \
    INLINE Values do##name(Values a, Values b) {                                                                       \
        return value;                                                                                                  \
    }
#define TEST(name, test) BINARY(name, ((test) ? ONE : ZERO) + taint(a, b))

UNARY(Negate, ZERO - a)
UNARY(Not, (a == ZERO ? ONE : ZERO) + (a - a))
UNARY(Abs, fabs(a))
UNARY(Floor, floor(a))
UNARY(Sqrt, sqrt(a))
UNARY(Exp, orMissing(exp(a)))
UNARY(Log, orMissing(log(a)))
UNARY(Log10, orMissing(log10(a)))
UNARY(ToFloat, orMissing(CONVERT(double, CONVERT(float, a))))
BINARY(Add, orMissing(a + b))
BINARY(Subtract, orMissing(a - b))
BINARY(Multiply, orMissing((a) * (b)))
BINARY(Divide, orMissing(a / b))
BINARY(Power, orMissing(pow(a, b)) + taint(a, b))
BINARY(WholePower, rint(doPower(a, b)))
BINARY(Min, (b < a ? b : a) + taint(a, b))
BINARY(Max, (b > a ? b : a) + taint(a, b))
TEST(Less, a < b)
TEST(AtMost, a <= b)
TEST(Greater, a > b)
TEST(AtLeast, a >= b)
TEST(Equal, a == b)
TEST(Unequal, a != b)
TEST(And, (a != ZERO) & (b != ZERO))
TEST(Or, (a != ZERO) | (b != ZERO))

INLINE Values doRemainder(Values a, Values b) {
    // Lane by lane, as PoCL's fmod of vectors is wrong.
    double dividends[LANES];
    double divisors[LANES];
    STORE(a, dividends);
    STORE(b, divisors);
    for (int lane = 0; lane < LANES; ++lane)
        dividends[lane] = fmod(dividends[lane], divisors[lane]);
    const Values rest = LOAD(dividends);
    return orMissing((rest != ZERO) & ((rest < ZERO) ^ (b < ZERO)) ? rest + b : rest) + taint(a, b);
}

INLINE Values doBit(Values a, Values b) {
    const Tests isBit = (b >= ZERO) & (b <= (Values)63) & (b == floor(b));
    const Values factor = AS(double, CONVERT(long, 1023 - CONVERT(int, isBit ? b : ZERO)) << 52);
    const Values shifted = floor(floor(a) * factor);
    return isBit ? shifted - 2 * floor(shifted * 0.5) : MISSING;
}

INLINE Values doClip(Values a, Values b, Values c) {
    return doMin(doMax(a, b), c);
}

INLINE Values doIf(Values a, Values b, Values c) {
    return (a != ZERO ? b : c) + (a - a);
}

// An integer type has no value for a missing one, and gets 0.
KERNEL void formula(__global uchar* output, __global const uint* placeLists, __global const double* numbers INPUTS) {
    __global const uint* places = placeLists + get_group_id(0) * (3 + INPUT_COUNT);
    __global LANES_OF(OUTPUT)* restrict target = TILE_AT(LANES_OF(OUTPUT), output, places[0]);
    const int left = places[1];
    const int top = places[2];
    SET_UP
    for (size_t i = get_local_id(0); i < VECTORS; i += GROUP) {
        const Values x = CONVERT(double, (Ints)LANE_NUMBERS + (left + (int)(i * LANES % TILE_SIDE)));
        const Values y = (Values)(top + (int)(i * LANES / TILE_SIDE));
        STEPS
#if OUTPUT_IS_FLOAT
        target[i] = CONVERT(OUTPUT, result);
#elif OUTPUT_IS_UINT32
        target[i] = CONVERT(OUTPUT, result == result ? result : ZERO);
#else
        target[i] = CONVERT(OUTPUT, CONVERT(int, result == result ? result : ZERO));
#endif
    }
}
