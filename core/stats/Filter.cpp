#include "core/stats/Filter.h"

#include "core/image/Error.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>
#include <optional>

namespace pixtally {
namespace {

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        parts.push_back(trimmed(text.substr(start, end - start)));
        start = end + 1;
    }
    return parts;
}

std::optional<double> finiteNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    double value = 0;
    const auto parsed = std::from_chars(text.data(), text.data() + text.size(), value);
    if (parsed.ec != std::errc() || parsed.ptr != text.data() + text.size() || !std::isfinite(value))
        return std::nullopt;
    return value;
}

// The square filter that applies the profile, scaled to a sum of 1, in both directions.
Filter smoothing(std::vector<double> profile) {
    const double sum = std::accumulate(profile.begin(), profile.end(), 0.0);
    for (double& weight : profile)
        weight /= sum;
    const int side = static_cast<int>(profile.size());
    Filter filter{.width = side, .height = side, .across = profile, .down = profile};
    for (const double down : profile) {
        for (const double across : profile)
            filter.weights.push_back(across * down);
    }
    return filter;
}

Filter gaussian(double sigma) {
    const int radius = static_cast<int>(std::ceil(4 * sigma));
    std::vector<double> profile;
    for (int x = -radius; x <= radius; ++x)
        profile.push_back(std::exp(-0.5 * (x / sigma) * (x / sigma)));
    return smoothing(std::move(profile));
}

// Finds the factors of a separable grid. Whole weights get whole factors, so that whole results stay whole.
void factorise(Filter& filter) {
    // From the largest weight, as a Gaussian's corner would give factors beyond a float's range.
    const auto pivot = std::ranges::max_element(filter.weights, {}, [](double weight) { return std::abs(weight); });
    if (*pivot == 0)
        return;
    const auto column = (pivot - filter.weights.begin()) % filter.width;
    std::vector<double> across(pivot - column, pivot - column + filter.width);
    std::int64_t divisor = 0;
    for (const double weight : across)
        divisor =
            weight == std::floor(weight) && std::abs(weight) < 0x1p53 ? std::gcd(divisor, std::llround(weight)) : 1;
    for (double& weight : across)
        weight /= static_cast<double>(divisor);
    std::vector<double> down;
    for (int y = 0; y < filter.height; ++y) {
        down.push_back(filter.weights[y * filter.width + column] / across[column]);
        for (int x = 0; x < filter.width; ++x) {
            const double weight = filter.weights[y * filter.width + x];
            if (!std::isfinite(down[y]) || std::abs(across[x] * down[y] - weight) > 1e-14 * std::abs(weight))
                return;
        }
    }
    filter.across = std::move(across);
    filter.down = std::move(down);
}

Filter grid(std::string_view text) {
    if (text.ends_with(';'))
        text.remove_suffix(1);
    Filter filter{.height = 0};
    for (const std::string_view row : split(text, ';')) {
        const std::vector<std::string_view> cells = split(row, ',');
        for (const std::string_view cell : cells) {
            const auto weight = finiteNumber(cell);
            if (!weight)
                throw Error(ErrorCode::FilterBadWeight, {std::string(cell)});
            filter.weights.push_back(*weight);
        }
        if (++filter.height == 1)
            filter.width = static_cast<int>(cells.size());
        if (std::ssize(cells) != filter.width) {
            throw Error(ErrorCode::FilterRagged,
                        {std::to_string(filter.height), std::to_string(cells.size()), std::to_string(filter.width)});
        }
    }
    if (filter.width % 2 == 0 || filter.height % 2 == 0 || std::max(filter.width, filter.height) > maxWeightGridSide) {
        throw Error(ErrorCode::FilterBadSize,
                    {std::to_string(filter.width), std::to_string(filter.height), std::to_string(maxWeightGridSide)});
    }
    factorise(filter);
    return filter;
}

Filter weightsFor(std::string_view text) {
    const std::string_view name = text.substr(0, text.find(':'));
    if (name == "gaussian" || name == "box") {
        const double size = finiteNumber(trimmed(text.substr(std::min(name.size() + 1, text.size())))).value_or(0);
        if (name == "gaussian" && size > 0 && size <= maxGaussianSigma)
            return gaussian(size);
        if (name == "box" && size <= maxBoxSide && std::fmod(size, 2) == 1)
            return smoothing(std::vector<double>(static_cast<std::size_t>(size), 1));
        throw Error(ErrorCode::FilterBadParameter, {std::string(text)});
    }
    if (text == "laplacian")
        return grid("0,1,0;1,-4,1;0,1,0");
    if (text == "sobel-x")
        return grid("-1,0,1;-2,0,2;-1,0,1");
    if (text == "sobel-y")
        return grid("-1,-2,-1;0,0,0;1,2,1");
    if (text.find_first_of(",;") == std::string_view::npos && !finiteNumber(text))
        throw Error(ErrorCode::FilterUnknown, {std::string(text)});
    return grid(text);
}

} // namespace

Filter Filter::parse(std::string_view text) {
    text = trimmed(text);
    Filter filter = weightsFor(text);
    filter.text = text;
    return filter;
}

} // namespace pixtally
