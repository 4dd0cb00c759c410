#pragma once

#include "core/io/decode/Description.h"

#include <QWidget>

class QLineEdit;
class QPlainTextEdit;

namespace pixtally {

// A header as lines of plain text, narrowed to those that hold what the user types.
class HeaderView : public QWidget {
    Q_OBJECT

public:
    explicit HeaderView(QWidget* parent = nullptr);

    // It may be null.
    void setHeader(std::shared_ptr<const Metadata> header);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    QLineEdit* m_search;
    QPlainTextEdit* m_text;
    std::shared_ptr<const Metadata> m_header;
    bool m_isStale = true; // A hidden view costs nothing while the frames go by.
};

} // namespace pixtally
