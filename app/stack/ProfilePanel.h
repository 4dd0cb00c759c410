#pragma once

#include "app/chart/ProfileView.h"
#include "app/shell/Actions.h"
#include "app/stack/StackProfile.h"
#include "app/workspace/Workspace.h"

class QComboBox;
class QPushButton;

namespace pixtally {

// Plots a figure against the frame. While it is on screen it measures the stack again after every change.
class ProfilePanel : public QWidget {
    Q_OBJECT

public:
    ProfilePanel(Workspace& work, SeriesRun& run, const Actions& actions, QWidget* parent = nullptr);

    ProfileView& chart() const { return *m_chart; }
    // Measures the newest state, unless that is under way or done.
    void bringUpToDate();
    ProfileChoice choice() const;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void onImageChanged();
    void invalidate();
    void offerChoices(const Snapshot& snapshot);
    void showProfile();

    Workspace& m_work;
    SeriesRun& m_run;
    QComboBox* m_figure;
    QComboBox* m_channel;
    QPushButton* m_highest;
    QPushButton* m_innerPeak;
    ProfileView* m_chart;
    QTimer m_restTimer;

    QString m_usualFigure; // Shown until the user picks another.
    QString m_leftOut;     // Names the regions that do not fit the stack.
    bool m_outdated = true;
};

} // namespace pixtally
