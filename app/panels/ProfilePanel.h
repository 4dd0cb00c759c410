#pragma once

#include "app/chart/ProfileView.h"
#include "app/panels/StackProfile.h"
#include "app/widgets/Actions.h"
#include "app/window/Workspace.h"

class QComboBox;
class QPushButton;

namespace pixtally {

// Plots a figure against the frame. While it is on screen it measures the stack again after every change.
class ProfilePanel : public QWidget {
    Q_OBJECT

public:
    ProfilePanel(Workspace& work, const Actions& actions, QWidget* parent = nullptr);

    ProfileView& chart() const { return *m_chart; }
    // Measures the newest state, unless that is under way or done.
    void bringUpToDate();
    // For an export, which may outlive this panel.
    std::function<ProfileData()> profileSource() const;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void onImageChanged();
    void invalidate();
    void offerChoices(const Snapshot& snapshot);
    void showProfile();

    Workspace& m_work;
    QComboBox* m_figure;
    QComboBox* m_channel;
    QPushButton* m_highest;
    QPushButton* m_innerPeak;
    ProfileView* m_chart;
    QTimer m_restTimer;
    QString m_path;
    QString m_usualFigure; // Shown until the user picks another.
    bool m_outdated = true;
};

} // namespace pixtally
