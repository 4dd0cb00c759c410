#include "tests/bench/Timing.h"
#include "tests/bench/engine/Peer.h"

#include <cub/device/device_histogram.cuh>
#include <nppi_statistics_functions.h>

#include <memory>
#include <stdexcept>

namespace pixtally::bench {
namespace {

// NPP's warnings are positive.
void check(NppStatus status) {
    if (status < NPP_SUCCESS)
        throw std::runtime_error("NPP failed with " + std::to_string(status));
}

void check(cudaError_t status) {
    if (status != cudaSuccess)
        throw std::runtime_error(cudaGetErrorString(status));
}

template <typename T>
std::shared_ptr<T> onDevice(std::size_t count, const void* content = nullptr) {
    T* memory = nullptr;
    check(cudaMalloc(&memory, count * sizeof(T)));
    if (content != nullptr)
        check(cudaMemcpy(memory, content, count * sizeof(T), cudaMemcpyHostToDevice));
    return {memory, cudaFree};
}

template <typename T>
std::vector<T> onHost(const T* memory, std::size_t count) {
    std::vector<T> copy(count);
    check(cudaMemcpy(copy.data(), memory, count * sizeof(T), cudaMemcpyDeviceToHost));
    return copy;
}

double medianDeviceMs(const std::function<void()>& work) {
    cudaEvent_t start;
    cudaEvent_t end;
    check(cudaEventCreate(&start));
    check(cudaEventCreate(&end));
    const double median = medianMs([&] {
        float ms = 0;
        check(cudaEventRecord(start));
        work();
        check(cudaEventRecord(end));
        check(cudaEventSynchronize(end));
        check(cudaEventElapsedTime(&ms, start, end));
        return ms;
    });
    check(cudaEventDestroy(start));
    check(cudaEventDestroy(end));
    return median;
}

NppStreamContext defaultStream() {
    cudaDeviceProp device;
    check(cudaGetDeviceProperties(&device, 0));
    NppStreamContext context{};
    context.nMultiProcessorCount = device.multiProcessorCount;
    context.nMaxThreadsPerMultiProcessor = device.maxThreadsPerMultiProcessor;
    context.nMaxThreadsPerBlock = device.maxThreadsPerBlock;
    context.nSharedMemPerBlock = device.sharedMemPerBlock;
    context.nCudaDevAttrComputeCapabilityMajor = device.major;
    context.nCudaDevAttrComputeCapabilityMinor = device.minor;
    return context;
}

template <typename Sample, int channels>
class Peers {
public:
    explicit Peers(const FlatImage& image)
        : m_bins(image.bins()), m_end(image.rangeEnd()), m_size{image.side, image.side},
          m_step(image.side * channels * sizeof(Sample)),
          m_pixels(onDevice<Sample>(image.samples.size() / sizeof(Sample), image.samples.data())),
          m_counts(onDevice<int>(m_bins * channels)) {}

    PeerRun run(const FlatMask& mask) {
        const double cubMs = timeCub();
        std::vector<int> counts = onHost(m_counts.get(), m_bins * channels);
        const double nppMs = timeNpp();
        if (nppMs < cubMs)
            counts = onHost(m_counts.get(), m_bins * channels);
        const auto moments = onDevice<double>(2 * channels);
        const auto selection = mask.empty() ? nullptr : onDevice<Npp8u>(mask.size(), mask.data());
        PeerRun result{nppMs < cubMs ? "NPP" : "CUB", std::min(cubMs, nppMs),
                       timeMoments(selection.get(), moments.get())};
        const std::vector<double> figures = onHost(moments.get(), 2 * channels);
        for (int i = 0; i < channels; ++i) {
            const auto first = counts.begin() + i * m_bins;
            result.answers.push_back(
                {{first, mask.empty() ? first + m_bins : first}, figures[2 * i], figures[2 * i + 1]});
        }
        return result;
    }

private:
    static constexpr bool isFloat = sizeof(Sample) == 4;

    double timeCub() {
        using Level = std::conditional_t<isFloat, float, int>;
        cuda::std::array<int*, channels> counts;
        cuda::std::array<int, channels> levels;
        cuda::std::array<Level, channels> low{};
        cuda::std::array<Level, channels> high;
        for (int i = 0; i < channels; ++i) {
            counts[i] = m_counts.get() + i * m_bins;
            levels[i] = m_bins + 1;
            high[i] = static_cast<Level>(m_end);
        }
        std::size_t bytes = 0;
        const auto count = [&](void* scratch) {
            check(cub::DeviceHistogram::MultiHistogramEven<channels, channels>(
                scratch, bytes, m_pixels.get(), counts, levels, low, high, m_size.width * m_size.height));
        };
        count(nullptr);
        const auto scratch = onDevice<Npp8u>(bytes);
        return medianDeviceMs([&] { count(scratch.get()); });
    }

