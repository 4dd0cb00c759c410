#include "core/objects/ObjectColumns.h"

#include "core/io/report/AddedFigures.h"
#include "core/io/report/ResultTables.h"
#include "core/stats/AddedColumns.h"

#include <QCoreApplication>

namespace pixtally {
namespace {

class ObjectColumns {
    Q_DECLARE_TR_FUNCTIONS(ObjectColumns)

public:
    using Source = ObjectFigure::Source;

    ObjectColumns(const Settings& settings, const std::vector<ChannelInfo>& channels);

    std::vector<ObjectFigure> all;

private:
    void add(Source source, ColumnSpec spec, bool isAveraged = true);
    void addForChannel(std::size_t index, Source source, ColumnSpec spec, const Figure& added = {});
    void addShapes();
    void addChosen(const std::string& name);
    ColumnSpec ordinary(const QString& name, int viewOrder) const;

    const std::vector<ChannelInfo>& m_channels;
    const std::vector<Figure> m_ordinary = figuresFor({});
};

void ObjectColumns::add(Source source, ColumnSpec spec, bool isAveraged) {
    spec.isAveraged = isAveraged;
    all.push_back({spec, source, spec.name});
}

void ObjectColumns::addForChannel(std::size_t index, Source source, ColumnSpec spec, const Figure& added) {
    const ChannelInfo& channel = m_channels[index];
    const QString figure = spec.name;
    const auto nameWith = [&](const std::string& prefix) { return QString::fromStdString(prefix) + u'_' + figure; };
    spec.name = nameWith(channel.name);
    for (const std::string& name : channel.formerNames)
        spec.otherNames.append(nameWith(name));
    if (channel.kind == ChannelInfo::Kind::Stored)
        spec.otherNames.append(nameWith('c' + std::to_string(channel.index)));
    if (m_channels.size() > 1)
        spec.title = QString::fromStdString(channel.name) + u' ' + spec.title;
    spec.isLate = false;
    spec.isAveraged = !figure.endsWith(u"_x") && !figure.endsWith(u"_y");
    all.push_back({spec, source, figure, index, added});
}

ColumnSpec ObjectColumns::ordinary(const QString& name, int viewOrder) const {
    ColumnSpec spec = *std::ranges::find(m_ordinary, name, &Figure::name);
    spec.viewOrder = viewOrder;
    return spec;
}

void ObjectColumns::addShapes() {
    using enum ColumnType;
    const QString centre = tr("The mean of the pixels' centres");
    const QString box = tr("Of the box around the object, in pixels");
    const QString axis = tr("Of the ellipse with the same second moments");
    add(Source::Outline, {"pixels", Whole, tr("Pixels"), tr("How many pixels the object has"), 90});
    add(Source::Outline, {"area", Real, tr("Area"), tr("The pixels times the area of one"), 10, false, "area_unit"});
    add(Source::Unit, {"area_unit", Text});
    add(Source::Outline, {"x", Real, "x", centre, 30}, false);
    add(Source::Outline, {"y", Real, "y", centre, 30}, false);
    add(Source::Outline, {"left", Whole, tr("Left"), box, 100}, false);
    add(Source::Outline, {"top", Whole, tr("Top"), box, 100}, false);
    add(Source::Outline, {"width", Whole, tr("Width"), box, 100});
    add(Source::Outline, {"height", Whole, tr("Height"), box, 100});
    add(Source::Outline, {"perimeter", Real, tr("Perimeter"), tr("Crofton's, with four directions"), 60});
    add(Source::Outline, {"major", Real, tr("Major axis"), axis, 60});
    add(Source::Outline, {"minor", Real, tr("Minor axis"), axis, 60});
    add(Source::Outline, {"angle", Real, tr("Angle"), tr("Of the major axis, in degrees from +x towards +y"), 60},
        false);
    add(Source::Outline, {"circularity", Real, tr("Circularity"), tr("4π area / perimeter²; about 1 for a disc"), 40});
    add(Source::Outline, {"edge", Whole, tr("Edge"), tr("1 if the object touches the image's edge"), 110}, false);
}

void ObjectColumns::addChosen(const std::string& name) {
    const QString text = QString::fromStdString(name);
    const bool isOfSums = std::ranges::count(objectOnlyColumns(), name) > 0;
    const Figure added = isOfSums ? Figure() : addedFigure(name);
    for (std::size_t channel = 0; channel < m_channels.size(); ++channel) {
        if (text.startsWith(u"weighted_")) {
            addForChannel(channel, Source::Sums,
                          {text, ColumnType::Real, tr("Weighted %1").arg(text.back()),
                           tr("The mean of the pixels' centres, weighted by their values"), 25});
        } else if (isOfSums) {
            addForChannel(channel, Source::Sums, ordinary(text, 25));
        } else if (added.ofSamples) {
            addForChannel(channel, Source::Samples, added, added);
        }
    }
    if (isOfSums || added.ofSamples)
        return;
    add(Source::Frame, added, false);
    all.back().added = added;
    if (added.unit) {
        add(Source::Frame, {added.unitColumn, ColumnType::Text});
        all.back().added.text = added.unit;
    }
}

ObjectColumns::ObjectColumns(const Settings& settings, const std::vector<ChannelInfo>& channels)
    : m_channels(channels) {
    using enum ColumnType;
    for (const Table labels = labelColumns(); const Column& column : std::span(labels.columns).first(ChannelColumn))
        add(Source::Label, column.spec(), false);
    add(Source::Label, {"object", Whole, tr("Object"), tr("Its label, or its number"), 0}, false);
    addShapes();
    for (std::size_t channel = 0; channel < channels.size(); ++channel) {
        addForChannel(channel, Source::Sums, ordinary("mean", 20));
        for (const char* name : {"stddev", "min", "max", "sum"})
            addForChannel(channel, Source::Sums, ordinary(name, 50));
        addForChannel(channel, Source::Samples, ordinary("median", 50),
                      {.ofSamples = [](const Statistics& figures) { return figures.median.value_or(NAN); }});
    }
    for (std::size_t channel = 0; settings.objects.ring && channel < channels.size(); ++channel) {
        const QString ring = tr("Of the free pixels in the ring around the object");
        addForChannel(channel, Source::Ring, {"ring_median", Real, tr("Ring median"), ring, 55});
        addForChannel(channel, Source::Ring, {"ring_stddev", Real, tr("Ring SD"), ring, 55});
        addForChannel(channel, Source::Ring,
                      {"net", Real, tr("Net"), tr("The sum less the count times the ring's median"), 22});
    }
    const std::vector<Figure> withPercentiles = figuresFor({settings.percentiles});
    for (std::size_t index = 0; index < settings.percentiles.size(); ++index) {
        const auto read = [index](const Statistics& figures) { return figures.percentiles[index].value_or(NAN); };
        for (std::size_t channel = 0; channel < channels.size(); ++channel)
            addForChannel(channel, Source::Samples, withPercentiles[m_ordinary.size() + index], {.ofSamples = read});
    }
    for (const std::string& name : settings.added)
        addChosen(name);
}

} // namespace

std::vector<ObjectFigure> objectFigures(const Settings& settings, const std::vector<ChannelInfo>& channels) {
    return ObjectColumns(settings, channels).all;
}

Table objectColumns(const Settings& settings, const std::vector<ChannelInfo>& channels) {
    Table table;
    for (const ColumnSpec& spec : objectFigures(settings, channels))
        table.columns.emplace_back(spec);
    return table;
}

void checkObjectRules(const Settings& settings) {
    // Any name that ends like a channel's column is taken for one.
    const std::vector<ObjectFigure> figures = objectFigures(settings, {{.name = "C"}});
    Table table = objectColumns(settings, {});
    const auto admit = [&](const FormulaNode& node) {
        const QString name = QString::fromStdString(node.name);
        const auto isItsEnd = [&](const ObjectFigure& each) {
            return each.channel && name.endsWith(u'_' + each.figure);
        };
        if (std::ranges::any_of(figures, isItsEnd) && table.find(name) == nullptr &&
            std::ranges::count(settings.rows.columns, node.name, &Definition::name) == 0)
            table.columns.emplace_back(ColumnSpec{name});
    };
    for (const Definition& column : settings.rows.columns)
        column.formula.forEachName(admit);
    if (settings.rows.keep)
        settings.rows.keep->forEachName(admit);
    for (const Formula& requirement : settings.rows.requirements)
        requirement.forEachName(admit);
    const RuledTable trial(table, settings.rows);
}

} // namespace pixtally
