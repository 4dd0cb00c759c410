#include "app/cli/RegionOptions.h"

#include "core/image/DistinctNames.h"
#include "core/io/exchange/Companions.h"
#include "core/mask/Outline.h"
#include "core/regions/RegionImport.h"

#include <cmath>

namespace pixtally::cli {
namespace {

std::vector<double> finiteNumbers(const GivenOption& option, const QString& needs) {
    std::vector<double> numbers = option.numbers(u',', needs);
    option.require(std::ranges::all_of(numbers, [](double number) { return std::isfinite(number); }), needs);
    return numbers;
}

} // namespace

Shape RegionOptions::annulusOf(const GivenOption& option) {
    const QString needs = tr("X,Y,R1,R2 with an inner radius from 0 up to the outer, such as 50,50,10,15");
    const std::vector<double> numbers = finiteNumbers(option, needs);
    option.require(numbers.size() == 4 && numbers[2] >= 0 && numbers[2] <= numbers[3], needs);
    const Box box = boxAround({numbers[0], numbers[1]}, 2 * numbers[3], 2 * numbers[3]);
    option.require(std::isfinite(box.x + box.y), needs);
    return EllipseShape{box, {.holeWidth = 2 * numbers[2], .holeHeight = 2 * numbers[2]}};
}

void RegionOptions::changeForm(const GivenOption& option) {
    Shape* shape = !m_entries.empty() && m_entries.back().shape ? &*m_entries.back().shape : nullptr;
    if (shape == nullptr || std::holds_alternative<PolygonShape>(*shape))
        throw UsageError(tr("--%1 has no shape to change. Put it after --rect or --ellipse.").arg(option.name));
    Form form = formOf(*shape);
    const bool isAngle = option.name == u"angle";
    const QString needs =
        isAngle ? tr("a number of degrees, such as 30") : tr("W,H with no negative size, such as 20,10");
    const std::vector<double> numbers = finiteNumbers(option, needs);
    option.require(isAngle ? numbers.size() == 1 : numbers.size() == 2 && std::ranges::min(numbers) >= 0, needs);
    form = isAngle ? Form{numbers[0], form.holeWidth, form.holeHeight} : Form{form.angle, numbers[0], numbers[1]};
    *shape = withForm(*shape, form);
}

std::optional<Shape> RegionOptions::shapeOf(const GivenOption& option) {
    if (option.name == u"annulus")
        return annulusOf(option);
    const bool isPolygon = option.name == u"polygon";
    if (!isPolygon && option.name != u"rect" && option.name != u"ellipse")
        return {};
    const QString needs = isPolygon ? tr("X,Y for each of three or more points, such as 0,0,40,0,0,30")
                                    : tr("X,Y,W,H with no negative width or height, such as 10,20,40,30");
    const std::vector<double> numbers = finiteNumbers(option, needs);
    if (isPolygon) {
        option.require(numbers.size() >= 6 && numbers.size() % 2 == 0, needs);
        std::vector<Point> ring;
        for (std::size_t i = 0; i < numbers.size(); i += 2)
            ring.push_back({numbers[i], numbers[i + 1]});
        return PolygonShape{{ring}};
    }
    option.require(numbers.size() == 4 && numbers[2] >= 0 && numbers[3] >= 0, needs);
    const Box box{numbers[0], numbers[1], numbers[2], numbers[3]};
    return option.name == u"rect" ? Shape(RectangleShape{box}) : Shape(EllipseShape{box});
}

RegionOptions::RegionOptions(const Arguments& arguments) {
    QStringList adding{"rect", "ellipse", "annulus", "polygon", "mask", "roi"};
    if (arguments.command() != Command::Objects) // There the labels are the objects.
        adding.append("labels");
    for (const GivenOption& option : arguments.options()) {
        if (adding.contains(option.name)) {
            m_entries.push_back({option, shapeOf(option)});
        } else if (option.name == u"name") {
            if (m_entries.empty() || m_entries.back().name) {
                throw UsageError(tr("--name \"%1\" has no region to name. Put it after one, as in "
                                    "--rect 10,20,40,30 --name cell.")
                                     .arg(option.value));
            }
            m_entries.back().name = option.value;
        } else if (option.name == u"angle" || option.name == u"hole") {
            changeForm(option);
        } else if (option.name == u"invert") {
            if (m_entries.empty())
                throw UsageError(
                    tr("--invert has no region to invert. Put it after one, as in --mask cells.png --invert."));
            m_entries.back().inverted = !m_entries.back().inverted;
        }
    }
}

std::vector<Region> RegionOptions::regionsOf(const Entry& entry, const QString& image, Notices& notices,
                                             const Progress& progress) {
    const GivenOption& option = entry.option;
    if (entry.shape)
        return {{.name = option.name.toStdString(), .geometry = *entry.shape}};
    const RegionFileKind kind = option.name == u"mask"     ? RegionFileKind::Mask
                                : option.name == u"labels" ? RegionFileKind::Labels
                                                           : RegionFileKind::Rois;
    ImportedRegions imported = importRegions(kind, companionPath(option.value, image), progress);
    for (Notice& notice : imported.notices)
        addNotice(notices, std::move(notice));
    return std::move(imported.regions);
}

std::vector<Region> RegionOptions::load(const QString& image, Notices& notices, const Progress& progress) const {
    // Names that the user gave stay as they are; the others make way for them.
    DistinctNames names;
    for (const Entry& entry : m_entries) {
        if (entry.name)
            names.take(entry.name->toStdString());
    }
    std::vector<Region> all;
    for (const Entry& entry : m_entries) {
        std::vector<Region> regions = regionsOf(entry, image, notices, progress);
        if (entry.name && regions.size() > 1) {
            throw UsageError(tr("--name names one region, but \"%1\" holds %2. Leave it out.")
                                 .arg(entry.option.value, QString::number(regions.size())));
        }
        if (entry.inverted && regions.size() > 1) {
            throw UsageError(
                tr("--invert applies to one region, but \"%1\" holds %2. For all that a label image leaves "
                   "out, give it with --mask.")
                    .arg(entry.option.value, QString::number(regions.size())));
        }
        for (Region& region : regions) {
            region.inverted = entry.inverted;
            region.id = all.size() + 1;
            region.name = entry.name ? entry.name->toStdString() : names.take(region.name);
            all.push_back(std::move(region));
        }
    }
    return all;
}

bool RegionOptions::dependOnImage() const {
    return std::ranges::any_of(
        m_entries, [](const Entry& entry) { return !entry.shape && isCompanionPattern(entry.option.value); });
}

RegionId RegionOptions::idOf(const std::vector<Region>& regions, const QString& name) {
    QStringList names;
    for (const Region& region : regions)
        names.append(QString::fromStdString(region.name));
    if (names.count(name) == 1)
        return regions[names.indexOf(name)].id;
    if (names.contains(name))
        throw UsageError(tr("Several regions are named \"%1\". Give the background a name of its own.").arg(name));
    if (names.isEmpty())
        throw UsageError(tr("There is no region \"%1\". Add it, as in --rect 0,0,20,20 --name \"%1\".").arg(name));
    constexpr qsizetype namesShown = 20;
    const QString shown = names.mid(0, namesShown).join(u", ") + (names.size() > namesShown ? ", …" : "");
    throw UsageError(tr("There is no region \"%1\". Choose one of: %2.").arg(name, shown));
}

} // namespace pixtally::cli
