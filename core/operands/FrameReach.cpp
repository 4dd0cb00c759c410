#include "core/operands/FrameReach.h"

#include <map>
#include <utility>

namespace pixtally {
namespace {

// Both are bits of a stack's axes.
struct Dependence {
    unsigned varies = 0;
    unsigned reduced = 0;
    Neighbours neighbours;

    void add(const Dependence& other) {
        varies |= other.varies;
        reduced |= other.reduced;
        neighbours = {std::max(neighbours.before, other.neighbours.before),
                      std::max(neighbours.after, other.neighbours.after)};
    }
};

class DependenceFinder {
public:
    DependenceFinder(const FormulaScope& scope, std::vector<StackAxis> axes, StackTest isStack)
        : m_scope(scope), m_axes(std::move(axes)), m_isStack(std::move(isStack)) {
        for (const Definition& definition : scope.definitions())
            m_defined[definition.name] = of(definition.formula.root());
    }

    Dependence ofName(const std::string& name) const {
        if (const auto defined = m_defined.find(name); defined != m_defined.end())
            return defined->second;
        const NamedInput* input = m_scope.findInput(name);
        return {.varies = input == nullptr || m_isStack(*input) ? ~0U : 0};
    }

    Dependence of(const FormulaNode& node) const {
        Dependence found;
        for (const FormulaNode& argument : node.arguments)
            found.add(of(argument));
        if (node.kind == FormulaNode::Kind::Reduction) {
            const unsigned along = axesOf(node.axis, m_axes).value_or(0);
            return {found.varies & ~along, found.reduced | along};
        }
        if (node.kind != FormulaNode::Kind::Name || node.frame.kind == FrameChoice::Kind::Fixed)
            return found;
        found = ofName(node.name);
        const int step = node.frame.number;
        found.neighbours = {std::max<std::int64_t>(found.neighbours.before - step, 0),
                            std::max<std::int64_t>(found.neighbours.after + step, 0)};
        return found;
    }

private:
    const FormulaScope& m_scope;
    std::vector<StackAxis> m_axes;
    StackTest m_isStack;
    std::map<std::string, Dependence> m_defined;
};

std::vector<std::string> measuredNames(const Settings& settings, const FormulaScope& scope) {
    if (settings.processing.bayer && !scope.definitions().empty())
        return {scope.definitions().back().name};
    std::vector<std::string> names = settings.channels;
    for (const Definition& definition : scope.definitions()) {
        if (settings.channels.empty())
            names.push_back(definition.name);
    }
    return names;
}

} // namespace

std::optional<unsigned> axesOf(ReductionAxis axis, const std::vector<StackAxis>& axes) {
    const bool isPlain = axes.empty() || (axes.size() == 1 && axes.front().kind == StackAxis::Kind::Frame);
    if (axis == ReductionAxis::Frames || isPlain)
        return ~0U;
    const auto found = std::ranges::find(
        axes, axis == ReductionAxis::Z ? StackAxis::Kind::Slice : StackAxis::Kind::Time, &StackAxis::kind);
    return found != axes.end() ? std::optional(1U << (found - axes.begin())) : std::nullopt;
}

std::vector<int> framesAlong(unsigned along, const std::vector<StackAxis>& axes, int frame) {
    std::vector<int> frames{0};
    int stride = 1;
    for (std::size_t axis = 0; axis < axes.size(); stride *= axes[axis++].length) {
        const bool runs = (along >> axis & 1U) != 0;
        const std::vector<int> faster = std::exchange(frames, {});
        for (int step = 0; step < (runs ? axes[axis].length : 1); ++step) {
            for (const int start : faster)
                frames.push_back(start + stride * (runs ? step : frame / stride % axes[axis].length));
        }
    }
    return frames;
}

Neighbours neighboursOf(const Formula& formula, const FormulaScope& scope) {
    const DependenceFinder finder(scope, {}, [](const NamedInput&) { return true; });
    Dependence all = finder.of(formula.root());
    for (const Definition& definition : scope.definitionsUsedBy(formula))
        all.add(finder.ofName(definition.name));
    return all.neighbours;
}

std::optional<std::string> onlyExtensionOf(const Settings& settings) {
    const FormulaScope scope(settings.processing);
    std::vector<std::string> names = measuredNames(settings, scope);
    std::optional<std::string> extension;
    for (std::size_t next = 0; next < names.size(); ++next) {
        const Definition* definition = scope.findDefinition(names[next]);
        if (definition == nullptr)
            return std::nullopt;
        definition->formula.forEachName([&](const FormulaNode& node) {
            if (scope.findInput(node.name) != nullptr)
                return;
            if (node.frame.kind == FrameChoice::Kind::Named)
                extension = extension.value_or(node.frame.name);
            else if (std::ranges::count(names, node.name) == 0)
                names.push_back(node.name);
        });
    }
    return extension;
}

Projections projectionsOf(const std::vector<StackAxis>& axes, const Processing& processing, const StackTest& isStack) {
    Projections projections;
    if (!needsOperands(processing))
        return projections;
    const FormulaScope scope(processing);
    const DependenceFinder finder(scope, axes, isStack);
    for (const Definition& definition : scope.definitions()) {
        const Dependence found = finder.ofName(definition.name);
        projections[definition.name] = found.reduced & ~found.varies;
    }
    return projections;
}

unsigned projectedAxes(const Projections& projections, const Settings& settings) {
    if (projections.empty() || !needsOperands(settings.processing))
        return 0;
    const std::vector<std::string> measured = measuredNames(settings, FormulaScope(settings.processing));
    unsigned projected = measured.empty() ? 0 : ~0U;
    for (const std::string& name : measured) {
        const auto found = projections.find(name);
        projected &= found != projections.end() ? found->second : 0;
    }
    return projected;
}

void FrameVisit::keepOnly(const std::function<bool(int frame)>& isWanted) {
    std::vector<int> kept;
    for (int place = 0; place < count(); ++place) {
        if (isWanted(frameAt(place)))
            kept.push_back(frameAt(place));
    }
    if (kept.empty() || std::ssize(kept) == count())
        return;
    m_frames = kept;
    m_axes = {{m_axes.size() == 1 ? m_axes.front().kind : StackAxis::Kind::Frame, count()}};
}

FrameVisit::FrameVisit(const std::vector<StackAxis>& axes, const FixedAxes& fixed, const Settings& settings,
                       const StackTest& isStack)
    : m_axes(axes) {
    if (!needsOperands(settings.processing) && fixed.empty())
        return;
    const int first = firstFrameAt(fixed, axes);
    unsigned still = projectedAxes(projectionsOf(axes, settings.processing, isStack), settings);
    m_axes.clear();
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        if (fixed.contains(axes[axis].kind))
            still |= 1U << axis;
        if ((still >> axis & 1U) == 0)
            m_axes.push_back(axes[axis]);
    }
    m_frames = framesAlong(~still, axes, first);
    if (!needsOperands(settings.processing))
        return;

    const FormulaScope scope(settings.processing);
    const DependenceFinder finder(scope, axes, isStack);
    Dependence all = settings.processing.exclude ? finder.of(settings.processing.exclude->root()) : Dependence();
    for (const Definition& definition : scope.definitions())
        all.add(finder.ofName(definition.name));
    const auto hasNeighbours = [&](int frame) { return all.neighbours.existFor(frame, frameCountOf(axes)); };
    keepOnly(hasNeighbours); // With none left, reading them says what is wrong.
}

} // namespace pixtally
