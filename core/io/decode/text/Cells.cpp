#include "core/io/decode/text/Cells.h"

#include <QRegularExpression>

#include <array>
#include <charconv>
#include <cmath>

namespace pixtally {
namespace {

QStringView unquoted(QStringView cell) {
    cell = cell.trimmed();
    const bool quoted = cell.size() >= 2 && cell.front() == u'"' && cell.back() == u'"';
    return quoted ? cell.sliced(1, cell.size() - 2).trimmed() : cell;
}

} // namespace

void splitCells(QStringView line, QChar separator, std::vector<QStringView>& cells) {
    cells.clear();
    const bool bySpace = separator == u' ';
    bool inQuotes = false;
    qsizetype start = 0;
    for (qsizetype i = 0; i <= line.size(); ++i) {
        if (i < line.size()) {
            inQuotes = inQuotes != (line[i] == u'"');
            if (inQuotes || !(bySpace ? line[i].isSpace() : line[i] == separator))
                continue;
        }
        if (!bySpace || i > start)
            cells.push_back(unquoted(line.sliced(start, i - start)));
        start = i + 1;
    }
    while (!cells.empty() && cells.back().isEmpty())
        cells.pop_back();
}

std::optional<double> cellValue(QStringView cell) {
    constexpr char16_t minusSign = 0x2212;
    if (cell.size() > 1 && cell.front() == u'+' && cell[1] != u'-')
        cell = cell.sliced(1);
    std::array<char, 400> text; // The largest double, written out, has 309 digits.
    if (cell.isEmpty() || cell.size() > std::ssize(text))
        return {};
    char* end = std::transform(cell.begin(), cell.end(), text.data(), [](QChar character) {
        const char16_t code = character.unicode();
        return code == u',' ? '.' : code == minusSign ? '-' : code < 128 ? static_cast<char>(code) : '?';
    });
    double value = 0;
    const std::from_chars_result result = std::from_chars(text.data(), end, value);
    if (result.ec == std::errc() && result.ptr == end)
        return value;
    if (cell == u"NA" || cell == u"#N/A" || cell.compare(u"N/A", Qt::CaseInsensitive) == 0)
        return std::nan("");
    return {};
}

bool mayGroupThousands(QStringView cell) {
    qsizetype at = cell.startsWith(u'-') || cell.startsWith(u'+') ? 1 : 0;
    const auto digits = [&] {
        const qsizetype from = at;
        while (at < cell.size() && cell[at].isDigit())
            ++at;
        return at - from;
    };
    const auto mark = [&] { return at < cell.size() && (cell[at] == u',' || cell[at] == u'.') && ++at > 0; };
    if (cell.sliced(at).startsWith(u'0'))
        return false;
    const qsizetype leading = digits();
    if (leading < 1 || leading > 3 || !mark() || digits() != 3)
        return false;
    while (mark())
        digits();
    return at == cell.size();
}

bool isSpacedThousands(QStringView cell) {
    static const QRegularExpression pattern(QStringLiteral(R"(^[-+]?[1-9]\d{0,2}([\p{Zs}'’]\d{3})+([.,]\d+)?$)"));
    return pattern.match(cell).hasMatch();
}

bool isFailedValue(QStringView cell) {
    static const QRegularExpression pattern(QStringLiteral(R"(^(#\S+[!?]|-?1[.,]#\w+|[-?]|null|none)$)"),
                                            QRegularExpression::CaseInsensitiveOption);
    return pattern.match(cell).hasMatch();
}

} // namespace pixtally
