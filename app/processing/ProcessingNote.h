#pragma once

#include "app/shell/Actions.h"
#include "app/workspace/Workspace.h"

#include <QWidget>

namespace pixtally {

// Names the processing that the figures went through, which outlasts the image and would else be easy to forget.
// Hidden while there is none.
class ProcessingNote : public QWidget {
    Q_OBJECT

public:
    ProcessingNote(Workspace& work, const Actions& actions, QWidget* parent = nullptr);
};

} // namespace pixtally
