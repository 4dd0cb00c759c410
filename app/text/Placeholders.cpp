#include "app/text/Placeholders.h"

#include <QRegularExpression>

namespace pixtally {

QString filledIn(const QString& pattern, const std::vector<std::string>& arguments) {
    static const QRegularExpression placeholder(QStringLiteral("%([1-9])"));
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(pattern)) {
        const std::size_t index = match.captured(1).toUInt() - 1;
        text += pattern.mid(done, match.capturedStart() - done);
        if (index < arguments.size())
            text += QString::fromStdString(arguments[index]);
        done = match.capturedEnd();
    }
    return text + pattern.mid(done);
}

} // namespace pixtally
