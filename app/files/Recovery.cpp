#include "app/files/Recovery.h"

#include <QFile>

#include <set>

namespace pixtally {
namespace {

QString pathBeside(const QString& recovery) {
    return recovery + QStringLiteral(".images");
}

} // namespace

void RecoveryWriter::write(Project project, const RegionList& regions) {
    constexpr std::size_t mostCovered = 32;
    ByImage own;
    for (const std::vector<RegionPtr>* list : {&regions.items(), &regions.elsewhere()}) {
        for (const RegionPtr& region : *list) {
            if (region->scope.isOwn())
                own[region->scope.image].push_back(region);
        }
    }
    if (!QFile::exists(pathBeside(m_path)))
        m_beside.reset();
    std::set<std::string> covered;
    const ByImage none;
    for (const ByImage* each : {&std::as_const(own), m_beside ? &*m_beside : &none}) {
        for (const auto& [image, list] : *each) {
            if (!m_beside || !own.contains(image) || !m_beside->contains(image) || own[image] != m_beside->at(image))
                covered.insert(image);
        }
    }
    // The second file comes first. Until the other follows, that one overrides some images with their last state.
    if (covered.size() > mostCovered) {
        Project beside{.imagePath = project.imagePath};
        for (const auto& [image, list] : own)
            std::ranges::transform(list, std::back_inserter(beside.regions),
                                   [](const RegionPtr& region) { return *region; });
        writeProject(pathBeside(m_path), beside);
        m_beside = std::move(own);
        covered.clear();
    }
    if (m_beside) {
        std::erase_if(project.regions,
                      [&](const Region& each) { return each.scope.isOwn() && !covered.contains(each.scope.image); });
        std::ranges::transform(covered, std::back_inserter(project.covered.emplace()), QString::fromStdString);
    }
    writeProject(m_path, project);
}

Project readWithOtherImages(const QString& path) {
    Project project = readProject(path);
    const std::optional<QStringList> covered = std::exchange(project.covered, std::nullopt);
    if (!covered)
        return project;
    for (Project beside = readProject(pathBeside(path)); Region & region : beside.regions) {
        if (!covered->contains(QString::fromStdString(region.scope.image)))
            project.regions.push_back(std::move(region));
    }
    std::ranges::stable_sort(project.regions, {}, &Region::id);
    const auto haveOneId = [](const Region& one, const Region& other) { return one.id == other.id; };
    project.regions.erase(std::unique(project.regions.begin(), project.regions.end(), haveOneId),
                          project.regions.end());
    return project;
}

void removeRecovery(const QString& path) {
    QFile::remove(path);
    QFile::remove(pathBeside(path));
}

} // namespace pixtally
