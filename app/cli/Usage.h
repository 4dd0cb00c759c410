#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <exception>

namespace pixtally::cli {

// Wrong usage, in translated words that name the cause and the remedy.
class UsageError : public std::exception {
public:
    explicit UsageError(QString message) : m_message(std::move(message)) {}

    const QString& message() const { return m_message; }

private:
    QString m_message;
};

enum class Command : std::uint8_t { Stats, Histogram, Filter, Devices };

struct OptionSpec {
    enum class Group : std::uint8_t { Input, Regions, Processing, Figures, Output };

    QString name;      // Without dashes.
    QString valueName; // Empty for an option that takes no value.
    Group group;
    QList<Command> commands;
    QString description;
    bool repeatable = false;
};

// The commands and options that there are, and their help.
class Usage {
    Q_DECLARE_TR_FUNCTIONS(Usage)

public:
    // In the order of Command.
    static QStringList commandNames();
    static QList<OptionSpec> options();
    // Without a command, the help for all of them.
    static QString help(std::optional<Command> command);

private:
    static QString heading(OptionSpec::Group group);
};

} // namespace pixtally::cli
