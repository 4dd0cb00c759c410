#pragma once

#include "app/cli/Usage.h"

namespace pixtally::cli {

// An option as it was typed. The readers of its value throw UsageError.
class GivenOption {
    Q_DECLARE_TR_FUNCTIONS(GivenOption)

public:
    QString name;
    QString value;

    // These take what the option needs, in words for the message.
    int whole(int lowest, int highest, const QString& needs) const;
    // Infinities are numbers here, NaN is not.
    std::vector<double> numbers(QChar separator, const QString& needs) const;
    void require(bool condition, const QString& needs) const;

    template <typename Spelling>
    auto word(const Spelling& spelling) const {
        const auto found = spelling.find(value);
        if (!found)
            refuseWord({spelling.words.begin(), spelling.words.end()});
        return *found;
    }
    [[noreturn]] void refuseWord(const QStringList& words) const;
};

// A command line whose options all exist, fit the command and are not repeated with other values.
class Arguments {
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    // The first word is the program's name. Throws UsageError.
    explicit Arguments(const QStringList& words);

    bool wantsHelp() const { return m_wantsHelp; }
    bool wantsVersion() const { return m_wantsVersion; }
    // Missing only where help or the version is wanted.
    std::optional<Command> command() const { return m_command; }
    const QStringList& files() const { return m_files; }
    // In the order given.
    const std::vector<GivenOption>& options() const { return m_options; }
    // Null for an option that was not given.
    const GivenOption* find(const char* name) const;
    // One for each time that the option was given.
    QStringList valuesOf(const char* name) const;

private:
    void add(const GivenOption& option);
    static UsageError unknownOption(const QString& name, const QStringList& words);
    static UsageError unknownCommand(const QString& word);

    bool m_wantsHelp = false;
    bool m_wantsVersion = false;
    std::optional<Command> m_command;
    QStringList m_files;
    std::vector<GivenOption> m_options;
};

} // namespace pixtally::cli
