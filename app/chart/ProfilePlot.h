#pragma once

#include "app/chart/Plot.h"

namespace pixtally {

struct ProfileLine {
    LegendEntry legend;
    std::vector<double> values; // By frame; NaN where there is none. Shorter than the stack while it is measured.
};

struct ProfileData {
    int frameCount = 1;
    QString figureTitle;
    std::vector<ProfileLine> lines;
    int omitted = 0;
};

// One figure against the frame, a line for each region.
class ProfilePlot : public Plot {
    Q_OBJECT

public:
    void setProfile(ProfileData data);
    const ProfileData& profile() const { return m_data; }
    void setCurrentFrame(int frame);
    int frameAt(double x) const;
    double xOfFrame(int frame) const { return xOf(m_frameScale.positionOf(frame)); }

protected:
    void rebuild() override;
    void paintData(QPainter& painter) const override;

private:
    ProfileData m_data;
    int m_currentFrame = -1;
    Scale m_frameScale;
    Scale m_valueScale;
};

} // namespace pixtally
