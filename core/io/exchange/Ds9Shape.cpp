#include "core/io/exchange/Ds9Shape.h"

#include "core/mask/Outline.h"

#include <cmath>
#include <numbers>

namespace pixtally {
namespace {

using Ds9Unit = Ds9Number::Unit;

constexpr Steps pixelSteps{{{1, 0}, {0, 1}}};

Ds9Unit unitIn(Ds9System system, Ds9Number number) {
    return number.unit == Ds9Unit::None ? system.unit : number.unit == Ds9Unit::Colons ? Ds9Unit::Degrees : number.unit;
}

Point stepped(const Steps& steps, Point by, Point from = {}) {
    return {from.x + by.x * steps[0].x + by.y * steps[1].x, from.y + by.x * steps[0].y + by.y * steps[1].y};
}

double scaleOf(const Steps& steps) {
    return std::sqrt(std::abs(steps[0].x * steps[1].y - steps[0].y * steps[1].x));
}

// Physical pixels are those of the frame before it was cut and binned, which IRAF's cards record.
struct PhysicalGrid {
    explicit PhysicalGrid(const Metadata* header) {
        const auto card = [&](const char* key, double usual) {
            if (header == nullptr)
                return usual;
            const auto found = std::ranges::find(*header, key, &Metadata::value_type::first);
            return found != header->end() ? FitsHeader::numberIn(QString::fromStdString(found->second)).value_or(usual)
                                          : usual;
        };
        steps = {{{card("LTM1_1", 1), card("LTM2_1", 0)}, {card("LTM1_2", 0), card("LTM2_2", 1)}}};
        origin = {card("LTV1", 0) - 0.5, card("LTV2", 0) - 0.5};
    }

    Steps steps;
    Point origin;
};

// The figure, whose axes take these steps, about the centre. It stays a circle, ellipse or rectangle if the steps do
// not skew it by more than this share of its size.
Shape figureAt(const Shape& figure, Point centre, const Steps& steps) {
    constexpr double tolerance = 1e-4;
    const Box box = boxOf(figure);
    const Form form = formOf(figure);
    const auto stretched = [&](double along, double across, double angle) {
        return withForm(fitted(figure, boxAround(centre, box.width * along, box.height * across)),
                        {angle, form.holeWidth * along, form.holeHeight * across});
    };
    if (const double scale = steps[0].x; scale > 0 && steps == Steps{{{scale, 0}, {0, scale}}})
        return stretched(scale, scale, form.angle);
    const Point first = stepped(steps, rotated({1, 0}, {}, form.angle));
    const Point second = stepped(steps, rotated({0, 1}, {}, form.angle));
    const double along = std::hypot(first.x, first.y);
    const double across = std::hypot(second.x, second.y);
    if (std::abs(first.x * second.x + first.y * second.y) <= tolerance * along * across) {
        if (isCircular(figure) && std::abs(along - across) <= tolerance * along)
            return stretched(scaleOf(steps), scaleOf(steps), 0);
        return stretched(along, across, std::atan2(first.y, first.x) * 180 / std::numbers::pi);
    }
    PolygonShape outline = outlineOf(figure, 720);
    for (std::vector<Point>& ring : outline.rings) {
        for (Point& point : ring)
            point = stepped(steps, point, centre);
    }
    return outline;
}

// A header's cards may be any numbers at all.
Shape finiteOrEmpty(const Shape& shape) {
    double sum = 0;
    for (const std::vector<Point>& ring : outlineOf(shape, 4).rings) {
        for (const Point& point : ring)
            sum += std::abs(point.x) + std::abs(point.y);
    }
    return std::isfinite(sum) ? shape : RectangleShape();
}

} // namespace

void Ds9Shape::takePlaces(const Ds9Statement& statement, std::span<const Ds9Number> numbers) {
    const Ds9Unit unit = unitIn(m_system, numbers.front());
    for (std::size_t i = 0; i + 1 < numbers.size(); i += 2) {
        statement.require(unitIn(m_system, numbers[i]) == unit && unitIn(m_system, numbers[i + 1]) == unit);
        statement.require(unit != Ds9Unit::Degrees || std::abs(numbers[i + 1].value) <= 90);
        m_places.push_back({numbers[i], numbers[i + 1]});
    }
    m_system.unit = unit;
}

void Ds9Shape::takeSizes(const Ds9Statement& statement, std::vector<Ds9Number> numbers) {
    const bool isBox = statement.keyword == u"box";
    const std::size_t perOutline = isBox || statement.keyword == u"ellipse" ? 2 : 1;
    Form form;
    if (numbers.size() % perOutline != 0) {
        statement.require(numbers.back().unit == Ds9Unit::None || numbers.back().unit == Ds9Unit::Degrees);
        form.angle = numbers.back().value;
        numbers.pop_back();
    }
    const std::size_t outlines = numbers.size() / perOutline;
    statement.require(statement.keyword == u"annulus" ? outlines >= 2
                                                      : outlines == 1 || (perOutline == 2 && outlines > 1));
    m_sizeUnit = unitIn(m_system, numbers.front());
    std::vector<std::pair<double, double>> sizes;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        statement.require(numbers[i].value >= 0 && unitIn(m_system, numbers[i]) == m_sizeUnit);
        const double factor = isBox ? 1 : 2;
        if (i % perOutline == 0)
            sizes.emplace_back(factor * numbers[i].value, factor * numbers[i + perOutline - 1].value);
    }
    const auto [inner, outer] = std::ranges::minmax(sizes);
    if (outlines > 1)
        std::tie(form.holeWidth, form.holeHeight) = inner;
    const Box box = boxAround({}, outer.first, outer.second);
    m_figure = isBox ? Shape(RectangleShape{box, form}) : Shape(EllipseShape{box, form});
    m_hasRingsBetween = m_hasRingsBetween || outlines > 2;
}