    double timeNpp() {
        int* counts[3] = {m_counts.get(), m_counts.get() + m_bins, m_counts.get() + 2 * m_bins};
        int levels[3] = {m_bins + 1, m_bins + 1, m_bins + 1};
        int low[3] = {};
        int high[3] = {m_bins, m_bins, m_bins};
        std::vector<float> edges;
        for (int i = 0; i <= m_bins; ++i)
            edges.push_back(static_cast<float>(i) / m_bins);
        const auto deviceEdges = onDevice<float>(edges.size(), edges.data());
        std::size_t bytes = 0;
        if constexpr (channels == 3)
            check(nppiHistogramEvenGetBufferSize_8u_C3R_Ctx(m_size, levels, &bytes, m_stream));
        else if constexpr (sizeof(Sample) == 1)
            check(nppiHistogramEvenGetBufferSize_8u_C1R_Ctx(m_size, *levels, &bytes, m_stream));
        else if constexpr (!isFloat)
            check(nppiHistogramEvenGetBufferSize_16u_C1R_Ctx(m_size, *levels, &bytes, m_stream));
        else
            check(nppiHistogramRangeGetBufferSize_32f_C1R_Ctx(m_size, *levels, &bytes, m_stream));
        const auto scratch = onDevice<Npp8u>(bytes);
        const Sample* pixels = m_pixels.get();
        return medianDeviceMs([&] {
            if constexpr (channels == 3)
                check(nppiHistogramEven_8u_C3R_Ctx(pixels, m_step, m_size, counts, levels, low, high, scratch.get(),
                                                   m_stream));
            else if constexpr (sizeof(Sample) == 1)
                check(nppiHistogramEven_8u_C1R_Ctx(pixels, m_step, m_size, *counts, *levels, 0, m_bins, scratch.get(),
                                                   m_stream));
            else if constexpr (!isFloat)
                check(nppiHistogramEven_16u_C1R_Ctx(pixels, m_step, m_size, *counts, *levels, 0, m_bins, scratch.get(),
                                                    m_stream));
            else
                check(nppiHistogramRange_32f_C1R_Ctx(pixels, m_step, m_size, *counts, deviceEdges.get(), *levels,
                                                     scratch.get(), m_stream));
        });
    }

    template <typename Sizer, typename Whole, typename Masked>
    double timeMoments(Sizer wholeBytes, Whole whole, Sizer maskedBytes, Masked masked, const Npp8u* mask,
                       double* figures) {
        std::size_t bytes = 0;
        check((mask != nullptr ? maskedBytes : wholeBytes)(m_size, &bytes, m_stream));
        const auto scratch = onDevice<Npp8u>(bytes);
        const auto measure = [&](double* mean, auto... channel) {
            check(mask != nullptr
                      ? masked(m_pixels.get(), m_step, mask, m_size.width, m_size, channel..., scratch.get(), mean,
                               mean + 1, m_stream)
                      : whole(m_pixels.get(), m_step, m_size, channel..., scratch.get(), mean, mean + 1, m_stream));
        };
        return medianDeviceMs([&] {
            if constexpr (channels == 1)
                measure(figures);
            else
                for (int i = 0; i < channels; ++i)
                    measure(figures + 2 * i, i + 1);
        });
    }

    double timeMoments(const Npp8u* mask, double* figures) {
#define NPP_MOMENTS(kind)                                                                                              \
    timeMoments(nppiMeanStdDevGetBufferHostSize_##kind##R_Ctx, nppiMean_StdDev_##kind##R_Ctx,                          \
                nppiMeanStdDevGetBufferHostSize_##kind##MR_Ctx, nppiMean_StdDev_##kind##MR_Ctx, mask, figures)
        if constexpr (channels == 3)
            return NPP_MOMENTS(8u_C3C);
        else if constexpr (sizeof(Sample) == 1)
            return NPP_MOMENTS(8u_C1);
        else if constexpr (!isFloat)
            return NPP_MOMENTS(16u_C1);
        else
            return NPP_MOMENTS(32f_C1);
    }

    int m_bins;
    double m_end;
    NppiSize m_size;
    int m_step;
    std::shared_ptr<Sample> m_pixels;
    std::shared_ptr<int> m_counts;
    NppStreamContext m_stream = defaultStream();
};

} // namespace

double uploadWithCuda(std::size_t bytes) {
    void* memory = nullptr;
    check(cudaMallocHost(&memory, bytes));
    const std::shared_ptr<void> pinned(memory, cudaFreeHost);
    const auto target = onDevice<Npp8u>(bytes);
    return medianWallMs([&] { check(cudaMemcpy(target.get(), memory, bytes, cudaMemcpyHostToDevice)); });
}

PeerRun measureWithCuda(const FlatImage& image, const FlatMask& mask) {
    if (image.channels == 3)
        return Peers<Npp8u, 3>(image).run(mask);
    if (image.sampleBytes == 1)
        return Peers<Npp8u, 1>(image).run(mask);
    return image.sampleBytes == 2 ? Peers<Npp16u, 1>(image).run(mask) : Peers<Npp32f, 1>(image).run(mask);
}

} // namespace pixtally::bench
