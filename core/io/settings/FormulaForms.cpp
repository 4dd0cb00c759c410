#include "core/io/settings/FormulaForms.h"

#include "core/stats/AddedColumns.h"

#include <cmath>

namespace pixtally {
namespace {

std::optional<std::vector<double>> finiteNumbers(const QString& text, std::size_t count) {
    std::optional<std::vector<double>> numbers = parseNumbers(text, u',');
    const auto isFinite = [](double number) { return std::isfinite(number); };
    return numbers && numbers->size() == count && std::ranges::all_of(*numbers, isFinite) ? numbers : std::nullopt;
}

bool isAddable(const std::string& name) {
    return std::ranges::count(addableColumns(), name) > 0 ||
           (name.starts_with(metadataPrefix) && name.size() > metadataPrefix.size());
}

} // namespace

ValueForm<Formula> formulaForm(FormulaUse use) {
    return textForm<Formula>([use](const QString& text) { return Formula::parse(text.toStdString(), use); },
                             [](const Formula& formula) { return QString::fromStdString(formula.text()); });
}

ValueForm<Definition> definitionForm(FormulaUse use) {
    return textForm<Definition>([use](const QString& text) { return Definition::parse(text.toStdString(), use); },
                                [](const Definition& definition) { return QString::fromStdString(definition.text()); });
}

ValueForm<NamedInput> inputForm() {
    const auto parse = [](const QString& text) -> std::optional<NamedInput> {
        QString name = text.section(u'=', 0, 0).trimmed();
        if (name.startsWith(u'{') && name.endsWith(u'}'))
            name = name.sliced(1).chopped(1);
        const QString path = text.section(u'=', 1);
        return name.isEmpty() || path.isEmpty() ? std::nullopt
                                                : std::optional(NamedInput{name.toStdString(), path.toStdString()});
    };
    const auto toJson = [](const NamedInput& input) {
        return QJsonObject{{"name", QString::fromStdString(input.name)}, {"file", QString::fromStdString(input.path)}};
    };
    const auto fromJson = [](const StrictJson& json) {
        return NamedInput{json["name"].text().toStdString(), json["file"].text().toStdString()};
    };
    return {parse,
            [](const NamedInput& input) {
                return QString::fromStdString(input.name) + u'=' + QString::fromStdString(input.path);
            },
            toJson, fromJson, QT_TRANSLATE_NOOP("Usage", "NAME=FILE, such as dark=dark.tif")};
}

ValueForm<Stains> stainsForm() {
    const auto parse = [](const QString& text) -> std::optional<Stains> {
        if (text == u"hdab" || text == u"he")
            return text == u"he" ? Stains::he() : Stains::hdab();
        const std::vector<double> n = finiteNumbers(text, 6).value_or(std::vector<double>(6));
        const Stains stains{{{{n[0], n[1], n[2]}, {n[3], n[4], n[5]}}}};
        return stains.areSeparable() ? std::optional(stains) : std::nullopt;
    };
    const auto spell = [](const Stains& stains) {
        const auto& [a, b] = stains.vectors;
        return stains.preset.empty() ? spellNumbers({a[0], a[1], a[2], b[0], b[1], b[2]})
                                     : QString::fromStdString(stains.preset);
    };
    return textForm<Stains>(
        parse, spell,
        QT_TRANSLATE_NOOP("Usage",
                          "hdab, he, or six numbers: the red, green and blue densities of two different stains"));
}

ValueForm<std::vector<std::string>> addedColumnsForm() {
    using Names = std::vector<std::string>;
    const auto parse = [](const QString& text) -> std::optional<Names> {
        Names names;
        for (const QString& word : text == u"none" ? QStringList() : text.split(u',')) {
            const std::string name = word.trimmed().toStdString();
            if (!isAddable(name) && std::ranges::count(objectOnlyColumns(), name) == 0)
                return std::nullopt;
            if (std::ranges::count(names, name) == 0)
                names.push_back(name);
        }
        return names;
    };
    const auto listOf = [](const Names& names) {
        QStringList list;
        for (const std::string& name : names)
            list.append(QString::fromStdString(name));
        return list;
    };
    const auto fromJson = [](const StrictJson& json) {
        Names names;
        for (const StrictJson& name : json.items())
            name.require(isAddable(names.emplace_back(name.text().toStdString())));
        return names;
    };
    return {parse,
            [=](const Names& names) { return listOf(names).join(u','); },
            [=](const Names& names) { return QJsonArray::fromStringList(listOf(names)); },
            fromJson,
            "",
            listOf(addableColumns()) << "meta:KEY" << listOf(objectOnlyColumns())};
}

ValueForm<std::optional<std::array<double, 2>>> pairThresholdsForm() {
    using Two = std::array<double, 2>;
    const auto parse = [](const QString& text) {
        const std::optional<std::vector<double>> levels = finiteNumbers(text, 2);
        return levels ? std::optional(Two{levels->front(), levels->back()}) : std::nullopt;
    };
    const auto fromJson = [](const StrictJson& json) {
        return Two{json.items(2)[0].finite(), json.items(2)[1].finite()};
    };
    ValueForm<std::optional<Two>> form =
        orWord<Two>("otsu", {parse,
                             [](const Two& levels) {
                                 return spellNumbers({levels[0], levels[1]});
                             },
                             [](const Two& levels) {
                                 return toJsonNumbers({levels[0], levels[1]});
                             },
                             fromJson, QT_TRANSLATE_NOOP("Usage", "two numbers, such as 100,250, or otsu")});
    form.toJson = [typed = form.toJson](const std::optional<Two>& levels) {
        return levels ? typed(levels) : QJsonValue("otsu");
    };
    form.fromJson = [fromJson](const StrictJson& json) {
        return json.isText("otsu") ? std::nullopt : std::optional(fromJson(json));
    };
    return form;
}

} // namespace pixtally
