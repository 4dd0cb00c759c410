// How soon the plot follows a line that is dragged, and a region that is painted.

#include "app/plots/PlotPresets.h"
#include "tests/bench/window/Driving.h"
#include "tests/bench/window/SceneFile.h"

#include <QApplication>

using namespace pixtally;
using namespace pixtally::bench;

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    const test::Rig rig;
    writeSceneFile(rig.path("scene.tif"), 4096, SampleType::UInt16);
    if (!rig.open(rig.path("scene.tif")))
        qFatal("The scene does not open");
    const PlotPresets presets(rig.work());

    rig.trigger("line");
    for (const auto& [width, fit] : {std::pair{1, false}, {100, false}, {1, true}}) {
        rig.document().changeSettings([width = width, fit = fit](Settings& settings) {
            settings.profile = {.kind = Along::Kind::Line, .width = width};
            settings.plot = {.source = PlotSource::Profile,
                             .fit = fit ? std::optional(FitModel::Gaussian) : std::nullopt};
        });
        std::printf("A line across 4096², %d px wide%s: %.1f ms\n", width, fit ? ", with a Gaussian" : "",
                    stroke(rig, 100, rig.canvas().width() / 4096.0).latency95);
    }

    rig.document().changeSettings([](Settings& settings) { settings.plot = {}; });
    rig.trigger("rectangle");
    rig.drag({{0, 0}, {4096, 2048}});
    rig.trigger("brush");
    for (const auto& [kind, name] :
         {std::pair{Along::Kind::X, "x"}, {Along::Kind::Y, "y"}, {Along::Kind::Radius, "a radius"}}) {
        presets.plotAlong(kind);
        std::printf("100 px brush on half of 4096², along %s: %.1f ms\n", name, stroke(rig, 100, 1).latency95);
    }
    return 0;
}
