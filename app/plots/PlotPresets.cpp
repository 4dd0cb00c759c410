#include "app/plots/PlotPresets.h"

#include "app/plots/PlotChoices.h"
#include "app/text/ErrorText.h"

namespace pixtally {

void PlotPresets::leaveGain() const {
    m_work.document.changeSettings([](Settings& settings) {
        if (std::erase_if(settings.rows.columns, [](const Definition& each) { return each.name == "pair_variance"; }) ==
            0)
            return;
        std::erase_if(settings.processing.definitions,
                      [](const Definition& each) { return each.name == "level" || each.name == "noise"; });
        settings.rows.keep.reset();
        settings.channels.clear();
    });
}

void PlotPresets::plotAlong(Along::Kind kind) const {
    const Document& document = m_work.document;
    const PixelRect area = document.current() != nullptr && !document.current()->mask.isEmpty()
                               ? document.current()->mask.bounds()
                               : wholeRect(document.size());
    m_work.document.changeSettings([&](Settings& settings) {
        Along& along = settings.profile.emplace(settings.profile.value_or(Along()));
        if (std::exchange(along.kind, kind) != kind && kind == Along::Kind::Radius)
            along.centre = {area.x + area.width / 2.0, area.y + area.height / 2.0};
    });
    plot(PlotSource::Profile);
}

void PlotPresets::plot(PlotSource source) const {
    m_work.document.changeSettings([&](Settings& settings) {
        if (settings.plot.source != source) // The other choices were made for another table.
            settings.plot = {source};
    });
}

PlotSource PlotPresets::runAlong(PlotSource wanted) const {
    return std::ranges::count(frameSourcesOf(*m_work.document.image()), wanted) > 0 ? wanted : PlotSource::Frames;
}

std::string PlotPresets::level() const {
    return m_work.document.regions().background() ? "corrected_mean" : "mean";
}

void PlotPresets::timeCourse() const {
    leaveGain();
    const OpenImage& image = *m_work.document.image();
    const PlotSource source = runAlong(PlotSource::Times);
    const int frames =
        source == PlotSource::Times ? image.axes[axisFor(StackAxis::Kind::Time, image.axes)].length : image.frameCount;
    const std::string x = image.coordinates.time ? "time" : source == PlotSource::Times ? "t" : "frame";
    m_work.document.changeSettings([&](Settings& settings) {
        settings.plot = {
            .source = source, .columns = PlotSettings::Columns{level(), x}, .baseline = std::clamp(frames / 10, 1, 10)};
    });
}

void PlotPresets::spectrum() const {
    leaveGain();
    const OpenImage& image = *m_work.document.image();
    if (image.frameCount == 1) { // It is then spread along the rows.
        m_work.document.changeSettings([](Settings& settings) { settings.plot = {}; });
        plotAlong(Along::Kind::X);
        return;
    }
    const PlotSource source = runAlong(PlotSource::Slices);
    const std::string x = image.coordinates.position ? "position" : source == PlotSource::Slices ? "z" : "frame";
    m_work.document.changeSettings([&](Settings& settings) {
        settings.plot = {source, PlotSettings::Columns{level(), x}};
    });
}

void PlotPresets::widthAtHalfHeight() const {
    leaveGain();
    plotAlong(m_work.document.settings().profile.value_or(Along{Along::Kind::Line}).kind);
    m_work.document.changeSettings([](Settings& settings) {
        settings.plot = {.source = PlotSource::Profile, .channel = settings.plot.channel, .fit = FitModel::Gaussian};
    });
}

void PlotPresets::cameraGain() const {
    Settings settings = m_work.document.settings();
    const std::vector<ChannelInfo> measured = m_work.document.measured();
    const bool isSplit = measured.front().kind == ChannelInfo::Kind::Bayer;
    // Of all four colours, the first green has the most light.
    const ChannelInfo& shown = measured[isSplit && measured.size() == 4 ? 1 : 0];
    const std::string own = 'c' + std::to_string(shown.kind == ChannelInfo::Kind::Stored ? shown.index : 0);
    const auto ofShown = [&](const std::string& formula) {
        return isSplit ? "if(x % 2 == " + std::to_string(shown.index % 2) +
                             " and y % 2 == " + std::to_string(shown.index / 2) + ", " + formula + ", nan)"
                       : formula;
    };
    settings.processing.bayer.reset(); // It could split only one of the two formulas.
    if (isSplit)
        m_work.messages.showRemark(
            tr("The gain is that of %1, whose pixels the formulas choose in place of the Bayer split.")
                .arg(QString::fromStdString(shown.name)));
    const auto put = [](std::vector<Definition>& list, const std::string& text, FormulaUse use) {
        const Definition definition = Definition::parse(text, use);
        std::erase_if(list, [&](const Definition& each) { return each.name == definition.name; });
        list.push_back(definition);
    };
    // The difference is free of the fixed pattern, and has twice the variance of one frame.
    put(settings.processing.definitions, "level = " + ofShown('(' + own + " + " + own + "[+1]) / 2"),
        FormulaUse::Channel);
    put(settings.processing.definitions, "noise = " + ofShown(own + " - " + own + "[+1]"), FormulaUse::Channel);
    put(settings.rows.columns, "pair_variance = noise_stddev^2 / 2", FormulaUse::Column);
    settings.rows.keep = Formula::parse("frame % 2 == 0", FormulaUse::Column);
    settings.channels = {"level", "noise"};
    settings.bins.ranges.clear();
    settings.plot = {.source = PlotSource::Frames,
                     .columns = PlotSettings::Columns{"pair_variance", "mean"},
                     .channel = "level",
                     .fit = FitModel::Line};
    if (m_work.document.image()->frameIndex != 0) {
        m_work.document.changeSettings([&](Settings& each) { each = settings; });
        m_work.loader.showFrame(0); // The last frame has no next one, and an odd one no row.
        return;
    }
    m_work.loader.changeFormulas(settings, [&messages = m_work.messages](const std::optional<Error>& error) {
        if (error)
            messages.showProblem(errorText(*error));
    });
}

} // namespace pixtally
