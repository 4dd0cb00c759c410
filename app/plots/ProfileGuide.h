#pragma once

#include "app/plots/Plotter.h"
#include "app/tools/ToolBox.h"

namespace pixtally {

// The length of the profile's line in pixels, and by the pixel size if there is one.
QString lineLengthText(const Document& document);

// Shows on the image what the profile runs along, and the place that is pointed at in its plot.
class ProfileGuide : public QObject {
    Q_OBJECT

public:
    ProfileGuide(Workspace& work, Plotter& plotter, ToolBox& tools);

    // A value of the plot's x.
    void pointAt(std::optional<double> x);

private:
    void refresh();
    // In steps of the profile.
    std::optional<double> pointedPlace() const;

    Workspace& m_work;
    Plotter& m_plotter;
    ToolBox& m_tools;
    std::optional<double> m_pointed;
};

} // namespace pixtally
