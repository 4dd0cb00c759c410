#include "app/cli/PageOptions.h"

#include "app/text/ErrorText.h"
#include "core/io/settings/Spelling.h"

namespace pixtally::cli {

std::optional<QSizeF> PageOptions::sizeOf(const Arguments& arguments) {
    const GivenOption* size = arguments.find("size");
    if (size == nullptr)
        return {};
    const QString text = size->value.toLower();
    const std::vector<double> sides =
        parseNumbers(text.endsWith(u"mm") ? text.chopped(2) : text, u'x').value_or(std::vector<double>());
    size->require((sides.size() == 1 || sides.size() == 2) &&
                      std::ranges::all_of(sides, [](double side) { return side >= 1 && side <= 5000; }),
                  tr("a width, or a width and a height, from 1 to 5000 millimetres, such as 85 or 85x60"));
    return QSizeF(sides[0], sides.size() == 2 ? sides[1] : 0);
}

std::optional<int> PageOptions::dpiOf(const Arguments& arguments) {
    const GivenOption* dpi = arguments.find("dpi");
    if (dpi == nullptr)
        return {};
    return dpi->whole(Page::lowestDpi, Page::highestDpi,
                      tr("a whole number from %1 to %2").arg(Page::lowestDpi).arg(Page::highestDpi));
}

ChartPage PageOptions::chartPageOf(const Arguments& arguments, bool drawsChart) try {
    for (const GivenOption& option : arguments.options()) {
        const OptionScope scope = Usage::findOption(option.name)->scope;
        if (!drawsChart && (scope == OptionScope::Page || scope == OptionScope::Chart)) {
            throw UsageError(
                tr("--%1 applies to a chart. Add -o with a name that ends in .png, .svg or .pdf.").arg(option.name));
        }
    }
    ChartPage page{.dpi = dpiOf(arguments).value_or(Page::usualDpi),
                   .xTitle = arguments.valuesOf("x-title").value(0),
                   .yTitle = arguments.valuesOf("y-title").value(0)};
    if (const GivenOption* title = arguments.find("title"))
        page.title = title->value;
    QSizeF size = sizeOf(arguments).value_or(QSizeF(defaultChartSize) * millimetresOf(1, Page::usualDpi));
    if (size.height() == 0)
        size.setHeight(size.width() * defaultChartSize.height() / defaultChartSize.width());
    page.size = checkedPageSize(size * pixelsIn(1, page.dpi));
    if (std::min(page.size.width(), page.size.height()) < shortestChartSide)
        throw UsageError(
            tr("A chart needs at least %1 pixels on a side. Raise --size or --dpi.").arg(shortestChartSide));
    return page;
} catch (const Error& error) {
    throw UsageError(errorText(error));
}

} // namespace pixtally::cli
