#include "core/operands/OperandReader.h"

#include "core/io/decode/Decoder.h"
#include "core/operands/Reducer.h"
#include "core/stats/FormulaBinder.h"

#include <set>

namespace pixtally {
namespace {

// A chain of definitions that each look at two neighbours would double this with every link.
constexpr int mostFramesRead = 256;
constexpr std::size_t keptBytes = 256 << 20;
constexpr std::size_t mostKept = 256;
constexpr std::size_t mostFramesKeptOpen = 256;

// A frame of the measured file or, inside a reduction over an input, of that.
struct Place {
    OperandFilePtr input;
    int index = 0;
};

// Of the parts with that name, the one that belongs to the frame's own: the second DQ goes with the second SCI.
std::optional<int> frameNamed(const std::vector<FramePart>& parts, const std::string& name, int from) {
    const auto isCalled = [](const FramePart& part, const std::string& wanted) {
        return QString::fromStdString(part.name).compare(QString::fromStdString(wanted), Qt::CaseInsensitive) == 0;
    };
    const auto [own, plane] = partWith(parts, from);
    const auto rank = std::count_if(parts.begin(), parts.begin() + own,
                                    [&, own = own](const FramePart& part) { return isCalled(part, parts[own].name); });
    std::vector<int> found;
    int first = 0;
    for (const FramePart& part : parts) {
        if (isCalled(part, name))
            found.push_back(first + (part.frameCount == parts[own].frameCount ? plane : 0));
        first += part.frameCount;
    }
    if (found.size() == 1)
        return found.front();
    return rank < std::ssize(found) ? std::optional(found[rank]) : std::nullopt;
}

// The processing with only what a formula needs.
Processing narrowedTo(const Formula& formula, const FormulaScope& scope) {
    const Processing& all = scope.processing();
    return {.nodata = all.nodata,
            .border = all.border,
            .inputs = all.inputs,
            .definitions = scope.definitionsUsedBy(formula)};
}

} // namespace

// Reads the operands of one frame.
class OperandReader::Call {
public:
    Call(OperandReader& reader, const MeasuredFile& image, const Progress& progress)
        : m_reader(reader), m_files(*reader.m_files), m_image(image), m_progress(progress) {}

    FramePtr withOperands(const FramePtr& frame, const Place& place, const Processing& processing);

private:
    struct Context {
        const FramePtr& frame;
        const Place& place;
        const FormulaScope& scope;
        const Formula& formula;
    };

    std::vector<StackAxis> axesAt(const Place& place) const { return place.input ? place.input->axes() : m_image.axes; }
    OperandFilePtr inputNamed(const std::string& name, const FormulaScope& scope);
    void collect(const Context& context, const FormulaNode& node, Operands& operands);
    int indexOf(const Context& context, const FormulaNode& name, const OperandFile& file, bool isInput) const;
    FramePtr frameFor(const Context& context, const FormulaNode& name);
    Place startOf(const Context& context, const Formula& inner, std::string& key);
    Operands::Reduced reductionFor(const Context& context, const FormulaNode& node);

    OperandReader& m_reader;
    OperandFiles& m_files;
    const MeasuredFile& m_image;
    const Progress& m_progress;
    std::map<std::string, OperandFilePtr> m_inputs;
    int m_framesRead = 0;
};

// The frames that one reduction runs over. A result that is made on demand keeps it.
struct OperandReader::Series {
    FramePtr frameAt(std::size_t position, bool inParts, const Progress& progress);
    TermPtr termOf(const Frame& frame) const {
        FormulaBinder binder(frame, processing);
        return binder.termOf(binder.scope().definitions().back());
    }
    static SampleType typeOf(const Term& term) { return term.plane ? term.plane->type() : term.values.losslessType(); }
    static FrameSeries describe(const std::shared_ptr<Series>& series, const Progress& progress);

