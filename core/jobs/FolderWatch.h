#pragma once

#include "core/io/decode/FileStamp.h"
#include "core/io/report/Folder.h"

#include <chrono>
#include <map>

namespace pixtally {

struct WatchOptions {
    bool allFormats = false; // As for listFolder().
    // Paths with {stem} or {dir}. An image is whole only once its companions are, and they are no images themselves.
    QStringList companions;
    QStringList outputs; // No images either. They may hold {stem} and {dir}.
};

// Tells which files of a folder are whole and have not been measured. A file is whole once no program has it open for
// writing and it has not changed for a while. It asks the disk only when told to look, and has no thread or timer of
// its own. It remembers about 150 bytes for each file that is in the folder. One thread at a time.
class FolderWatch {
public:
    using Clock = std::chrono::steady_clock;

    static constexpr std::chrono::milliseconds lookEvery{100};
    static constexpr std::chrono::milliseconds rest{500};
    static constexpr std::chrono::milliseconds restIfWritersUnknown{3000};

    FolderWatch(const QString& folder, WatchOptions options);

    // Each file comes once, unless its attempt is void or fails.
    FolderImages look(Clock::time_point now = Clock::now());

    enum class Outcome : std::uint8_t { Measured, Failed, NoImage };
    // To be called for each file after reading it, and before using what was read. False if the file has changed since
    // the look: the attempt is then void, and the file comes again. One that was not measured does when it changes.
    [[nodiscard]] bool conclude(const QString& path, Outcome outcome);
    // Whether a file that failed is still there and has not been measured since.
    bool hasFailures() const;

private:
    struct Open {
        enum class State : std::uint8_t { Resting, Taken, Tried };

        std::vector<FileStamp> stamps; // Its own, and its companions'.
        Clock::time_point since;
        State state = State::Resting;
        bool hasFailed = false;
    };
    struct Closed {
        std::size_t version = 0;   // Of a file that was measured, and the same under any name; else 0.
        std::uint32_t listing = 0; // The last one that held it.
    };

    QString pathOf(const std::string& name) const;
    std::vector<FileStamp> stampsOf(const QString& path) const;
    void list(Clock::time_point now, Notices& notices);
    bool isWhole(const QString& path, Open& file, Clock::time_point now) const;
    bool isWanted(const QString& path, Notices& notices);
    void checkSomeMeasured(Notices& notices);

    QString m_prefix;
    WatchOptions m_options;
    // By the bytes of their names.
    std::map<std::string, Open> m_open;
    std::map<std::string, Closed> m_closed;
    std::uint32_t m_listing = 0;
    FileStamp m_listedStamp;
    std::optional<Clock::time_point> m_listedAt;
    std::string m_lastChecked;
    bool m_hasUsualFiles = false;
    bool m_hasPassedOver = false;
    bool m_isUnreadable = false;
};

} // namespace pixtally
