#pragma once

#include "app/window/Workspace.h"

class QWidget;

namespace pixtally {

// The dialogs that guard the user's work.
class Prompts final : public Questions {
    Q_DECLARE_TR_FUNCTIONS(pixtally::Prompts)

public:
    Prompts(Workspace& work, QWidget* parent);
    ~Prompts() override;

    Unsaved aboutUnsavedWork(bool canKeep) override;
    QString locateImage(const QString& problem, const QString& oldPath) override;
    std::optional<InputFormat> chooseInputFormat(const QString& path) override;

    // Asks for a path where there is none yet, or always. Null if the user cancels.
    TaskPtr saveProject(bool askForPath);
    // Asks before it changes a project that the user saved. True once the one on disk is up to date.
    bool saveProjectForCommand();

private:
    // True once the project on disk is up to date. The window keeps painting meanwhile.
    bool saveProjectAndWait(bool askForPath);

    Workspace& m_work;
    QWidget* m_parent;
};

// The image's name without its endings, and then the tag, for a file made from it.
QString suggestedName(const Document& document, const QString& tag = {});

} // namespace pixtally
