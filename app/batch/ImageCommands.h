#pragma once

#include "app/batch/FileBatch.h"
#include "app/batch/ImageList.h"
#include "app/shell/Shell.h"

namespace pixtally {

// The commands for the images of a project, and the list that they act on.
class ImageCommands {
    Q_DECLARE_TR_FUNCTIONS(pixtally::ImageCommands)

public:
    ImageCommands(Shell& shell, FileBatch& batch);

    // The Files panel takes it into its layout.
    ImageList* list() const { return m_list; }

private:
    void addImages(const QStringList& paths);
    void removeChosen();
    void findAgain();
    void typeGroup();
    void askForPattern();
    // It takes the place of all that were typed.
    void setRule(const std::optional<std::string>& rule);

    Shell& m_shell;
    Document& m_document = m_shell.work().document;
    ImageList* m_list = nullptr;
};

} // namespace pixtally
