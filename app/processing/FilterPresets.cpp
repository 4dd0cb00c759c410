#include "app/processing/FilterPresets.h"

namespace pixtally {
namespace {

constexpr std::array<std::string_view, 6> texts{"", "gaussian:2", "box:3", "laplacian", "sobel-x", "sobel-y"};

std::string_view nameIn(std::string_view text) {
    return text.substr(0, text.find(':'));
}

} // namespace

std::vector<FilterPresets::Preset> FilterPresets::all() {
    return {{tr("None"), tr("Measure the stored values")},
            {tr("Gaussian"), tr("Smooth with a Gaussian")},
            {tr("Box"), tr("Average over a square")},
            {tr("Laplacian"), tr("Its standard deviation measures sharpness")},
            {tr("Sobel X"), tr("The gradient from left to right")},
            {tr("Sobel Y"), tr("The gradient from top to bottom")}};
}

int FilterPresets::indexOf(const std::optional<Filter>& filter) {
    return filter ? static_cast<int>(std::ranges::find(texts, nameIn(filter->text), nameIn) - texts.begin()) : 0;
}

std::optional<Filter> FilterPresets::filterAt(int index) {
    return index == 0 ? std::nullopt : std::optional(Filter::parse(texts[index]));
}

} // namespace pixtally
