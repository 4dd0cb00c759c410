#pragma once

#include "app/histogram/Highlighter.h"

#include <QWidget>

class QToolButton;

namespace pixtally {

// Appears while a typed range gives the current channel's bins unequal numbers of integers, and offers even ones.
class UnevenBinsNote : public QWidget {
    Q_OBJECT

public:
    UnevenBinsNote(Workspace& work, const Highlighter& highlighter, QWidget* parent);

private:
    void refresh();

    Workspace& m_work;
    const Highlighter& m_highlighter;
    QToolButton* m_offer;
    std::optional<Bins> m_judged;
    std::optional<Bins> m_even;
};

} // namespace pixtally
