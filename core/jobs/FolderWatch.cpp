#include "core/jobs/FolderWatch.h"

#include "core/io/decode/FileNames.h"
#include "core/io/decode/Signatures.h"
#include "core/io/exchange/Companions.h"
#include "core/jobs/FileWriters.h"

#include <set>

namespace pixtally {
namespace {

// A folder's own stamp may miss a change, on a network or within one tick of its clock.
constexpr std::chrono::seconds listAtLeastEvery{1};

std::size_t versionOf(const FileStamp& stamp) {
    return qHashMulti(0, stamp.inode, stamp.size, stamp.modifiedNs) | 1U;
}

Notice changedAfterwardsNotice(const QString& path) {
    return {.cause = "watch-changed",
            .text =
                QT_TRANSLATE_NOOP("Notice", "The file has changed since it was measured. It is not measured again."),
            .file = path.toStdString()};
}

} // namespace

FolderWatch::FolderWatch(const QString& folder, WatchOptions options)
    : m_prefix(folder.endsWith(u'/') ? folder : folder + u'/'), m_options(std::move(options)) {}

QString FolderWatch::pathOf(const std::string& name) const {
    return m_prefix + fileNameFromBytes(name.c_str());
}

std::vector<FileStamp> FolderWatch::stampsOf(const QString& path) const {
    std::vector stamps{FileStamp::of(path)};
    for (const QString& pattern : m_options.companions)
        stamps.push_back(FileStamp::of(companionPath(pattern, path)));
    return stamps;
}

void FolderWatch::list(Clock::time_point now, Notices& notices) {
    const FileStamp stamp = FileStamp::of(m_prefix);
    if (m_listedAt && stamp == m_listedStamp && now < *m_listedAt + listAtLeastEvery)
        return;
    m_listedAt = now;
    m_listedStamp = stamp;
    std::vector<std::string> names;
    std::error_code failure;
    for (std::filesystem::directory_iterator entry(nativePath(m_prefix), failure), end; entry != end;
         entry.increment(failure))
        names.push_back(entry->path().filename());
    if (!std::exchange(m_isUnreadable, static_cast<bool>(failure)) && failure)
        notices.push_back(unreadableFolderNotice(m_prefix, failure.message()));
    if (failure) // Nothing is forgotten, as a drive may come back.
        return;

    ++m_listing;
    std::vector<std::string> added;
    for (std::string& name : names) {
        if (const auto closed = m_closed.find(name); closed != m_closed.end())
            closed->second.listing = m_listing;
        else if (!name.starts_with('.') && !m_open.contains(name))
            added.push_back(std::move(name));
    }
    // One listing may miss both names of a file that is being renamed, so what is gone is kept for another.
    std::set<std::size_t> gone;
    std::erase_if(m_closed, [&](const auto& each) {
        if (each.second.listing != m_listing)
            gone.insert(each.second.version);
        return m_listing - each.second.listing > 1;
    });
    for (const std::string& name : added) {
        const QString path = pathOf(name);
        if (const std::size_t version = versionOf(FileStamp::of(path)); gone.contains(version))
            m_closed[name] = {version, m_listing};
        else
            m_open[name] = {.since = now};
        m_hasUsualFiles = m_hasUsualFiles || folderEndings().contains(endingOf(path));
    }
}

bool FolderWatch::isWhole(const QString& path, Open& file, Clock::time_point now) const {
    if (std::vector<FileStamp> stamps = stampsOf(path); stamps != file.stamps)
        file = {std::move(stamps), now, Open::State::Resting, file.hasFailed};
    if (file.state != Open::State::Resting || file.stamps.front().size == 0 || now < file.since + rest)
        return false;
    for (std::size_t i = 0; i < file.stamps.size(); ++i) {
        if (!file.stamps[i].exists())
            continue;
        const FileWriters writers = writersOf(i == 0 ? path : companionPath(m_options.companions[i - 1], path));
        if (writers == FileWriters::Some ||
            (writers == FileWriters::Unknown && now < file.since + restIfWritersUnknown))
            return false;
    }
    return true;
}

// Unless all formats are asked for, the ending must be an image's, so that "a.tif.part" waits for its real name.
bool FolderWatch::isWanted(const QString& path, Notices& notices) {
    const auto namesIt = [&](const QString& pattern) { return mayBeCompanion(path, pattern); };
    if (isFolder(path) || std::ranges::any_of(m_options.companions + m_options.outputs, namesIt))
        return false;
    const FolderEntry entry = folderEntryOf(path);
    if (entry != FolderEntry::OtherImage || m_options.allFormats)
        return entry != FolderEntry::None;
    if (hasImageEnding(path) && m_hasUsualFiles && !std::exchange(m_hasPassedOver, true))
        notices.push_back(passedOverNotice(m_prefix, {path.mid(m_prefix.size())}));
    return hasImageEnding(path) && !m_hasUsualFiles;
}

// A few at each look, so that the cost does not grow with the folder.
void FolderWatch::checkSomeMeasured(Notices& notices) {
    constexpr int perLook = 50;
    auto file = m_closed.upper_bound(m_lastChecked);
    for (int i = 0; i < perLook && file != m_closed.end(); ++i, ++file) {
        m_lastChecked = file->first;
        const QString path = pathOf(file->first);
        const FileStamp stamp = file->second.version != 0 ? FileStamp::of(path) : FileStamp();
        if (stamp.exists() && versionOf(stamp) != file->second.version) {
            notices.push_back(changedAfterwardsNotice(path));
            file->second.version = 0;
        }
    }
    if (file == m_closed.end())
        m_lastChecked.clear();
}

FolderImages FolderWatch::look(Clock::time_point now) {
    FolderImages found;
    list(now, found.notices);
    checkSomeMeasured(found.notices);
    for (auto next = m_open.begin(); next != m_open.end();) {
        const auto file = next++;
        const QString path = pathOf(file->first);
        if (file->second.state == Open::State::Taken)
            continue;
        if (!isWhole(path, file->second, now)) {
            if (!file->second.stamps.front().exists())
                m_open.erase(file);
        } else if (isWanted(path, found.notices)) {
            file->second.state = Open::State::Taken;
            found.files.append(path);
        } else {
            m_closed[file->first] = {0, m_listing};
            m_open.erase(file);
        }
    }
    sortNaturally(found.files);
    return found;
}

bool FolderWatch::conclude(const QString& path, Outcome outcome) {
    const std::string name = nativePath(path).filename();
    Open& file = m_open.at(name);
    if (stampsOf(path) != file.stamps) {
        file.state = Open::State::Resting;
        return false;
    }
    file.state = Open::State::Tried;
    file.hasFailed = outcome == Outcome::Failed;
    if (outcome == Outcome::Measured) {
        m_closed[name] = {versionOf(file.stamps.front()), m_listing};
        m_open.erase(name);
    }
    return true;
}

bool FolderWatch::hasFailures() const {
    return std::ranges::any_of(m_open, [](const auto& each) { return each.second.hasFailed; });
}

} // namespace pixtally
