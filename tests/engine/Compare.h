#pragma once

#include "core/compute/Engine.h"
#include "tests/engine/Reference.h"

#include <stdexcept>

// Each function throws a Mismatch that names the first difference.
namespace pixtally::test {

struct Mismatch : std::runtime_error {
    using std::runtime_error::runtime_error;
};

void expect(bool holds, const std::string& what);

// Counts, extremes and integer sums must be equal, and the rest within the documented 1e-9. Figures that an incomplete
// result leaves out are skipped.
void expectSame(const ChannelResult& actual, const ChannelResult& expected, const std::string& where);
void expectSame(const Result& actual, const Result& expected);

// The channel as the engine makes it, after checking it against the reference.
Picture checkedPicture(Engine& engine, const FramePtr& frame, const Processing& processing, const ChannelInfo& channel);

// The result of measuring these requests as one.
void expectRight(Engine& engine, const Result& actual, std::span<const Request> requests);
void expectRight(Engine& engine, const Request& request);

} // namespace pixtally::test
