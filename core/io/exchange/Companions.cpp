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
    const QFileInfo ofImage(QDir::cleanPath(image));
    const QString stem = ofImage.completeBaseName();
    const QFileInfo file(path);
    const qsizetype at = stem.isEmpty() ? -1 : file.completeBaseName().indexOf(stem);
    if (at < 0)
        return path;
    const QString name = file.fileName().replace(at, stem.size(), QStringLiteral("{stem}"));
    // Images in other folders may have the same names, so the way starts at each image's own folder.
    const QString way = QDir(pathWithoutLinks(ofImage.path())).relativeFilePath(pathWithoutLinks(file.path()));
    return "{dir}/" + QDir::cleanPath("./" + way + u'/' + name);
}

QStringList companionPatternsOf(const Settings& settings) {
    QStringList paths{QString::fromStdString(settings.objects.labels.value_or(""))};
    for (const NamedInput& input : settings.processing.inputs)
        paths.append(QString::fromStdString(input.path));
    paths.removeIf(std::not_fn(isCompanionPattern));
    return paths;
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
