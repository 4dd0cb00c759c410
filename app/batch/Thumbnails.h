#pragma once

#include "app/tasks/Tasks.h"

#include <QCache>
#include <QPixmap>

namespace pixtally {

// Small pictures of files, made one at a time, the last asked for first.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    static constexpr int side = 40;

    struct Entry {
        QPixmap picture; // Null for a file that cannot be read, or only by decoding very much.
        bool isMissing = false;
    };

    Thumbnails(Tasks& tasks, QObject* parent) : QObject(parent), m_tasks(tasks) {}

    // An empty one until it has been made.
    Entry of(const QString& path);
    void forget() { m_made.clear(); }

signals:
    void made();

private:
    void makeNext();

    Tasks& m_tasks;
    QCache<QString, Entry> m_made{2000};
    QStringList m_wanted;
    TaskPtr m_task;
};

} // namespace pixtally
