#pragma once

#include <QCoreApplication>

class QWidget;

namespace pixtally {

// Asks for files. Every answer is empty if the user cancels.
class FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(pixtally::FileDialogs)

public:
    explicit FileDialogs(QWidget* parent) : m_parent(parent) {}

    QStringList images(const QString& title, bool orProjects) const;
    QString image(const QString& title, const QString& startAt = {}) const;
    QString anyFile(const QString& title) const;
    QString roiFile(const QString& title) const;
    QString folder(const QString& title) const;

    // The answer has one of the endings, of which the first is the default, and the user has agreed to replace a file
    // of that name. More fields are shown below the dialog's own, and stay the caller's.
    QString target(const QString& title, const QString& suggestedPath, const QStringList& endings,
                   QWidget* more = nullptr) const;

private:
    static QString imageFilters(bool orProjects);
    static QString filterFor(const QString& ending);

    bool mayReplace(const QString& title, const QString& path) const;

    QWidget* m_parent;
};

} // namespace pixtally
