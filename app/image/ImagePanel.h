#pragma once

#include "app/document/Document.h"
#include "app/image/HeaderView.h"
#include "app/image/SensorControls.h"
#include "app/widgets/CheckedField.h"
#include "app/widgets/FormPanel.h"
#include "app/widgets/TextLine.h"

namespace pixtally {

// What the open image is, which part of the file is measured, and the header of the frame on show.
class ImagePanel : public FormPanel {
    Q_OBJECT

public:
    explicit ImagePanel(Document& document, QWidget* parent = nullptr);

private:
    TextLine* addFact(const QString& label);
    CheckedField* addPixelSizeField();
    QString setPixelSize(const QString& text);
    void showPixelSize();
    void showChoices();
    void showFacts();

    Document& m_document;
    TextLine* m_format;
    TextLine* m_size;
    TextLine* m_type;
    TextLine* m_bitDepth;
    TextLine* m_channels;
    TextLine* m_frames;
    CheckedField* m_pixelSize;
    TextLine* m_nodata;
    TextLine* m_stage;
    HeaderView* m_header;
    QComboBox* m_image = nullptr;
    QComboBox* m_level = nullptr;
    SensorControls* m_sensor = nullptr;
};

} // namespace pixtally
