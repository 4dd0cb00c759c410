#include "core/io/exchange/Companions.h"

#include "core/io/decode/FileNames.h"

#include <QDir>
#include <QRegularExpression>

namespace pixtally {

bool isCompanionPattern(const QString& path) {
    return (path.contains(u"{stem}") || path.contains(u"{dir}")) && !fileExists(path);
}

QString companionPath(const QString& pattern, const QString& image) {
    if (!isCompanionPattern(pattern))
        return pattern;
    const QFileInfo file(QDir::cleanPath(image));
    QStringList pieces = pattern.split(QStringLiteral("{dir}")); // So that braces in the image's path stay as they are.
    return pieces.replaceInStrings(QStringLiteral("{stem}"), file.completeBaseName()).join(file.path());
}

QString companionPattern(const QString& path, const QString& image) {
    const QString stem = QFileInfo(QDir::cleanPath(image)).completeBaseName();
    const QFileInfo file(path);
    const qsizetype at = stem.isEmpty() ? -1 : file.completeBaseName().indexOf(stem);
    return at < 0 ? path : file.path() + u'/' + file.fileName().replace(at, stem.size(), QStringLiteral("{stem}"));
}

QSet<QString> companionsAmong(const QStringList& files, const QStringList& patterns) {
    QSet<QString> named;
    for (const QString& pattern : patterns) {
        for (const QString& image : isCompanionPattern(pattern) ? files : QStringList()) {
            if (const QString companion = identityOf(companionPath(pattern, image)); companion != identityOf(image))
                named.insert(companion);
        }
    }
    QSet<QString> companions;
    for (const QString& file : named.isEmpty() ? QStringList() : files) {
        if (named.contains(identityOf(file)))
            companions.insert(file);
    }
    return companions;
}

bool mayBeCompanion(const QString& path, const QString& pattern) {
    const QFileInfo file(path);
    const QString anyStem(QChar(1));
    QStringList pieces = identityOf(companionPath(pattern, file.path() + u'/' + anyStem + ".image")).split(anyStem);
    for (QString& piece : pieces)
        piece = QRegularExpression::escape(piece);
    const QRegularExpression names(QRegularExpression::anchoredPattern(pieces.join(u"[^/]+")));
    return names.match(pathWithoutLinks(file.path()) + u'/' + file.fileName()).hasMatch();
}

QString identityOf(const QString& path) {
    const QFileInfo file(QDir::cleanPath(absolutePathOf(path)));
    return fileExists(path) ? pathWithoutLinks(path) : pathWithoutLinks(file.path()) + u'/' + file.fileName();
}

} // namespace pixtally
