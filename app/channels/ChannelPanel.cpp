#include "app/channels/ChannelPanel.h"

#include "app/widgets/Icons.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QLabel>
#include <QToolButton>

namespace pixtally {

ChannelPanel::ChannelPanel(Workspace& work, QWidget* parent)
    : FormPanel(parent), m_work(work), m_list(new ChannelList(work)),
      m_zoomNote(new QLabel(tr("Zoom in to see formulas and filters. From this far, the stored channels are shown."))),
      m_contrast(new RangeFields(tr("The value shown darkest; empty for automatic"),
                                 tr("The value shown brightest; empty for automatic"), RangeFields::Ends::Automatic)) {
    form().addRow(m_list);
    m_zoomNote->setObjectName("zoomNote");
    m_zoomNote->setWordWrap(true);
    form().addRow(m_zoomNote);
    m_color = addChoice(tr("Colour"), tr("The current channel's colour or lookup table. No number changes."),
                        {tr("Automatic")}, [this](int index) { chooseColor(index); });
    m_color->setObjectName("channelColor");
    m_color->setMaxVisibleItems(20);
    for (const auto& [title, color] : namedColors())
        m_color->addItem(swatchIcon(QColor(color)), title);
    m_color->addItems(QStringList{tr("Other…")} + colorMapTitles());
    m_contrast->setObjectName("contrast");
    form().addRow(tr("Contrast"), m_contrast);
    addDisplayRows();
    setFocusProxy(m_list);

    connect(m_contrast, &RangeFields::edited, this, [this](std::optional<ValueRange> range) {
        if (m_list->currentChannel())
            m_work.scene.setContrast(contrastName(), range);
    });
    connect(m_list, &QTreeWidget::currentItemChanged, this, &ChannelPanel::refresh);
    connect(&work.scene, &Scene::pictureChanged, this, &ChannelPanel::refresh);
    refresh();
}

void ChannelPanel::addButtons(const Actions& actions) {
    auto* add = new QToolButton;
    add->setText(tr("Add"));
    add->setToolTip(tr("Add a channel that is worked out from others"));
    add->setAccessibleName(add->toolTip());
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(actions.menu("addChannelMenu"));
    auto* row = new QHBoxLayout;
    row->addWidget(add);
    row->addWidget(actions.makeButton("editChannel", Qt::ToolButtonTextOnly));
    row->addWidget(actions.makeButton("removeChannel", Qt::ToolButtonTextOnly));
    row->addStretch();
    form().insertRow(1, row);
}

void ChannelPanel::addDisplayRows() {
    ViewOptions& view = m_work.view;
    m_stretch = addChoice(tr("Stretch"), tr("How values become brightness, for all channels"),
                          {tr("Linear"), tr("Square root"), tr("Log"), tr("Asinh")}, [&view](int index) {
                              view.change([&](ViewValues& values) { values.stretch = static_cast<Stretch>(index); });
                          });
    m_rule =
        addChoice(tr("Automatic"), tr("How the automatic contrast is found. Zscale shows the sky of a star field."),
                  {tr("Percentiles"), tr("Zscale")}, [&view](int index) {
                      view.change([&](ViewValues& values) { values.contrastRule = static_cast<ContrastRule>(index); });
                  });
    m_follows = new QCheckBox(tr("Anew for each frame"));
    m_follows->setToolTip(
        tr("Find the automatic contrast on every frame. Otherwise it is held, so that bleaching shows."));
    connect(m_follows, &QCheckBox::clicked, this, [&view](bool follows) {
        view.change([&](ViewValues& values) { values.contrastFollowsFrames = follows; });
    });
    form().addRow(m_follows);
}

QStringList ChannelPanel::colorMapTitles() {
    return {tr("Grey"),    tr("Inverted"),         tr("Heat"), tr("Ocean"), tr("Blue to red"),
            tr("Rainbow"), tr("Grey, ends marked")};
}

QList<std::pair<QString, QRgb>> ChannelPanel::namedColors() {
    return {{tr("Red"), 0xff0000},  {tr("Green"), 0x00ff00},   {tr("Blue"), 0x0000ff},
            {tr("Cyan"), 0x00ffff}, {tr("Magenta"), 0xff00ff}, {tr("Yellow"), 0xffff00}};
}

// The list has the automatic colour, the named ones, any other, and the lookup tables.
void ChannelPanel::chooseColor(int index) {
    const std::optional<ChannelInfo> channel = m_list->currentChannel();
    const auto other = static_cast<int>(namedColors().size()) + 1;
    ChannelLook chosen;
    if (index > other) {
        chosen.map = static_cast<ColorMap>(index - other - 1);
    } else if (index > 0) {
        const QColor color =
            index < other ? QColor(namedColors()[index - 1].second) : QColorDialog::getColor(Qt::white, this);
        chosen.color = color.isValid() ? std::optional(color.rgb() & RGB_MASK) : std::nullopt;
    }
    if (channel && (index != other || chosen.color)) {
        m_work.view.change([&](ViewValues& view) {
            view.looks[channel->name].color = chosen.color;
            view.looks[channel->name].map = chosen.map;
        });
    }
    refresh();
}

// The colours of a mosaic share its contrast.
std::string ChannelPanel::contrastName() const {
    const std::optional<ChannelInfo> channel = m_list->currentChannel();
    if (channel && m_work.scene.showsMosaic())
        return m_work.scene.picture().layers.front().channel.info.name;
    return channel ? channel->name : std::string();
}

void ChannelPanel::refresh() {
    const ViewValues& view = m_work.view.values();
    const std::optional<ChannelInfo> channel = m_list->currentChannel();
    const std::string name = channel ? channel->name : std::string();
    const ChannelLook look = lookOf(view.looks, name);
    const QList<std::pair<QString, QRgb>> colors = namedColors();
    const auto named = std::ranges::find(colors, look.color, &std::pair<QString, QRgb>::second) - colors.begin();
    m_color->setCurrentIndex(static_cast<int>(look.map     ? colors.size() + 2 + static_cast<int>(*look.map)
                                              : look.color ? named + 1
                                                           : 0));
    m_color->setEnabled(channel.has_value());
    m_contrast->setEnabled(channel.has_value());
    m_contrast->setRange(m_work.scene.typedContrast(contrastName()));
    m_contrast->setAutomaticRange(channel ? m_work.scene.contrastIfShown(*channel) : std::nullopt);
    form().setRowVisible(m_zoomNote, m_work.scene.needsCloserView());
    m_stretch->setCurrentIndex(static_cast<int>(view.stretch));
    m_rule->setCurrentIndex(static_cast<int>(m_work.scene.contrastRule()));
    m_follows->setChecked(view.contrastFollowsFrames);
    form().setRowVisible(m_follows, m_work.document.image() && m_work.document.image()->frameCount > 1);
}

} // namespace pixtally
