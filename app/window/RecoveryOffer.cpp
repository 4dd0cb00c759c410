#include "app/window/RecoveryOffer.h"

#include <QDateTime>
#include <QFileInfo>
#include <QPointer>

namespace pixtally {

RecoveryOffer::RecoveryOffer(Workspace& work, QWidget* parent) : Banner(parent), m_work(work) {
    offerNext();
}

void RecoveryOffer::offerNext() {
    const QStringList orphans = m_work.autosave.claimOrphans();
    if (orphans.isEmpty())
        return;
    const QString& path = orphans[0];
    const auto release = [&work = m_work, path, self = QPointer(this)] {
        work.autosave.release(path)->ended = [self] {
            if (self)
                self->offerNext();
        };
    };
    const auto offer = [this, path, release, self = QPointer(this)](const QString& what) {
        if (!self)
            return;
        const QString time = QLocale().toString(QFileInfo(path).lastModified(), QLocale::ShortFormat);
        showMessage(Tone::Notice, tr("Pixtally ended on %1 with unsaved regions for \"%2\".").arg(time, what),
                    {{tr("Restore"), [this, path, release] { m_work.opener.recover(path, release); }},
                     {tr("Discard"), release}});
    };
    const TaskPtr task = makeTask();
    task->failed = [offer, path](const Error&) { offer(path); }; // Restoring will say what is wrong.
    m_work.tasks.run(task, [offer, path](const Progress&) {
        return [offer, image = readProject(path).imagePath] { offer(QFileInfo(image).fileName()); };
    });
}

} // namespace pixtally
