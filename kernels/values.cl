// Samples of any type as doubles, LANES at a time: 8 in the CPU shape, and else 4. NaN stands for a missing value.

typedef LANES_OF(double) Values;
typedef LANES_OF(long) Tests;
typedef LANES_OF(int) Ints;

#define VECTORS (TILE_PIXELS / LANES)
#define VECTOR_AT(type, tile, i) (((__global const LANES_OF(type)*)(tile))[i])
#if LANES == 8
#define LANE_NUMBERS (0, 1, 2, 3, 4, 5, 6, 7)
#else
#define LANE_NUMBERS (0, 1, 2, 3)
#endif

// Infinities become NaN, and -0 becomes 0.
INLINE Values orMissing(Values v) {
    return v + (v - v);
}

#define READER(name, value)                                                                                            \
    INLINE Values read_##name(__global const uchar* tile, size_t i) {                                                  \
        return value;                                                                                                  \
    }
READER(uint8, CONVERT(double, CONVERT(int, VECTOR_AT(uchar, tile, i))))
READER(int8, CONVERT(double, CONVERT(int, VECTOR_AT(char, tile, i))))
READER(uint16, CONVERT(double, CONVERT(int, VECTOR_AT(ushort, tile, i))))
READER(int16, CONVERT(double, CONVERT(int, VECTOR_AT(short, tile, i))))
READER(uint32, CONVERT(double, VECTOR_AT(uint, tile, i)))
READER(int32, CONVERT(double, VECTOR_AT(int, tile, i)))
READER(float16, orMissing(CONVERT(double, JOIN(vload_half, LANES)(i, (__global const half*)tile))))
READER(float32, orMissing(CONVERT(double, VECTOR_AT(float, tile, i))))
READER(float64, orMissing(VECTOR_AT(double, tile, i)))
