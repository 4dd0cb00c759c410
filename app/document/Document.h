#pragma once

#include "app/document/ApplicableSettings.h"
#include "app/document/History.h"
#include "app/document/OpenImage.h"
#include "core/regions/Placement.h"
#include "core/stats/Settings.h"

#include <QObject>

namespace pixtally {

// The image, its regions with their history, and the settings. GUI thread only.
class Document : public QObject {
    Q_OBJECT

public:
    // Null until one is opened.
    const OpenImagePtr& image() const { return m_image; }
    Size size() const { return m_image ? m_image->frame->size() : Size{}; }
    // Another frame of the open file.
    void setFrame(OpenImagePtr image);
    // Another file, or the same one read anew. Settings stay, and so do the regions of all images.
    void replaceImage(OpenImagePtr image);
    // Starts afresh, with no history and nothing unsaved.
    void reset(OpenImagePtr image, RegionList regions, Settings settings);
    // Makes a frame of a mask stack known before a region refers to it.
    void addMaskFrames(const MaskFrames& frames);

    const RegionList& regions() const { return m_regions; }
    // In the order of regions().
    const std::vector<PlacedRegion>& placed() const { return m_placement.regions(); }
    const Placement& placement() const { return m_placement; }
    // Null if there is no such region or it is not measured on this frame.
    const PlacedRegion* placed(RegionId id) const;
    const PlacedRegion* current() const { return placed(m_regions.currentId()); }
    // That of the current region, as it lies on the frame. Nothing for a mask.
    std::optional<Shape> currentShape() const { return current() != nullptr ? current()->shape() : std::nullopt; }

    // The only way in which regions change, so that every change can be undone.
    void edit(const QString& label, const std::function<void(RegionList&)>& change, GestureId gesture = 0);
    void abandon(GestureId gesture);
    void undo();
    void redo();
    const History& history() const { return m_history; }

    // The selection always holds the current region.
    void select(RegionId current, RegionIds others = {});
    const RegionIds& selection() const { return m_selection; }

    // As the user chose them; only the user changes them.
    const Settings& settings() const { return m_settings; }
    void changeSettings(const std::function<void(Settings&)>& change);
    // For a setting that is part of the user's work, such as a gate: the change can be undone, as the last of its
    // gesture. find gives its place in any settings, or null.
    template <typename Value, typename Find>
    void editSetting(const QString& label, Find find, Value value, GestureId gesture = 0) {
        if (const Value* own = find(m_settings); own == nullptr || *own == value)
            return;
        const SettingSwap swap = [find, held = std::make_shared<Value>(std::move(value))](Settings& settings) {
            if (Value* own = find(settings))
                std::swap(*own, *held);
        };
        m_history.record(label, gesture, m_regions, m_regions, swap);
        changeSettings(swap);
    }
    // Without the choices that do not apply to this frame, such as a channel that it lacks.
    const Settings& effectiveSettings() const { return m_applicable.onFrame; }
    // The same with the formulas that only this frame lacks something for: for other frames and files, and projects.
    const Settings& lastingSettings() const { return m_applicable.lasting; }
    const std::vector<ChannelInfo>& measured() const { return m_applicable.measured; }
    // In one step, so that no formula is tried without its operands.
    void setFormulas(OpenImagePtr withOperands, const Settings& settings);
    void setMeasuredChannels(std::vector<std::string> names);
    // How the settings want the open file to be read. The frame on show follows a moment later.
    ReadOptions wantedReadOptions() const {
        return readOptionsOf(inputChoicesOf(m_image->readOptions), effectiveSettings());
    }
    // The open doubts about the frame and the regions, and the settings that cannot apply to them.
    Notices notices() const;
    // A few words for each setting that changes the figures.
    QStringList processingNotes() const;

    // Whether all frames of a stack are measured as one.
    bool isPooled() const { return m_pooled && m_image && m_image->frameCount > 1; }
    void setPooled(bool pooled);

    // True while regionsChanged() tells only of the regions that another image brings.
    bool isTurning() const { return m_isTurning; }
    // Counts changes to what a project holds.
    std::uint64_t revision() const { return m_revision; }
    bool isModified() const { return m_revision != m_savedRevision; }
    bool hasUnsavedRegions() const {
        return isModified() &&
               (m_regions.count() > 0 || !m_regions.dropped().empty() || !m_regions.elsewhere().empty() ||
                !m_regions.groups().isEmpty() || (m_settings.objects.search && m_settings.objects.search->rows.keep));
    }
    void markSaved(std::uint64_t revision);
    void markModified();

signals:
    // Another file or project is about to take its place. Results of work on the old one must be dropped.
    void aboutToBeReplaced();
    void imageChanged();
    void regionsChanged();
    void selectionChanged();
    void settingsChanged();
    // In its place, where only the profile or the plot has changed, on which no other figure depends.
    void plotChanged();
    // A filter or a calibration changed the scale of the values, so a contrast or a pick made before would mislead.
    void valuesRescaled();
    void revisionChanged();
    void remarked(const QString& text);
    void regionsParted(const std::vector<pixtally::Parting>& partings);
    // Undo or redo has changed only the regions of another image.
    void changedElsewhere(const QString& image, int frame);

private:
    void setRegions(RegionList regions);
    void travelTo(RegionList regions, const SettingSwap& swap);
    void selectOnlyCurrent();
    void applySettings();
    void place();
    void keepMeaning(Settings& changed) const;

    OpenImagePtr m_image;
    RegionList m_regions;
    Placement m_placement;
    RegionIds m_selection;
    History m_history;
    Settings m_settings;
    ApplicableSettings m_applicable;
    bool m_pooled = false;
    bool m_isTurning = false;
    std::uint64_t m_revision = 0;
    std::uint64_t m_savedRevision = 0;
};

// The names of the pair's channels: the chosen ones, else the first that are measured. Fewer than two if there are no
// more. The document has an image.
std::vector<std::string> pairChannelsOf(const Document& document);

} // namespace pixtally
