// A project of a thousand images: how long it takes to open, and what a stroke costs in it.

#include "app/document/RegionEdits.h"
#include "core/io/exchange/Project.h"
#include "tests/bench/window/Driving.h"
#include "tests/bench/window/SceneFile.h"

#include <QApplication>
#include <QFile>

using namespace pixtally;
using namespace pixtally::bench;

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    const test::Rig rig;
    const Size size{1024, 1024};
    writeSceneFile(rig.path("scene.tif"), size.width, SampleType::UInt16);
    Project project{.imagePath = rig.path("0.tif"), .imageSize = size};
    for (int image = 0; image < 1000; ++image) {
        const QString path = rig.path(QString("%1.tif").arg(image));
        QFile::link(rig.path("scene.tif"), path);
        for (int cell = 0; cell < 10; ++cell) {
            const EllipseShape shape{{90.0 * cell + image % 50, 300.0 + image % 211, 70, 50}};
            project.regions.push_back({.id = project.regions.size() + 1,
                                       .name = "cell " + std::to_string(cell),
                                       .geometry = cell % 2 == 0 ? Geometry(shape) : Geometry(rasterise(shape, size)),
                                       .scope = {RegionScope::Extent::Image, path.toStdString()}});
        }
    }
    writeProject(rig.path("study.pixtally"), project);

    const Clock::time_point start = Clock::now();
    rig.work().opener.open({rig.path("study.pixtally")});
    while (!rig.work().measurer.measured())
        runEventsFor(std::chrono::milliseconds(2));
    std::printf("1,000 images with five shapes and five painted regions each, to the first chart: %.0f ms\n",
                millisecondsSince(start));
    settle(rig);
    RegionEdits(rig.document()).addEmpty();
    std::printf("100 px brush in that project: %.1f ms\n", stroke(rig, 100, 1).latency95);
    return 0;
}