    OperandReader reader;
    MeasuredFile image;
    Processing processing; // Its last definition is what is reduced.
    OperandFilePtr input;  // If the frames are those of an input,
    FramePtr base;         // this frame gives their grid.
    std::vector<int> frames;
    std::map<std::size_t, FramePtr> onDemand; // These hold no pixels.
};

FramePtr OperandReader::Series::frameAt(std::size_t position, bool inParts, const Progress& progress) {
    if (const auto known = onDemand.find(position); known != onDemand.end())
        return known->second;
    const FramePtr own = input ? base : reader.m_files->own(image)->frame(frames[position], progress, inParts);
    if (own->size() != base->size())
        throw Error(ErrorCode::FramesDiffer, {std::to_string(frames[position])});
    FramePtr frame = Call(reader, image, progress).withOperands(own, {input, frames[position]}, processing);
    if (!base->isInMemory() && !frame->channels.front().plane->isInMemory() && onDemand.size() < mostFramesKeptOpen)
        onDemand[position] = frame;
    return frame;
}

FrameSeries OperandReader::Series::describe(const std::shared_ptr<Series>& series, const Progress& progress) {
    const FramePtr first = series->frameAt(0, false, progress);
    const TermPtr model = series->termOf(*first);
    const auto open = [series, kind = model->values, type = typeOf(*model)](int index, bool inParts,
                                                                            const Progress& ofFrame) {
        const std::lock_guard lock(series->reader.m_files->mutex());
        const FramePtr frame = series->frameAt(index, inParts, ofFrame);
        const TermPtr term = series->termOf(*frame);
        if (term->values != kind || typeOf(*term) != type)
            throw Error(ErrorCode::FramesDiffer, {std::to_string(series->frames[index])});
        const auto read = [series, frame](std::span<const int> tiles, const TileWalk& walk) {
            OperandFiles& files = *series->reader.m_files;
            const std::lock_guard whileReading(files.mutex());
            files.engine().readTiles(frame, series->processing, series->processing.definitions.back().name, tiles,
                                     walk);
        };
        return FrameSeries::Values{term->plane, read};
    };
    return {first->size(), typeOf(*model), model->values, static_cast<int>(series->frames.size()), first->isInMemory(),
            open};
}

OperandFilePtr OperandReader::Call::inputNamed(const std::string& name, const FormulaScope& scope) {
    const NamedInput* input = scope.findInput(name);
    if (input != nullptr && !m_inputs.contains(name))
        m_inputs[name] = m_files.input(*input, m_image);
    return input != nullptr ? m_inputs[name] : nullptr;
}

int OperandReader::Call::indexOf(const Context& context, const FormulaNode& name, const OperandFile& file,
                                 bool isInput) const {
    const auto mistake = [&](ErrorCode code, std::vector<std::string> more) {
        return context.formula.mistakeAt(name, code, std::move(more));
    };
    const int count = frameCountOf(file.axes());
    const int running = frameCountOf(axesAt(context.place));
    const FrameChoice& choice = name.frame;
    if (choice.kind == FrameChoice::Kind::Fixed) {
        if (choice.number >= count)
            throw mistake(ErrorCode::FormulaNoFrame, {std::to_string(choice.number), std::to_string(count)});
        return choice.number;
    }
    const int paired = count == running ? context.place.index : 0;
    if (choice.kind == FrameChoice::Kind::Named) {
        const std::vector<FramePart> parts = file.parts();
        if (const std::optional<int> found = frameNamed(parts, choice.name, paired))
            return *found;
        std::vector<std::string> names(parts.size());
        std::ranges::transform(parts, names.begin(),
                               [](const FramePart& part) { return part.name.empty() ? "–" : part.name; });
        throw mistake(ErrorCode::FormulaNoExtension, {choice.name, shortList(names)});
    }
    if (isInput && count != 1 && count != running)
        throw mistake(ErrorCode::FormulaUnpaired,
                      {nameInFormula(name.name), std::to_string(count), std::to_string(running)});
    if (choice.number < -paired || choice.number >= count - paired)
        throw mistake(ErrorCode::FormulaNoNeighbour, {std::to_string(paired)});
    return paired + choice.number;
}

FramePtr OperandReader::Call::frameFor(const Context& context, const FormulaNode& name) {
    if (++m_framesRead > mostFramesRead)
        throw context.formula.mistakeAt(name, ErrorCode::FormulaTooLarge);
    const OperandFilePtr input = inputNamed(name.name, context.scope);
    const OperandFilePtr file = input ? input : m_files.own(m_image);
    const int index = indexOf(context, name, *file, input != nullptr);
    FramePtr frame = file->frame(index, m_progress);
    if (const Size size = context.frame->size(); frame->size() != size) {
        throw context.formula.mistakeAt(name, ErrorCode::FormulaSizeMismatch,
                                        {std::to_string(frame->size().width), std::to_string(frame->size().height),
                                         std::to_string(size.width), std::to_string(size.height)});
    }
    if (input || context.scope.findDefinition(name.name) == nullptr)
        return frame;
    return withOperands(frame, {nullptr, index}, narrowedTo(context.formula.part(name), context.scope));
}

// A reduction runs over the measured file if it uses its frames, and else over its first input that is a stack. key
// gets all files that it uses.
Place OperandReader::Call::startOf(const Context& context, const Formula& inner, std::string& key) {
    bool runsOverImage = false;
    bool usesImage = false;
    OperandFilePtr running;
    std::set<std::pair<std::string, bool>> seen;
    const std::function<void(const FormulaNode&, bool)> visit = [&](const FormulaNode& node, bool runs) {
        runs = runs && node.frame.kind != FrameChoice::Kind::Fixed &&
               (node.kind != FormulaNode::Kind::Reduction || node.axis != ReductionAxis::Frames);
        for (const FormulaNode& argument : node.arguments)
            visit(argument, runs);
        if (node.kind != FormulaNode::Kind::Name || !seen.emplace(node.name, runs).second)
            return;
        if (const Definition* definition = context.scope.findDefinition(node.name)) {
            key += '\n' + definition->text();
            visit(definition->formula.root(), runs);
        } else if (const OperandFilePtr input = inputNamed(node.name, context.scope)) {
            key += '\n' + node.name + '=' + std::to_string(input->id());
            if (runs && (!running || frameCountOf(running->axes()) == 1))
                running = input;
        } else {
            usesImage = true;
            runsOverImage = runsOverImage || runs;
        }
    };
    visit(inner.root(), true);
    Place start{runsOverImage ? nullptr : running};
    if (usesImage || !start.input)
        key += '\n' + std::to_string(m_files.own(m_image)->id());
    if (frameCountOf(axesAt(start)) == frameCountOf(axesAt(context.place)))
        start.index = context.place.index;
    return start;
}

Operands::Reduced OperandReader::Call::reductionFor(const Context& context, const FormulaNode& node) {
    const Formula inner = context.formula.part(node.arguments.front());
    std::string key = node.name;
    const Place start = startOf(context, inner, key);
    const std::vector<StackAxis> axes = axesAt(start);
    const std::optional<unsigned> along = axesOf(node.axis, axes);
    if (!along)
        throw context.formula.mistakeAt(node, ErrorCode::FormulaNoAxis, {node.axis == ReductionAxis::Z ? "z" : "t"});
    std::vector<int> frames = framesAlong(*along, axes, start.index);
    const Neighbours needed = neighboursOf(inner, context.scope);
    std::erase_if(frames, [&](int frame) { return !needed.existFor(frame, frameCountOf(axes)); });
    if (frames.empty())
        throw context.formula.mistakeAt(node, ErrorCode::FormulaNoNeighbour, {std::to_string(start.index)});

    Processing processing = narrowedTo(inner, context.scope);
    for (const std::uint64_t number :
         {static_cast<std::uint64_t>(frames.front()), static_cast<std::uint64_t>(processing.border),
          static_cast<std::uint64_t>(processing.nodata.source), std::bit_cast<std::uint64_t>(processing.nodata.value),
          static_cast<std::uint64_t>(context.frame->size().width),
          static_cast<std::uint64_t>(context.frame->size().height)})
        key += ' ' + std::to_string(number);
    std::deque<Kept>& kept = m_reader.m_reductions;
    if (const auto known = std::ranges::find(kept, key, &Kept::key); known != kept.end()) {
        std::rotate(kept.begin(), known, known + 1);
        return kept.front().result;
    }
    processing.definitions.push_back({std::string(1, '\0'), inner, false}); // No user's name is this one.
    const auto series = std::make_shared<Series>(Series{OperandReader(m_reader.m_files), m_image, std::move(processing),
                                                        start.input, context.frame, std::move(frames)});
    kept.push_front({key, reduce(Series::describe(series, m_progress), node.reduction, m_progress)});
    std::size_t bytes = 0;
    const auto isTooMuch = [&](const Kept& each) {
        bytes += each.result.plane->isInMemory() ? each.result.plane->bytes().size() : keptBytes / 8;
        return bytes > keptBytes;
    };
    // The last few stay at any size, as one frame may use several.
    const auto fitting = static_cast<std::size_t>(std::ranges::find_if(kept, isTooMuch) - kept.begin());
    kept.resize(std::min({kept.size(), std::max<std::size_t>(fitting, 4), mostKept}));
    return kept.front().result;
}

void OperandReader::Call::collect(const Context& context, const FormulaNode& node, Operands& operands) {
    if (node.kind == FormulaNode::Kind::Reduction) {
        if (!operands.reductions.contains(node.name))
            operands.reductions[node.name] = reductionFor(context, node);
        return;
    }
    for (const FormulaNode& argument : node.arguments)
        collect(context, argument, operands);
    const std::string key = node.kind == FormulaNode::Kind::Name ? context.scope.keyOf(node) : std::string();
    if (!key.empty() && !operands.frames.contains(key))
        operands.frames[key] = frameFor(context, node);
}

FramePtr OperandReader::Call::withOperands(const FramePtr& frame, const Place& place, const Processing& processing) {
    const FormulaScope scope(processing, *frame);
    Operands operands;
    for (const Definition& definition : scope.definitions())
        collect({frame, place, scope, definition.formula}, definition.formula.root(), operands);
    if (processing.exclude)
        collect({frame, place, scope, *processing.exclude}, processing.exclude->root(), operands);
    Frame bound = *frame;
    for (const auto& [key, operand] : operands.frames) {
        bound.areOperandsInMemory = bound.areOperandsInMemory && operand->isInMemory();
        for (const Notice& notice : operand->notices)
            addNotice(bound.notices, notice);
    }
    for (const auto& [key, reduced] : operands.reductions)
        bound.areOperandsInMemory = bound.areOperandsInMemory && reduced.plane->isInMemory();
    bound.operands = m_reader.m_last = std::make_shared<const Operands>(std::move(operands));
    return std::make_shared<const Frame>(std::move(bound));
}

FramePtr OperandReader::withOperands(const FramePtr& frame, const MeasuredFile& image, int index,
                                     const Processing& processing, const Progress& progress) {
    if (!needsOperands(processing))
        return frame;
    const std::lock_guard lock(m_files->mutex());
    const std::shared_ptr<const Operands> before = m_last; // What they share with these stays until then.
    return Call(*this, image, progress).withOperands(frame, {nullptr, index}, processing);
}

StackTest OperandReader::stackTestFor(const MeasuredFile& image) const {
    return [this, &image](const NamedInput& input) { return frameCountOf(m_files->input(input, image)->axes()) > 1; };
}

Projections OperandReader::projectionsOf(const MeasuredFile& image, const Processing& processing) {
    const std::lock_guard lock(m_files->mutex());
    return pixtally::projectionsOf(image.axes, processing, stackTestFor(image));
}

FrameVisit OperandReader::visitOf(const MeasuredFile& image, const Settings& settings, const FixedAxes& fixed) {
    const std::lock_guard lock(m_files->mutex());
    FrameVisit visit(image.axes, fixed, settings, stackTestFor(image));
    if (const std::optional<std::string> extension = onlyExtensionOf(settings)) {
        const std::vector<FramePart> parts = m_files->own(image)->parts();
        visit.keepOnly([&](int frame) { return frameNamed(parts, *extension, frame) == frame; });
    }
    return visit;
}

} // namespace pixtally
