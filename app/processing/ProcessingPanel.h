#pragma once

#include "app/document/Document.h"
#include "app/shell/Actions.h"
#include "app/widgets/FormPanel.h"
#include "app/widgets/RangeFields.h"

namespace pixtally {

// The settings that decide what is measured, other than bins and channels.
class ProcessingPanel : public FormPanel {
    Q_OBJECT

public:
    ProcessingPanel(Document& document, const Actions& actions, QWidget* parent = nullptr);

    void editWeights();
    void focusThreshold();

private:
    void addThresholdRows();
    void addFilterRows(const Actions& actions);
    void addSampleRows();
    void addFigureRows();
    void setFilter(const std::optional<Filter>& filter);
    QString setFilterParameter(std::optional<double> value);
    QString applyPercentiles(QString text);
    void refreshFilter();
    void refresh();

    Document& m_document;
    QComboBox* m_filter = nullptr;
    NumberField* m_sigma = nullptr;
    NumberField* m_boxSize = nullptr;
    QComboBox* m_border = nullptr;
    QWidget* m_filterButtons = nullptr;
    QComboBox* m_calibration = nullptr;
    QComboBox* m_bayer = nullptr;
    QComboBox* m_nodataSource = nullptr;
    NumberField* m_nodata = nullptr;
    RangeFields* m_threshold = nullptr;
    QComboBox* m_thresholdMethod = nullptr;
    QComboBox* m_thresholdChannel = nullptr;
    NumberField* m_saturation = nullptr;
    CheckedField* m_percentiles = nullptr;
};

} // namespace pixtally
