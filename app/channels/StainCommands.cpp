#include "app/channels/StainCommands.h"

#include "app/text/ErrorText.h"

#include <QMenu>

#include <cmath>

namespace pixtally {

void StainCommands::addTo(Shell& shell, QMenu* menu) {
    Actions& actions = shell.actions();
    Workspace& work = shell.work();
    const auto hasColors = [&work] {
        return work.document.image() && work.document.image()->frame->channels.size() >= 3;
    };
    const auto addPreset = [&](const char* id, const QString& text, const Stains& stains) {
        actions.add(menu, id, text, tr("Measure the amounts of these two stains"))
            .enabledIf(hasColors)
            .checkedIf([&work, stains] { return work.document.settings().processing.stains == stains; })
            .run([&work, stains] {
                use(work, work.document.settings().processing.stains == stains ? std::nullopt : std::optional(stains));
            });
    };
    addPreset("stainsHdab", tr("Haematoxylin and DAB"), Stains::hdab());
    addPreset("stainsHe", tr("Haematoxylin and eosin"), Stains::he());
    for (const std::size_t which : {0, 1}) {
        actions
            .add(menu, QStringLiteral("stainFromRegion%1").arg(which + 1),
                 which == 0 ? tr("First stain from the region") : tr("Second stain from the region"),
                 tr("Take the stain's colour from the current region, which should hold no other stain"))
            .enabledIf([=, hasRegion = shell.hasRegion()] { return hasColors() && hasRegion(); })
            .run([&work, which] { takeFromRegion(work, which); });
    }
}

void StainCommands::use(Workspace& work, const std::optional<Stains>& stains) {
    Settings settings = work.document.settings();
    settings.processing.stains = stains;
    settings.channels.clear();
    work.loader.changeFormulas(settings, [&work](const std::optional<Error>& mistake) {
        if (mistake)
            work.messages.showProblem(errorText(*mistake));
    });
}

// A stain's vector is the region's mean optical density in each colour.
void StainCommands::takeFromRegion(Workspace& work, std::size_t which) {
    Request request = snapshotOf(work.document).request;
    std::erase_if(request.regions,
                  [&](const RegionMask& region) { return region.id != work.document.regions().currentId(); });
    request.settings = {{.nodata = request.settings.processing.nodata}};
    request.live = true;
    request.wantsHistograms = false;
    for (int colour = 0; colour < 3; ++colour) {
        request.settings.processing.definitions.push_back(Definition::parse(
            "{density " + std::to_string(colour) + "} = -" + logOfTransmittance(colour, whiteOf(*request.frame)),
            FormulaUse::Channel));
    }
    work.tasks.runOnEngine(
        Lane::Preview, makeDocumentTask(tr("Measuring")), [&work, which, request](const EngineTurn& turn) {
            const Result result = turn.engine.measureEach({&request, 1}, turn.pause).front();
            if (!result.failures.empty())
                throw result.failures.begin()->second;
            Stains::Vector density{};
            for (std::size_t colour = 0; colour < 3 && !result.regions.empty(); ++colour)
                density[colour] = (*result.regions.front())[colour].statistics.mean.value_or(0);
            return [&work, which, density] {
                Stains stains{work.document.settings().processing.stains.value_or(Stains::hdab()).vectors};
                const double length = std::hypot(density[0], density[1], density[2]);
                std::ranges::transform(density, stains.vectors[which].begin(),
                                       [length](double part) { return std::round(1e4 * part / length) / 1e4; });
                if (stains.areSeparable())
                    use(work, stains);
                else
                    work.messages.showProblem(
                        tr("The region is empty, white, or has the colour of the other stain. Choose another."));
            };
        });
}

} // namespace pixtally
