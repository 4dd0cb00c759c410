#pragma once

#include "core/io/settings/Setting.h"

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

enum class Command : std::uint8_t {
    Stats,
    Histogram,
    Objects,
    Profile,
    Pair,
    Filter,
    Render,
    Regions,
    Info,
    Devices,
    Samples
};

// The commands and options that there are, and their help.
class Usage {
    Q_DECLARE_TR_FUNCTIONS(Usage)

public:
    // In the order of Command.
    static QStringList commandNames();
    // Those of the settings and all others, in the order of the help.
    static const std::vector<OptionSpec>& options();
    // Null for an unknown name.
    static const OptionSpec* findOption(const QString& name);
    static bool takes(Command command, const OptionSpec& option);
    // Without a command, the help for all of them.
    static QString help(std::optional<Command> command);

private:
    static QString heading(OptionGroup group);
};

} // namespace pixtally::cli
