// Writes well-formed files to start from: a folder for each kind, in the folder that is its argument.

#include "core/io/exchange/Project.h"
#include "tests/decode/fixtures/Fixture.h"

#include <QDir>

#include <zip.h>

#include <bit>

using namespace pixtally;

namespace {

QByteArray floats(const Samples& values) {
    Samples bits;
    for (const double value : values)
        bits.push_back(std::bit_cast<std::uint32_t>(static_cast<float>(value)));
    return bigEndian(bits, 4);
}

// ImageJ's record, version 228, with the bounds 2, 1 to 30, 20 and the name "a".
QByteArray roi(double kind, double options, double points, double pathLength, const QByteArray& body) {
    const auto secondHeader = static_cast<double>(64 + body.size());
    const QByteArray start = "Iout" + bigEndian({228, 256 * kind, 1, 2, 20, 30, points}, 2) + floats({2, 1, 28, 19});
    return start + bigEndian({0, 0, pathLength, 0, 0, 0, 0, 0, options, 0, 0, 0, 0, 0, secondHeader}, 2) + body +
           bigEndian({0, 0, 0, 0, secondHeader + 64, 1}, 4).leftJustified(64, 0) + bigEndian({'a'}, 2);
}

QByteArrayList roiSeeds() {
    const QByteArray corners = bigEndian({0, 28, 0, 0, 0, 19}, 2);
    const Samples path{0, 2, 1, 1, 30, 1, 2, 9, 9, 20, 20, 3, 1, 9, 5, 5, 2, 20, 4};
    QByteArrayList seeds{roi(1, 0, 0, 0, {}),
                         roi(2, 128, 0, 0, {}),
                         roi(0, 0, 3, 0, corners),
                         roi(7, 129, 3, 0, corners + floats({2, 30, 2.5, 1, 1, 20})),
                         roi(1, 0, 0, static_cast<double>(path.size()), floats(path)),
                         roi(10, 0, 3, 0, corners)};
    seeds += writtenBy([&](const char* target) {
        zip_t* archive = zip_open(target, ZIP_CREATE, nullptr);
        for (const int i : {0, 2, 5}) {
            zip_source_t* source = zip_source_buffer(archive, seeds[i].constData(), seeds[i].size(), 0);
            require(zip_file_add(archive, (std::to_string(i) + ".roi").c_str(), source, 0) >= 0);
        }
        require(zip_close(archive) == 0);
    });
    return seeds;
}

QByteArrayList projectSeeds() {
    Project project{.imagePath = QDir::temp().filePath("image.tif"), .imageSize = {300, 280}};
    QByteArrayList seeds;
    const auto save = [&] { seeds += writtenBy([&](const char* path) { writeProject(path, project); }); };
    project.regions = {{1, "box", Shape(RectangleShape{{1, 2, 30, 40}})},
                       {2, "oval", Shape(EllipseShape{{5, 5, 20, 10}, {30, 4, 2}})},
                       {3, "triangle", Shape(PolygonShape{{{{0, 0}, {4, 0}, {0, 4}}}})},
                       {4, "file", MaskFile{QDir::temp().filePath("mask.png").toStdString()}}};
    project.background = 2;
    save();
    project.regions.push_back({5, "painted", rasterise(EllipseShape{{-200, -200, 480, 700}}, project.imageSize)});
    project.settings.processing.bayer = BayerPattern::RGGB;
    project.settings.processing.filter = Filter::parse("1,1,1;1,0,1;1,1,1");
    project.settings.threshold = Threshold{{1, 2}};
    project.settings.channels = {"R"};
    project.settings.percentiles = {1, 99};
    project.settings.saturation = 4095;
    save();
    return seeds;
}

void write(const QDir& root, const QString& kind, const QByteArray& bytes) {
    static int count = 0;
    QFile file(root.filePath(QString("%1/seed-%2").arg(kind).arg(++count)));
    require(root.mkpath(kind) && file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
}

} // namespace

int main(int argc, char** argv) try {
    require(argc == 2);
    const QDir root(QFile::decodeName(argv[1]));
    for (const Fixture& fixture : allFixtures()) {
        const QString format = fixture.name.section(' ', 0, 0).toLower();
        write(root, format == "imagej" || format == "ome-tiff" ? "stack" : format, fixture.bytes);
    }
    for (const char* seed : {"2x1:u16be+12\nabcd", "4x2:mipi10+11\nabcdefghij", "1x1:f64le+12\nabcdefg"})
        write(root, "dump", seed);
    for (const QByteArray& seed : roiSeeds())
        write(root, "roi", seed);
    for (const char* seed :
         {R"({"type":"FeatureCollection","features":[{"type":"Feature","geometry":{"type":"Polygon","isEllipse":true,)"
          R"("plane":{"z":1,"t":0},"coordinates":[[[1,2],[30.5,2],[9,20]]]},"properties":{"name":"a","color":[1,2,3],)"
          R"("classification":{"names":["b","c"],"colorRGB":-1},"measurements":{"m":NaN}}}]})",
          R"([{"type":"GeometryCollection","geometries":[{"type":"Point","coordinates":[1,1]},{"type":"MultiPolygon",)"
          R"("coordinates":[[[[0,0],[40,0],[0,40],[0,0]],[[2,2],[9,2],[2,9]]],[[[50,5],[60,5],[55,30]]]]}]}])"})
        write(root, "geojson", seed);
    for (const char* seed :
         {"# Region file format: DS9\nglobal color=#48f\nimage;ellipse(20,20,4,2,9,7,30) # text={a}\n-box 20 20 3 30 "
          "10\n",
          "fk5\nannulus(23:52:00,+2:00:00,30',1d,n=2)\ngalactic;polygon(96,-58,97,-57,95,-57) # include=0 color=red\n",
          "# composite(5,5,0) || composite=1\nphysical;circle(20p,9,5i) ||\nbox(23h50m0s,3d0m0s,1,2,45)\ntext 1 1 "
          "{b}\n",
          "image;polygon(1,1,40.5,3,20,30,9,-4)"})
        write(root, "ds9", seed);
    for (const QByteArray& seed : projectSeeds())
        write(root, "project", seed);
    for (const char* seed :
         {"v = -2^2 % (c0 - 1e3) / x", "{a b} = if(not Y < 3 or y, clip(c0, 1, 2), bit(c0, 3))",
          "v = median(gaussian(c0, 1.5), 3) - erode(sobel_x(c0), 5)", "v = max_over(dark.G[+1], z) + c0[DQ]"})
        write(root, "formula", seed);
    return 0;
} catch (const std::exception& failure) {
    qCritical("%s", failure.what());
    return 1;
}
