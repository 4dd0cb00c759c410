#pragma once

#include "app/shell/Actions.h"

#include <QWidget>

namespace pixtally {

// Shown until an image is open: Open, the samples, and recent files.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(const Actions& actions, QWidget* parent = nullptr);

signals:
    void recentChosen(const QString& path);
};

} // namespace pixtally
