#pragma once

#include "core/formula/Formula.h"

// The grammar of formulas. Others use it through Formula.
namespace pixtally {

inline constexpr std::string_view formulaSpaces = " \t\r\n";

FormulaNode parseFormula(std::string_view text, FormulaUse use);

// place is a byte of the text.
Error formulaMistake(std::string_view text, std::size_t place, ErrorCode code, std::vector<std::string> more = {});

// Of the identifier that the text starts with; 0 if there is none.
std::size_t identifierLength(std::string_view text);
// Reads the name whose opening brace is at place, and moves past it. In it, two closing braces stand for one.
std::optional<std::string> bracedName(std::string_view text, std::size_t& place);

} // namespace pixtally
