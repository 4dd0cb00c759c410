#pragma once

#include "app/document/Document.h"
#include "app/tools/Tool.h"

namespace pixtally {

// Draws and edits the profile's line. While the profile is by radius, it moves the centre instead.
class LineTool : public Tool {
public:
    explicit LineTool(Document& document) : m_document(document) {}

    void press(const ToolEvent& event) override;
    void drag(const ToolEvent& event) override;
    void release(const ToolEvent&) override { finish(); }
    bool key(int key) override;
    void finish() override { m_grip.reset(); }
    void paint(QPainter& painter, const QTransform& imageToWidget) const override;

private:
    struct Grip {
        enum class Part : std::uint8_t { New, From, To, Middle, Centre };

        Part part;
        QPointF pressed;
        std::optional<Along> before;
    };

    Document& m_document;
    std::optional<Grip> m_grip;
};

} // namespace pixtally
