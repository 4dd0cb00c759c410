#pragma once

#include "app/cli/Plan.h"
#include "app/illustration/Subject.h"

namespace pixtally::cli {

// The options of "pixtally render" that decide how the picture looks, over what a project holds.
class RenderOptions {
    Q_DECLARE_TR_FUNCTIONS(RenderOptions)

public:
    // Opens no file. Throws UsageError.
    RenderOptions(const Arguments& arguments, const QJsonObject& projectView);

    PixelRect area() const { return m_area; }
    // Throws for a channel that the frame lacks.
    ViewValues viewFor(const Frame& frame, const Settings& settings) const;

private:
    void readCrop(const GivenOption& option);
    void readOverlays(const GivenOption& option);
    void readScale(const GivenOption& option);
    void readBarLength(const GivenOption& option);
    void readContrast(const GivenOption& option);
    void readColor(const GivenOption& option);

    ViewValues m_view;
    PixelRect m_area{0, 0, maxImageSide, maxImageSide};
    bool m_showsOnlyMeasured;
    std::vector<std::pair<std::string, ChannelLook>> m_looks; // By the name as typed; empty for all channels.
};

} // namespace pixtally::cli
