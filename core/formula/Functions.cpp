#include "core/formula/Functions.h"

#include "core/formula/FilterLimits.h"

#include <array>
#include <charconv>
#include <cmath>

namespace pixtally {
namespace {

using Kind = FormulaNode::Kind;

const std::vector<Function>& allFunctions() {
    const auto convolution = [](const char* filter) { return FormulaNode{.kind = Kind::Convolution, .name = filter}; };
    const auto ranking = [](Rank rank) { return FormulaNode{.kind = Kind::Ranking, .rank = rank}; };
    const auto reduction = [](Reduction kind) { return FormulaNode{.kind = Kind::Reduction, .reduction = kind}; };
    static const std::vector<Function> all{
        {"abs(v)", {.op = Op::Abs}},
        {"min(a, b)", {.op = Op::Min}},
        {"max(a, b)", {.op = Op::Max}},
        {"sqrt(v)", {.op = Op::Sqrt}},
        {"exp(v)", {.op = Op::Exp}},
        {"log(v)", {.op = Op::Log}},
        {"log10(v)", {.op = Op::Log10}},
        {"floor(v)", {.op = Op::Floor}},
        {"clip(v, lo, hi)", {.op = Op::Clip}},
        {"if(test, a, b)", {.op = Op::If}},
        {"bit(v, n)", {.op = Op::Bit}},
        {"gaussian(F, SIGMA)", convolution("gaussian:")},
        {"box(F, SIZE)", convolution("box:")},
        {"laplacian(F)", convolution("laplacian")},
        {"sobel_x(F)", convolution("sobel-x")},
        {"sobel_y(F)", convolution("sobel-y")},
        {"median(F, SIZE)", ranking(Rank::Median)},
        {"erode(F, SIZE)", ranking(Rank::Lowest)},
        {"dilate(F, SIZE)", ranking(Rank::Highest)},
        {"mean_over(F, AXIS)", reduction(Reduction::Mean)},
        {"sum_over(F, AXIS)", reduction(Reduction::Sum)},
        {"min_over(F, AXIS)", reduction(Reduction::Min)},
        {"max_over(F, AXIS)", reduction(Reduction::Max)},
        {"median_over(F, AXIS)", reduction(Reduction::Median)},
        {"stddev_over(F, AXIS)", reduction(Reduction::Stddev)},
    };
    return all;
}

bool suits(const Function& function, FormulaUse use) {
    return use == FormulaUse::Channel || function.form.kind == Kind::Operation;
}

int largestSide(const FormulaNode& filter) {
    return filter.kind == Kind::Ranking && filter.rank == Rank::Median ? maxMedianSide : maxBoxSide;
}

bool takeAxis(FormulaNode& call, const FormulaNode& axis) {
    constexpr std::array<std::string_view, 3> names{"z", "t", "frames"};
    const auto* found = std::ranges::find(names, axis.name);
    call.axis = static_cast<ReductionAxis>((found - names.begin()) % 3);
    return found != names.end() && axis.kind == Kind::Name && axis.member.empty() &&
           axis.frame.kind == FrameChoice::Kind::Own;
}

bool takeParameter(FormulaNode& call, const FormulaNode& parameter) {
    const double value = call.number = parameter.number;
    const bool isInRange = call.name == "gaussian:" ? value > 0 && value <= maxGaussianSigma
                                                    : std::fmod(value, 2) == 1 && value <= largestSide(call);
    std::array<char, 32> digits{};
    if (call.kind == Kind::Convolution)
        call.name.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
    return isInRange && parameter.kind == Kind::Operation && parameter.op == Op::Number;
}

} // namespace

std::optional<FormulaNode> Function::callWith(std::vector<FormulaNode> arguments) const {
    FormulaNode call = form;
    // min and max take any number of values from two on.
    while ((form.op == Op::Min || form.op == Op::Max) && arguments.size() > 2) {
        FormulaNode last{.place = arguments.back().place, .op = form.op};
        std::move(arguments.end() - 2, arguments.end(), std::back_inserter(last.arguments));
        arguments.pop_back();
        arguments.back() = std::move(last);
    }
    if (std::ssize(arguments) != 1 + std::ranges::count(usage, ','))
        return std::nullopt;
    if (form.kind != Kind::Operation && arguments.size() == 2) {
        if (!(form.kind == Kind::Reduction ? takeAxis : takeParameter)(call, arguments.back()))
            return std::nullopt;
        arguments.pop_back();
    }
    call.arguments = std::move(arguments);
    return call;
}

std::string Function::usageWithLimits() const {
    std::string text(usage);
    if (usage.ends_with("SIGMA)"))
        text += ", 0 < SIGMA ≤ " + std::to_string(maxGaussianSigma);
    else if (usage.ends_with("SIZE)"))
        text += ", SIZE = 1, 3, 5 … " + std::to_string(largestSide(form));
    else if (usage.ends_with("AXIS)"))
        text += ", AXIS = z, t, frames";
    return text;
}

const Function* findFunction(std::string_view name, FormulaUse use) {
    const auto found = std::ranges::find_if(allFunctions(), [&](const Function& function) {
        return function.usage.substr(0, function.usage.find('(')) == name && suits(function, use);
    });
    return found != allFunctions().end() ? &*found : nullptr;
}

std::vector<std::string> formulaFunctions(FormulaUse use) {
    std::vector<std::string> usages;
    for (const Function& function : allFunctions()) {
        if (suits(function, use))
            usages.emplace_back(function.usage);
    }
    return usages;
}

} // namespace pixtally
