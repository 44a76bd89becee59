#include "window/ui/panels/search_panel.h"

#include "core/rules/move_names.h"
#include "core/search/algorithm.h"
#include "io/formats/save/result.h"
#include "io/messages/search_messages.h"
#include "ui_search_panel.h"

namespace gridwright {

SearchPanel::SearchPanel(DocumentTabs& tabs) : Panel(tabs), m_ui(std::make_unique<Ui::SearchPanel>())
{
    m_ui->setupUi(this);
    m_ui->tuning->hide();
    m_ui->frontier->setModel(&m_frontier);
    m_ui->frontier->header()->setSectionResizeMode(QHeaderView::Stretch);
    for (QComboBox* list : {m_ui->method, m_ui->heuristic, m_ui->ties}) {
        list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        list->setMinimumContentsLength(6);
        connect(list, &QComboBox::activated, this, &SearchPanel::takeMethod);
    }
    connect(m_ui->weight, &QDoubleSpinBox::valueChanged, this, &SearchPanel::takeMethod);
    connect(m_ui->order, &QLineEdit::editingFinished, this, &SearchPanel::takeMethod);
    connect(m_ui->more, &QToolButton::toggled, this, [this](bool isOpen) {
        m_ui->more->setArrowType(isOpen ? Qt::DownArrow : Qt::RightArrow);
        m_ui->tuning->setVisible(isOpen);
        refresh();
    });
    connect(m_ui->frontier, &QTreeView::clicked, this,
            [this](const QModelIndex& index) { page()->view().showCell(m_frontier.cellOf(index.row())); });
    keepWheelForScrolling();
    SearchPanel::restyle();
}

SearchPanel::~SearchPanel() = default;

void SearchPanel::listHeuristics(QComboBox& list)
{
    list.clear();
    list.addItem(algorithmTitle(usualAlgorithm));
    for (std::size_t index = 0; index < heuristicNames.size(); ++index)
        list.addItem(heuristicTitle(static_cast<Heuristic>(index)));
}

std::optional<Heuristic> SearchPanel::heuristicIn(const QComboBox& list)
{
    return list.currentIndex() > 0 ? std::optional(static_cast<Heuristic>(list.currentIndex() - 1)) : std::nullopt;
}

void SearchPanel::restyle()
{
    m_ui->retranslateUi(this);
    listHeuristics(*m_ui->heuristic);
    m_ui->method->clear();
    for (const std::string& name : algorithmNames())
        m_ui->method->addItem(algorithmTitle(name), QString::fromStdString(name));
    m_ui->step->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_shownMethod.reset();
}

void SearchPanel::takeMethod()
{
    if (!page())
        return;
    const auto order = orderOf(m_ui->order->text().toStdString());
    if (!order) {
        page()->banner().say(Banner::Tone::Warning, tr("Name each neighbour once, as in NESW, URDL or N,NE,E."));
        return;
    }
    const int ties = m_ui->ties->currentIndex();
    page()->session().setMethod({m_ui->method->currentData().toString().toStdString(),
                                 {heuristicIn(*m_ui->heuristic), m_ui->weight->value(), *order,
                                  ties > 0 ? std::optional(static_cast<Ties>(ties - 1)) : std::nullopt}});
}

void SearchPanel::showMethod(const Method& method)
{
    if (m_shownMethod == method)
        return;
    m_shownMethod = method;
    const Tuning& tuning = method.tuning;
    const QSignalBlocker quiet(m_ui->weight);
    m_ui->method->setCurrentIndex(m_ui->method->findData(QString::fromStdString(method.algorithm)));
    m_ui->heuristic->setCurrentIndex(tuning.heuristic ? static_cast<int>(*tuning.heuristic) + 1 : 0);
    m_ui->weight->setValue(tuning.weight);
    m_ui->ties->setCurrentIndex(tuning.ties ? static_cast<int>(*tuning.ties) + 1 : 0);
    QStringList order;
    for (const Direction direction : tuning.order)
        order << QString::fromUtf8(moveNames[static_cast<std::size_t>(direction)]);
    m_ui->order->setText(order.join(u' '));
    const Choices choices = findAlgorithm(method.algorithm)->choices;
    m_ui->order->setEnabled(choices >= Choices::Order);
    m_ui->ties->setEnabled(choices >= Choices::Ties);
    m_ui->heuristic->setEnabled(choices >= Choices::Estimate);
    m_ui->weight->setEnabled(choices >= Choices::Estimate);
}

QString SearchPanel::stepText(const WatchActivity& watch, const SearchLog* log) const
{
    if (!watch.value())
        return {};
    if (watch.frame() == watch.frames() && !watch.value()->verdict.isEmpty())
        return watch.value()->verdict;
    if (watch.frames() == 0)
        return page()->session().result().verdict().value_or(Verdict()).oneLine();
    return log ? describeStep(*log, watch.frame(), Counting(page()->board()))
               : tr("This search is too long to explain step by step.");
}

QString SearchPanel::keyText(bool hasEstimate) const
{
    const Theme theme = themeFor(palette());
    const auto entry = [](QRgb colour, const QString& sign, const QString& text) {
        return QStringLiteral("<span style=\"color:%1\">%2</span>&nbsp;%3")
            .arg(QColor(colour).name(), sign, text.toHtmlEscaped());
    };
    const QStringList entries{entry(theme.route, "□", tr("current")), entry(theme.frontier, "■", tr("frontier")),
                              entry(theme.visited, "■", tr("expanded")), entry(theme.text, "◂", tr("parent"))};
    const QString numbers = hasEstimate ? tr("In a cell: f above, g (so far) left, h (estimate) right.")
                                        : tr("In a cell: g, the cost so far.");
    return entries.join("&nbsp; ") + "<br>" + numbers.toHtmlEscaped();
}

void SearchPanel::refresh()
{
    constexpr std::size_t maxListed = 200;
    setEnabled(page());
    if (!page()) {
        m_frontier.setValue(nullptr);
        return;
    }
    GridSession& session = page()->session();
    const WatchActivity& watch = session.watch();
    const std::shared_ptr<const RecordedSearch> shown = watch.value();
    const SearchLog* const log =
        shown && shown->animation.recording.trace ? shown->animation.recording.trace->log() : nullptr;
    showMethod(session.method());
    m_frontier.setCounting(Counting(page()->board()));
    m_frontier.setValue(log ? std::make_shared<SearchLog::Frontier>(log->frontierAfter(watch.frame(), maxListed))
                            : nullptr);

    const bool isVerdict = shown && !shown->verdict.isEmpty() && watch.frame() == watch.frames();
    QFont stepFont = font();
    stepFont.setBold(isVerdict);
    m_ui->step->setFont(stepFont);
    if (showText(*m_ui->step, stepText(watch, log)) && !watch.isPlaying())
        announce(m_ui->step);
    const bool hasEstimate = log && !log->offersOf(0).empty() && log->offersOf(0).back().priority.estimate;
    m_ui->frontier->setColumnHidden(FrontierModel::EstimateColumn, !hasEstimate);
    m_ui->frontier->setColumnHidden(FrontierModel::RankColumn, !hasEstimate);
    showText(*m_ui->key, m_ui->more->isChecked() ? QString() : keyText(hasEstimate));
    const bool mayMiss = shown && shown->animation.lastFrame.route && !shown->animation.recording.isExact &&
                         findAlgorithm(session.algorithm())->isExact;
    showText(*m_ui->caution, mayMiss && session.method().tuning.changesEstimate() ? inexactTuningText() : QString());
}

} // namespace gridwright
