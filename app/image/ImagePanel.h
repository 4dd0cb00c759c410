#pragma once

#include "app/widgets/FormPanel.h"
#include "app/widgets/RangeFields.h"
#include "app/widgets/TextLine.h"
#include "app/workspace/Scene.h"

namespace pixtally {

// What the open image is, and how it is displayed.
class ImagePanel : public FormPanel {
    Q_OBJECT

public:
    ImagePanel(Document& document, ViewOptions& view, Scene& scene, QWidget* parent = nullptr);

    // By ColorMap.
    static QStringList colorMapTitles();

private:
    TextLine* addFact(const QString& label);
    CheckedField* addPixelSizeField();
    QString setPixelSize(const QString& text);
    void showPixelSize();
    void showChoices();
    void showFacts();
    void showDisplay();

    Document& m_document;
    ViewOptions& m_view;
    Scene& m_scene;
    TextLine* m_format;
    TextLine* m_size;
    TextLine* m_type;
    TextLine* m_bitDepth;
    TextLine* m_channels;
    TextLine* m_frames;
    CheckedField* m_pixelSize;
    TextLine* m_nodata;
    RangeFields* m_contrast;
    QComboBox* m_image = nullptr;
    QComboBox* m_level = nullptr;
    QComboBox* m_colorMap = nullptr;
};

} // namespace pixtally
