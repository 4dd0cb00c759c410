#include "app/workspace/NoticeBanners.h"

#include "app/text/NoticeText.h"
#include "core/io/settings/OptionText.h"

#include <QFileInfo>

#include <map>

namespace pixtally {
namespace {

QString keyOf(const Notice& notice) {
    return QStringLiteral("notice ") + QString::fromStdString(notice.cause);
}

bool hasCauseOf(const Notices& notices, const Notice& notice) {
    return std::ranges::count(notices, notice.cause, &Notice::cause) > 0;
}

} // namespace

NoticeBanners::NoticeBanners(Document& document, Messages& messages) : m_document(document), m_messages(messages) {
    connect(&document, &Document::aboutToBeReplaced, this, [this] {
        m_ofDocument.clear();
        m_fromElsewhere.clear();
        m_closedCauses.clear();
    });
    for (const auto change : {&Document::imageChanged, &Document::regionsChanged, &Document::settingsChanged})
        connect(&document, change, this, &NoticeBanners::refresh);
}

QString NoticeBanners::buttonTextFor(const std::string& option) {
    const std::map<std::string, QString> texts{{"--calibrated", tr("Apply it")},
                                               {"--uncalibrated", tr("Keep stored values")},
                                               {"--region-grid seen", tr("As seen")},
                                               {"--region-grid stored", tr("As stored")},
                                               {"--own-frames", tr("Own frames only")},
                                               {"--every-frame", tr("Every frame")},
                                               {"--bayer file", tr("Use the file's pattern")},
                                               {"--pixel-size none", tr("No pixel size")}};
    const auto found = texts.find(option);
    return found != texts.end() ? found->second : QString::fromStdString(option);
}

void NoticeBanners::show(const Notice& notice, std::vector<Message::Choice> choices) {
    if (unsettled({notice}, m_document.settings()).empty())
        return;
    std::erase_if(m_fromElsewhere, [&](const Notice& each) { return each.cause == notice.cause; });
    m_fromElsewhere.push_back(notice);
    post(notice, std::move(choices));
}

void NoticeBanners::post(const Notice& notice, std::vector<Message::Choice> choices) {
    for (const std::string& option : notice.options) {
        if (Settings trial; applyOption(option, trial)) {
            choices.push_back({buttonTextFor(option), [this, option] {
                                   m_document.changeSettings(
                                       [&](Settings& settings) { applyOption(option, settings); });
                               }});
        }
    }
    const QString file = QString::fromStdString(notice.file);
    const bool isOfImage = file.isEmpty() || (m_document.image() && file == m_document.image()->path);
    m_messages.show({keyOf(notice),
                     (isOfImage ? QString() : QFileInfo(file).fileName() + u": "_qs) + noticeText(notice),
                     std::move(choices)});
}

void NoticeBanners::refresh() {
    Notices now;
    for (const Notice& notice : m_document.notices()) {
        if (!hasCauseOf(now, notice))
            now.push_back(notice);
    }
    const Notices before = std::exchange(m_ofDocument, now);
    for (const Notice& notice : before) {
        if (std::ranges::count(m_messages.all(), keyOf(notice), &Message::key) == 0)
            m_closedCauses.insert(notice.cause);
        else if (!hasCauseOf(now, notice))
            m_messages.withdraw(keyOf(notice));
    }
    for (const Notice& notice : now) {
        if (std::ranges::count(before, notice) == 0 && !m_closedCauses.contains(notice.cause))
            post(notice, {});
    }
    const Notices stillOpen = unsettled(m_fromElsewhere, m_document.settings());
    for (const Notice& notice : std::exchange(m_fromElsewhere, stillOpen)) {
        if (!hasCauseOf(stillOpen, notice))
            m_messages.withdraw(keyOf(notice));
    }
}

} // namespace pixtally
