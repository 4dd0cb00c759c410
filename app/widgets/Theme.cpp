#include "app/widgets/Theme.h"

#include "app/widgets/Icons.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace pixtally {
namespace {

// Fusion's outline is darker than the window, so on a dark one an empty box cannot be seen.
void outlineCheckBox(const QStyleOption& option, QPainter& painter) {
    QColor edge = option.palette.color(QPalette::Text);
    edge.setAlpha(110);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5));
    painter.restore();
}

// Fusion, with flat tool buttons whose checked state is plain to see in both themes.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element == PE_FrameStatusBarItem)
            return;
        if (element != PE_PanelButtonTool) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            if (element == PE_IndicatorCheckBox && option->palette.color(QPalette::Window).lightness() < 128)
                outlineCheckBox(*option, *painter);
            return;
        }
        const bool on = option->state.testAnyFlags(State_On | State_Sunken);
        const bool hovered = option->state.testFlags(State_MouseOver | State_Enabled);
        QColor fill = option->palette.color(QPalette::Active, on ? QPalette::Highlight : QPalette::WindowText);
        QColor edge = fill;
        fill.setAlpha(on ? 64 : hovered ? 30 : 10);
        edge.setAlpha(on ? 200 : 48);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(edge);
        painter->setBrush(fill);
        painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        painter->restore();
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        if (element == CE_ToolBar)
            painter->fillRect(option->rect, option->palette.window());
        else
            QProxyStyle::drawControl(element, option, painter, widget);
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override {
        if (icon == SP_TitleBarCloseButton || icon == SP_DockWidgetCloseButton)
            return themedIcon("close");
        return icon == SP_TitleBarNormalButton ? themedIcon("detach") : QProxyStyle::standardIcon(icon, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        // Alt subtracts from a region, and must not take the focus to the menu bar when it is let go.
        if (hint == SH_MenuBar_AltKeyNavigation || hint == SH_EtchDisabledText ||
            hint == SH_DialogButtonBox_ButtonsHaveIcons)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
};

QPalette paletteOf(bool dark) {
    const auto either = [dark](QRgb light, QRgb night) { return QColor(dark ? night : light); };
    QPalette palette(either(0xf7f8fa, 0x3a3e45), either(0xf1f2f5, 0x2a2d32));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, either(0x1f2329, 0xe4e6ea));
        palette.setColor(QPalette::Disabled, role, either(0x9aa0a8, 0x777c85));
    }
    palette.setColor(QPalette::Base, either(0xffffff, 0x1e2024));
    palette.setColor(QPalette::AlternateBase, either(0xf6f7f9, 0x24272b));
    palette.setColor(QPalette::ToolTipBase, either(0xffffff, 0x3a3e45));
    palette.setColor(QPalette::PlaceholderText, either(0x767c85, 0x969ca6));
    palette.setColor(QPalette::Dark, either(0xc9ccd2, 0x141518)); // Around the image.
    palette.setColor(QPalette::Highlight, either(0x2472c8, 0x3d82d1));
    palette.setColor(QPalette::Disabled, QPalette::Highlight, either(0xb9bdc4, 0x555a62));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, either(0x1a62b0, 0x7db7f5));
    return palette;
}

} // namespace

void applyTheme(const QString& theme) {
    static const bool systemIsDark = QApplication::palette().color(QPalette::Window).lightness() < 128;
    if (dynamic_cast<FlatStyle*>(QApplication::style()) == nullptr)
        QApplication::setStyle(new FlatStyle);
    QApplication::setPalette(paletteOf(theme.isEmpty() ? systemIsDark : theme == u"dark"));
    QToolTip::setPalette(QApplication::palette());
}

} // namespace pixtally
