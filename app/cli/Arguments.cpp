#include "app/cli/Arguments.h"

#include "app/samples/Samples.h"
#include "core/formula/NearNames.h"

#include <QCommandLineParser>
#include <QHash>

namespace pixtally::cli {
namespace {

// Empty where nothing is close.
QString likelyMeant(const QString& typed, const QStringList& candidates) {
    const QString word = typed.toLower();
    QString best;
    qsizetype least = word.size() > 4 ? 3 : 2;
    for (const QString& candidate : candidates) {
        const bool isPrefix = word.size() > 2 && (candidate.startsWith(word) || word.startsWith(candidate));
        const qsizetype distance =
            std::min<qsizetype>(editDistance(word.toStdString(), candidate.toStdString()), isPrefix ? 1 : least);
        if (distance < least) {
            least = distance;
            best = candidate;
        }
    }
    return best;
}

void declareOptions(QCommandLineParser& parser) {
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    parser.addOption(QCommandLineOption(QStringList{"v", "version"}));
    for (const OptionSpec& spec : Usage::options()) {
        const QString name = spec.name;
        const QStringList names = name == u"output" ? QStringList{"o", name} : QStringList{name};
        parser.addOption(QCommandLineOption(names, {}, spec.valueName));
    }
}

QString nameOf(Command command) {
    return Usage::commandNames().at(static_cast<int>(command));
}

Command firstCommandTaking(const OptionSpec& option) {
    int command = 0;
    while (!Usage::takes(static_cast<Command>(command), option))
        ++command;
    return static_cast<Command>(command);
}

} // namespace

void GivenOption::require(bool condition, const QString& needs) const {
    if (!condition)
        throw UsageError(tr("--%1 needs %2, not \"%3\".").arg(name, needs, value));
}

void GivenOption::refuseWord(const QStringList& words) const {
    throw UsageError(tr("--%1 does not know \"%2\". Choose one of: %3.").arg(name, value, words.join(u", ")));
}

int GivenOption::whole(int lowest, int highest, const QString& needs) const {
    bool isNumber = false;
    const int number = value.toInt(&isNumber);
    require(isNumber && number >= lowest && number <= highest, needs);
    return number;
}

std::vector<double> GivenOption::numbers(QChar separator, const QString& needs) const {
    const std::optional<std::vector<double>> numbers = parseNumbers(value, separator);
    require(numbers.has_value(), needs);
    return numbers.value_or(std::vector<double>());
}

Arguments::Arguments(const QStringList& words) {
    QCommandLineParser parser;
    declareOptions(parser);
    const bool parsed = parser.parse(words);
    if (!parser.unknownOptionNames().isEmpty())
        throw unknownOption(parser.unknownOptionNames().first(), words);
    if (!parsed)
        throw UsageError(parser.errorText());

    m_files = parser.positionalArguments();
    m_wantsHelp = parser.isSet("help");
    m_wantsVersion = parser.isSet("version");
    if (m_files.value(0) == u"help") {
        m_wantsHelp = true;
        m_files.removeFirst();
    }
    if (const qsizetype index = Usage::commandNames().indexOf(m_files.value(0)); index >= 0)
        m_command = static_cast<Command>(index);
    if (m_wantsHelp || m_wantsVersion)
        return;
    if (!m_command)
        throw unknownCommand(m_files.value(0));
    m_files.removeFirst();

    QHash<QString, qsizetype> uses;
    for (const QString& typed : parser.optionNames()) {
        const QString name = typed == u"o" ? QStringLiteral("output") : typed;
        const bool hasValue = !Usage::findOption(name)->isSwitch();
        add({name, hasValue ? parser.values(name).value(uses[name]++) : QString()});
    }
}

void Arguments::add(const GivenOption& option) {
    const OptionSpec& spec = *Usage::findOption(option.name);
    if (m_command && !Usage::takes(*m_command, spec)) {
        throw UsageError(tr("--%1 does not apply to \"pixtally %2\". Leave it out, or use \"pixtally %3\".")
                             .arg(option.name, nameOf(*m_command), nameOf(firstCommandTaking(spec))));
    }
    // A region's name, or a title, may be any text at all.
    const bool isText = spec.valueName == QLatin1String("NAME") || spec.valueName == QLatin1String("TEXT");
    const bool swallowedOption = option.value.startsWith(u"--") && Usage::findOption(option.value.mid(2)) != nullptr;
    if (!spec.isSwitch() && !isText && (swallowedOption || option.value.isEmpty()))
        throw UsageError(tr("--%1 has no value. Write it as --%1 %2.").arg(option.name, QString(spec.valueName)));
    const GivenOption* earlier = find(qPrintable(option.name));
    if (earlier != nullptr && !spec.repeatable && earlier->value != option.value) {
        throw UsageError(tr("--%1 is given twice, as \"%2\" and as \"%3\". Keep one of them.")
                             .arg(option.name, earlier->value, option.value));
    }
    m_options.push_back(option);
}

const GivenOption* Arguments::find(const char* name) const {
    const auto found = std::ranges::find(m_options, QLatin1String(name), &GivenOption::name);
    return found != m_options.end() ? &*found : nullptr;
}

QStringList Arguments::valuesOf(const char* name) const {
    QStringList values;
    for (const GivenOption& option : m_options) {
        if (option.name == QLatin1String(name))
            values.append(option.value);
    }
    return values;
}

UsageError Arguments::unknownOption(const QString& name, const QStringList& words) {
    if (name == u"sample")
        return UsageError(tr("--sample opens the window, and takes no command. Write --sample=NAME for one of: %1.")
                              .arg(sampleNames().join(u", ")));
    // Qt reads -bins as the letters b, i, n and s, but the user should see the word that was typed.
    QString typed = "--" + name;
    if (name.size() == 1) {
        const auto word = std::ranges::find_if(words, [&](const QString& each) {
            return each.startsWith(u'-') && !each.startsWith(u"--") && each.contains(name);
        });
        if (word != words.end())
            typed = word->section(u'=', 0, 0);
    }
    QStringList names{"help", "version"};
    for (const OptionSpec& spec : Usage::options())
        names.append(spec.name);
    const QString meant = likelyMeant(typed.mid(typed.startsWith(u"--") ? 2 : 1), names);
    return UsageError(meant.isEmpty() ? tr("There is no option %1.").arg(typed)
                                      : tr("There is no option %1. Did you mean --%2?").arg(typed, meant));
}

UsageError Arguments::unknownCommand(const QString& word) {
    const QString commands = Usage::commandNames().join(u", ");
    if (word.isEmpty())
        return UsageError(tr("A command is missing. Start with one of: %1.").arg(commands));
    if (const QString meant = likelyMeant(word, Usage::commandNames()); !meant.isEmpty())
        return UsageError(tr("There is no command \"%1\". Did you mean \"%2\"?").arg(word, meant));
    return UsageError(tr("There is no command \"%1\". Start with one of: %2. To open the window, give only the "
                         "names of existing files.")
                          .arg(word, commands));
}

} // namespace pixtally::cli
