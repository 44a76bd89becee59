#include "window/ui/panels/legend_panel.h"

#include "io/messages/cell_messages.h"
#include "io/messages/format_messages.h"
#include "io/messages/job_messages.h"
#include "ui_legend_panel.h"
#include "window/document/grid/grid_words.h"
#include "window/document/grid/setup_edits.h"
#include "window/ui/panels/legend_delegate.h"

#include <QColorDialog>
#include <QDialogButtonBox>
#include <QIdentityProxyModel>
#include <QPushButton>

namespace gridwright {

LegendPanel::LegendPanel(DocumentTabs& tabs) : Panel(tabs), m_ui(std::make_unique<Ui::LegendPanel>())
{
    m_ui->setupUi(this);
    setMainControl(m_ui->symbols);
    keepWheelForScrolling();
    for (const FormatInfo& format : formatTable())
        m_ui->format->addItem(formatTitle(format.name), format.name);
    connect(m_ui->format, &QComboBox::activated, this, [this] {
        GridDocument& document = page()->document();
        Setup setup = rulesOnly(document.setup());
        setup.format = m_ui->format->currentData().toString();
        setup.part = document.source().part;
        if (setup.format != document.source().format)
            document.reinterpret(setup);
    });
    connect(m_ui->maze, &QSpinBox::valueChanged, this,
            [this](int maze) { page()->document().chooseReading({.choice = {.part = {maze}}}); });
    connect(m_ui->readings, &QPushButton::clicked, this, [this] { page()->filing().offers().showAll(); });
    connect(m_ui->costs, &QCheckBox::clicked, this,
            [this](bool checked) { setNumbersAreCosts(page()->document(), checked); });

    QTableView& symbols = *m_ui->symbols;
    showModel(symbols, new QIdentityProxyModel, [](GridSession& session) { return &session.legendModel(); });
    symbols.setItemDelegate(new LegendDelegate(this));
    symbols.verticalHeader()->hide();
    symbols.verticalHeader()->setMinimumSectionSize(1);
    // A font's own line height leaves space for every script that it covers, which would waste much of a short panel.
    constexpr int rowPadding = 7;
    symbols.verticalHeader()->setDefaultSectionSize(fontInfo().pixelSize() + rowPadding);
    symbols.horizontalHeader()->setHighlightSections(false);
    symbols.horizontalHeader()->setSectionsClickable(false);
    connect(symbols.model(), &QAbstractItemModel::modelReset, this, &LegendPanel::fitTable);
    for (const auto signal : {&QTableView::clicked, &QTableView::activated})
        connect(&symbols, signal, this, &LegendPanel::edit);
    const auto followCounts = [this](GridPage& grid) {
        connect(&grid.session().legendModel(), &LegendModel::counted, this, [this] { refreshIfInSight(); });
    };
    connect(&tabs, &DocumentTabs::added, this, followCounts);
    for (GridPage* grid : tabs.pages())
        followCounts(*grid);
    fitTable();
}

LegendPanel::~LegendPanel() = default;

void LegendPanel::restyle()
{
    m_ui->retranslateUi(this);
    for (int index = 0; index < m_ui->format->count(); ++index)
        m_ui->format->setItemText(index, formatTitle(m_ui->format->itemData(index).toString()));
    fitTable();
}

void LegendPanel::fitTable()
{
    constexpr int maxRowsInSight = 24;
    QHeaderView& header = *m_ui->symbols->horizontalHeader();
    const int rows = std::min(m_ui->symbols->model()->rowCount(), maxRowsInSight);
    m_ui->symbols->setFixedHeight(header.sizeHint().height() +
                                  rows * m_ui->symbols->verticalHeader()->defaultSectionSize() +
                                  2 * m_ui->symbols->frameWidth());
    header.setMinimumSectionSize(fontMetrics().averageCharWidth() * 4);
    header.setSectionResizeMode(QHeaderView::ResizeToContents);
    if (header.count() == LegendModel::Columns)
        header.setSectionResizeMode(LegendModel::RoleColumn, QHeaderView::Stretch);
}

void LegendPanel::edit(const QModelIndex& index)
{
    if (!page())
        return;
    if (index.column() == LegendModel::ColourColumn) {
        chooseColour(index);
        return;
    }
    if (index.flags().testFlag(Qt::ItemIsEditable)) {
        if (!m_ui->symbols->isPersistentEditorOpen(index))
            m_ui->symbols->edit(index);
    } else {
        page()->input().chooseSymbol(page()->session().legendModel().symbolAt(index.row()).text);
    }
}

void LegendPanel::chooseColour(const QModelIndex& index)
{
    const QPersistentModelIndex persistentIndex(index);
    QColorDialog dialog(index.data(Qt::EditRole).value<QColor>(), this);
    dialog.setOption(QColorDialog::DontUseNativeDialog);
    dialog.setWindowTitle(tr("Colour of %1").arg(index.siblingAtColumn(LegendModel::SymbolColumn).data().toString()));
    constexpr int usualChosen = QDialog::Accepted + 1;
    if (auto* buttons = dialog.findChild<QDialogButtonBox*>())
        connect(buttons->addButton(tr("Usual Colour"), QDialogButtonBox::ResetRole), &QPushButton::clicked, &dialog,
                [&dialog] { static_cast<QDialog&>(dialog).done(usualChosen); });
    if (const int answer = dialog.exec(); answer != QDialog::Rejected)
        m_ui->symbols->model()->setData(persistentIndex, answer == usualChosen ? QColor() : dialog.selectedColor());
}

void LegendPanel::showMazes(const GridDocument& document)
{
    const int mazes = document.source().mazes;
    m_ui->mazeLabel->setVisible(mazes > 1);
    m_ui->maze->setVisible(mazes > 1);
    const QSignalBlocker blocker(m_ui->maze);
    m_ui->maze->setMaximum(mazes);
    m_ui->maze->setSuffix(tr(" of %1").arg(mazes));
    if (!document.isBusy())
        m_ui->maze->setValue(document.source().maze);
}

void LegendPanel::refresh()
{
    m_ui->content->setEnabled(page());
    m_ui->layerBox->showLayersOf(page());
    if (!page()) {
        showText(*m_ui->remarks, {});
        return;
    }
    const GridDocument& document = page()->document();
    const Legend& legend = document.board().legend;
    page()->session().legendModel().setTheme(themeFor(palette()));
    page()->session().legendModel().count();
    if (!document.isBusy())
        m_ui->format->setCurrentIndex(m_ui->format->findData(document.source().format));
    showMazes(document);
    m_ui->readings->setVisible(!document.onFile().bytes.isEmpty() && !document.source().picture);
    m_ui->costs->setVisible(
        document.board().numbers.isEmpty() &&
        std::ranges::any_of(legend.symbols(), [](const Symbol& symbol) { return numberOf(symbol.text).has_value(); }));
    m_ui->costs->setChecked(legend.numbersAreCosts());

    QStringList remarks{page()->view().showsGuessedEnds() ? describeGuess(document.board(), Audience::Window)
                                                          : QString()};
    for (const FormatIssue& warning : document.onFile().reading.warnings) {
        const bool concernsUnusedEnds =
            warning.subject() == FormatIssue::Subject::Ends && page()->session().kind() != GridKind::Maze;
        if (!concernsUnusedEnds && !warning.concernsRoute() &&
            (!warning.concernsLegend() || document.hasMeaningAsRead()))
            remarks << describe(warning, document);
    }
    showText(*m_ui->remarks, remarks.join(u'\n').trimmed());
}

} // namespace gridwright
