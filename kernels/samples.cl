// What every program knows about its samples. The host defines:
//   BITS, IS_SIGNED, IS_FLOAT   the sample type
//   USE_DOUBLES                 whether the program may use doubles
//   GROUP                       items in a work-group: 1 in the CPU shape
//   LANES                       samples that an item handles at once: 8 in the CPU shape, else 1
// A buffer of pixels holds 256 x 256 tiles, each contiguous. A tile's place is its offset in units of 65,536 bytes.

#pragma OPENCL FP_CONTRACT OFF
#if USE_DOUBLES
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

#define TILE_SIDE 256
#define TILE_PIXELS 65536
#define INLINE static inline __attribute__((always_inline))
#define KERNEL __kernel __attribute__((reqd_work_group_size(GROUP, 1, 1)))
#define JOIN_NOW(a, b) a##b
#define JOIN(a, b) JOIN_NOW(a, b)
#define TILE_AT(type, buffer, place) ((__global type*)((buffer) + (size_t)(place)*TILE_PIXELS))

// RAW holds a sample's bits and KEY its key, as core/stats/Keys.h defines it.
#if BITS == 8
#define RAW uchar
#elif BITS == 16
#define RAW ushort
#elif BITS == 32
#define RAW uint
#else
#define RAW ulong
#endif
#if BITS == 64
#define KEY ulong
#define SIGNED_KEY long
#else
#define KEY uint
#define SIGNED_KEY int
#endif
#define SIGN_BIT ((KEY)1 << (BITS - 1))
#define ALL_BITS (SIGN_BIT | (SIGN_BIT - 1))

// REAL holds every value of the sample type exactly.
#if BITS == 64 || (BITS == 32 && !IS_FLOAT)
#define REAL double
#else
#define REAL float
#endif

// Code written with these works on one sample and on a vector of them. A comparison of keys gives Flags.
#if LANES == 1
#define LANES_OF(type) type
#define LOAD(pointer) (*(pointer))
#define STORE(value, pointer) (*(pointer) = (value))
#else
#define LANES_OF(type) JOIN(type, LANES)
#define LOAD(pointer) JOIN(vload, LANES)(0, pointer)
#define STORE(value, pointer) JOIN(vstore, LANES)(value, 0, pointer)
#endif
#define CONVERT(type, value) JOIN(convert_, LANES_OF(type))(value)
#define AS(type, value) JOIN(as_, LANES_OF(type))(value)

typedef LANES_OF(KEY) Keys;
typedef LANES_OF(SIGNED_KEY) Flags;
typedef LANES_OF(REAL) Reals;

// Of raw bits that are already widened to KEY; one or a vector.
#if IS_FLOAT
#define KEY_OF(raw) ((raw) ^ ((((KEY)0 - ((raw) >> (BITS - 1))) & ALL_BITS) | SIGN_BIT))
#elif IS_SIGNED
#define KEY_OF(raw) ((raw) ^ SIGN_BIT)
#else
#define KEY_OF(raw) (raw)
#endif

INLINE KEY rawOfKey(KEY key) {
    return key ^ (IS_FLOAT && key < SIGN_BIT ? ALL_BITS : IS_FLOAT || IS_SIGNED ? SIGN_BIT : 0);
}

INLINE Reals valueOf(Keys raw) {
#if IS_FLOAT && BITS == 16
    // A subnormal half counts units of 2^-24. The others move into a float's fields; a full exponent stays full.
    const Keys magnitude = raw & 0x7fffu;
    const Keys normal = (magnitude << 13) + (magnitude >= 0x7c00u ? (Keys)0x70000000u : (Keys)0x38000000u);
    const Keys subnormal = AS(uint, CONVERT(float, AS(int, magnitude)) * 0x1p-24f);
    return AS(float, (magnitude < 0x400u ? subnormal : normal) | (raw & 0x8000u) << 16);
#elif IS_FLOAT
    return AS(REAL, raw);
#elif IS_SIGNED
    return CONVERT(REAL, AS(int, raw << (32 - BITS)) >> (32 - BITS));
#elif BITS < 32
    return CONVERT(REAL, AS(int, raw));
#else
    return CONVERT(REAL, AS(int, raw ^ SIGN_BIT)) + 2147483648.0;
#endif
}
