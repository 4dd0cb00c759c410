#include "app/regions/ImportChoices.h"

#include <QComboBox>
#include <QVBoxLayout>

namespace pixtally {

ImportChoices::ImportChoices(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_grid(new QComboBox), m_frames(new QComboBox) {
    m_grid->setObjectName("regionGrid");
    m_grid->addItems({tr("Imported on the stored grid"), tr("Imported as the image is seen")});
    m_grid->setToolTip(tr("Where imported regions lie on an image that viewers turn or flip"));
    m_frames->setObjectName("ownFrames");
    m_frames->addItems({tr("ROIs on every frame"), tr("ROIs on their own frames")});
    m_frames->setToolTip(tr("Where an imported ROI that has a position in the stack is measured"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    for (QComboBox* choice : {m_grid, m_frames}) {
        choice->setAccessibleName(choice->toolTip());
        choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        column->addWidget(choice);
    }

    connect(m_grid, &QComboBox::activated, this, [this](int index) {
        m_document.changeSettings([&](Settings& settings) { settings.regionGrid = static_cast<RegionGrid>(index); });
    });
    connect(m_frames, &QComboBox::activated, this, [this](int index) {
        m_document.changeSettings([&](Settings& settings) { settings.ownFrames = index == 1; });
    });
    connect(&document, &Document::regionsChanged, this, &ImportChoices::refresh);
    connect(&document, &Document::imageChanged, this, &ImportChoices::refresh);
    refresh();
}

void ImportChoices::refresh() {
    const Settings& settings = m_document.settings();
    const Notices open = m_document.placement().notices();
    const bool offersGrid = settings.regionGrid || std::ranges::count(open, "region-grid", &Notice::cause) > 0;
    const bool offersFrames =
        settings.ownFrames || std::ranges::any_of(m_document.regions().items(), [](const RegionPtr& region) {
            return region->origin.position != StackPosition();
        });
    m_grid->setCurrentIndex(static_cast<int>(settings.regionGrid.value_or(RegionGrid::Stored)));
    m_grid->setVisible(offersGrid);
    m_frames->setCurrentIndex(settings.ownFrames == true ? 1 : 0);
    m_frames->setVisible(offersFrames);
    setVisible(offersGrid || offersFrames);
}

} // namespace pixtally
