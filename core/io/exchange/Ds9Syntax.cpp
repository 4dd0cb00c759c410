#include "core/io/exchange/Ds9Syntax.h"

#include "core/image/Error.h"

#include <QRegularExpression>

#include <cmath>
#include <numbers>

namespace pixtally {
namespace {

// Takes from the front of the text.
template <typename Test>
QStringView takeWhile(QStringView& text, const Test& belongs) {
    const QStringView taken = text.first(std::ranges::find_if_not(text, belongs) - text.begin());
    text = text.sliced(taken.size());
    return taken;
}

void skipSpace(QStringView& text) {
    takeWhile(text, [](QChar each) { return each.isSpace(); });
}

bool skip(QStringView& text, QChar character) {
    skipSpace(text);
    const bool isThere = text.startsWith(character);
    text = text.sliced(isThere ? 1 : 0);
    return isThere;
}

QStringView takeWord(QStringView& text) {
    skipSpace(text);
    return takeWhile(text, [](QChar each) { return each.isLetterOrNumber(); });
}

// Nothing unless a string starts here. DS9 has three kinds of quotes, and no escapes.
std::optional<QStringView> takeString(QStringView& text) {
    for (const QStringView quotes : {u"{}", u"\"\"", u"''"}) {
        if (!skip(text, quotes[0]))
            continue;
        const QStringView inner = takeWhile(text, [&](QChar each) { return each != quotes[1]; });
        skip(text, quotes[1]);
        return inner;
    }
    return {};
}

bool startsWithKeyword(QStringView text) {
    static const QRegularExpression keyword(
        QStringLiteral(R"(\A\s*[-+]?\s*(global|image|physical|fk[45]|b1950|j2000|icrs|galactic|ecliptic|wcs\w?|linear|)"
                       R"(tile|circle|ellipse|box|annulus|polygon|point|line|text|[eb]?panda)\b)"),
        QRegularExpression::CaseInsensitiveOption);
    return keyword.match(text.left(200).toString()).hasMatch();
}

// People also write remarks among the properties, so a semicolon ends them only before another statement.
void takeProperties(QStringView& line, Ds9Statement& statement) {
    while (!line.isEmpty() && !(line.startsWith(u';') && startsWithKeyword(line.sliced(1)))) {
        const QStringView name = takeWord(line);
        if (!name.isEmpty() && skip(line, u'=')) {
            std::optional<QStringView> value = takeString(line);
            if (!value)
                value = takeWhile(line, [](QChar each) { return !each.isSpace() && each != u';'; });
            statement.properties.insert(name.toString().toLower(), value->toString());
        } else if (name.isEmpty() && !line.isEmpty() && !(line.startsWith(u';') && startsWithKeyword(line.sliced(1)))) {
            line = line.sliced(1);
        }
    }
}

void takeArguments(QStringView& line, Ds9Statement& statement) {
    const auto isSeparator = [](QChar each) { return each.isSpace() || each == u','; };
    const bool isBracketed = skip(line, u'(');
    for (;;) {
        takeWhile(line, isSeparator);
        if (const std::optional<QStringView> text = takeString(line)) {
            statement.properties.insert(QStringLiteral("text"), text->toString());
            continue;
        }
        const QStringView argument =
            takeWhile(line, [&](QChar each) { return !isSeparator(each) && !QStringView(u"()#;|").contains(each); });
        if (argument.isEmpty())
            break;
        statement.arguments.append(argument);
    }
    statement.require(skip(line, u')') == isBracketed);
    if (const std::optional<QStringView> text = takeString(line))
        statement.properties.insert(QStringLiteral("text"), text->toString());
}

Ds9Statement takeStatement(QStringView& line, qsizetype number, bool isInComment) {
    Ds9Statement statement{.line = number, .text = line};
    statement.isExcluded = skip(line, u'-');
    skip(line, u'+');
    statement.keyword = takeWord(line).toString().toLower();
    statement.require(!statement.keyword.isEmpty());
    const bool isGlobal = statement.keyword == u"global";
    if (!isGlobal)
        takeArguments(line, statement);
    while (skip(line, u'|'))
        statement.joinsNext = true;
    if (skip(line, u'#') || isGlobal || isInComment)
        takeProperties(line, statement);
    statement.require(line.isEmpty() || line.startsWith(u';'));
    return statement;
}

// DS9 writes the shapes that other programs lack as comments.
bool isShapeInComment(QStringView comment) {
    static const QRegularExpression shape(
        QStringLiteral(R"(\A\s*(composite|text|vector|ruler|compass|projection|segment)\([-+.\d])"),
        QRegularExpression::CaseInsensitiveOption);
    return shape.match(comment.left(200).toString()).hasMatch();
}

std::optional<Ds9Number> sexagesimal(QStringView text) {
    static const QRegularExpression form(
        QStringLiteral(R"(\A([-+]?)(\d+)(?|(:)(\d+):(\d+\.?\d*)|([hd])(\d+)m(\d+\.?\d*)s)\z)"),
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(text.toString());
    if (!match.hasMatch())
        return {};
    const QString mark = match.captured(3).toLower();
    const double value =
        match.captured(2).toDouble() + match.captured(4).toDouble() / 60 + match.captured(5).toDouble() / 3600;
    return Ds9Number{(match.captured(1) == u"-" ? -value : value) * (mark == u"h" ? 15 : 1),
                     mark == u":" ? Ds9Number::Unit::Colons : Ds9Number::Unit::Degrees};
}

std::optional<Ds9Number> decimal(QStringView text) {
    using enum Ds9Number::Unit;
    constexpr QStringView marks = u"ipdr'\"";
    constexpr std::array<Ds9Number, 6> units{{{1, Image},
                                              {1, Physical},
                                              {1, Degrees},
                                              {180 / std::numbers::pi, Degrees},
                                              {1.0 / 60, Degrees},
                                              {1.0 / 3600, Degrees}}};
    const qsizetype mark = marks.indexOf(text.back().toLower());
    const Ds9Number unit = mark >= 0 ? units[mark] : Ds9Number{1, None};
    bool isNumber = false;
    const double value = text.chopped(mark >= 0 ? 1 : 0).toDouble(&isNumber);
    return isNumber ? std::optional(Ds9Number{value * unit.value, unit.unit}) : std::nullopt;
}

} // namespace

void Ds9Statement::require(bool condition) const {
    if (!condition)
        throw Error(ErrorCode::Ds9Damaged, {std::to_string(line), text.left(60).trimmed().toString().toStdString()});
}

void forEachDs9Statement(QStringView text, const std::function<void(const Ds9Statement&)>& take) {
    for (qsizetype number = 1; !text.isEmpty(); ++number) {
        QStringView line = takeWhile(text, [](QChar each) { return each != u'\n' && each != u'\r'; });
        text = text.mid(text.startsWith(u"\r\n") ? 2 : 1);
        for (;;) {
            takeWhile(line, [](QChar each) { return each.isSpace() || each == u';'; });
            const bool isComment = skip(line, u'#');
            if (line.isEmpty() || (isComment && !isShapeInComment(line)))
                break;
            take(takeStatement(line, number, isComment));
        }
    }
}

bool startsLikeDs9(QStringView text) {
    return skip(text, u'#') || startsWithKeyword(text);
}

std::optional<Ds9Number> Ds9Number::parse(QStringView text) {
    constexpr double largest = 1e15;
    std::optional<Ds9Number> number = decimal(text);
    if (!number)
        number = sexagesimal(text);
    return number && std::abs(number->value) <= largest ? number : std::nullopt;
}

} // namespace pixtally
