#pragma once

#include <QCoreApplication>

class QWidget;

namespace pixtally {

class DeviceChoice;

class HelpDialogs {
    Q_DECLARE_TR_FUNCTIONS(pixtally::HelpDialogs)

public:
    // Lists the gestures, and every shortcut that the menus have.
    static void showShortcuts(QWidget* parent, const QWidget& menuBar);
    static void showAbout(QWidget* parent, const DeviceChoice& devices);
};

} // namespace pixtally
