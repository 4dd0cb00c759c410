#pragma once

#include "app/files/Opener.h"

#include <QCoreApplication>

class QWidget;

namespace pixtally {

// The dialogs that guard the user's work.
class Prompts final : public Questions {
    Q_DECLARE_TR_FUNCTIONS(pixtally::Prompts)

public:
    Prompts(const Document& document, Opener& opener, ProjectSaver& saver, Tasks& tasks, QWidget* parent);
    ~Prompts() override;

    Unsaved aboutUnsavedWork(bool canKeep) override;
    QString locateImage(const QString& problem, const QString& oldPath) override;
    std::optional<InputFormat> chooseInputFormat(const QString& path) override;
    std::optional<DumpLayout> chooseDumpLayout(const QString& path) override;

    // Asks for a path where there is none yet, or always. Null if the user cancels.
    TaskPtr saveProject(bool askForPath);
    // Asks before it changes a project that the user saved. True once the one on disk is up to date.
    bool saveProjectForCommand();

private:
    // True once the project on disk is up to date. The window keeps painting meanwhile.
    bool saveProjectAndWait(bool askForPath);

    const Document& m_document;
    Opener& m_opener;
    ProjectSaver& m_saver;
    Tasks& m_tasks;
    QWidget* m_parent;
    std::optional<DumpLayout> m_lastDump;
};

} // namespace pixtally
