#include "core/io/decode/microscopes/Nd2Loops.h"

#include "core/io/decode/Metadata.h"

#include <cmath>

namespace pixtally {
namespace {

enum Nd2LoopType : std::uint8_t {
    Nd2TimeLoop = 1,
    Nd2PositionLoop = 2,
    Nd2SliceLoop = 4,
    Nd2SpectralLoop = 6, // Its steps are the channels of one frame.
    Nd2PhasesLoop = 8,
};

struct Nd2Loop {
    std::int64_t type = 0;
    std::int64_t count = 0;
    const HeaderNode* node = nullptr;
};

// The user can switch off some of a loop's items.
std::vector<const HeaderNode*> itemsInUse(const HeaderNode& items, const HeaderNode& flags) {
    std::vector<const HeaderNode*> used;
    for (std::size_t i = 0; i < items.children.size(); ++i) {
        if (flags.children.empty() || (i < flags.children.size() && flags.children[i].flag()))
            used.push_back(&items.children[i]);
    }
    return used;
}

std::vector<const HeaderNode*> pointsOf(const HeaderNode& loop) {
    const HeaderNode& points = loop["uLoopPars/Points"];
    return itemsInUse(points.isEmpty() ? loop["uLoopPars/dPosX"] : points, loop["pItemValid"]);
}

std::int64_t stepsOf(const HeaderNode& parameters) {
    return std::clamp<std::int64_t>(parameters["uiCount"].whole(), 0, INT32_MAX);
}

Nd2Loop loopOf(const HeaderNode& node) {
    Nd2Loop loop{node["eType"].whole(), stepsOf(node["uLoopPars"]), &node};
    if (loop.type == Nd2PositionLoop) {
        loop.count = std::ssize(pointsOf(node));
    } else if (loop.type == Nd2PhasesLoop) {
        loop.count = 0;
        for (const HeaderNode* phase : itemsInUse(node["uLoopPars/pPeriod"], node["uLoopPars/pPeriodValid"]))
            loop.count += stepsOf(*phase);
    }
    return loop;
}

// The outermost comes first. A level may be described once for each step of the one around it.
void collectLoops(const HeaderNode& node, std::size_t level, std::vector<Nd2Loop>& loops) {
    if (const Nd2Loop loop = loopOf(node); loop.type != Nd2SpectralLoop) {
        if (loop.count == 0)
            return;
        if (level == loops.size())
            loops.push_back(loop);
        else if (loops[level].type == loop.type && loops[level].count < loop.count)
            loops[level] = loop;
        ++level;
    }
    for (const HeaderNode& inner : node["ppNextLevelEx"].children)
        collectLoops(inner, level, loops);
}

double framesOfLoops(const std::vector<Nd2Loop>& loops) {
    double count = 1;
    for (const Nd2Loop& loop : loops)
        count *= static_cast<double>(loop.count);
    return count;
}

// An experiment that was stopped between two rounds of its outer loop is a shorter one. Any other has no axes.
void fitToFrames(std::vector<Nd2Loop>& loops, int frameCount, Notices& notices) {
    const double planned = framesOfLoops(loops);
    if (planned == frameCount)
        return;
    if (!loops.empty()) {
        notices.push_back({.cause = "planned-frames",
                           .text = QT_TRANSLATE_NOOP(
                               "Notice", "The experiment's plan has %1 frames, but %2 were recorded, as when it "
                                         "is stopped early. Those are read in their order."),
                           .arguments = {shortestText(planned), std::to_string(frameCount)}});
        loops.front().count = 1;
    }
    const double ofRound = framesOfLoops(loops);
    if (!loops.empty() && frameCount < planned && std::fmod(frameCount, ofRound) == 0)
        loops.front().count = std::llround(frameCount / ofRound);
    else
        loops = {{.count = frameCount}};
}

std::vector<Nd2Loops::Position> positionsOf(const Nd2Loop& loop) {
    const HeaderNode& parameters = (*loop.node)["uLoopPars"];
    const auto origin = [&](const char* key) {
        return parameters["bRelativeXY"].flag() ? parameters[key].number() : 0;
    };
    std::vector<Nd2Loops::Position> positions;
    for (const HeaderNode* point : pointsOf(*loop.node)) {
        const HeaderNode& name = (*point)["dPosName"].isEmpty() ? (*point)["pPosName"] : (*point)["dPosName"];
        positions.push_back(
            {name.text.toStdString(), StagePlace{origin("dReferenceX") + (*point)["dPosX"].number(),
                                                 origin("dReferenceY") + (*point)["dPosY"].number(), "µm"}});
    }
    positions.resize(loop.count);
    return positions;
}

double sliceStepOf(const Nd2Loop& loop) {
    const HeaderNode& parameters = (*loop.node)["uLoopPars"];
    const double step = std::abs(parameters["dZStep"].number());
    return step > 0 ? step
                    : std::abs(parameters["dZHigh"].number() - parameters["dZLow"].number()) /
                          static_cast<double>(stepsOf(parameters) - 1);
}

} // namespace

Nd2Loops readNd2Loops(const HeaderNode& experiment, int frameCount) {
    Nd2Loops result;
    std::vector<Nd2Loop> loops;
    collectLoops(experiment, 0, loops);
    fitToFrames(loops, frameCount, result.notices);
    std::uint64_t stride = 1;
    for (auto loop = loops.rbegin(); loop != loops.rend(); stride *= loop++->count) {
        if (loop->type == Nd2PositionLoop && result.positionStride == 0) {
            result.positions = positionsOf(*loop);
            result.positionStride = stride;
        } else if (loop->type == Nd2SliceLoop) {
            result.axes.push_back({StackAxis::Kind::Slice, loop->count, stride});
            result.sliceStep = sliceStepOf(*loop);
        } else {
            const bool isTime = loop->type == Nd2TimeLoop || loop->type == Nd2PhasesLoop;
            result.axes.push_back({isTime ? StackAxis::Kind::Time : StackAxis::Kind::Frame, loop->count, stride});
        }
    }
    std::ranges::stable_sort(result.axes, {}, [](const StridedAxis& axis) { return rankOf(axis.kind); });
    return result;
}

} // namespace pixtally
