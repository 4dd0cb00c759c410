#pragma once

#include "app/document/Document.h"
#include "app/tasks/Messages.h"

#include <set>

namespace pixtally {

// Turns notices into messages whose buttons set the options that settle them, one for each cause. The document's own
// notices come and go by themselves, and one that the user has closed stays closed until another file is opened.
class NoticeBanners : public QObject {
    Q_OBJECT

public:
    NoticeBanners(Document& document, Messages& messages);

    // For notices from elsewhere, such as an import or a batch. The choices are for options that are no settings.
    void show(const Notice& notice, std::vector<Message::Choice> choices = {});

private:
    static QString buttonTextFor(const std::string& option);
    void post(const Notice& notice, std::vector<Message::Choice> choices);
    void refresh();

    Document& m_document;
    Messages& m_messages;
    Notices m_ofDocument;
    Notices m_fromElsewhere;
    std::set<std::string> m_closedCauses;
};

} // namespace pixtally
