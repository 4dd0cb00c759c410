#include "app/plots/ProfileGuide.h"

#include "app/text/NumberText.h"

#include <cmath>

namespace pixtally {

QString lineLengthText(const Document& document) {
    const Along along = document.settings().profile.value_or(Along());
    const QPointF apart(along.to.x - along.from.x, along.to.y - along.from.y);
    QString pixels = ProfileGuide::tr("%1 px").arg(numberText(std::hypot(apart.x(), apart.y()), 5));
    const std::optional<PixelSize> size = document.settings().pixelSize.of(*document.image()->frame);
    if (!size)
        return pixels;
    return QStringLiteral("%1 %2 (%3)")
        .arg(numberText(std::hypot(apart.x() * size->width, apart.y() * size->height), 5),
             QString::fromStdString(size->unit), pixels);
}

ProfileGuide::ProfileGuide(Workspace& work, Plotter& plotter, ToolBox& tools)
    : m_work(work), m_plotter(plotter), m_tools(tools) {
    connect(&plotter, &Plotter::changed, this, &ProfileGuide::refresh);
    connect(&tools, &ToolBox::changed, this, &ProfileGuide::refresh);
}

void ProfileGuide::pointAt(std::optional<double> x) {
    m_pointed = x;
    refresh();
}

std::optional<double> ProfileGuide::pointedPlace() const {
    const std::shared_ptr<const Measured>& measured = m_plotter.profileMeasurer().measured();
    const Column* x = m_pointed && measured && m_plotter.plotted()
                          ? measured->measurement.profile->find(m_plotter.plotted()->points.xAxis().column.name)
                          : nullptr;
    if (x == nullptr)
        return std::nullopt;
    const auto row = std::ranges::find(x->numbers(), *m_pointed);
    if (row == x->numbers().end())
        return std::nullopt;
    return measured->measurement.profile->find("index")->number(row - x->numbers().begin());
}

void ProfileGuide::refresh() {
    const Document& document = m_work.document;
    const bool isPlotted = document.image() && m_plotter.isActive() && m_plotter.source() == PlotSource::Profile;
    if (!document.image() || !document.settings().profile || !(isPlotted || m_tools.kind() == ToolKind::Line)) {
        m_work.scene.setGuide({});
        return;
    }
    const Along& along = *document.settings().profile;
    const Size size = document.size();
    const double step = static_cast<double>(size.width) / document.image()->measured->size().width;
    const std::optional<double> place = isPlotted ? pointedPlace() : std::nullopt;
    const double middle = (place.value_or(0) + 0.5) * step;
    Scene::Guide guide;
    const auto addLine = [](QPainterPath& path, QPointF from, QPointF to) {
        path.moveTo(from);
        path.lineTo(to);
    };
    if (const QLineF line(along.from.x, along.from.y, along.to.x, along.to.y);
        along.kind == Along::Kind::Line && !line.isNull()) {
        const QLineF normal = line.normalVector().unitVector();
        const QPointF aside = (normal.p2() - normal.p1()) * along.width * step / 2;
        addLine(guide.outline, line.p1(), line.p2());
        if (along.width > 1)
            guide.outline.addPolygon(QPolygonF{
                {line.p1() + aside, line.p2() + aside, line.p2() - aside, line.p1() - aside, line.p1() + aside}});
        const QPointF at = line.pointAt(place.value_or(0) * step / line.length());
        addLine(guide.mark, at - aside, at + aside);
        guide.label = lineLengthText(document);
        guide.labelAt = line.p2();
    } else if (const QPointF centre(along.centre.x, along.centre.y); along.kind == Along::Kind::Radius) {
        const double arm = std::max(2.0, std::max(size.width, size.height) / 100.0);
        addLine(guide.outline, centre - QPointF(arm, 0), centre + QPointF(arm, 0));
        addLine(guide.outline, centre - QPointF(0, arm), centre + QPointF(0, arm));
        guide.mark.addEllipse(centre, middle, middle);
    } else if (along.kind == Along::Kind::X) {
        addLine(guide.mark, {middle, 0}, QPointF(middle, size.height));
    } else {
        addLine(guide.mark, {0, middle}, QPointF(size.width, middle));
    }
    if (!place)
        guide.mark.clear();
    m_work.scene.setGuide(guide);
}

} // namespace pixtally
