#include "app/cli/CommandText.h"

#include "app/cli/Usage.h"
#include "core/io/decode/FileNames.h"
#include "core/io/settings/OptionText.h"
#include "core/regions/Placement.h"

#include <QRegularExpression>

#include <set>

namespace pixtally::cli {
namespace {

// A name that is not UTF-8 cannot be on the clipboard as it is, so the shell makes its bytes.
QString printedByShell(const std::string& bytes) {
    QString format;
    for (const char byte : bytes) {
        const auto code = static_cast<unsigned char>(byte);
        const bool isPlain = code < 0x80 && (QChar::isLetterOrNumber(code) || byte == '.' || byte == '/');
        format += isPlain ? QString(QLatin1Char(byte)) : QString::asprintf("\\%03o", code);
    }
    return "\"$(printf '" + format + "')\"";
}

QString quoted(QString word) {
    if (const std::string bytes = nativePath(word).native(); bytes != word.toStdString())
        return printedByShell(bytes);
    static const QRegularExpression plain(QStringLiteral(R"(\A[\w./,:+@%-][\w./,:+@%=-]*\z)"));
    return plain.match(word).hasMatch() ? word : u'\'' + word.replace(u'\'', QStringLiteral("'\\''")) + u'\'';
}

class Words {
public:
    void add(const QString& word) { m_words.append(quoted(word)); }
    void addOption(const char* name) { m_words.append(QStringLiteral("--") + QLatin1String(name)); }
    void addOption(const char* name, const QString& value) {
        addOption(name);
        if (value.startsWith(u'-'))
            m_words.last() += u'=' + quoted(value);
        else
            add(value);
    }
    void addOption(const char* name, const std::string& value) { addOption(name, QString::fromStdString(value)); }
    QString text() const { return m_words.join(u' '); }

private:
    QStringList m_words;
};

bool canSpell(const Geometry& geometry) {
    const auto* shape = std::get_if<Shape>(&geometry);
    if (shape == nullptr)
        return std::holds_alternative<MaskFile>(geometry);
    if (const auto* polygon = std::get_if<PolygonShape>(shape))
        return polygon->rings.size() == 1 && polygon->rings.front().size() >= 3;
    return boxOf(*shape).width >= 0 && boxOf(*shape).height >= 0;
}

void addGeometry(Words& words, const Geometry& geometry) {
    const auto* shape = std::get_if<Shape>(&geometry);
    if (shape == nullptr) {
        words.addOption("mask", std::get<MaskFile>(geometry).path);
    } else if (const auto* polygon = std::get_if<PolygonShape>(shape)) {
        std::vector<double> coordinates;
        for (const Point& point : polygon->rings.front())
            coordinates.insert(coordinates.end(), {point.x, point.y});
        words.addOption("polygon", spellNumbers(coordinates));
    } else {
        const Box box = boxOf(*shape);
        words.addOption(std::holds_alternative<RectangleShape>(*shape) ? "rect" : "ellipse",
                        spellNumbers({box.x, box.y, box.width, box.height}));
        const Form form = formOf(*shape);
        if (form.angle != 0)
            words.addOption("angle", spellNumbers({form.angle}));
        if (form.hasHole())
            words.addOption("hole", spellNumbers({form.holeWidth, form.holeHeight}));
    }
}

void addSettings(Words& words, const Settings& settings, Command command) {
    for (const auto& [spec, value] : optionsFor(settings)) {
        if (!Usage::takes(command, spec))
            continue;
        if (spec.isSwitch())
            words.addOption(spec.name);
        else
            words.addOption(spec.name, value);
    }
}

void addBackground(Words& words, const BatchJob& job) {
    for (const Region& region : job.regions) {
        if (job.background == region.id)
            words.addOption("background", region.name);
    }
}

} // namespace

bool needsProject(const BatchJob& job) {
    // A shell limits the length of a word, and no one reads an outline of a thousand points.
    constexpr std::size_t maxPoints = 1000;
    std::size_t points = 0;
    std::set<std::string> names;
    for (const Region& region : job.regions) {
        const bool isOfSomeOnly =
            region.scope.extent == RegionScope::Extent::Frame ||
            (region.scope.isOwn() && job.files != QStringList{QString::fromStdString(region.scope.image)});
        if (isOfSomeOnly || !canSpell(region.geometry) || dependsOnOrigin(region, job.settings) ||
            !names.insert(region.name).second || region.name.find('\0') != std::string::npos)
            return true;
        if (const auto* polygon = std::get_if<PolygonShape>(std::get_if<Shape>(&region.geometry)))
            points += polygon->rings.front().size();
    }
    const bool searchesNothing = job.isOfObjects && job.background && job.regions.size() == 1;
    return points > maxPoints || job.regions.size() > maxPoints || searchesNothing || !job.groups.isEmpty() ||
           (job.isOfObjects && job.settings.objects.dropped.size() > maxPoints);
}

QString commandText(const BatchJob& job, ReportKind kind, bool reportArea, const QString& projectPath) {
    const bool isStats = kind == ReportKind::Statistics;
    Words words;
    words.add("pixtally");
    const Command command = isStats                       ? Command::Stats
                            : isOfPair(kind)              ? Command::Pair
                            : isOfObjects(kind)           ? Command::Objects
                            : kind == ReportKind::Profile ? Command::Profile
                                                          : Command::Histogram;
    words.add(Usage::commandNames()[static_cast<int>(command)]);
    const QStringList& files = job.input.stack.isEmpty() || isFolder(job.files.first()) ? job.files : job.input.stack;
    const bool hasDashedFile = std::ranges::any_of(files, [](const QString& file) { return file.startsWith(u'-'); });
    const auto addFiles = [&] {
        for (const QString& file : files)
            words.add(file);
    };
    if (!hasDashedFile)
        addFiles();

    if (!job.input.stack.isEmpty())
        words.addOption("stack");
    if (job.input.format != InputFormat::Automatic)
        words.addOption("input-format", inputFormatSpelling[job.input.format]);
    if (job.input.dump)
        words.addOption("raw", spellDumpLayout(*job.input.dump));
    if (job.pool)
        words.addOption("pool");
    if (!job.fixed.empty() && (job.pool || !job.frame))
        words.addOption("frame", spellFixedAxes(job.fixed));
    else if (!job.pool && (job.frame != 0 || !projectPath.isEmpty()))
        words.addOption("frame", job.frame ? QString::number(*job.frame) : QStringLiteral("all"));
    if (projectPath.isEmpty()) {
        for (const Region& region : job.regions) {
            Q_ASSERT(canSpell(region.geometry));
            if (isOfObjects(kind) && job.background == region.id) // It is not searched.
                continue;
            addGeometry(words, region.geometry);
            if (region.inverted)
                words.addOption("invert");
            words.addOption("name", region.name);
        }
        if (isOfObjects(kind) && job.settings.objects.labels)
            words.addOption("labels", *job.settings.objects.labels);
        addSettings(words, job.settings, command);
        if (isStats)
            addBackground(words, job);
    } else {
        words.addOption("project", projectPath);
        if (job.settings.bins.range ||
            !job.settings.bins.ranges.empty()) // It may be one that the window chose, which the project does not hold.
            addSettings(words, {.bins = job.settings.bins}, command);
        addSettings(words, {.profile = job.settings.profile, .plot = job.settings.plot}, command);
    }
    if (isStats && reportArea)
        words.addOption("area");

    if (kind == ReportKind::ObjectSummary)
        words.addOption("summary");
    if (kind == ReportKind::Joint)
        words.addOption("joint");
    if (job.settings.plot.columns)
        words.addOption("output", QStringLiteral("plot.png"));
    if (hasDashedFile) {
        words.add("--");
        addFiles();
    }
    return words.text();
}

} // namespace pixtally::cli
