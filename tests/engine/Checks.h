#pragma once

#include "tests/engine/Compare.h"
#include "tests/engine/Fixtures.h"

// Seeded checks of the engine against the reference. They need no Qt, so that they also run on a GPU server.
namespace pixtally::test {

struct Setup {
    EngineOptions options;
    std::vector<SampleType> types;        // For the scans.
    std::vector<SampleType> derivedTypes; // For luma, Bayer and filters, each of which builds another program.
    bool isThorough = false;              // Large frames of every type.
};

struct Check {
    const char* name;
    void (*run)(Engine& engine, const Setup& setup, Random& random);
};

std::vector<Check> scanChecks();
std::vector<Check> derivedChecks();
std::vector<Check> formulaChecks();
std::vector<Check> figureChecks();
std::vector<Check> limitChecks();
std::vector<Check> deviceChecks();
std::vector<Check> memoryChecks();

// Few pixels through every kernel, for a simulator that finds races.
void checkEveryKernelBriefly(Engine& engine, const Setup& setup, Random& random);

// A whole, an empty and two random regions, of which one is the background.
Request randomRequest(Random& random, const FramePtr& frame, const Settings& settings = {});

// From "NAME = FORMULA".
Settings defining(const std::string& text);

// Says which case a mismatch is from.
void during(const std::string& label, const std::function<void()>& check);
std::string labelOf(const Frame& frame);

} // namespace pixtally::test
