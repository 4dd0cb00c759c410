#include "app/cli/CompanionFiles.h"

#include "app/text/ErrorText.h"
#include "core/io/exchange/Companions.h"
#include "core/io/report/Folder.h"

namespace pixtally::cli {

CompanionFiles::CompanionFiles(const Arguments& arguments, const BatchJob& job) : m_saved(job.savedLabels) {
    m_read << arguments.valuesOf("mask") << arguments.valuesOf("labels") << arguments.valuesOf("roi");
    for (const NamedInput& input : job.settings.processing.inputs)
        m_read << QString::fromStdString(input.path);
    if (job.isOfObjects && job.settings.objects.labels)
        m_read << QString::fromStdString(*job.settings.objects.labels);
}

void CompanionFiles::leaveOut(QStringList& files, const QSet<QString>& fromFolders) const {
    const QSet<QString> companions = companionsAmong(files, m_read + QStringList{m_saved});
    files.removeIf([&](const QString& file) { return fromFolders.contains(file) && companions.contains(file); });
}

QStringList CompanionFiles::inputsOf(const QStringList& images) const {
    QStringList paths;
    for (const QString& pattern : m_read) {
        for (const QString& image : isCompanionPattern(pattern) ? images : QStringList{QString()})
            paths.append(companionPath(pattern, image));
    }
    return paths;
}

UsageError CompanionFiles::sharedLabelsError(const QString& path) {
    return UsageError(tr("Several images would have their labels saved as \"%1\". Give each its own file, as in "
                         "--save-labels '{dir}/{stem}_labels.tif'.")
                          .arg(path));
}

void CompanionFiles::checkSavedLabels(const QStringList& images, const QStringList& otherFiles) const {
    if (m_saved.isEmpty())
        return;
    if (!QStringList{"png", "tif", "tiff"}.contains(endingOf(m_saved)))
        throw UsageError(tr("Labels are saved as TIFF or PNG. End \"%1\" in .tif or .png.").arg(m_saved));
    QSet<QString> others;
    for (const QString& path : otherFiles)
        others.insert(identityOf(path));
    QSet<QString> targets;
    for (const QString& image : images) {
        const QString path = companionPath(m_saved, image);
        if (others.contains(identityOf(path)))
            throw Error(ErrorCode::OutputIsInput).inFile(path.toStdString());
        if (targets.contains(identityOf(path)))
            throw sharedLabelsError(path);
        targets.insert(identityOf(path));
    }
}

void CompanionFiles::addTo(WatchOptions& watch, const QString& output) const {
    if (!m_saved.isEmpty() && !m_saved.contains(u"{stem}"))
        throw sharedLabelsError(m_saved);
    if (m_read.contains(m_saved))
        throw UsageError(errorText(Error(ErrorCode::OutputIsInput).inFile(m_saved.toStdString())));
    std::ranges::copy_if(m_read, std::back_inserter(watch.companions), isCompanionPattern);
    watch.outputs = {m_saved, output};
    watch.outputs.removeAll(QString());
}

} // namespace pixtally::cli
