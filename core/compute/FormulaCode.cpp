#include "core/compute/FormulaCode.h"

#include <sstream>

namespace pixtally {

std::string formulaMacros(const std::vector<Expression::Step>& steps, const std::vector<SampleType>& inputs) {
    std::ostringstream text;
    text.imbue(std::locale::classic());
    text << "#define INPUT_COUNT " << inputs.size() << "\n#define INPUTS ";
    for (std::size_t i = 0; i < inputs.size(); ++i)
        text << ", __global const uchar* input" << i;
    text << "\n#define SET_UP";
    for (std::size_t i = 0; i < inputs.size(); ++i)
        text << " __global const uchar* tile" << i << " = TILE_AT(const uchar, input" << i << ", places[" << 3 + i
             << "]);";
    for (std::size_t i = 0; i < steps.size(); ++i) {
        if (steps[i].op == Op::Number)
            text << " const Values v" << i << " = numbers[" << steps[i].from[0] << "];";
    }
    text << "\n#define STEPS";
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const auto& [op, from] = steps[i];
        if (op == Op::Number)
            continue;
        text << " const Values v" << i << " = ";
        if (op == Op::Input) {
            text << "read_" << sampleTypeName(inputs[from[0]]) << "(tile" << from[0] << ", i);";
        } else if (op == Op::X || op == Op::Y) {
            text << (op == Op::X ? "x;" : "y;");
        } else {
            text << "do" << nameOf(op);
            for (int argument = 0; argument < arityOf(op); ++argument)
                text << (argument == 0 ? "(v" : ", v") << from[argument];
            text << ");";
        }
    }
    text << " const Values result = v" << steps.size() - 1 << ";\n";
    return text.str();
}

} // namespace pixtally
