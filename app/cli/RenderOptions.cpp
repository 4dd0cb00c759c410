#include "app/cli/RenderOptions.h"

#include "app/cli/PageOptions.h"
#include "core/io/settings/Spelling.h"

#include <cmath>

namespace pixtally::cli {
namespace {

constexpr Spelling<Stretch, 4> stretchSpelling{{"linear", "sqrt", "log", "asinh"}};
constexpr Spelling<ContrastRule, 2> contrastRuleSpelling{{"percentiles", "zscale"}};
constexpr Spelling<ColorMap, colorMapCount> colorMapSpelling{
    {"gray", "inverted", "heat", "ocean", "blue-red", "rainbow", "hilo"}};

// Of "NAME=VALUE", where the name may be missing or hold an equals sign itself.
std::pair<std::string, QString> channelAndValue(const QString& text) {
    const qsizetype sign = text.lastIndexOf(u'=');
    return {text.left(std::max<qsizetype>(sign, 0)).toStdString(), text.mid(sign + 1)};
}

} // namespace

RenderOptions::RenderOptions(const Arguments& arguments, const QJsonObject& projectView)
    : m_view(viewValuesFrom(projectView)), m_showsOnlyMeasured(arguments.find("channel") != nullptr) {
    if (arguments.find("scale") != nullptr && arguments.find("size") != nullptr)
        throw UsageError(tr("--scale contradicts --size. Leave one out."));
    IllustrationStyle& style = m_view.illustration;
    style.dpi = PageOptions::dpiOf(arguments).value_or(style.dpi);
    if (const GivenOption* overlays = arguments.find("overlays"))
        readOverlays(*overlays);
    for (const GivenOption& option : arguments.options()) {
        if (option.name == u"crop")
            readCrop(option);
        else if (option.name == u"scale")
            readScale(option);
        else if (option.name == u"size")
            style.size = PageOptions::sizeOf(arguments);
        else if (option.name == u"scale-bar")
            readBarLength(option);
        else if (option.name == u"contrast")
            readContrast(option);
        else if (option.name == u"color")
            readColor(option);
        else if (option.name == u"stretch")
            m_view.stretch = option.word(stretchSpelling);
        else if (option.name == u"title")
            style.title = option.value;
        else if (option.name == u"filter")
            m_view.showFiltered = true;
    }
}

void RenderOptions::readCrop(const GivenOption& option) {
    const QString needs = tr("X,Y,W,H in whole pixels, such as 10,20,400,300");
    const std::vector<double> numbers = option.numbers(u',', needs);
    const auto isWhole = [](double number) { return number == std::floor(number) && std::abs(number) <= 1e9; };
    option.require(numbers.size() == 4 && std::ranges::all_of(numbers, isWhole) && numbers[2] > 0 && numbers[3] > 0,
                   needs);
    const auto at = [&](std::size_t index) { return static_cast<int>(numbers[index]); };
    m_area = {at(0), at(1), at(2), at(3)};
}

void RenderOptions::readOverlays(const GivenOption& option) {
    const QStringList known{"outlines", "names", "scale-bar", "color-bar", "all", "none"};
    const QStringList words = option.value.toLower().split(u',');
    for (const QString& word : words) {
        if (!known.contains(word))
            GivenOption{option.name, word}.refuseWord(known);
    }
    IllustrationStyle& style = m_view.illustration;
    const std::array flags{&style.outlines, &style.names, &style.scaleBar, &style.colorBar};
    for (int i = 0; i < std::ssize(flags); ++i)
        *flags[i] = words.contains(known[i]) || words.contains(u"all");
}

void RenderOptions::readScale(const GivenOption& option) {
    IllustrationStyle& style = m_view.illustration;
    style.size.reset();
    style.scale.reset();
    if (option.value == u"auto")
        return;
    const QString needs = tr("a factor above 0, such as 0.5 or 4, or auto");
    const std::vector<double> numbers = option.numbers(u',', needs);
    option.require(numbers.size() == 1 && numbers[0] > 0 && std::isfinite(numbers[0]), needs);
    style.scale = numbers[0];
}

void RenderOptions::readBarLength(const GivenOption& option) {
    IllustrationStyle& style = m_view.illustration;
    style.scaleBar = true;
    style.barLength.reset();
    if (option.value == u"auto")
        return;
    const std::optional<PixelSize> length = parsePixelSize(option.value);
    option.require(length && length->width == length->height, tr("a length with its unit, such as 20um, or auto"));
    style.barLength = {length->width, length->unit};
}

void RenderOptions::readContrast(const GivenOption& option) {
    if (const std::optional<ContrastRule> rule = contrastRuleSpelling.find(option.value)) {
        m_view.contrastRule = rule;
        m_view.forgetContrasts();
        return;
    }
    const auto [channel, value] = channelAndValue(option.value);
    const std::vector<double> ends = parseNumbers(value, u':').value_or(std::vector<double>());
    option.require(ends.size() == 2 && ends[0] < ends[1] && std::isfinite(ends[1] - ends[0]),
                   tr("LO:HI or CHANNEL=LO:HI with LO below HI, percentiles or zscale"));
    m_looks.emplace_back(channel, ChannelLook{.contrast = ValueRange{ends[0], ends[1]}});
}

void RenderOptions::readColor(const GivenOption& option) {
    const auto [channel, value] = channelAndValue(option.value);
    ChannelLook look{.map = colorMapSpelling.find(value)};
    // The web's green is only half as bright as the others.
    const QColor color(value.toLower() == u"green" ? QStringLiteral("#00ff00") : value);
    if (!look.map && color.isValid())
        look.color = color.rgb() & RGB_MASK;
    option.require(look.map || look.color,
                   tr("a colour such as green or #ff8000, or one of %1")
                       .arg(QStringList(colorMapSpelling.words.begin(), colorMapSpelling.words.end()).join(u", ")));
    m_looks.emplace_back(channel, look);
}

ViewValues RenderOptions::viewFor(const Frame& frame, const Settings& settings) const {
    ViewValues view = m_view;
    const Settings shown = settingsOnShow(settings, view.showFiltered);
    const std::vector<ChannelInfo> available = availableChannels(frame, shown.processing);
    const std::vector<ChannelInfo> measured = measuredChannels(frame, shown);
    for (const ChannelInfo& channel : available) {
        ChannelLook& look = view.looks[channel.name];
        if (m_showsOnlyMeasured)
            look.shown = std::ranges::count(measured, channel) > 0;
        for (const auto& [name, given] : m_looks) {
            if (!name.empty() && findChannel(frame, shown.processing, name) != channel)
                continue;
            if (given.contrast) {
                look.contrast = given.contrast;
            } else {
                look.color = given.color;
                look.map = given.map;
            }
        }
    }
    return view;
}

} // namespace pixtally::cli
