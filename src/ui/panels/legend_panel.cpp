#include "ui/panels/legend_panel.h"

#include "document/grid/grid_edits.h"
#include "messages/cell_messages.h"
#include "messages/format_messages.h"
#include "messages/job_messages.h"
#include "ui_legend_panel.h"

#include <QFontDatabase>

namespace gridwright {

namespace {

constexpr std::array choosableRoles{Role::Floor, Role::Wall, Role::Start, Role::End, Role::Route};

} // namespace

LegendPanel::LegendPanel(GridTabs& tabs) : Panel(tabs), m_ui(std::make_unique<Ui::LegendPanel>())
{
    m_ui->setupUi(this);
    m_ui->symbols->setColumnStretch(2, 1);
    m_ui->format->installEventFilter(this);
    for (const FormatInfo& format : formatTable())
        m_ui->format->addItem(formatTitle(format.name), format.name);
    connect(m_ui->format, &QComboBox::activated, this, [this] {
        if (const QString format = m_ui->format->currentData().toString(); format != page()->document().source().format)
            page()->document().reinterpret(format);
    });
    connect(m_ui->brush, &QComboBox::activated, this,
            [this] { page()->input().setBrush(m_ui->brush->currentData().toString().toStdString()); });
    connect(m_ui->costs, &QCheckBox::clicked, this,
            [this](bool checked) { setDigitsAreCosts(page()->document(), checked); });
    connect(
        &m_counter, &Worker::runningChanged, this, [this] { setInSight(isInSight()); }, Qt::QueuedConnection);
}

LegendPanel::~LegendPanel() = default;

bool LegendPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::Wheel)
        return false;
    event->ignore();
    return true;
}

void LegendPanel::restyle()
{
    m_ui->retranslateUi(this);
    for (int index = 0; index < m_ui->format->count(); ++index)
        m_ui->format->setItemText(index, formatTitle(m_ui->format->itemData(index).toString()));
    m_shown.reset();
}

void LegendPanel::addRow()
{
    const int index = static_cast<int>(m_rows.size());
    const Row row{new QLabel, new QLabel, new QComboBox};
    QFont typed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    typed.setBold(true);
    row.symbol->setTextFormat(Qt::PlainText);
    row.symbol->setFont(typed);
    row.symbol->setFrameShape(QFrame::StyledPanel);
    row.symbol->setAlignment(Qt::AlignCenter);
    row.symbol->setMinimumWidth(44);
    row.count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    row.count->setMinimumWidth(44);
    row.role->addItems(QStringList(choosableRoles.size(), QString()));
    row.role->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    row.role->installEventFilter(this);
    m_ui->symbols->addWidget(row.symbol, index, 0);
    m_ui->symbols->addWidget(row.count, index, 1);
    m_ui->symbols->addWidget(row.role, index, 2);
    setTabOrder(m_rows.empty() ? m_ui->brush : m_rows.back().role, row.role);
    connect(row.role, &QComboBox::activated, this, [this, index](int chosen) {
        setSymbolRole(page()->document(), static_cast<Cell>(index), choosableRoles[chosen]);
    });
    m_rows.push_back(row);
}

void LegendPanel::showLegend(const Legend& legend)
{
    m_shown = legend;
    m_ui->brush->clear();
    while (std::ssize(m_rows) < legend.size())
        addRow();
    for (int index = 0; index < std::ssize(m_rows); ++index) {
        const Row& row = m_rows[index];
        const bool isListed = index < legend.size() && legend.symbols()[index].role != Role::Missing;
        for (QWidget* widget : std::initializer_list<QWidget*>{row.symbol, row.count, row.role})
            widget->setVisible(isListed);
        if (!isListed)
            continue;
        const Symbol& symbol = legend.symbols()[index];
        row.symbol->setText(symbolTitle(symbol));
        row.role->setAccessibleName(tr("Role of %1").arg(symbolTitle(symbol)));
        for (int choice = 0; choice < std::ssize(choosableRoles); ++choice) {
            const bool namesCost = legend.hasCosts() && choosableRoles[choice] == Role::Floor;
            row.role->setItemText(choice, namesCost ? tr("Floor, cost %1").arg(symbol.cost)
                                                    : roleTitle(choosableRoles[choice]));
            if (choosableRoles[choice] == symbol.role)
                row.role->setCurrentIndex(choice);
        }
        m_ui->brush->addItem(QStringLiteral("%1  –  %2").arg(symbolTitle(symbol), row.role->currentText()),
                             QString::fromStdString(symbol.text));
    }
    const auto isDigit = [](const Symbol& symbol) { return symbol.text.front() >= '0' && symbol.text.front() <= '9'; };
    m_ui->costs->setVisible(std::any_of(legend.symbols().begin(), legend.symbols().end(),
                                        [&](const Symbol& symbol) { return !symbol.text.empty() && isDigit(symbol); }));
}

void LegendPanel::count()
{
    const decltype(m_counted) wanted{page(), page()->document().revision()};
    if (m_counted == wanted || (m_counter.isRunning() && m_counted.first == wanted.first))
        return;
    m_counted = wanted;
    m_counter.start([grid = page()->board().grid](const Control&) { return countSymbols(grid); },
                    [this](const SymbolCounts& counts) {
                        for (std::size_t index = 0; index < m_rows.size(); ++index)
                            m_rows[index].count->setText(locale().toString(qint64{counts[index]}));
                    });
}

void LegendPanel::refresh()
{
    m_ui->content->setEnabled(page());
    const Legend legend = page() ? page()->board().legend : Legend();
    if (m_shown != legend)
        showLegend(legend);
    if (!page()) {
        showText(*m_ui->remarks, {});
        return;
    }
    count();
    const GridDocument& document = page()->document();
    if (!document.isBusy())
        m_ui->format->setCurrentIndex(m_ui->format->findData(document.source().format));
    m_ui->brush->setCurrentIndex(m_ui->brush->findData(QString::fromStdString(page()->input().brush().text)));
    m_ui->costs->setChecked(legend.hasCosts());

    QStringList remarks{page()->view().showsGuessedEnds() ? describeGuess(document.board().ends) : QString()};
    for (const FormatIssue& warning : document.onFile().reading.warnings) {
        if (!warning.concernsLegend() || legend == document.onFile().reading.board.legend)
            remarks << describe(warning, Audience::Window);
    }
    showText(*m_ui->remarks, remarks.join(u'\n').trimmed());
}

} // namespace gridwright
