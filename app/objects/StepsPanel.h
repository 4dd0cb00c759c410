#pragma once

#include "app/objects/ObjectFinder.h"
#include "app/shell/Actions.h"
#include "app/widgets/FormPanel.h"
#include "app/widgets/NumberField.h"
#include "app/widgets/RangeFields.h"

class QCheckBox;

namespace pixtally {

// Where objects come from, and the steps that they take.
class StepsPanel : public FormPanel {
    Q_OBJECT

public:
    StepsPanel(Document& document, ObjectFinder& finder, const Actions& actions, QWidget* parent = nullptr);

private:
    void addSourceRows(const Actions& actions);
    void addStepRows();
    NumberField* addOptionField(const char* option, const QString& label, const QString& tip);
    void changeSteps(const std::function<void(ObjectSettings&)>& change);
    void changeThreshold(const std::function<void(Threshold&)>& change);
    void refresh();

    Document& m_document;
    ObjectFinder& m_finder;
    QComboBox* m_source = nullptr;
    CheckedField* m_labels = nullptr;
    QComboBox* m_method = nullptr;
    RangeFields* m_range = nullptr;
    QComboBox* m_channel = nullptr;
    QComboBox* m_connectivity = nullptr;
    QCheckBox* m_fillsHoles = nullptr;
    QCheckBox* m_splits = nullptr;
    NumberField* m_depth = nullptr;
    NumberField* m_grow = nullptr;
    RangeFields* m_ring = nullptr;
};

} // namespace pixtally
