#pragma once

#include "core/image/TileGrid.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>
#include <numbers>
#include <vector>

// Objects by their definitions, with a number for every pixel.
namespace pixtally::test {

struct PlainLabels {
    PlainLabels(Size frame, const std::function<int(int x, int y)>& valueAt) : size(frame), values(frame.area()) {
        for (int place = 0; place < size.area(); ++place)
            values[place] = valueAt(place % size.width, place / size.width);
    }

    int at(int x, int y) const { return size.contains(x, y) ? values[y * size.width + x] : 0; }

    // The parts of what is not 0, by flooding from each first pixel.
    PlainLabels parts(bool byCorners) const {
        PlainLabels found(size, [](int, int) { return 0; });
        for (int start = 0, count = 0; start < size.area(); ++start) {
            if (values[start] == 0 || found.values[start] != 0)
                continue;
            found.values[start] = ++count;
            for (std::vector open{start}; !open.empty();) {
                const int from = open.back();
                open.pop_back();
                for (int step = 0; step < 9; ++step) {
                    const int x = from % size.width + step % 3 - 1;
                    const int y = from / size.width + step / 3 - 1;
                    if ((byCorners || step % 2 == 1) && at(x, y) != 0 && found.at(x, y) == 0)
                        found.values[open.emplace_back(y * size.width + x)] = count;
                }
            }
        }
        return found;
    }

    PlainLabels withHolesFilled() const {
        const PlainLabels gaps = PlainLabels({size.width + 2, size.height + 2}, [this](int x, int y) {
                                     return at(x - 1, y - 1) == 0;
                                 }).parts(false);
        return {size, [&](int x, int y) { return gaps.at(x + 1, y + 1) != 1; }};
    }

    // The squared distance from a pixel to each object within reach.
    std::map<int, int> around(int x, int y, int reach) const {
        std::map<int, int> nearest;
        for (int down = -reach; down <= reach; ++down) {
            for (int across = -reach; across <= reach; ++across) {
                if (const int square = across * across + down * down, label = at(x + across, y + down);
                    label != 0 && square <= reach * reach) {
                    int& least = nearest.try_emplace(label, square).first->second;
                    least = std::min(least, square);
                }
            }
        }
        return nearest;
    }

    PlainLabels grown(int reach) const {
        return {size, [&](int x, int y) {
                    const std::map<int, int> near = at(x, y) == 0 ? around(x, y, reach) : std::map<int, int>();
                    return near.empty() ? at(x, y)
                                        : std::ranges::min_element(near, {}, &std::pair<const int, int>::second)->first;
                }};
    }

    // By label: the places of its pixels.
    std::map<int, std::vector<int>> pixels() const {
        std::map<int, std::vector<int>> all;
        for (int place = 0; place < size.area(); ++place) {
            if (values[place] != 0)
                all[values[place]].push_back(place);
        }
        return all;
    }

    std::map<int, std::vector<int>> rings(int inner, int outer) const {
        std::map<int, std::vector<int>> all;
        for (int place = 0; place < size.area(); ++place) {
            for (const auto& [label, square] :
                 values[place] == 0 ? around(place % size.width, place / size.width, outer) : std::map<int, int>()) {
                if (square > inner * inner)
                    all[label].push_back(place);
            }
        }
        return all;
    }

    // Crofton's formula: the mean, over four directions, of how often lines of that direction cross the outline, times
    // their distance, times pi / 2.
    double perimeter(int label, const std::vector<int>& places) const {
        double crossings = 0;
        for (const int place : places) {
            for (int step = 0; step < 9; ++step) {
                if (at(place % size.width + step % 3 - 1, place / size.width + step / 3 - 1) != label)
                    crossings += step % 2 == 1 ? 1 : std::sqrt(0.5);
            }
        }
        return crossings / 4 * std::numbers::pi / 2;
    }

    Size size;
    std::vector<int> values;
};

struct PlainFigures {
    explicit PlainFigures(std::vector<double> samples) {
        std::ranges::sort(samples);
        const auto count = static_cast<double>(samples.size());
        for (const double sample : samples)
            sum += sample;
        mean = sum / count;
        for (const double sample : samples)
            variance += (sample - mean) * (sample - mean) / count;
        if (!samples.empty()) {
            min = samples.front();
            max = samples.back();
            median = (samples[samples.size() / 2] + samples[(samples.size() - 1) / 2]) / 2;
        }
    }

    double sum = 0, variance = 0, mean = NAN, min = NAN, max = NAN, median = NAN;
};

} // namespace pixtally::test
