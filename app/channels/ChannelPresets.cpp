#include "app/channels/ChannelPresets.h"

namespace pixtally {

ChannelEditor::Preset ChannelPresets::typed(const QString& formula, bool isExclusion) {
    return {"addFormula",
            isExclusion ? tr("Excluded pixels") : tr("Formula"),
            isExclusion ? tr("Pixels where the formula is missing or not 0 are left out of every figure.")
                        : tr("Use channels by name or as c0, c1, and other frames as in c0[+1]. The list completes "
                             "names and functions."),
            isExclusion ? std::nullopt : std::optional<QString>("formula"),
            {},
            [formula](const QStringList&) { return formula; }};
}

ChannelEditor::Preset ChannelPresets::difference(bool isStack) {
    ChannelEditor::Choice other{tr("Minus"), {}, true, "other", isStack ? 0 : 1};
    if (isStack)
        other.items = {
            {tr("The next frame"), "[+1]"}, {tr("The previous frame"), "[-1]"}, {tr("The first frame"), "[0]"}};
    return {"addDifference",
            tr("Difference"),
            tr("One channel minus another channel, frame or image."),
            "difference",
            {{tr("Channel"), {}, true}, other},
            [](const QStringList& chosen) {
                return chosen[0] + " - " + (chosen[1].startsWith(u'[') ? chosen[0] : QString()) + chosen[1];
            }};
}

ChannelEditor::Preset ChannelPresets::projection(const std::vector<StackAxis>& axes) {
    ChannelEditor::Choice along{tr("Along")};
    for (const StackAxis& axis : axes) {
        if (axis.kind != StackAxis::Kind::Frame)
            along.items.append(axis.kind == StackAxis::Kind::Slice ? std::pair(tr("Slices (z)"), QString("z"))
                                                                   : std::pair(tr("Time (t)"), QString("t")));
    }
    along.items.append({tr("All frames"), "frames"});
    const ChannelEditor::Choice kind{tr("Kind"),
                                     {{tr("Maximum"), "max"},
                                      {tr("Mean"), "mean"},
                                      {tr("Median"), "median"},
                                      {tr("Sum"), "sum"},
                                      {tr("Minimum"), "min"},
                                      {tr("Standard deviation"), "stddev"}}};
    return {"addProjection",
            tr("Projection"),
            tr("Each pixel's values along the stack, made into one."),
            "projection",
            {{tr("Channel"), {}, true}, kind, along},
            [](const QStringList& chosen) {
                return QStringLiteral("%1_over(%2, %3)").arg(chosen[1], chosen[0], chosen[2]);
            }};
}

std::vector<ChannelEditor::Preset> ChannelPresets::all(const std::vector<StackAxis>& axes) {
    const QList<std::pair<QString, QString>> none{{tr("None"), ""}};
    const auto corrected = [](const QStringList& chosen) {
        const QString signal = chosen[1].isEmpty() ? chosen[0] : chosen[0] + " - " + chosen[1];
        return chosen[2].isEmpty() ? signal : (chosen[1].isEmpty() ? signal : u'(' + signal + u')') + " / " + chosen[2];
    };
    return {
        {"addRatio",
         tr("Ratio"),
         tr("One channel divided by another. Where that is 0, the pixel is excluded."),
         "ratio",
         {{tr("Channel"), {}, true, nullptr, 1}, {tr("Divided by"), {}, true, "other"}},
         [](const QStringList& chosen) { return chosen.join(" / "); }},
        {"addDarkAndFlat",
         tr("Dark and flat"),
         tr("Subtracts a dark frame and divides by a flat field, which is taken as it is. Of several frames, the "
            "median is used."),
         "corrected",
         {{tr("Channel"), {}, true}, {tr("Dark"), none, false, "dark"}, {tr("Flat"), none, false, "flat"}},
         corrected},
        difference(!axes.empty()),
        projection(axes),
        {"addEvened",
         tr("Even background"),
         tr("Takes out a background that varies slowly. The size must be above that of the objects."),
         "evened",
         {{tr("Channel"), {}, true},
          {tr("Size"), {{"15", "15"}, {"31", "31"}, {"61", "61"}, {"121", "121"}}, false, nullptr, 1}},
         [](const QStringList& chosen) {
             return QStringLiteral("%1 - dilate(erode(%1, %2), %2)").arg(chosen[0], chosen[1]);
         }},
        typed({}, false),
        {"addBadPixels",
         tr("Bad-pixel map"),
         tr("Pixels where the formula is missing or not 0 are left out of every figure."),
         std::nullopt,
         {{tr("Map"), none, true, "bad"}},
         [](const QStringList& chosen) { return chosen[0]; }},
    };
}

} // namespace pixtally