std::optional<Ds9Shape> Ds9Shape::parse(const Ds9Statement& statement, Ds9System system) {
    static const QStringList keywords{"circle", "ellipse", "box", "annulus", "polygon"};
    if (!keywords.contains(statement.keyword))
        return {};
    Ds9Shape shape;
    shape.m_system = system;
    std::vector<Ds9Number> numbers;
    for (const QStringView argument : statement.arguments) {
        if (argument.startsWith(u"n=", Qt::CaseInsensitive)) {
            shape.m_hasRingsBetween = argument.sliced(2).toInt() > 1;
            continue;
        }
        const std::optional<Ds9Number> number = Ds9Number::parse(argument);
        statement.require(number.has_value());
        numbers.push_back(number.value_or(Ds9Number()));
    }
    if (statement.keyword == u"polygon") {
        statement.require(numbers.size() >= 6 && numbers.size() % 2 == 0);
        shape.takePlaces(statement, numbers);
    } else {
        statement.require(numbers.size() >= 3);
        if (unitIn(system, numbers.front()) == Ds9Unit::Degrees) // Then so are plain sizes.
            shape.m_system.unit = Ds9Unit::Degrees;
        shape.takeSizes(statement, {numbers.begin() + 2, numbers.end()});
        shape.takePlaces(statement, std::span(numbers).first(2));
    }
    return shape;
}

bool Ds9Shape::dependsOnFrame() const {
    return m_system.unit != Ds9Unit::Image || m_sizeUnit != Ds9Unit::Image;
}

Shape Ds9Shape::on(const FrameWorld& frame, const std::string& file) const {
    const PhysicalGrid physical(frame.header.get());
    const auto sky = [&, grid = SkyGrid::of(m_system.sky, frame.sky.get())] {
        if (!grid)
            throw Error(ErrorCode::RegionsNeedSky, {file});
        return *grid;
    };
    std::vector<Point> points;
    for (const auto& [x, y] : m_places) {
        std::optional<Point> point = Point{x.value - 0.5, y.value - 0.5};
        if (m_system.unit == Ds9Unit::Physical)
            point = stepped(physical.steps, {x.value, y.value}, physical.origin);
        else if (m_system.unit == Ds9Unit::Degrees)
            point = sky().toPixel({x.value * (x.unit == Ds9Unit::Colons && sky().countsHours() ? 15 : 1), y.value});
        if (!point)
            return RectangleShape();
        points.push_back(*point);
    }
    if (!m_figure)
        return finiteOrEmpty(PolygonShape{{points}});

    const auto stepsOf = [&](Ds9Unit unit) -> std::optional<Steps> {
        if (unit != Ds9Unit::Degrees)
            return unit == Ds9Unit::Image ? pixelSteps : physical.steps;
        const std::optional<SkyPlace> place = sky().toSky(points.front());
        return place ? sky().degreesAt(*place) : std::nullopt;
    };
    // The angle is in the coordinates of the centre, whatever the unit of the sizes.
    std::optional<Steps> axes = stepsOf(m_system.unit);
    const std::optional<Steps> sizes = m_sizeUnit == m_system.unit ? axes : stepsOf(m_sizeUnit);
    if (!axes || !sizes)
        return RectangleShape();
    const double factor = scaleOf(*sizes) / scaleOf(*axes);
    for (Point& step : *axes)
        step = {step.x * factor, step.y * factor};
    return finiteOrEmpty(figureAt(*m_figure, points.front(), *axes));
}

} // namespace pixtally
