#include "tests/bench/Timing.h"
#include "tests/bench/engine/Peer.h"

#include <opencv2/imgproc.hpp>

#include <array>

namespace pixtally::bench {
namespace {

cv::Mat matOf(const FlatImage& image) {
    const int depth = image.sampleBytes == 1 ? CV_8U : image.sampleBytes == 2 ? CV_16U : CV_32F;
    return {image.side, image.side, CV_MAKETYPE(depth, image.channels), const_cast<std::byte*>(image.samples.data())};
}

} // namespace

PeerRun measureWithOpenCv(const FlatImage& image, const FlatMask& mask) {
    const cv::Mat pixels = matOf(image);
    const cv::Mat selection =
        mask.empty() ? cv::Mat() : cv::Mat(image.side, image.side, CV_8U, const_cast<std::uint8_t*>(mask.data()));
    const int bins = image.bins();
    const std::array<float, 2> range{0, static_cast<float>(image.rangeEnd())};
    const float* ranges = range.data();
    std::vector<cv::Mat> counts(image.channels);
    cv::Scalar mean;
    cv::Scalar stddev;
    PeerRun run{"OpenCV"};
    run.histogramMs = medianWallMs([&] {
        for (int channel = 0; channel < image.channels; ++channel)
            cv::calcHist(&pixels, 1, &channel, selection, counts[channel], 1, &bins, &ranges);
    });
    run.momentsMs = medianWallMs([&] { cv::meanStdDev(pixels, mean, stddev, selection); });
    for (int i = 0; i < image.channels; ++i)
        run.answers.push_back({{counts[i].begin<float>(), counts[i].end<float>()}, mean[i], stddev[i]});
    return run;
}

std::pair<double, double> correctAndPairWithOpenCv(const FlatImage& image) {
    std::vector<cv::Mat> planes;
    cv::split(matOf(image), planes);
    const std::array channels{0, 1};
    const std::array bins{256, 256};
    const std::array<float, 2> ofRatios{-2, 2};
    const std::array<float, 2> ofSamples{0, 65536};
    std::array ranges{ofRatios.data(), ofSamples.data(), ofSamples.data()};
    cv::Mat signal;
    cv::Mat counts;
    cv::Scalar mean;
    cv::Scalar stddev;
    const double correcting = medianWallMs([&] {
        cv::subtract(planes[0], planes[1], signal, cv::noArray(), CV_32F);
        cv::divide(signal, planes[2], signal, 1, CV_32F);
        cv::calcHist(&signal, 1, channels.data(), cv::Mat(), counts, 1, bins.data(), ranges.data());
        cv::meanStdDev(signal, mean, stddev);
    });
    return {correcting, medianWallMs([&] {
                cv::calcHist(planes.data(), 2, channels.data(), cv::Mat(), counts, 2, bins.data(), &ranges[1]);
            })};
}

double filterWithOpenCv(const FlatImage& image, const std::vector<double>& weights, bool isSeparable,
                        std::vector<float>& output) {
    output.resize(static_cast<std::size_t>(image.side) * image.side);
    cv::Mat target(image.side, image.side, CV_32F, output.data());
    cv::Mat kernel;
    cv::Mat(weights).convertTo(kernel, CV_32F);
    return medianWallMs([&] {
        if (isSeparable)
            cv::sepFilter2D(matOf(image), target, CV_32F, kernel, kernel);
        else
            cv::filter2D(matOf(image), target, CV_32F, kernel.reshape(1, cvRound(std::sqrt(weights.size()))));
    });
}

} // namespace pixtally::bench
