#include "app/cli/Console.h"

#include "app/text/NoticeText.h"
#include "core/image/Error.h"

#include <QStringList>

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace pixtally::cli {
namespace {

constexpr qint64 progressIntervalMs = 100;

void printOnStandardError(const QString& text) {
    std::fputs(text.toLocal8Bit().constData(), stderr);
}

} // namespace

void printResult(const QByteArray& bytes) {
    const auto size = static_cast<std::size_t>(bytes.size());
    if (std::fwrite(bytes.constData(), 1, size, stdout) != size || std::fflush(stdout) != 0) {
        const std::string cause = std::generic_category().message(errno);
        throw Error(ErrorCode::CannotWrite, {}, cause)
            .inFile(QCoreApplication::translate("Console", "standard output").toStdString());
    }
}

void printLine(const QString& line) {
    printOnStandardError(line + u'\n');
}

void printMessage(const QString& message) {
    QString line = "pixtally: " + message;
    for (QChar& character : line) {
        if (character.category() == QChar::Other_Control)
            character = u'?';
    }
    printLine(line);
}

QString noticeMessage(const Notice& notice) {
    QString line = noticeText(notice);
    if (!notice.file.empty())
        line = QStringLiteral("\"%1\": %2").arg(QString::fromStdString(notice.file), line);
    QStringList options;
    for (const std::string& option : notice.options)
        options.append(QString::fromStdString(option));
    if (!options.isEmpty()) {
        const QString choices = options.join(QCoreApplication::translate("Console", " or "));
        line += u' ' + QCoreApplication::translate("Console", "Settle this with %1.").arg(choices);
    }
    return line;
}

void printNotice(const Notice& notice) {
    printMessage(noticeMessage(notice));
}

ProgressLine::ProgressLine(qsizetype fileCount) : m_fileCount(fileCount), m_onTerminal(isatty(fileno(stderr)) != 0) {
    m_sinceShown.start();
}

void ProgressLine::tell(const QString& message) {
    clear();
    printMessage(message);
}

void ProgressLine::show(double fraction) {
    if (!m_onTerminal || !m_sinceShown.hasExpired(progressIntervalMs))
        return;
    const int percent = static_cast<int>(100 * fraction);
    const auto filesDone = static_cast<qsizetype>(fraction * static_cast<double>(m_fileCount) + 1e-6);
    const QString text = m_fileCount > 1 ? tr("%1% (%2 of %3 files)").arg(percent).arg(filesDone).arg(m_fileCount)
                                         : tr("%1% done").arg(percent);
    printOnStandardError(u'\r' + text + "\033[K");
    m_visible = true;
    m_sinceShown.restart();
}

void ProgressLine::clear() {
    if (std::exchange(m_visible, false))
        printOnStandardError("\r\033[K");
}

void ProgressLine::makeWayForResults() {
    if (m_visible && isatty(fileno(stdout)) != 0)
        clear();
}

} // namespace pixtally::cli
