#pragma once

#include "app/document/Document.h"

#include <QAbstractListModel>

namespace pixtally {

// The document's regions as a list: the tick shows and hides, and editing renames.
class RegionModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit RegionModel(Document& document, QObject* parent = nullptr);

    RegionId idOf(const QModelIndex& index) const { return m_rows[index.row()].id; }

    int rowCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    // Only what the list shows, so that painting does not redraw it.
    struct Row {
        RegionId id;
        std::string name;
        std::uint32_t color;
        bool visible;
        bool fits;
        bool isOnFrame;
        bool isBackground;
        std::string className;
        RegionScope::Extent extent;

        bool operator==(const Row&) const = default;
    };

    void refresh();
    static QString withExtent(const QString& text, RegionScope::Extent extent);

    Document& m_document;
    std::vector<Row> m_rows;
};

} // namespace pixtally
