#pragma once

#include "app/chart/PlotView.h"
#include "app/chart/ProfilePlot.h"

namespace pixtally {

// The frame profile's pointer input: hover for a frame's values, click or drag to go to it.
class ProfileView : public PlotView {
    Q_OBJECT

public:
    explicit ProfileView(QWidget* parent = nullptr);

    ProfilePlot& plot() const { return *m_profile; }
    QSize sizeHint() const override { return {400, 190}; }

signals:
    void framePicked(int frame);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    ProfileView(ProfilePlot* plot, QWidget* parent);

    ProfilePlot* m_profile;
};

} // namespace pixtally
