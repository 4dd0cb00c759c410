#include "app/files/RecoveryOffer.h"

#include <QDateTime>
#include <QFileInfo>
#include <QPointer>

namespace pixtally {

RecoveryOffer::RecoveryOffer(Autosave& autosave, Opener& opener, Tasks& tasks, QWidget* parent)
    : Banner(parent), m_autosave(autosave), m_opener(opener), m_tasks(tasks) {
    offerNext();
}

void RecoveryOffer::offerNext() {
    const QStringList orphans = m_autosave.claimOrphans();
    if (orphans.isEmpty())
        return;
    const QString& path = orphans[0];
    const auto release = [&autosave = m_autosave, path, self = QPointer(this)] {
        autosave.release(path)->ended = [self] {
            if (self)
                self->offerNext();
        };
    };
    const auto offer = [this, path, release, self = QPointer(this)](const QString& what) {
        if (!self)
            return;
        const QString time = QLocale().toString(QFileInfo(path).lastModified(), QLocale::ShortFormat);
        showMessage({.text = tr("Pixtally ended on %1 with unsaved regions for \"%2\".").arg(time, what),
                     .choices = {{tr("Restore"), [this, path, release] { m_opener.recover(path, release); }},
                                 {tr("Discard"), release}}});
    };
    const TaskPtr task = makeTask();
    task->failed = [offer, path](const Error&) { offer(path); }; // Restoring will say what is wrong.
    m_tasks.run(task, [offer, path](const Progress&) {
        return [offer, image = readProject(path).imagePath] { offer(QFileInfo(image).fileName()); };
    });
}

} // namespace pixtally
