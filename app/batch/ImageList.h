#pragma once

#include "app/batch/Thumbnails.h"
#include "app/shell/Actions.h"
#include "app/workspace/Workspace.h"

#include <QTreeView>

namespace pixtally {

// The project's images: a picture and a name, a group that can be typed, and how many regions each has of its own.
class ImageListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Section : std::uint8_t { Name, Group, OwnRegions, SectionCount };

    ImageListModel(Workspace& work, QObject* parent);

    const QStringList& images() const { return m_images; }
    void refresh();
    void lookAtFilesAgain() { m_thumbnails->forget(); }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_images.size());
    }
    int columnCount(const QModelIndex& = {}) const override { return SectionCount; }
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void repaint();

    Document& m_document;
    Thumbnails* m_thumbnails;
    RegionList m_listed;
    QStringList m_images;
    std::map<std::string, int> m_ownCounts; // Of other images than the open one.
};

class ImageList : public QTreeView {
    Q_OBJECT

public:
    ImageList(Workspace& work, QMenu* contextMenu, QWidget* parent = nullptr);

    // Without a selection, the open one.
    QStringList chosen() const;
    QSize sizeHint() const override;

signals:
    void imageChosen(const QString& path);

protected:
    void showEvent(QShowEvent*) override;

private:
    Document& m_document;
    ImageListModel* m_model;
};

} // namespace pixtally
