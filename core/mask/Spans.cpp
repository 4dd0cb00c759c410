#include "core/mask/Spans.h"

#include <algorithm>
#include <cmath>

namespace pixtally {

void joinSpans(std::vector<Span>& spans, std::size_t first) {
    const auto comesFirst = [](const Span& a, const Span& b) { return a.y != b.y ? a.y < b.y : a.begin < b.begin; };
    if (!std::is_sorted(spans.begin() + first, spans.end(), comesFirst))
        std::sort(spans.begin() + first, spans.end(), comesFirst);
    std::size_t end = first;
    for (const Span span : std::span(spans).subspan(first)) {
        if (end > first && spans[end - 1].y == span.y && spans[end - 1].end >= span.begin)
            spans[end - 1].end = std::max(spans[end - 1].end, span.end);
        else
            spans[end++] = span;
    }
    spans.resize(end);
}

std::vector<Span> spansOf(const Mask& mask) {
    std::vector<Span> spans;
    for (const int tile : mask.usedTiles()) {
        const PixelRect rect = mask.grid().tileRect(tile);
        forEachRun(mask.tile(tile)->bits, [&](Span run) {
            spans.push_back({rect.y + run.y, rect.x + run.begin, rect.x + run.end});
        });
    }
    joinSpans(spans);
    return spans;
}

PixelRect boundsOf(std::span<const Span> spans) {
    if (spans.empty())
        return {};
    const int left = std::ranges::min(spans, {}, &Span::begin).begin;
    return {left, spans.front().y, std::ranges::max(spans, {}, &Span::end).end - left,
            spans.back().y + 1 - spans.front().y};
}

std::vector<Span> without(std::span<const Span> spans, std::span<const Span> taken) {
    std::vector<Span> rest;
    auto next = taken.begin();
    for (Span span : spans) {
        while (next != taken.end() && (next->y < span.y || (next->y == span.y && next->end <= span.begin)))
            ++next;
        for (auto hole = next; hole != taken.end() && hole->y == span.y && hole->begin < span.end; ++hole) {
            if (hole->begin > span.begin)
                rest.push_back({span.y, span.begin, hole->begin});
            span.begin = hole->end;
        }
        if (span.begin < span.end)
            rest.push_back(span);
    }
    return rest;
}

std::vector<Span> dilated(std::span<const Span> spans, double distance, Size frame) {
    std::vector<Span> grown;
    if (spans.empty())
        return grown;
    const auto reach = static_cast<int>(distance);
    std::vector<int> sideways(reach + 1);
    for (int down = 0, across = reach; down <= reach; sideways[down++] = across) {
        while (std::sqrt(across * across + down * down) > distance)
            --across;
    }
    auto nearest = spans.begin();
    for (int y = std::max(spans.front().y - reach, 0); y <= std::min(spans.back().y + reach, frame.height - 1); ++y) {
        while (nearest->y < y - reach)
            ++nearest;
        const std::size_t first = grown.size();
        for (auto span = nearest; span != spans.end() && span->y <= y + reach; ++span) {
            const int across = sideways[std::abs(span->y - y)];
            const Span wide{y, std::max(span->begin - across, 0), std::min(span->end + across, frame.width)};
            if (grown.size() > first && wide.begin <= grown.back().end && wide.end >= grown.back().begin)
                grown.back() = {y, std::min(wide.begin, grown.back().begin), std::max(wide.end, grown.back().end)};
            else
                grown.push_back(wide);
        }
        joinSpans(grown, first);
    }
    return grown;
}

} // namespace pixtally
