#include "core/objects/ObjectMeasuring.h"

#include "core/io/decode/Limits.h"
#include "core/io/report/RuledTable.h"
#include "core/labels/ObjectShape.h"
#include "core/labels/Surroundings.h"
#include "core/objects/ObjectChannel.h"
#include "core/objects/ObjectColumns.h"

#include <cmath>
#include <numbers>

namespace pixtally {
namespace {

using Numbers = std::vector<double>;

// Fills the columns of a table of objects.
class ObjectTableMaker {
public:
    ObjectTableMaker(Engine& engine, const Request& request, const Measurement& measurement, const FoundObjects& found);

    Table make(const Progress& progress);

private:
    using Source = ObjectFigure::Source;

    // Null for a figure that is not in the table.
    double* cellsOf(const char* figure, std::optional<std::size_t> channel = {});
    void fillShapes(const Progress& progress);
    void fillSums(const ObjectChannel& samples, std::size_t channel, const Progress& progress);
    void fillRanks(const ObjectChannel& samples, std::size_t channel, const Progress& progress);
    void fillRing(const ObjectChannel& ring, std::size_t channel, const Progress& progress);
    Column labelColumn(const ObjectFigure& figure) const;

    Engine& m_engine;
    const Request& m_request;
    const Measurement& m_measurement;
    const FoundObjects& m_found;
    std::size_t m_count;
    std::vector<ObjectFigure> m_figures;
    std::vector<Numbers> m_cells; // For each figure that is worked out from pixels.
    double m_scaleX = 1;          // Pixels of level 0 to a measured one.
    double m_scaleY = 1;
};

ObjectTableMaker::ObjectTableMaker(Engine& engine, const Request& request, const Measurement& measurement,
                                   const FoundObjects& found)
    : m_engine(engine), m_request(request), m_measurement(measurement), m_found(found), m_count(found.plane->count()),
      m_figures(objectFigures(request.settings, measurement.result.channels)) {
    try {
        requireMemory(static_cast<double>(m_count) *
                      static_cast<double>(m_figures.size() * sizeof(double) + sizeof(PartSums)));
    } catch (const Error& error) {
        throw Error(ErrorCode::ObjectTableTooLarge,
                    {std::to_string(m_count), error.arguments()[0], error.arguments()[1]});
    }
    for (const ObjectFigure& figure : m_figures) {
        const bool isOfPixels = figure.source == Source::Outline || figure.channel;
        m_cells.emplace_back(isOfPixels ? m_count : 0, NAN);
    }
    if (const std::optional<Size>& full = request.frame->fullSize) {
        m_scaleX = static_cast<double>(full->width) / request.frame->size().width;
        m_scaleY = static_cast<double>(full->height) / request.frame->size().height;
    }
}

double* ObjectTableMaker::cellsOf(const char* figure, std::optional<std::size_t> channel) {
    for (std::size_t index = 0; index < m_figures.size(); ++index) {
        if (m_figures[index].channel == channel && m_figures[index].figure == QLatin1String(figure))
            return m_cells[index].data();
    }
    return nullptr;
}

void ObjectTableMaker::fillShapes(const Progress& progress) {
    const std::array names{"pixels", "area",      "x",     "y",     "left",  "top",         "width",
                           "height", "perimeter", "major", "minor", "angle", "circularity", "edge"};
    std::array<double*, names.size()> cells{};
    std::ranges::transform(names, cells.begin(), [this](const char* name) { return cellsOf(name); });
    const PixelSize pixel = m_measurement.pixelSize.value_or(PixelSize{m_scaleX, m_scaleY});
    // Rounding leaves the pixels of a smaller level not quite square.
    const bool isSquare = std::abs(pixel.width / m_scaleX / (pixel.height / m_scaleY) - 1) < 1e-9;
    const double side = !isSquare                     ? NAN
                        : pixel.width == pixel.height ? pixel.width
                                                      : std::sqrt(pixel.width * pixel.height);
    const PixelRect inner = wholeRect(m_found.plane->size()).grownBy(-1, -1);
    forEachIndex(m_count, std::clamp<std::size_t>(m_count / 64, 1, 2048), progress, [&](std::size_t object) {
        const ObjectShape shape(m_found.plane->spansOf(object));
        const auto pixels = static_cast<double>(shape.pixels);
        const ObjectShape::Axes axes = shape.axes(pixel.width, pixel.height);
        const double left = std::floor(shape.box.x * m_scaleX);
        const double top = std::floor(shape.box.y * m_scaleY);
        const std::array<double, names.size()> values{
            pixels,
            pixels * pixel.width * pixel.height,
            shape.x * m_scaleX,
            shape.y * m_scaleY,
            left,
            top,
            std::ceil(shape.box.right() * m_scaleX) - left,
            std::ceil(shape.box.bottom() * m_scaleY) - top,
            shape.perimeter * side,
            axes.major,
            axes.minor,
            axes.angle,
            isSquare ? 4 * std::numbers::pi * pixels / (shape.perimeter * shape.perimeter) : NAN,
            overlap(shape.box, inner) != shape.box ? 1.0 : 0.0};
        for (std::size_t index = 0; index < (shape.pixels > 0 ? values.size() : 2); ++index)
            cells[index][object] = values[index];
    });
}

void ObjectTableMaker::fillSums(const ObjectChannel& samples, std::size_t channel, const Progress& progress) {
    // The ring turns net from the count into what it is.
    const std::array names{"mean",  "stddev", "min",      "max",        "sum",
                           "count", "net",    "excluded", "weighted_x", "weighted_y"};
    std::array<double*, names.size()> cells{};
    std::ranges::transform(names, cells.begin(), [&](const char* name) { return cellsOf(name, channel); });
    const bool wantsExcluded = cellsOf("excluded", channel) != nullptr;
    const LabelSums all = samples.sums(shareOf(progress, 0, 0.9));
    forEachIndex(m_count, 4096, shareOf(progress, 0.9, 1), [&](std::size_t object) {
        const ObjectSums sums = all.of(object);
        const std::array<double, names.size()> values{
            sums.mean,
            sums.stddev,
            sums.min,
            sums.max,
            sums.sum,
            sums.count,
            sums.count,
            wantsExcluded ? static_cast<double>(all.plane().pixelsOf(object)) - sums.count : 0,
            samples.onFrame(sums.weightedX, false) * m_scaleX,
            samples.onFrame(sums.weightedY, true) * m_scaleY};
        for (std::size_t index = 0; index < values.size(); ++index) {
            if (cells[index] != nullptr)
                cells[index][object] = values[index];
        }
    });
}

void ObjectTableMaker::fillRanks(const ObjectChannel& samples, std::size_t channel, const Progress& progress) {
    std::vector<std::size_t> own;
    for (std::size_t index = 0; index < m_figures.size(); ++index) {
        if (m_figures[index].source == Source::Samples && m_figures[index].channel == channel)
            own.push_back(index);
    }
    const auto take = [&](ObjectIndex object, const Statistics& figures) {
        for (const std::size_t index : own)
            m_cells[index][object] = toDouble(m_figures[index].added.ofSamples(figures)).value_or(NAN);
    };
    samples.figures({.isMedianOnly = own.size() == 1, .take = take}, progress);
}

void ObjectTableMaker::fillRing(const ObjectChannel& ring, std::size_t channel, const Progress& progress) {
    double* median = cellsOf("ring_median", channel);
    double* stddev = cellsOf("ring_stddev", channel);
    double* net = cellsOf("net", channel);
    const double* sum = cellsOf("sum", channel);
    const LabelSums sums = ring.sums(shareOf(progress, 0, 0.5));
    const auto take = [&](ObjectIndex object, const Statistics& figures) {
        median[object] = figures.median.value_or(NAN);
        stddev[object] = sums.of(object).stddev;
        net[object] = sum[object] - net[object] * median[object];
    };
    ring.figures({.isMedianOnly = true, .take = take}, shareOf(progress, 0.5, 1));
}

Column ObjectTableMaker::labelColumn(const ObjectFigure& figure) const {
    if (figure.source == Source::Label && figure.name == u"object")
        return {figure, Numbers(m_found.numbers.begin(), m_found.numbers.end())};
    if (!figure.holdsTexts()) {
        const FigureValue value = figure.added.value ? figure.added.value(m_measurement, 0, 0)
                                                     : static_cast<double>(m_measurement.frame.value_or(0));
        return {figure, Numbers(m_count, toDouble(value).value_or(NAN))};
    }
    Column column(figure);
    if (figure.source == Source::Frame) {
        column.appendText(figure.added.text(m_measurement), m_count);
    } else if (figure.source == Source::Unit) {
        column.appendText(areaUnit(m_measurement), m_count);
    } else if (figure.name == u"file") {
        column.appendText(m_measurement.file, m_count);
    } else {
        for (qsizetype region = 0; region < m_measurement.regionNames.size(); ++region)
            column.appendText(m_measurement.regionNames[region], m_found.regionEnds[region] - column.size());
    }
    return column;
}

Table ObjectTableMaker::make(const Progress& progress) {
    fillShapes(shareOf(progress, 0, 0.1));
    LabelPlanePtr rings;
    if (const std::optional<ValueRange>& ring = m_request.settings.objects.ring)
        rings = std::make_shared<const LabelPlane>(
            ringsAround(*m_found.plane, *m_found.all, ring->low, ring->high, shareOf(progress, 0.1, 0.2)));
    const std::vector<ChannelInfo>& channels = m_measurement.result.channels;
    for (std::size_t channel = 0; channel < channels.size() && m_count > 0; ++channel) {
        const Progress own =
            shareOf(shareOf(progress, 0.2, 1), 1.0 * channel / channels.size(), (channel + 1.0) / channels.size());
        const auto under = [&](const LabelPlanePtr& plane, double done) {
            return ObjectChannel(m_engine, m_request.frame, m_request.settings, channels[channel], plane,
                                 shareOf(own, done, done));
        };
        const double ofObjects = rings ? 0.5 : 1;
        const ObjectChannel samples = under(m_found.plane, 0);
        fillSums(samples, channel, shareOf(own, 0, ofObjects / 2));
        fillRanks(samples, channel, shareOf(own, ofObjects / 2, ofObjects));
        if (rings)
            fillRing(under(rings, ofObjects), channel, shareOf(own, ofObjects, 1));
    }
    Table table;
    for (std::size_t index = 0; index < m_figures.size(); ++index) {
        const ObjectFigure& figure = m_figures[index];
        table.columns.push_back(figure.source == Source::Outline || figure.channel
                                    ? Column(figure, std::move(m_cells[index]))
                                    : labelColumn(figure));
    }
    return table;
}

} // namespace

MeasuredObjects measureObjects(Engine& engine, Request request, const LabelFrame* labels, const Labeller& labeller,
                               const FrameOfObjects& source, const Progress& progress) {
    std::erase_if(request.regions, [](const RegionMask& region) { return region.isBackground; });
    request.live = request.quick = false;
    const Result withoutFigures{
        .channels = measuredChannels(*request.frame, request.settings),
        .regions = std::vector(request.regions.size(), std::make_shared<const std::vector<ChannelResult>>())};
    const RuledTable trial(objectColumns(request.settings, withoutFigures.channels), request.settings.rows);
    Notices notices = source.notices;
    if (labels != nullptr)
        notices.insert(notices.end(), labels->notices.begin(), labels->notices.end());
    MeasuredObjects measured{labeller.label(source.file, source.index, request, withoutFigures, notices)};
    measured.measurement.facts = source.facts;

    const FoundObjects found = findObjects(engine, request, labels, shareOf(progress, 0, 0.4));
    measured.measurement.result.thresholdLevel = found.thresholdLevel;
    measured.objects = {
        .plane = found.plane,
        .table = ObjectTableMaker(engine, request, measured.measurement, found).make(shareOf(progress, 0.4, 1)),
        .regionEnds = found.regionEnds,
        .foundCount = found.plane->count()};
    for (const RegionMask& region : request.regions)
        measured.objects.regionPixels.push_back(
            std::min(region.mask.count(), request.frame->pixelCount.value_or(INT64_MAX)));
    return measured;
}

} // namespace pixtally
