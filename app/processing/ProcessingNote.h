#pragma once

#include "app/document/Document.h"
#include "app/shell/Actions.h"

#include <QWidget>

namespace pixtally {

// Names the processing that the figures went through, which outlasts the image and would else be easy to forget.
// Hidden while there is none.
class ProcessingNote : public QWidget {
    Q_OBJECT

public:
    ProcessingNote(Document& document, const Actions& actions, QWidget* parent = nullptr);
};

} // namespace pixtally
