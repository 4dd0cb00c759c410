#include "app/table/ColumnMenu.h"

#include "app/text/ErrorText.h"
#include "app/widgets/FormulaDialog.h"
#include "core/io/report/AddedFigures.h"
#include "core/stats/AddedColumns.h"

#include <QInputDialog>
#include <QMenu>
#include <QPointer>

namespace pixtally {
namespace {

QString asMenuText(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

void addSwitch(QMenu* menu, const ColumnSpec& column, bool isOn, const std::function<void()>& toggled) {
    QAction* action = menu->addAction(asMenuText(column.title), menu, toggled);
    action->setObjectName("column:" + column.name);
    action->setToolTip(column.explanation.toHtmlEscaped());
    action->setCheckable(true);
    action->setChecked(isOn);
}

template <typename Value>
void putAt(std::vector<Value>& list, std::size_t index, const Value& value) {
    if (index < list.size())
        list[index] = value;
    else
        list.push_back(value);
}

} // namespace

ColumnMenu::ColumnMenu(Workspace& work, QMenu* menu, QString prefix)
    : QObject(menu), m_work(work), m_menu(menu), m_prefix(std::move(prefix)) {
    connect(menu, &QMenu::aboutToShow, this, &ColumnMenu::fill);
}

RowRules ColumnMenu::rules() const {
    Settings settings = document().settings();
    const RowRules* own = rulesIn(settings);
    return own != nullptr ? *own : RowRules();
}

void ColumnMenu::changeRules(const std::function<void(RowRules&)>& change) {
    m_work.document.changeSettings([&](Settings& settings) {
        if (RowRules* own = rulesIn(settings))
            change(*own);
    });
}

void ColumnMenu::fill() {
    m_menu->clear();
    qDeleteAll(m_menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    if (Settings settings = document().settings(); !document().image() || rulesIn(settings) == nullptr)
        return;
    addShownColumns();
    m_menu->addSeparator();
    addExtraColumns(m_menu->addMenu(tr("More figures")));
    addRules();
}

void ColumnMenu::addShownColumns() {
    std::vector<ColumnSpec> columns = usualColumns();
    std::ranges::stable_sort(columns, {}, &ColumnSpec::viewOrder);
    for (const ColumnSpec& column : columns) {
        addSwitch(m_menu, column, !m_work.view.values().hiddenColumns.contains(m_prefix + column.name),
                  [this, name = m_prefix + column.name] {
                      m_work.view.change([&](ViewValues& view) {
                          if (view.hiddenColumns.erase(name) == 0)
                              view.hiddenColumns.insert(name);
                      });
                  });
    }
}

void ColumnMenu::toggleAdded(const std::string& name) try {
    Settings changed = m_work.document.settings();
    if (std::vector<std::string>& added = addedIn(changed, name); std::erase(added, name) == 0)
        added.push_back(name);
    check(changed);
    m_work.document.changeSettings([&](Settings& settings) { settings = changed; });
} catch (const Error& error) {
    m_work.messages.showProblem(errorText(error));
}

void ColumnMenu::addExtraColumns(QMenu* menu) {
    menu->setToolTipsVisible(true);
    const std::vector<std::string>& added = m_work.document.settings().added;
    std::vector<std::string> names = addableColumns();
    std::ranges::copy_if(added, std::back_inserter(names),
                         [](const std::string& name) { return name.starts_with(metadataPrefix); });
    for (const std::string& name : names)
        addSwitch(menu, addedFigure(name), std::ranges::count(added, name) > 0, [this, name] { toggleAdded(name); });
    for (const ColumnSpec& column : ownExtras()) {
        Settings settings = document().settings();
        const std::string name = column.name.toStdString();
        addSwitch(menu, column, std::ranges::count(addedIn(settings, name), name) > 0,
                  [this, name] { toggleAdded(name); });
    }
    menu->addAction(tr("Header value…"), this, &ColumnMenu::askForHeaderValue);
}

void ColumnMenu::askForHeaderValue() {
    m_work.tasks.run(makeDocumentTask(), [menu = QPointer(this), image = m_work.document.image()](const Progress&) {
        QStringList keys;
        for (const auto& [key, value] : ImageFile(image->path, image->readOptions).metadataOf(image->frameIndex))
            keys.append(QString::fromStdString(key));
        keys.removeDuplicates();
        return [menu, keys] {
            bool isChosen = false;
            const QString key = menu ? QInputDialog::getItem(menu->m_menu->parentWidget(), tr("Header value"),
                                                             tr("The key of the new column:"), keys, 0, true, &isChosen)
                                     : QString();
            if (isChosen && !key.trimmed().isEmpty())
                menu->toggleAdded(std::string(metadataPrefix) + key.trimmed().toStdString());
        };
    });
}

void ColumnMenu::addRules() {
    const RowRules rules = this->rules();
    const auto addEntry = [this](const QString& title, const std::function<void()>& edit,
                                 const std::function<void(RowRules&)>& remove) {
        QMenu* entry = m_menu->addMenu(asMenuText(m_menu->fontMetrics().elidedText(title, Qt::ElideRight, 360)));
        entry->addAction(tr("Edit…"), this, edit);
        entry->addAction(tr("Remove"), this, [this, remove] { changeRules(remove); });
    };
    m_menu->addAction(tr("Add a column from a formula…"), this, [this, end = rules.columns.size()] { editColumn(end); })
        ->setObjectName("addColumn");
    if (!rules.keep)
        m_menu->addAction(tr("Keep only some rows…"), this, &ColumnMenu::editKeep)->setObjectName("keepRows");
    m_menu->addAction(tr("Add a requirement…"), this, [this, end = rules.requirements.size()] { editRequirement(end); })
        ->setObjectName("addRequirement");
    m_menu->addSeparator();
    for (std::ptrdiff_t i = 0; i < std::ssize(rules.columns); ++i)
        addEntry(
            QString::fromStdString(rules.columns[i].text()), [this, i] { editColumn(i); },
            [i](RowRules& own) { own.columns.erase(own.columns.begin() + i); });
    if (rules.keep)
        addEntry(
            tr("Keep %1").arg(QString::fromStdString(rules.keep->text())), [this] { editKeep(); },
            [](RowRules& own) { own.keep.reset(); });
    for (std::ptrdiff_t i = 0; i < std::ssize(rules.requirements); ++i) {
        addEntry(
            tr("Require %1").arg(QString::fromStdString(rules.requirements[i].text())),
            [this, i] { editRequirement(i); },
            [i](RowRules& own) { own.requirements.erase(own.requirements.begin() + i); });
    }
}

void ColumnMenu::edit(const QString& title, const std::optional<QString>& name, const QString& formula,
                      const Put& put) {
    const RowRules before = rules();
    FormulaDialog::Setup setup{title, hint(), FormulaUse::Column, name, formula, namesForFormulas()};
    for (const Definition& column : before.columns)
        setup.names.push_back(column.name);
    const auto trial = [&](const Definition& definition, const FormulaDialog::Done& done) {
        Settings changed = document().settings();
        if (RowRules* own = rulesIn(changed))
            put(*own = before, definition);
        check(changed);
        m_work.document.changeSettings([&](Settings& settings) { settings = changed; });
        done({});
    };
    if (FormulaDialog(setup, trial, m_menu->parentWidget()).exec() != QDialog::Accepted)
        changeRules([&](RowRules& own) { own = before; });
}

void ColumnMenu::editColumn(std::size_t index) {
    const std::vector<Definition> columns = rules().columns;
    const bool isNew = index == columns.size();
    edit(tr("Column"), isNew ? QStringLiteral("column%1").arg(index + 1) : QString::fromStdString(columns[index].name),
         isNew ? QString() : QString::fromStdString(columns[index].formula.text()),
         [index](RowRules& rules, const Definition& column) { putAt(rules.columns, index, column); });
}

void ColumnMenu::editKeep() {
    const std::optional<Formula> keep = rules().keep;
    edit(tr("Keep the rows where this is true"), std::nullopt, keep ? QString::fromStdString(keep->text()) : QString(),
         [](RowRules& rules, const Definition& test) { rules.keep = test.formula; });
}

void ColumnMenu::editRequirement(std::size_t index) {
    const std::vector<Formula> all = rules().requirements;
    edit(tr("Mark the rows where this is not true"), std::nullopt,
         index < all.size() ? QString::fromStdString(all[index].text()) : QString(),
         [index](RowRules& rules, const Definition& test) { putAt(rules.requirements, index, test.formula); });
}

} // namespace pixtally
