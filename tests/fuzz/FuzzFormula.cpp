#include "core/stats/Channels.h"
#include "core/stats/FormulaScope.h"

using namespace pixtally;

// Any text is refused with an Error, or can be evaluated as a column and bound to a frame as a channel.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) {
    static const Frame frame = makeFrame({std::make_shared<Plane>(Size{3, 2}, SampleType::UInt16)});
    const std::string text(bytes, bytes + count);
    try {
        const Processing processing{.definitions = {Definition::parse(text, FormulaUse::Channel)}};
        checkFormulaNames(processing);
        availableChannels(frame, processing);
        evaluate(Definition::parse(text, FormulaUse::Column).formula.root(), [](const FormulaNode&) { return 2.5; });
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
