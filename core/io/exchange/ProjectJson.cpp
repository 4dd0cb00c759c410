#include "core/io/exchange/ProjectJson.h"

#include "core/io/decode/FileNames.h"
#include "core/io/settings/SettingsJson.h"

#include <QDir>

#include <cmath>
#include <limits>
#include <set>

namespace pixtally {
namespace {

// ".." leads up from where a folder really is, whatever link it was reached by.
QString withoutLinks(const QDir& folder) {
    return pathWithoutLinks(folder.path());
}

QString relativePath(const QString& path, const QDir& folder) {
    const QFileInfo file(absolutePathOf(path));
    QString direct = path.isEmpty() ? path : folder.relativeFilePath(file.absoluteFilePath());
    if (!direct.startsWith(u"../"))
        return direct;
    return QDir(withoutLinks(folder)).relativeFilePath(withoutLinks(file.absoluteDir()) + u'/' + file.fileName());
}

QString absolutePath(const StrictJson& json, const QDir& folder) {
    const QString path = json.text();
    json.require(!path.contains(QChar::Null));
    // Not absoluteFilePath(), which takes a name that starts with a colon for a resource.
    const bool isRelative = QDir::isRelativePath(path) || path.startsWith(u':');
    const QString start = path.startsWith(u"../") ? withoutLinks(folder) : folder.absolutePath();
    return QDir::cleanPath(isRelative && !path.isEmpty() ? start + u'/' + path : path);
}

QJsonArray sizeToJson(Size size) {
    return {size.width, size.height};
}

// A path that starts at each image's own folder does not depend on where the project is.
std::string storedCompanionPath(const std::string& path, const QDir& folder) {
    return path.starts_with("{dir}") ? path : relativePath(QString::fromStdString(path), folder).toStdString();
}

std::string usableCompanionPath(const std::string& path, const char* key, const QDir& folder) {
    const QString absolute = absolutePath({QString::fromStdString(path), key}, folder);
    return path.starts_with("{dir}") ? path : absolute.toStdString();
}

Size sizeFromJson(const StrictJson& json) {
    const std::vector<StrictJson> sides = json.items(2);
    return {sides[0].whole(0, maxImageSide), sides[1].whole(0, maxImageSide)};
}

// As text, because JSON's numbers do not hold 64 bits.
RegionId idFromJson(const StrictJson& json) {
    const RegionId id = json.text().toULongLong();
    json.require(id != 0);
    return id;
}

QJsonObject geometryToJson(const Geometry& geometry, const QDir& folder) {
    if (const auto* shape = std::get_if<Shape>(&geometry))
        return shapeToJson(*shape);
    if (const auto* file = std::get_if<MaskFile>(&geometry))
        return {{"mask_file", relativePath(QString::fromStdString(file->path), folder)}};
    const MaskOutline outline = MaskOutline::of(std::get<Mask>(geometry));
    return {{"painted", QJsonObject{{"size", sizeToJson(outline.size)},
                                    {"tile_rows", outline.tileRows},
                                    {"partial_tiles", outline.partialTiles}}}};
}

Geometry geometryFromJson(const StrictJson& json, const QDir& folder, std::vector<MaskOutline>& outlines) {
    if (json.has("mask_file"))
        return MaskFile{absolutePath(json["mask_file"], folder).toStdString()};
    if (!json.has("painted"))
        return shapeFromJson(json);
    const StrictJson painted = json["painted"];
    const TileGrid grid(sizeFromJson(painted["size"]));
    const int tileRows = painted["tile_rows"].whole(0, grid.columns() > 0 ? grid.rows() : 0);
    outlines.push_back({grid.size(), tileRows, painted["partial_tiles"].whole(0, tileRows * grid.columns())});
    return Mask();
}

QJsonObject originToJson(const RegionOrigin& origin, const QDir& folder) {
    QJsonObject object{{"file", relativePath(QString::fromStdString(origin.file), folder)}};
    if (origin.orientation)
        object.insert("orientation", static_cast<int>(*origin.orientation));
    if (const StackPosition& position = origin.position; position != StackPosition())
        object.insert("position", QJsonArray{position.image, position.slice, position.time});
    if (origin.label)
        object.insert("label", qint64{*origin.label});
    if (!origin.className.empty()) {
        object.insert("class", QString::fromStdString(origin.className));
        object.insert("class_color", static_cast<int>(origin.classColor & 0xffffffU));
    }
    return object;
}

RegionOrigin originFromJson(const StrictJson& json, const QDir& folder) {
    RegionOrigin origin{.file = absolutePath(json["file"], folder).toStdString()};
    if (json.has("orientation"))
        origin.orientation = static_cast<Orientation>(json["orientation"].whole(1, 8));
    if (json.has("position")) {
        const std::vector<StrictJson> places = json["position"].items(3);
        const auto place = [&](int index) { return places[index].whole(0, std::numeric_limits<int>::max()); };
        origin.position = {place(0), place(1), place(2)};
    }
    if (json.has("label")) {
        const double label = json["label"].finite();
        json["label"].require(label == std::trunc(label) && std::abs(label) <= 0x1p53);
        origin.label = static_cast<std::int64_t>(label);
    }
    if (json.has("class")) {
        origin.className = json["class"].text().toStdString();
        origin.classColor = json["class_color"].whole(0, 0xffffff);
    }
    return origin;
}

constexpr Spelling<RegionScope::Extent, 3> extentSpelling{{"all", "image", "frame"}};

// Its image is a place among those of the project.
RegionScope scopeFromJson(const StrictJson& json, const QStringList& images) {
    RegionScope scope{json["extent"].word(extentSpelling),
                      images[json["image"].whole(0, static_cast<int>(images.size()) - 1)].toStdString(),
                      json["frame"].whole(0, std::numeric_limits<int>::max()), json["background"].flag()};
    json["background"].require(scope.isOwn() || !scope.isBackground);
    return scope;
}

// The open image's entry, which also holds the regions of all images.
void readImage(const StrictJson& json, const QDir& folder, const QStringList& images, OutlinedProject& outlined) {
    Project& project = outlined.project;
    project.imagePath = absolutePath(json["image"], folder);
    project.imageSize = sizeFromJson(json["image_size"]);
    project.input.format = json["input_format"].word(inputFormatSpelling);
    for (const StrictJson& path : json.has("stack") ? json["stack"].items() : std::vector<StrictJson>())
        project.input.stack.append(absolutePath(path, folder));
    if (json.has("raw") && !json["raw"].isNull()) {
        project.input.dump = parseDumpLayout(json["raw"].text());
        json["raw"].require(project.input.dump.has_value());
    }
    project.frame = json["frame"].whole(0, std::numeric_limits<int>::max());
    std::set<RegionId> ids;
    for (const StrictJson& entry : json["regions"].items()) {
        Region& region = project.regions.emplace_back();
        region.id = idFromJson(entry["id"]);
        entry["id"].require(ids.insert(region.id).second);
        region.name = entry["name"].text().toStdString();
        region.color = entry["color"].whole(0, 0xffffff);
        region.visible = entry["visible"].flag();
        region.inverted = entry.has("inverted") && entry["inverted"].flag();
        if (entry.has("origin"))
            region.origin = originFromJson(entry["origin"], folder);
        if (entry.has("scope"))
            region.scope = scopeFromJson(entry["scope"], images);
        region.geometry = geometryFromJson(entry, folder, outlined.outlines);
    }
    if (const StrictJson background = json["background"]; !background.isNull()) {
        project.background = idFromJson(background);
        background.require(ids.contains(*project.background));
    }
}

} // namespace

QJsonObject projectToJson(const Project& project, const QDir& folder) {
    QStringList images = imagesOf(project);
    images.removeOne(project.imagePath);
    images.prepend(project.imagePath);
    std::map<std::string, int> places;
    for (int place = 0; place < images.size(); ++place)
        places[images[place].toStdString()] = place;

    QJsonArray regions;
    QJsonValue background;
    for (const Region& region : project.regions) {
        QJsonObject object = geometryToJson(region.geometry, folder);
        object.insert("id", QString::number(region.id));
        object.insert("name", QString::fromStdString(region.name));
        object.insert("color", static_cast<int>(region.color & 0xffffffU));
        object.insert("visible", region.visible);
        if (region.inverted)
            object.insert("inverted", true);
        if (region.origin != RegionOrigin())
            object.insert("origin", originToJson(region.origin, folder));
        if (const RegionScope& scope = region.scope; scope.isOwn() || places[scope.image] != 0) {
            object.insert("scope", QJsonObject{{"extent", extentSpelling[scope.extent]},
                                               {"image", places[scope.image]},
                                               {"frame", scope.frame},
                                               {"background", scope.isBackground}});
        }
        regions.append(object);
        if (project.background == region.id)
            background = QString::number(region.id);
    }
    QJsonArray stack;
    for (const QString& path : project.input.stack)
        stack.append(relativePath(path, folder));
    const QJsonObject image{
        {"image", relativePath(project.imagePath, folder)},
        {"image_size", sizeToJson(project.imageSize)},
        {"input_format", inputFormatSpelling[project.input.format]},
        {"stack", stack},
        {"raw", project.input.dump ? QJsonValue(spellDumpLayout(*project.input.dump)) : QJsonValue()},
        {"frame", project.frame},
        {"regions", regions},
        {"background", background}};
    QJsonArray entries;
    for (const QString& path : std::as_const(images)) {
        QJsonObject entry = entries.isEmpty() ? image : QJsonObject{{"image", relativePath(path, folder)}};
        if (project.groups.contains(path))
            entry.insert("group", project.groups[path]);
        entries.append(entry);
    }
    QJsonArray covered;
    for (const QString& path : project.covered.value_or(QStringList()))
        covered.append(relativePath(path, folder));
    Settings settings = project.settings;
    for (NamedInput& input : settings.processing.inputs)
        input.path = storedCompanionPath(input.path, folder);
    if (std::optional<std::string>& labels = settings.objects.labels)
        labels = storedCompanionPath(*labels, folder);
    for (DroppedObject& dropped : settings.objects.dropped)
        dropped.file = relativePath(QString::fromStdString(dropped.file), folder).toStdString();
    return {{"images", entries},
            {"covered", project.covered ? covered : QJsonValue()},
            {"pool", project.pool},
            {"report_area", project.reportArea},
            {"settings", settingsToJson(settings)},
            {"saved_as", relativePath(project.savedAs, folder)},
            {"view", project.view}};
}

OutlinedProject projectFromJson(const QJsonObject& object, const QDir& folder) {
    const StrictJson json(object, "project");
    OutlinedProject outlined;
    Project& project = outlined.project;
    // Version 1 has the keys of its one image at the top.
    const std::vector<StrictJson> entries = json.has("images") ? json["images"].items() : std::vector{json};
    json.require(!entries.empty());
    QStringList images;
    for (const StrictJson& entry : entries) {
        images.append(absolutePath(entry["image"], folder));
        if (entry.has("group"))
            project.groups.insert(images.last(), entry["group"].text());
    }
    readImage(entries.front(), folder, images, outlined);
    if (json.has("covered") && !json["covered"].isNull()) {
        project.covered.emplace();
        for (const StrictJson& path : json["covered"].items())
            project.covered->append(absolutePath(path, folder));
    }
    project.pool = json.has("pool") && json["pool"].flag();
    project.reportArea = json["report_area"].flag();
    project.settings = settingsFromJson(json["settings"]);
    for (NamedInput& input : project.settings.processing.inputs)
        input.path = usableCompanionPath(input.path, "inputs", folder);
    if (std::optional<std::string>& labels = project.settings.objects.labels)
        labels = usableCompanionPath(*labels, "labels", folder);
    for (DroppedObject& dropped : project.settings.objects.dropped)
        dropped.file = absolutePath({QString::fromStdString(dropped.file), "dropped"}, folder).toStdString();
    if (json.has("saved_as"))
        project.savedAs = absolutePath(json["saved_as"], folder);
    project.view = json["view"].object();
    return outlined;
}

} // namespace pixtally
