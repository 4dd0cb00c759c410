#include "app/cli/Completion.h"

#include "app/cli/Usage.h"
#include "app/samples/Samples.h"

#include <QRegularExpression>

namespace pixtally::cli {
namespace {

// The words that a setting accepts, and those that the help names between bars, such as gpu in N|gpu|cpu.
QStringList wordsFor(const QString& option) {
    QStringList words = option == u"sample" ? sampleNames() : QStringList();
    for (const Setting& setting : allSettings()) {
        for (const SettingOption& each : setting.options)
            words += option == each.spec.name ? each.words : QStringList();
    }
    if (const OptionSpec* spec = Usage::findOption(option))
        words += QString(spec->valueName).split(u'|').filter(QRegularExpression("^[a-z0-9-]+$"));
    words.removeDuplicates();
    return words;
}

QStringList optionNamesFor(const QString& commandName) {
    const qsizetype command = Usage::commandNames().indexOf(commandName);
    if (command < 0)
        return {"--help", "--version", "--sample", "--memory"};
    QStringList names{"--help"};
    for (const OptionSpec& option : Usage::options()) {
        if (Usage::takes(static_cast<Command>(command), option))
            names.append(QStringLiteral("--") + option.name);
    }
    return names;
}

QStringList candidatesFor(const QStringList& before, const QString& word) {
    if (before.contains(u"--"))
        return {};
    if (!before.isEmpty() && before.last().startsWith(u"--")) {
        if (const OptionSpec* option = Usage::findOption(before.last().mid(2));
            option != nullptr && !option->isSwitch())
            return wordsFor(option->name);
    }
    if (const qsizetype sign = word.indexOf(u'='); sign > 0 && word.startsWith(u"--")) {
        QStringList values = wordsFor(word.mid(2, sign - 2));
        for (QString& value : values)
            value.prepend(word.left(sign + 1));
        return values;
    }
    if (word.startsWith(u'-'))
        return optionNamesFor(before.value(0));
    return before.isEmpty() ? Usage::commandNames() : QStringList();
}

} // namespace

QStringList completionsOf(const QStringList& words) {
    const QString word = words.value(words.size() - 1);
    QStringList all = candidatesFor(words.mid(0, words.size() - 1), word);
    all.removeIf([&](const QString& each) { return !each.startsWith(word); });
    return all;
}

} // namespace pixtally::cli
