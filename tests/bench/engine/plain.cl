// The limits that memory sets. The host defines GROUP, and SAMPLE4 as a vector of four samples.
// Launch: on a GPU an item takes every so-manyth piece; with one item a group, a contiguous span.

#if GROUP == 1
#define EACH(i, count)                                                                                                 \
    for (size_t i = (count) / get_num_groups(0) * get_group_id(0), end = i + (count) / get_num_groups(0); i < end; ++i)
#else
#define EACH(i, count) for (size_t i = get_global_id(0); i < (count); i += get_global_size(0))
#endif

__kernel void plainRead(__global const uint4* pieces, uint count, __global uint* sink) {
    uint4 sum = 0;
#pragma unroll 4
    EACH(i, count) sum += pieces[i];
    if (sum.x + sum.y + sum.z + sum.w == 0x12345679u) // Keeps the compiler from dropping the loads.
        *sink = 1;
}

// The output wraps around, as the engine's cache does. outputMask + 1 is a power of two.
__kernel void plainConvert(__global const SAMPLE4* samples, uint count, __global float4* output, uint outputMask) {
#pragma unroll 4
    EACH(i, count) output[i & outputMask] = convert_float4(samples[i]);
}
