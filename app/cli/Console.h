#pragma once

#include "core/image/Notice.h"
#include "core/image/Progress.h"

#include <QCoreApplication>
#include <QElapsedTimer>

namespace pixtally::cli {

enum ExitStatus : std::uint8_t { Done = 0, Failed = 1, WrongUsage = 2, RequirementNotMet = 3 };

// Standard output. Throws ErrorCode::CannotWrite.
void printResult(const QByteArray& bytes);

// A line on standard error, as it is.
void printLine(const QString& line);

// A line on standard error after the program's name. Control characters in a file's name cannot steer the terminal.
void printMessage(const QString& message);

// A message that names the file, the doubt and the options that settle it.
QString noticeMessage(const Notice& notice);
void printNotice(const Notice& notice);

// Whoever is told how a run goes: the terminal, or a program that called.
class Audience {
public:
    Audience() = default;
    Audience(const Audience&) = delete;
    Audience& operator=(const Audience&) = delete;
    virtual ~Audience() = default;

    virtual void tell(const QString& message) = 0;
    virtual void tell(const Notice& notice) = 0;
    virtual Progress shower() = 0;
    // Before rows go to standard output.
    virtual void makeWayForResults() {}
};

// Standard error, with one line that rewrites itself, shown only on a terminal and only for long work.
class ProgressLine : public Audience {
    Q_DECLARE_TR_FUNCTIONS(ProgressLine)

public:
    explicit ProgressLine(qsizetype fileCount);
    ~ProgressLine() override { clear(); }

    void tell(const QString& message) override;
    void tell(const Notice& notice) override { tell(noticeMessage(notice)); }
    void show(double fraction);
    Progress shower() override {
        return [this](double fraction) {
            show(fraction);
            return true;
        };
    }
    // Makes way for other output.
    void clear();
    // The same, if standard output goes to a terminal too.
    void makeWayForResults() override;

private:
    qsizetype m_fileCount;
    bool m_onTerminal;
    bool m_visible = false;
    QElapsedTimer m_sinceShown;
};

} // namespace pixtally::cli
